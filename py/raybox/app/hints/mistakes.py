"""A mark that cannot be right, or some that cannot all be, with the plainest reason there is.

In order: one or two rays go wrong at once; the ordinary deduction reaches the cell; each way of one
ray breaks another. Only if none of those serves does the hint say that a search found it.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations, takewhile

from raybox.app.hints.deductions import STEPS_TO_DEDUCE, STEPS_TO_WEIGH, step_pages
from raybox.app.hints.mistake_pages import (
    Case,
    Suspects,
    by_cases,
    by_failure,
    by_search,
    conclusion,
    ways_needing,
    with_nudge,
)
from raybox.app.hints.pages import Page, Question, settled
from raybox.coach import Step, finding_next_steps
from raybox.coach.explanation import doorway_step
from raybox.coach.failures import Failure, failure_of, turned_by
from raybox.counter import fewest_needed
from raybox.counter.partial import Partial, mask_of
from raybox.rules import Box, Ray
from raybox.text.failures import reason_for
from raybox.work import OverBudgetError, Work, within

_STEPS = 400_000
_UNCOUNTED_STEPS = 10_000
"""For each mark, on a box that is too large to count."""
_MOST_CASES = 8
_FEW_PAGES = 8
"""A deduction that is longer than this gives way to a shorter list of cases."""
_MOST_CELLS_TO_TRY = 6
"""A player can be asked to try an atom in so many cells, and see that none mends a ray."""


def finding_mistake(question: Question) -> Work[list[Page]]:
    """The wrong mark that is easiest to see. With no count, only one that a single ray refutes."""
    pages = yield from _finding_reason(question)
    return with_nudge(question, pages) if pages else []


def _finding_reason(question: Question) -> Work[list[Page]]:
    candidates, truth = question.candidates, settled(question.candidates)
    box, rays = candidates.box, sorted(candidates.rays, key=lambda ray: ray.kind != "detour")
    right = question.atoms & truth.atoms, question.empties & truth.empties
    known = Partial.of(box, candidates.atoms, *right)
    for ray in rays:
        if (door := doorway_step([ray], known)) and (cells := door.empties & question.atoms):
            return by_failure(question, Suspects.among(question, known, {min(cells)}), [ray])
    if doorways := doorway_step(rays, known):
        known = known.with_empties(mask_of(doorways.empties))
    if not candidates.is_summed:
        marks = sorted(question.atoms)[: candidates.atoms[-1]]
        return (yield from _failing_at_once(question, known, marks, rays))
    wrong = sorted(question.atoms & truth.empties) + sorted(question.empties & truth.atoms)
    if pages := (yield from _failing_at_once(question, known, wrong, rays)):
        return pages
    groups = [Suspects.among(question, known, {cell}) for cell in wrong]
    doubtful = question.atoms - known.atoms | question.empties - known.empties
    groups = groups or (yield from _finding_joint(Suspects.among(question, known, doubtful), rays))
    if not groups:
        return []
    with suppress(OverBudgetError):
        if wrong:
            pages = yield from within(STEPS_TO_DEDUCE, _deducing(question, known, wrong, rays))
        elif few := (yield from within(_STEPS, _finding_few(question, groups[0], rays, 1))):
            pages = by_failure(question, groups[0], few)
    if not 0 < len(pages) <= _FEW_PAGES:
        cases = yield from _failing_by_cases(question, groups, rays)
        pages = min(filter(None, [pages, cases]), key=len, default=[])
    if pages:
        return pages
    with suppress(OverBudgetError):  # Detours are the easiest to follow, so they are dropped last.
        rays = yield from within(_STEPS, fewest_needed(rays[::-1], groups[0].refuting))
    return by_search(question, groups[0], rays)


def _failing_by_cases(
    question: Question, groups: list[Suspects], rays: list[Ray]
) -> Work[list[Page]]:
    with suppress(OverBudgetError):
        for suspects in groups:
            if cases := (yield from within(_STEPS // len(groups), _finding_cases(suspects, rays))):
                return by_cases(question, suspects, cases)
    return []


def _failing_at_once(
    question: Question, known: Partial, cells: list[int], rays: list[Ray]
) -> Work[list[Page]]:
    """A mark on one of `cells` that one ray plainly refutes, or else two."""
    is_counted = question.candidates.is_summed
    steps = _STEPS // max(2 * len(cells), 1) if is_counted else _UNCOUNTED_STEPS
    for size in (1, 2) if is_counted else (1,):
        for suspects in (Suspects.among(question, known, {cell}) for cell in cells):
            with suppress(OverBudgetError):
                if few := (yield from within(steps, _finding_few(question, suspects, rays, size))):
                    return by_failure(question, suspects, few)
    return []


def _finding_few(
    question: Question, suspects: Suspects, rays: list[Ray], size: int
) -> Work[list[Ray]]:
    """So many rays that refute the suspects in a way that can be drawn. Those that meet a
    suspect's cell come first."""
    box, supposed = suspects.known.box, suspects.supposed
    meeting = [ray for ray in rays if turned_by(box, supposed.atoms, suspects.atoms, [ray])]
    meeting += (way.ray for way in ways_needing(question, suspects.empties))
    for few in combinations(dict.fromkeys([*meeting, *rays]), size):
        if (suspects.atoms or few[0] in meeting) and (yield from suspects.refuting(few)):
            yield 200
            if supposed.most_left < 0 or _is_plain(box, failure_of(suspects.known, supposed, few)):
                return list(few)
    return []


