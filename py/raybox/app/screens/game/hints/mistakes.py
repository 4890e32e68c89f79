"""A mark that cannot be right, and the ray that it breaks."""

from collections.abc import Sequence
from contextlib import suppress

from raybox.app.protocol.boards import Flag
from raybox.app.screens.game.hints.pages import Offer, Page, Question, marking, settled
from raybox.app.ui.boards import flag_rays, paths_through
from raybox.app.ui.slides import Slide
from raybox.counter import Candidates, fewest_needed
from raybox.counter.corridors import maze_of
from raybox.counter.partial import Partial
from raybox.messages import Phrase, Words, listed, plural, say, sentences
from raybox.rules import Layout, Ray, disagreeing, trace
from raybox.text.rays import failing_sentences
from raybox.work import OverBudgetError, Work, within

_STEPS = 400_000
_UNCOUNTED_STEPS = 10_000
"""For each mark, on a box that is too large to count."""
_NAME = say("A wrong mark", id="wrong_mark")
_NONE: Layout = frozenset()


def finding_mistake(question: Question) -> Work[list[Page]]:
    """The wrong mark that is easiest to see. With no count, only one that a single ray refutes."""
    candidates, truth = question.candidates, settled(question.candidates)
    right = question.atoms & truth.atoms
    for cell in sorted(question.atoms):
        if blocked := _blocked(candidates, cell):
            return _pages(question, cell, right, blocked[:1])
    wrong = sorted(question.atoms & truth.empties) + sorted(question.empties & truth.atoms)
    suspects = wrong if candidates.is_summed else sorted(question.atoms)[: candidates.atoms[-1]]
    steps = _STEPS // max(len(suspects), 1) if candidates.is_summed else _UNCOUNTED_STEPS
    for cell in suspects:
        with suppress(OverBudgetError):
            supposed = _supposing(question, cell, right)
            if rays := (yield from within(steps, _finding_one_ray(supposed, candidates.rays))):
                return _pages(question, cell, right, rays)
    if not wrong:
        return []
    cell = max(wrong, key=lambda own: bool(_changed(question, own, right, candidates.rays)))
    supposed, rays = _supposing(question, cell, right), list(candidates.rays)

    def refute(some: list[Ray]) -> Work[bool]:
        return not (yield from supposed.allowing(some))

    with suppress(OverBudgetError):  # Detours are the easiest to follow, so they are dropped last.
        rays.sort(key=lambda ray: ray.kind == "detour")
        rays = yield from within(_STEPS, fewest_needed(rays, refute))
    return _pages(question, cell, right, rays)


def _blocked(candidates: Candidates, cell: int) -> list[Ray]:
    """The detours with `cell` in a doorway, each run from that end. This needs no search."""
    doors = maze_of(candidates.box).doors
    ends = (
        Ray(*own) for ray in candidates.rays for own in (ray, ray[::-1]) if ray.kind == "detour"
    )
    return [ray for ray in ends if doors[ray.port][1] >> cell & 1]


def _supposing(question: Question, cell: int, right: Layout) -> Partial:
    """The layouts with the player's mark on `cell`, and those of their atoms that are certain."""
    box, totals = question.candidates.box, question.candidates.atoms
    if cell in question.atoms:
        return Partial.of(box, totals, right | {cell}, _NONE)
    return Partial.of(box, totals, right, frozenset({cell}))


def _changed(question: Question, cell: int, right: Layout, rays: Sequence[Ray]) -> list[Ray]:
    """The rays that go wrong with the mark on `cell`, and end elsewhere with the opposite one."""
    box, atoms = question.candidates.box, _supposing(question, cell, right).atoms
    return [
        ray
        for ray in disagreeing(box, atoms, rays)
        if trace(box, atoms, ray.port) != trace(box, atoms ^ {cell}, ray.port)
    ]


def _finding_one_ray(supposed: Partial, rays: Sequence[Ray]) -> Work[list[Ray]]:
    for ray in disagreeing(supposed.box, supposed.atoms, rays):
        if not (yield from supposed.allowing([ray])):
            return [ray]
    return []


def _pages(question: Question, cell: int, right: Layout, rays: list[Ray]) -> list[Page]:
    """No layout with the mark on `cell` and the atoms `right` fits `rays`."""
    box, is_atom = question.candidates.box, cell in question.atoms
    atoms, name = _supposing(question, cell, right).atoms, box.cell_name(cell)
    lit = flag_rays(rays, "evidence")
    cells: dict[int, Flag] = {cell: "mistaken"}
    if is_atom:
        supposing, verdict = (
            say("Say {cell} held an atom.", cell=name, id="say_atom"),
            say("So {cell} is empty.", cell=name, id="mark_is_empty"),
        )
        offer = Offer(say("Mark {cell} empty", cell=name), {cell: "empty"})
    else:
        supposing, verdict = (
            say("Say {cell} were empty.", cell=name, id="say_empty"),
            say("So {cell} holds an atom.", cell=name),
        )
        offer = marking(box, frozenset({cell}), _NONE)
    changed = _changed(question, cell, right, rays)
    if broken := (changed or disagreeing(box, atoms, rays))[:1]:
        port = box.port_words(broken[0].port)
        failing = sentences(supposing, failing_sentences(box, atoms, broken[0]))
        if changed:
            nudge = say(
                "One of your marks cannot be right. Follow the ray from {port} through them.",
                port=port,
            )
        else:
            nudge = say(
                "One of your marks cannot be right. What does the ray from {port} need?", port=port
            )
        lit |= flag_rays(broken, "disagrees")
        paths = paths_through(box, atoms, broken, "disagrees")
        slides = [
            Slide("nudge", _NAME, nudge, flag_rays(broken, "evidence")),
            Slide("rival", _NAME, failing, lit, cells, paths),
        ]
        others = [box.port_words(ray.port) for ray in rays if ray not in broken]
        reason = _no_mending(port, others)
        if is_atom and not changed:
            left = question.candidates.atoms[-1] - len(atoms)
            reason = _too_few(name, left)
    else:
        nudge = say("One of your marks cannot be right. Count the atoms: where can the others go?")
        slides, paths = [Slide("nudge", _NAME, nudge, lit)], paths_through(box, atoms, rays)
        if len(atoms) > question.candidates.atoms[-1]:
            reason = say("Your other marks are certain, and leave no atom over.")
        else:
            reason = sentences(supposing, say("Then there is no room for the other atoms."))
    slides.append(Slide("conclusion", _NAME, sentences(reason, verdict), lit, cells, paths))
    pages = [Page(slide, "lessons/ruled-out", atoms) for slide in slides]
    return [pages[0]._replace(atoms=None), *pages[1:-1], pages[-1]._replace(offer=offer)]


def _too_few(cell: str, left: int) -> Phrase:
    if not left:
        return say("{cell} would be the last atom, and none is left to mend that.", cell=cell)
    return plural(
        "Besides {cell}, one more atom cannot explain all the lit rays.",
        "Besides {cell}, {count} more atoms cannot explain all the lit rays.",
        left,
        cell=cell,
    )


def _no_mending(port: Words, others: list[Words]) -> Phrase:
    if not others:
        return say("No other atom could mend {port}.", port=port)
    if len(others) > 3:
        return say("Any atoms that mend {port} would break another of the lit rays.", port=port)
    return say(
        "Any atoms that mend {port} would break {others}.", port=port, others=listed(others, "or")
    )
