"""Where no new atom is certain: the likeliest way of a ray, with its odds."""

from contextlib import suppress

from raybox.app.hints.pages import Offer, Page, Question, nudge, settled
from raybox.app.ui.boards import flag_all, flag_rays
from raybox.app.ui.slides import Slide, way_lesson, way_path
from raybox.coach import Way, finding_ways
from raybox.messages import say, sentences
from raybox.rules import disagreeing
from raybox.text.rays import result_sentence
from raybox.text.steps import how_often, way_sentence
from raybox.work import OverBudgetError, Work, within

_NAME = say("Likeliest way", id="likeliest_way")
_STEPS = 250_000
_LEAST_SHARE = 0.8
"""A way that is right less often than this is no advice."""


def guessing(question: Question) -> Work[list[Page]]:
    """The safest new guess for a ray that the marks do not explain."""
    candidates, certain = question.candidates, settled(question.candidates).atoms
    marked = question.atoms | question.unsure
    guesses: list[Way] = []

    def gathering() -> Work[None]:
        latest_first = disagreeing(candidates.box, question.atoms, candidates.rays[::-1])
        for ray in sorted(latest_first, key=lambda ray: ray.kind != "detour"):
            way = (yield from finding_ways(candidates, ray.port, most=1))[0]
            is_news = way.atoms - marked - certain and _topic(way) not in question.told
            if is_news and (way.layouts or 0) >= _LEAST_SHARE * candidates.count:
                guesses.append(way._replace(atoms=way.atoms - certain))

    with suppress(OverBudgetError):
        yield from within(_STEPS, gathering())
    best = max(guesses, key=lambda way: way.layouts or 0, default=None)
    if best is None:
        return []
    asking = say("No atom is certain from it yet, but what is its simplest way?")
    words = sentences(result_sentence(candidates.box, best.ray), asking)
    return [nudge(_NAME, words, best.ray), _page(question, best)]


def _topic(way: Way) -> str:
    return str(way.path.places)


def _page(question: Question, way: Way) -> Page:
    box, count, layouts = question.candidates.box, question.candidates.count, way.layouts or 0
    certain = settled(question.candidates).atoms
    if not question.hides_count:
        odds = say("That is right {odds}.", odds=how_often(layouts, count))
    else:
        odds = say("That is its likeliest way, but it is not certain.")
    slide = Slide(
        "picture",
        _NAME,
        sentences(result_sentence(box, way.ray), way_sentence(box, way), odds),
        flag_rays([way.ray], "evidence"),
        flag_all(box.layout(set(way.turns)), "turn") | flag_all(way.atoms, "needed"),
        [way_path(box, way)],
        lesson=way_lesson(way),
    )
    offer = Offer(say("Mark as unsure"), dict.fromkeys(way.atoms - question.atoms, "unsure"))
    return Page(slide, certain | way.atoms, offer, _topic(way))
