"""The easiest deduction that the player has not made. A try is carried on in unsure marks."""

from typing import NamedTuple

from raybox.app.hints.pages import Offer, Page, Question, marking, nudge, settled
from raybox.app.ui.boards import flag_all, paths_through
from raybox.app.ui.slides import Slide, slides_of
from raybox.coach import Step, finding_next_steps
from raybox.messages import say, sentences
from raybox.rules import Layout
from raybox.text.steps import TRY_CLOSED
from raybox.work import OverBudgetError, Work, within

STEPS_TO_DEDUCE = 1_500_000
STEPS_TO_WEIGH = 100_000
_NONE: Layout = frozenset()
_A_TRY = say("A try", id="a_try")
_AS_UNSURE = say("Mark as unsure")


class Deduction(NamedTuple):
    """A hint's pages, and whether they rest on a try."""

    pages: list[Page]
    is_try: bool
    has_new_atom: bool = False
    """Whether some atom is certain, and not marked yet."""

    def is_best_help(self, question: Question) -> bool:
        """Nobody can check a try by eye, so another ray is better help than one."""
        return self.has_new_atom and not (self.is_try and question.open_ports)


def deducing(question: Question) -> Work[Deduction]:
    """The way to the next certain atom, if there is one."""
    if not question.candidates.is_summed:
        return Deduction([], is_try=False)
    try:
        deduction = yield from within(STEPS_TO_DEDUCE, _deducing(question))
    except OverBudgetError:
        deduction = Deduction(_without_reason(question), is_try=True)
    new_atoms = settled(question.candidates).atoms - question.atoms
    return deduction._replace(has_new_atom=bool(new_atoms))


def _deducing(question: Question) -> Work[Deduction]:
    tried = cleared = _NONE
    while True:
        atoms, empties = question.atoms | tried, question.empties | cleared
        steps = yield from finding_next_steps(question.candidates, atoms, empties, STEPS_TO_WEIGH)
        if not steps or not steps[-1].atoms:
            return Deduction([_closing(question, tried)] if tried else [], bool(tried))
        is_try = bool(tried) or any(step.is_try for step in steps)
        if not (is_try and steps[-1].atoms <= question.unsure):
            return Deduction(_pages(question, steps, tried, cleared, is_try), is_try)
        tried |= steps[-1].atoms
        cleared = cleared.union(*(step.empties for step in steps))


def step_pages(question: Question, steps: list[Step], cleared: Layout) -> list[Page]:
    """Doorways get no page. They are just hatched, and atoms that are not marked are ringed."""
    box, pages = question.candidates.box, list[Page]()
    for step in steps:
        under = flag_all(cleared, "cleared") | flag_all(step.known_atoms - question.atoms, "needed")
        for slide in slides_of(box, step) if step.kind != "doorway" else ():
            words = slide.text
            if cleared and not pages:
                words = sentences(words, say("Hatched cells are empty."))
            slide = slide._replace(cells={**under, **slide.cells}, text=words)
            pages.append(Page(slide, step.known_atoms))
        cleared |= step.empties
    return pages


def _pages(
    question: Question, steps: list[Step], tried: Layout, cleared: Layout, is_try: bool
) -> list[Page]:
    pages, atoms = step_pages(question, steps, cleared), steps[-1].atoms
    if tried:
        pages = [page._replace(slide=page.slide._replace(technique=_A_TRY)) for page in pages]
    if is_try:
        offer = Offer(_AS_UNSURE, dict.fromkeys(sorted(atoms), "unsure"))
    else:
        cleared = cleared.union(*(step.empties for step in steps))
        offer = marking(question.candidates.box, atoms, cleared)
    return [*pages[:-1], pages[-1]._replace(offer=offer)]


def _closing(question: Question, tried: Layout) -> Page:
    candidates, box = question.candidates, question.candidates.box
    atoms, is_answer = settled(candidates).atoms, candidates.count == 1
    words = TRY_CLOSED if is_answer else say("Every layout that fits has these atoms.")
    paths = paths_through(box, atoms, candidates.rays if is_answer else ())
    slide = Slide("conclusion", _A_TRY, words, {}, flag_all(tried, "needed"), paths)
    return Page(slide, atoms, marking(box, tried, _NONE))


def _without_reason(question: Question) -> list[Page]:
    box = question.candidates.box
    cell = min(settled(question.candidates).atoms - question.atoms, default=None)
    if cell is None:
        return []
    words = say(
        "Nothing fits the rays without an atom in {cell}. No short reason for that was found in "
        "time.",
        cell=box.cell_name(cell),
        id="no_short_reason",
    )
    title = say("Trial and error", id="trial_error")
    slide = Slide("conclusion", title, words, cells={cell: "needed"})
    first = nudge(title, say("One more atom is certain. Can you find a cell that must hold it?"))
    return [first, Page(slide, offer=marking(box, frozenset({cell}), _NONE))]
