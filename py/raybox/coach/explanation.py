"""Explain a position as a person would solve it: step by step, always the easiest step on offer.

Only the rays seen and the known cells are used. docs/reasoning.md describes each kind of step.
The easiest sure step has the fewest rivals, then the fewest other ways, then the fewest rays. A
step that places no atom comes only when the next atom is hard to reach without it. It clears lanes
(paths that need no new atom) or dead ends (cells where an atom serves one ray but breaks another).
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import reduce

from raybox.coach.arguments import FEW_RIVALS, MOST_RAYS, Argument, Arguments, Choice
from raybox.coach.failures import failure_of
from raybox.coach.steps import Rival, Step
from raybox.coach.sure_arguments import SureArguments
from raybox.counter import Candidates
from raybox.counter.corridors import maze_of
from raybox.counter.partial import Partial, mask_of
from raybox.errors import InputError
from raybox.rules import Layout, Ray
from raybox.work import OverBudgetError, Work, finish

_NONE: Layout = frozenset()
_LONGER_SHOWN = 3
_MOST_TRIES, _MOST_TRIES_IN_A_HINT = 3_000_000, 600_000


def explain(candidates: Candidates) -> list[Step]:
    """The steps that place every atom that is certain, in order. Each builds on those before it.

    >>> from raybox.rules import Box
    >>> seen = Candidates(Box(5, 5), atoms=2).observe(2, 18).observe(16, 0)
    >>> [(step.kind, seen.box.cell_names(step.atoms)) for step in explain(seen)]
    [('doorway', []), ('only way', ['D3']), ('only way', ['B5'])]
    """
    return finish(explaining(candidates))


def explaining(
    candidates: Candidates, report: Callable[[list[Step]], None] = lambda _: None
) -> Work[list[Step]]:
    """`explain`, as work that can be paused. The steps so far go to `report`."""
    steps: list[Step] = []
    atoms = empties = _NONE
    while more := (yield from finding_next_steps(candidates, atoms, empties)):
        steps = [*steps, *more]
        atoms = atoms.union(*(step.atoms for step in more))
        empties = empties.union(*(step.empties for step in more))
        report(steps)
    return steps


def finding_next_steps(
    candidates: Candidates, atoms: Layout, empties: Layout, steps_to_weigh: int | None = None
) -> Work[list[Step]]:
    """The steps from these decided cells to the next certain atom, which the last of them places.

    Cells that are not certain are taken as undecided. If no certain atom is left to place, the
    result is at most the step that clears the doorways. A step is left unweighed if that takes
    more than `steps_to_weigh`.
    """
    sums = yield from candidates.summing()
    if not sums.count:
        raise InputError("no layout fits these rays, so there is nothing to explain")
    box, totals = candidates.box, candidates.atoms
    truth = Partial.of(box, totals, _NONE, _NONE).settled_by(sums)
    atoms, empties = atoms | candidates.known.atoms, empties | candidates.known.empties
    known = Partial.of(box, totals, atoms & truth.atoms, empties & truth.empties)
    rays = list({frozenset(ray): ray for ray in candidates.rays}.values())

    steps = []
    if doorways := doorway_step(rays, known):
        steps.append(doorways)
        known = known.with_empties(mask_of(doorways.empties))
    goal = known.placed
    while known.placed == goal != truth.placed:
        more = yield from _next_steps(steps_to_weigh, rays, known, truth)
        steps += (step for step, _ in more)
        known = more[-1][1]
    return steps


def _next_steps(
    budget: int | None, rays: Sequence[Ray], known: Partial, truth: Partial
) -> Work[list[tuple[Step, Partial]]]:
    steps = []
    for argument in (yield from _arguing(rays, known, truth, budget)):
        step = _with_failures(argument, (yield from argument.measuring_share(budget)))
        steps.append((step, argument.after))
        yield 50 * (1 + len(step.rivals)) + 10 * len(step.longer)
    return steps


def _with_failures(argument: Argument, step: Step) -> Step:
    known = argument.before
    if step.kind == "ruled out" and not (step.ways or step.rivals):
        supposed = known.with_atoms(mask_of(step.empties))
        return step._replace(failure=failure_of(known, supposed, step.rays))

    def shown(way: Partial, breaks: tuple[Ray, ...]) -> Rival:
        # A step that empties a cell supposes only the atom, however its first ray then goes.
        supposed = way if step.ways else known.with_atoms(way.placed)
        return argument.rival(way, breaks)._replace(failure=failure_of(known, supposed, breaks))

    longer = [shown(*own) for own in argument.longer[:_LONGER_SHOWN]]
    is_count = any(own.failure and own.failure.is_a_count for own in longer)
    return step._replace(
        kind="ruled out" if step.kind == "no atom to spare" and not is_count else step.kind,
        rivals=tuple(shown(*own) for own in argument.rivals),
        longer=(*longer, *(argument.rival(*own) for own in argument.longer[_LONGER_SHOWN:])),
    )


def _arguing(
    rays: Sequence[Ray], known: Partial, truth: Partial, budget: int | None
) -> Work[list[Argument]]:
    """The easiest sure argument, or some that clear cells for one. Failing that, a try."""
    here = Arguments(rays, known, truth)
    sure = SureArguments(rays, known, _MOST_TRIES_IN_A_HINT if budget else _MOST_TRIES)
    with suppress(OverBudgetError):  # A ray may have too many ways to rule out.
        if arguments := (yield from _arguing_surely(here, sure)):
            return arguments
        if dead_ends := (yield from here.finding_dead_ends()):
            return dead_ends[:1]
    if simplest := here.by_one_ray():
        return [(yield from _safest(simplest, budget))]
    if shared := (yield from here.finding_shared_atoms()):
        return [shared]
    return _clearing(here.lanes, known) or [(yield from here.searching())]


def _arguing_surely(here: Arguments, sure: SureArguments) -> Work[list[Argument]]:
    if easiest := (yield from sure.finding_easiest(here.choices)):
        # A step with many rivals is tiring, so a lane that crosses some of them out comes first.
        rivals = [way for way, _ in easiest.rivals if len(easiest.rivals) > FEW_RIVALS]
        lanes = [own for own in here.lanes if not all(map(own.way.agrees_with, rivals))]
        return [(yield from sure.finding_easiest(lanes)) or easiest]
    if argument := here.what_is_left() or (yield from sure.finding_easiest(here.lanes)):
        return [argument]
    return (yield from sure.finding_obstacles([*here.choices, *here.lanes]))


def doorway_step(rays: Sequence[Ray], known: Partial) -> Step | None:
    """A ray that got in or out had nothing in its doorway. One that came back, nothing ahead."""
    doors, cited, cleared = maze_of(known.box).doors, [], 0
    for ray in rays:
        behind = sum(doors[port][0] for port in ray.ports) if ray.kind == "reflection" else 0
        cells = doors[ray.port][1] | doors[ray.result][1] if ray.kind == "detour" else behind
        if cells & known.open:
            cited.append(ray)
            cleared |= cells & known.open
    if not cited:
        return None
    empties = known.with_empties(cleared).empties - known.empties
    return Step("doorway", tuple(cited), _NONE, empties, 1, 1, known.atoms)


def _safest(arguments: list[Argument], steps_to_weigh: int | None) -> Work[Argument]:
    """Of the arguments from one ray that need the fewest atoms, the one that holds most often."""
    fewest = min(argument.after.placed.bit_count() for argument in arguments)
    best, best_share = arguments[0], 0.0
    for argument in (own for own in arguments if own.after.placed.bit_count() == fewest):
        step = yield from argument.measuring_share(steps_to_weigh)
        if not step.is_weighed:
            break
        if step.sure:
            return argument
        if step.share > best_share:
            best, best_share = argument, step.share
    return best


def _clearing(lanes: Sequence[Choice], known: Partial) -> list[Argument]:
    """Rays that need no new atom are taken together, a few at a time."""
    ways = tuple((lane.ray, lane.way) for lane in lanes[:MOST_RAYS])
    after = reduce(Partial.both, (way for _, way in ways), known)
    rays = tuple(ray for ray, _ in ways)
    return [Argument("simplest way", rays, known, after, ways)] if ways else []
