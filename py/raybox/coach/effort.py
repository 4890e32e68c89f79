"""How hard it is to find a layout: by reasoning, or by building. See docs/ladder.md.

An *effort* is in units of one plain corner. Most of it comes from the hardest thing to see, since
ten easy steps make a puzzle long, and not hard. A build puzzle is measured by building alone, and
the other kinds by the mean of both efforts. Each kind's `finding_effort` adds what is its own.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from math import log2, sqrt

from raybox.boards import Size
from raybox.coach.explanation import doorway_step, explaining
from raybox.coach.ray_ways import Way, way_between, way_in
from raybox.coach.steps import Step
from raybox.counter import Candidates
from raybox.counter.partial import Partial, mask_of
from raybox.rules import Layout, Ray
from raybox.work import Work

RANKS = range(1, 21)

_MOST_EFFORT_OF_RANK = (
    *(1.9, 2.5, 3.1, 3.7, 4.3, 5.0, 5.7, 6.4, 7.1, 7.9),
    *(8.7, 9.5, 10.3, 11.2, 12.1, 13.0, 14.0, 15.0, 16.0),
)
"""For each rank but the last. The ranks widen, since a hard puzzle needs more to feel harder."""
_WEIGHT_OF_THE_REST = 0.6
_USUAL_SIDE = 6
_MOST_ATOMS_AT_ONCE = 2
"""A builder who follows up a wrong way tries no way that needs more atoms than this."""
_MOST_PATIENCE = 12
"""A builder gives a wrong way up after so many more ways."""


def rank_of(effort: float) -> int:
    """The rank of a puzzle that takes this effort.

    >>> rank_of(1), rank_of(2), rank_of(100)
    (1, 2, 20)
    """
    return RANKS[bisect_left(_MOST_EFFORT_OF_RANK, round(effort, 6))]


def combined(efforts: Iterable[float]) -> float:
    """The hardest in full, and each other one for less than the one before it."""
    hardest_first = sorted(efforts, reverse=True)
    return sum(effort * _WEIGHT_OF_THE_REST**place for place, effort in enumerate(hardest_first))


def with_surprises(effort: float, size: Size, layout: Layout, rays: Iterable[Ray]) -> float:
    """The effort of some steps, with what they leave out: wrong first readings, and searching.

    A detour misleads by each atom that it meets beyond its simplest way's. An atom must be
    searched for unless a detour that does not mislead shows it. All of it takes longer in a
    larger box.
    """
    nothing_known, shown, misleading = Partial.of(*size, frozenset(), frozenset()), set[int](), 0
    for ray in (own for own in rays if own.kind == "detour"):
        atoms = way_in(size.box, layout, ray).atoms
        fewest = next(n for n in range(len(atoms) + 1) if any(nothing_known.ways(ray, n)))
        misleading += len(atoms) - fewest
        shown |= atoms if len(atoms) == fewest else set()
    whole = 0.6 * effort + 1.1 * misleading + 0.8 * len(layout - shown)
    return whole * sqrt(size.box.area) / _USUAL_SIDE


def _effort_to_see(way: Way) -> float:
    """Each new atom doubles what must be imagined. A turn counts if the markers do not show it."""
    shown = way.ray.kind == "detour" and len(way.turns) % 2
    hidden_turns = len(way.turns) - shown
    return max(2 ** len(way.atoms) - 1, 0.5) + 0.75 * hidden_turns


def _effort_of(step: Step) -> float:
    """Longer ways count for nothing, since people pass over them until the short ones fail."""
    seeing = sum(map(_effort_to_see, step.ways)) or 1.5
    is_joint = any(len(rival.breaks) > 1 for rival in step.rivals)
    return seeing + 1.5 * log2(1 + len(step.rivals)) + is_joint


def finding_reasoning_effort(candidates: Candidates) -> Work[float | None]:
    """The effort of the coach's steps to each certain atom. None if one of them is a try."""
    steps = [step for step in (yield from explaining(candidates)) if step.kind != "doorway"]
    return None if any(step.is_try for step in steps) else combined(map(_effort_of, steps))


def finding_building_effort(candidates: Candidates, layout: Layout) -> Work[float]:
    """The effort of a builder, who deduces nothing, but tries each ray's simplest ways first.

    A wrong way costs more, the longer it lasts before some ray has no way left.
    """
    box, rays = candidates.box, list(candidates.rays)
    known = candidates.known.partial(box, candidates.atoms)
    if doorways := doorway_step(rays, known):
        known = known.with_empties(mask_of(doorways.empties))
    truth, efforts = Partial.of(box, candidates.atoms, layout, frozenset(range(box.area))), []
    while rays and known.placed != truth.placed:
        options = []
        for ray in rays:
            true, wrong = _ways_up_to_the_true_one(known, truth, ray)
            effort = _effort_to_see(way_between(known, true, ray))
            others, wasted = [own for own in rays if own != ray], 0.0
            for way in wrong[:_MOST_PATIENCE]:
                is_simpler = way.most_left > true.most_left
                wasted += (1 + is_simpler) * (1 + _ways_tried(way, others, _MOST_PATIENCE)) / 2
                yield 200
            options.append((effort + 1.5 * log2(1 + wasted), -true.placed.bit_count(), ray, true))
        effort, _, ray, known = min(options, key=lambda option: option[:2])
        rays.remove(ray)
        efforts.append(effort)
    return combined(efforts)


def _ways_up_to_the_true_one(
    known: Partial, truth: Partial, ray: Ray
) -> tuple[Partial, list[Partial]]:
    """The ray's true way, and its other ways that need no more atoms."""
    for atoms in range(known.most_left + 1):
        ways = list(known.ways(ray, atoms))
        if true := next((way for way in ways if way.holds_all_of(truth)), None):
            return true, sorted((way for way in ways if way != true), key=lambda w: -w.most_left)
    raise AssertionError("the layout gives the ray its result")


def _ways_tried(known: Partial, rays: Sequence[Ray], patience: int) -> int:
    """How many ways a builder tries before these decisions prove to be a dead end."""
    if not rays:
        return 0
    ways = {ray: list(known.ways(ray, _MOST_ATOMS_AT_ONCE)) for ray in rays}
    tightest = min(rays, key=lambda ray: len(ways[ray]))
    rest, tried = [ray for ray in rays if ray != tightest], 0
    for way in ways[tightest]:
        if tried < patience:
            tried += 1 + _ways_tried(way, rest, patience - tried - 1)
    return tried
