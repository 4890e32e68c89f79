"""Cornering a liar: a few rays that cannot all be true, until just one is in every such clash."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

from raybox.app.hints.pages import Offer, Page, Question
from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.app.ui.slides import Slide, with_failure
from raybox.coach.failures import failure_of, joint_ways
from raybox.counter import fewest_needed
from raybox.messages import Phrase, plural, say, sentences
from raybox.rules import Box, Ray
from raybox.text.failures import failure_sentences
from raybox.text.steps import port_list
from raybox.work import OverBudgetError, Work, within

_NAME = say("The liar", id="the_liar")
_WHY = say("Try to place the atoms for those alone.")
_LESSON = "lessons/liars"
_MOST_SHOWN = 4
_STEPS_FOR_FEWEST = 600_000


def finding_liar(question: Question) -> Work[list[Page]]:
    """Hint pages for when no layout fits, because the false ray is still trusted."""
    box, pages = question.candidates.box, list[Page]()
    rays = [*question.candidates.rays, *filter(None, [question.doubted])]
    if question.doubted:
        words = not_the_liar(box, question.doubted)
        pages.append(Page(Slide("nudge", _NAME, words), frozenset()))
    left = rays
    for clash in (yield from finding_clashes(question, rays)):
        is_first, left = left is rays, [ray for ray in left if ray in clash]
        words, lit = sentences(clash_sentence(box, clash), _WHY), flag_rays(clash, "evidence")
        pages.append(Page(Slide("nudge", _NAME, words, lit), frozenset()))
        shown, more = attempts(question, clash)
        rest = plural("{count} other way fails too.", "{count} other ways fail too.", more)
        words = sentences(
            rest if more else say("There is no other way."), narrowed(question, left, is_first)
        )
        last = Slide("conclusion", _NAME, words, flag_rays(left, "evidence"))
        pages += [*shown, Page(last, frozenset())]
    if len(rays) == 1:
        words = say("There is only one ray, so it is the liar.", id="only_ray_lies")
        pages.append(Page(Slide("conclusion", _NAME, words, flag_rays(rays, "evidence"))))
    pages = [page._replace(slide=page.slide._replace(lesson=_LESSON)) for page in pages]
    offer = Offer(say("Call it false"), move=f"D{left[0].port}")
    return [*pages[:-1], pages[-1]._replace(offer=offer)]


def finding_clashes(question: Question, rays: list[Ray]) -> Work[list[list[Ray]]]:
    """Groups of rays that no layout fits. Only the liar is in all of them."""
    suspects, clashes = set(rays), []
    while len(suspects) > 1:
        clashes.append((yield from _finding_clash(question, rays, suspects)))
        suspects &= set(clashes[-1])
    return clashes


def not_the_liar(box: Box, ray: Ray) -> Phrase:
    """What to say of a true ray that is called false."""
    return say(
        "{port} is not the liar: even without it, the other rays cannot all be true.",
        port=box.port_words(ray.port),
        id="not_the_liar",
    )


def clash_sentence(box: Box, clash: Sequence[Ray]) -> Phrase:
    """Names the rays of a clash."""
    if len(clash) == 2:
        return say("{ports} cannot both be true.", ports=port_list(box, clash), id="clash")
    return say("{ports} cannot all be true.", ports=port_list(box, clash), id="clash")


def narrowed(question: Question, left: Sequence[Ray], is_first: bool) -> Phrase:
    """Names the rays that are `left` as suspects after a clash."""
    ports = port_list(question.candidates.box, left)
    if len(left) == 1:
        return say("Only {port} is in every clash, so it is the liar.", port=ports, id="liar_is")
    if is_first:
        return say("So the liar is one of the lit rays, and every other ray is true.")
    return say("The liar is in every clash, so it is among {ports}.", ports=ports)


def _finding_clash(question: Question, rays: list[Ray], suspects: set[Ray]) -> Work[list[Ray]]:
    """Some rays that nothing fits, and that leave out some suspect.

    They are the fewest, unless there are so many rays that this search takes too long.
    """
    known = question.candidates.known.partial(question.candidates.box, question.candidates.atoms)

    def clashing(few: Sequence[Ray]) -> Work[bool]:
        return not (yield from known.allowing(few))

    def finding_fewest() -> Work[list[Ray]]:
        for count in range(1, len(rays)):
            for few in sorted(combinations(rays, count), key=lambda own: len(suspects & set(own))):
                if 0 < len(suspects & set(few)) < len(suspects) and (yield from clashing(few)):
                    return list(few)
        raise AssertionError("a sound puzzle has one liar")

    with suppress(OverBudgetError):
        return (yield from within(_STEPS_FOR_FEWEST, finding_fewest()))
    in_order = sorted(rays, key=lambda ray: ray not in suspects)
    return (yield from fewest_needed(in_order, clashing))


def attempts(question: Question, clash: list[Ray]) -> tuple[list[Page], int]:
    """The simplest ways of all but one of the rays, each breaking that one; and how many more
    ways there are. The ray that is left out is the one that makes them fewest."""
    candidates = question.candidates
    box, known = candidates.box, candidates.known.partial(candidates.box, candidates.atoms)
    others = {ray: [own for own in clash if own != ray] for ray in clash}
    ways = {ray: list(joint_ways(known, others[ray], known.most_left)) for ray in clash}
    last = min(clash, key=lambda ray: len(ways[ray]))
    shown, pages = sorted(ways[last], key=lambda way: len(way.atoms))[:_MOST_SHOWN], list[Page]()
    for way in shown:
        failure, ports = failure_of(known, way, (last,)), port_list(box, others[last])
        supposing = say("Say {ports} went like this.", ports=ports)
        slide = Slide(
            "rival",
            _NAME,
            sentences(supposing, failure_sentences(box, failure)),
            flag_rays(others[last], "evidence"),
            flag_all(way.empties, "swept") | flag_all(way.atoms, "rival"),
            paths_through(box, way.atoms, others[last], "faint"),
        )
        pages.append(Page(with_failure(box, slide, failure, known.atoms), way.atoms))
    return pages, len(ways[last]) - len(shown)
