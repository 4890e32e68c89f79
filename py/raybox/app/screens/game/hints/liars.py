"""Hints against a liar: a few rays that cannot all be true, until one suspect is left."""

from collections.abc import Sequence
from itertools import combinations

from raybox.app.screens.game.hints.pages import Offer, Page, Question
from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.app.ui.slides import Slide
from raybox.counter import finding_layouts
from raybox.messages import Phrase, say, sentences
from raybox.rules import Layout, Ray, looked_at
from raybox.text.rays import failing_sentences
from raybox.text.steps import port_list
from raybox.work import Work

_NAME = say("The liar", id="the_liar")
_WHY = say("Try to place the atoms for those alone.")


def finding_liar(question: Question) -> Work[list[Page]]:
    """For rays that nothing fits. They lack any that the player has wrongly called false."""
    box, pages = question.candidates.box, list[Page]()
    rays = [*question.candidates.rays, *filter(None, [question.doubted])]
    if question.doubted:
        words = say(
            "{port} is not the liar: even without it, the other rays cannot all be true.",
            port=box.port_words(question.doubted.port),
            id="not_the_liar",
        )
        pages.append(Page(Slide("nudge", _NAME, words), frozenset()))
    suspects = set(rays)
    while len(suspects) > 1:
        clash = yield from _finding_clash(question, rays, suspects)
        is_first, suspects = len(suspects) == len(rays), suspects & set(clash)
        opening = say("{ports} cannot all be true.", ports=port_list(box, clash), id="clash")
        lit = flag_rays(clash, "evidence")
        pages.append(Page(Slide("nudge", _NAME, sentences(opening, _WHY), lit), frozenset()))
        pages.append((yield from _attempting(question, clash)))
        left = [ray for ray in rays if ray in suspects]
        words = _narrowed(question, left, is_first)
        pages.append(
            Page(Slide("conclusion", _NAME, words, flag_rays(left, "evidence")), frozenset())
        )
    offer = Offer(say("Call it false"), move=f"D{suspects.pop().port}")
    return [*pages[:-1], pages[-1]._replace(offer=offer)]


def _narrowed(question: Question, left: Sequence[Ray], is_first: bool) -> Phrase:
    ports = port_list(question.candidates.box, left)
    if len(left) == 1:
        return say("Only {port} is in every clash, so it is the liar.", port=ports, id="liar_is")
    if is_first:
        return say("So the liar is among {ports}. Every other ray is true.", ports=ports)
    return say("The liar is in every clash, so it is among {ports}.", ports=ports)


def _fitting(question: Question, rays: Sequence[Ray]) -> Work[list[Layout]]:
    box, atoms, known = (
        question.candidates.box,
        question.candidates.atoms,
        question.candidates.known,
    )
    return finding_layouts(box, atoms, rays, 1, known=known)


def _finding_clash(question: Question, rays: list[Ray], suspects: set[Ray]) -> Work[list[Ray]]:
    """The fewest rays that nothing fits, and that leave out some suspect."""
    for count in range(1, len(rays)):
        for few in sorted(combinations(rays, count), key=lambda own: len(suspects & set(own))):
            would_narrow = 0 < len(suspects & set(few)) < len(suspects)
            if would_narrow and not (yield from _fitting(question, few)):
                return list(few)
    raise AssertionError("a level has one liar")


def _attempting(question: Question, clash: list[Ray]) -> Work[Page]:
    """Atoms that suit all but the last of the rays, and that one failing."""
    box = question.candidates.box
    *others, last = sorted(clash, key=lambda ray: ray.kind != "detour")
    (layout,) = yield from _fitting(question, others)
    atoms = layout & frozenset[int]().union(*(looked_at(box, layout, ray.port) for ray in clash))
    words = sentences(
        say("These atoms suit {ports}.", ports=port_list(box, others)),
        failing_sentences(box, atoms, last),
        say("No other try does better."),
    )
    ports = flag_rays(others, "evidence") | flag_rays([last], "disagrees")
    paths = [*paths_through(box, atoms, others), *paths_through(box, atoms, [last], "disagrees")]
    return Page(Slide("rival", _NAME, words, ports, flag_all(atoms, "needed"), paths), atoms)