def _is_plain(box: Box, failure: Failure) -> bool:
    """Whether the picture of a failure is enough to check it by."""
    reason = reason_for(box, failure)
    if reason == "beyond repair":
        return len(failure.rays) == 1 and len(failure.open_cells) <= _MOST_CELLS_TO_TRY
    return reason != "no fit"


def _deducing(
    question: Question, known: Partial, wrong: list[int], rays: list[Ray]
) -> Work[list[Page]]:
    """Sure steps, until one decides a wrongly marked cell, or lets the rays refute it."""
    steps, cleared, candidates = list[Step](), known.empties - question.empties, question.candidates
    while True:
        more = yield from finding_next_steps(candidates, known.atoms, known.empties, STEPS_TO_WEIGH)
        sure = list(takewhile(lambda step: not step.is_try, more))
        for step in sure:
            steps.append(step)
            if decided := (step.atoms | step.empties) & set(wrong):
                last = conclusion(question, Suspects.among(question, known, {min(decided)}), step)
                return [*step_pages(question, steps, cleared), last]
            known = known.with_atoms(mask_of(step.atoms)).with_empties(mask_of(step.empties))
        pages = (yield from _failing_at_once(question, known, wrong, rays)) if sure else []
        is_stuck = not sure or sure != more
        if is_stuck and steps and not pages:
            groups = [Suspects.among(question, known, {cell}) for cell in wrong]
            pages = yield from _failing_by_cases(question, groups, rays)
        if pages or is_stuck:
            return [*step_pages(question, steps, cleared), *pages] if pages else []


def _finding_cases(suspects: Suspects, rays: Sequence[Ray]) -> Work[list[Case]]:
    """The ways of a ray that has few, if each plainly breaks another ray."""
    known, supposed, listed = suspects.known, suspects.supposed, []
    for ray in rays:
        ways = []
        for way in supposed.trying_ways(ray, supposed.most_left):
            yield 1
            ways += [way] if way and way.has_room else []
            if len(ways) > _MOST_CASES:
                break
        else:
            listed.append((ray, sorted(ways, key=lambda way: way.placed.bit_count())))
    for ray, ways in sorted(listed, key=lambda own: len(own[1])):
        cases: list[Case] = []
        for way in ways:
            yield 200 * len(rays)
            broken = (failure_of(known, way, (own,)) for own in rays if not way.can_give(own))
            plain = [failure for failure in broken if _is_plain(known.box, failure)]
            plain.sort(key=lambda own: reason_for(known.box, own) == "blocked")  # It shows least.
            cases += (Case(ray, way, failure) for failure in plain[:1])
        if ways and len(cases) == len(ways):
            return cases
    return []


def _finding_joint(every: Suspects, rays: list[Ray]) -> Work[list[Suspects]]:
    """One group of marks that may each be right, but not all. No group if the marks fit, or if
    that takes too long to find."""

    def only(cells: list[int]) -> Suspects:
        return Suspects(every.known, every.atoms & set(cells), every.empties & set(cells))

    def finding() -> Work[list[Suspects]]:
        if len(every.cells) < 2 or not (yield from every.refuting(rays)):
            return []
        cells = [*sorted(every.empties), *sorted(every.atoms)]
        return [only((yield from fewest_needed(cells, lambda some: only(some).refuting(rays))))]

    with suppress(OverBudgetError):
        return (yield from within(_STEPS, finding()))
    return []
