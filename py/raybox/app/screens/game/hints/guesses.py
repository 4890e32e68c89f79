"""Where no new atom is certain: the likeliest way of a ray, with its odds."""

from contextlib import suppress

from raybox.app.screens.game.hints.pages import Offer, Page, Question, settled
from raybox.app.ui.boards import flag_all, flag_rays
from raybox.app.ui.slides import Slide, lesson_route, way_path
from raybox.coach import Step, Way, finding_ways
from raybox.messages import say, sentences
from raybox.text.rays import result_sentence
from raybox.text.steps import how_often, way_sentence
from raybox.work import OverBudgetError, Work, within

_STEPS = 250_000


def guessing(question: Question) -> Work[list[Page]]:
    """The safest guess that the player has neither made nor been told, if there is one."""
    candidates, certain = question.candidates, settled(question.candidates).atoms
    marked = question.atoms | question.unsure
    guesses: list[Way] = []

    def gathering() -> Work[None]:
        latest_first = candidates.rays[::-1]
        for ray in sorted(latest_first, key=lambda ray: ray.kind != "detour"):
            way = (yield from finding_ways(candidates, ray.port, most=1))[0]
            is_new_lane = not way.atoms and ray == candidates.rays[-1]
            is_news = (way.atoms - marked or is_new_lane) and _topic(way) not in question.told
            if is_news and way.layouts != candidates.count:
                guesses.append(way._replace(atoms=way.atoms - certain))

    with suppress(OverBudgetError):
        yield from within(_STEPS, gathering())
    best = max(guesses, key=lambda way: (bool(way.atoms), way.layouts or 0), default=None)
    return [_page(question, best)] if best else []


def _topic(way: Way) -> str:
    return str(way.path.places)


def _page(question: Question, way: Way) -> Page:
    box, count, layouts = question.candidates.box, question.candidates.count, way.layouts or 0
    certain = settled(question.candidates).atoms
    if not question.hides_count:
        odds = say("That is right {odds}.", odds=how_often(layouts, count))
    elif 2 * layouts > count:
        odds = say("That is likely, but not certain.")
    else:
        odds = say("No way is likelier, but it is far from certain.")
    slide = Slide(
        "picture",
        say("Likeliest way", id="likeliest_way"),
        sentences(result_sentence(box, way.ray), way_sentence(box, way), odds),
        flag_rays([way.ray], "evidence"),
        flag_all(box.layout(set(way.turns)), "turn") | flag_all(way.atoms, "needed"),
        [way_path(box, way)],
    )
    step = Step("simplest way", (way.ray,), way.atoms, way.empties, layouts, count, certain, (way,))
    offer = Offer(say("Mark as unsure"), dict.fromkeys(way.atoms - question.atoms, "unsure"))
    atoms = certain | way.atoms
    return Page(slide, lesson_route(step), atoms, offer if way.atoms else None, _topic(way))
