"""The easiest deduction that the player has not made."""

from typing import NamedTuple

from raybox.app.screens.game.hints.pages import Page, Question, marking, settled
from raybox.app.ui.boards import flag_all, flag_rays
from raybox.app.ui.slides import Slide, lesson_route, slides_of, way_path
from raybox.coach import Step, finding_next_steps
from raybox.messages import say, sentences
from raybox.rules import Box, Layout
from raybox.work import OverBudgetError, Work, within

_STEPS = 1_500_000
_STEPS_TO_WEIGH = 100_000
_NONE: Layout = frozenset()


class Deduction(NamedTuple):
    """A hint's pages, and whether they rest on trial and error."""

    pages: list[Page]
    needs_search: bool


def deducing(question: Question) -> Work[Deduction]:
    """The way to the next certain atom; or if there is none, the doorways, if they are news.

    Doorways and lanes get a page each only at first. Later they are just hatched.
    """
    candidates, box = question.candidates, question.candidates.box
    try:
        finding = finding_next_steps(candidates, question.atoms, question.empties, _STEPS_TO_WEIGH)
        steps = yield from within(_STEPS, finding)
    except OverBudgetError:
        return Deduction(_without_reason(question), needs_search=True)
    doorways = [step for step in steps if step.kind == "doorway"]
    knows_doorways = question.empties or "doorways" in question.told
    pages = [] if knows_doorways else [_doorways(box, step) for step in doorways]
    if not steps or not steps[-1].atoms:
        return Deduction(pages, needs_search=False)
    cleared = _NONE.union(*(step.empties for step in doorways))
    lanes: list[Step] = []
    for step in steps[len(doorways) :]:
        if step.ways and not (step.atoms or step.rivals):
            lanes.append(step)
        else:
            if lanes and not step.known_atoms and "lanes" not in question.told:
                pages.append(_lanes(box, lanes, cleared))
                lanes = []
            pages += _argument(box, step, cleared, lanes, is_hatching_new=bool(lanes) or not pages)
            lanes = []
        cleared |= step.empties
    return Deduction(pages, any(step.kind == "search" for step in steps))


def _argument(
    box: Box, step: Step, cleared: Layout, lanes: list[Step], is_hatching_new: bool
) -> list[Page]:
    slides = [
        slide._replace(cells={**flag_all(cleared, "cleared"), **slide.cells})
        for slide in slides_of(box, step)
    ]
    if cleared and is_hatching_new:
        slides[0] = slides[0]._replace(
            text=sentences(slides[0].text, say("Hatched cells are empty.")),
            paths=[way_path(box, way, "faint") for lane in lanes for way in lane.ways],
        )
    pages = [Page(slide, lesson_route(step), step.known_atoms) for slide in slides]
    offer = marking(box, step.atoms, cleared | step.empties)
    return [*pages[:-1], pages[-1]._replace(offer=offer)]


def _doorways(box: Box, step: Step) -> Page:
    offer = marking(box, _NONE, step.empties)
    return Page(slides_of(box, step)[-1], lesson_route(step), None, offer, "doorways")


def _lanes(box: Box, lanes: list[Step], cleared: Layout) -> Page:
    ways = [way for step in lanes for way in step.ways]
    slide = Slide(
        "conclusion",
        say("Clear lanes"),
        say(
            "The simplest way to the far side is straight across, with no atom on the line or "
            "next to it. The hatched cells are empty."
        ),
        flag_rays((way.ray for way in ways), "evidence"),
        flag_all(cleared, "cleared"),
        [way_path(box, way) for way in ways],
    )
    return Page(slide, lesson_route(lanes[0]), _NONE, marking(box, _NONE, cleared), "lanes")


def _without_reason(question: Question) -> list[Page]:
    box = question.candidates.box
    atoms = frozenset(sorted(settled(question.candidates).atoms - question.atoms)[:1])
    return [
        Page(
            Slide(
                "conclusion",
                say("Trial and error", id="trial_error"),
                say(
                    "Nothing fits the rays without an atom in {cell}. No short reason for that "
                    "was found in time.",
                    cell=box.cell_name(cell),
                    id="no_short_reason",
                ),
                cells={cell: "needed"},
            ),
            "lessons/ruled-out",
            offer=marking(box, atoms, _NONE),
        )
        for cell in atoms
    ]
