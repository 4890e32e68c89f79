"""How the candidates divide among the results of a ray that has not been fired.

This is the walk of `walk.py`, but every branch is added to its result's total and none is kept.
"""

from collections.abc import Iterable
from itertools import repeat
from math import comb
from operator import itemgetter

from raybox.counter.corridors import BACK, Maze
from raybox.counter.families import Batch
from raybox.counter.sieve import chunks
from raybox.counter.sweep import Settling, Sweep
from raybox.counter.walk import Walker, families_of
from raybox.rules import HIT, Box

_FAMILIES_PER_PIECE = 300

_FEWEST_SWEPT = 400
"""A first pass pays from this many families on. Most ports are dropped before any later pass."""
_MOST_SWEPT = 4000
_MOST_SHARED = 10_000

Source = Iterable[Sweep | Batch | int]
"""Families, and the steps taken to find them."""


class Outcomes:
    """How many candidates give each result at one port, counted a little at a time.

    A layout is *settled* once its result is known. Large families go first, so that most layouts
    are settled early, and a port that is clearly poor need never be finished.
    """

    def __init__(self, maze: Maze, port: int, count: int, source: Source, may_sweep: bool) -> None:
        """`source` gives families of `count` layouts in all."""
        self.port = port
        self.unsettled = self.count = count
        """How many layouts have no result yet."""
        # HIT and BACK are negative, so they index the spare places at the end.
        self._ends = [0] * (len(maze.entries) - BACK)
        # The work holds no reference to this object, so dropping a port frees it at once.
        self._steps = _settling(maze, port, source, self._ends, may_sweep)

    def advance(self) -> int:
        """Settle some more layouts, and return the steps that took."""
        steps, settled = next(self._steps)
        self.unsettled -= settled
        if not self.unsettled:
            self._steps = iter(())  # Lets go of the walk's lists.
        return steps

    def settled(self) -> dict[int, int]:
        """For each result so far, how many layouts give it."""
        by_result = dict(enumerate(self._ends[:BACK]))
        by_result[self.port] += self._ends[BACK]
        # Hits have the most branches, so they are not followed: they are all that remains.
        by_result[HIT] = self.count - self.unsettled - sum(by_result.values())
        return {result: layouts for result, layouts in by_result.items() if layouts}


def with_sweeps(box: Box, batches: list[Batch]) -> list[Sweep | Batch]:
    """With the last atoms as sweeps for all ports to share. They go first, as the quickest."""
    last = [batch for batch in batches if batch.left == 1 and len(batch) >= _FEWEST_SWEPT]
    sweeps = [Sweep(box, piece) for batch in last for piece in batch.pieces(_MOST_SHARED)]
    return [*sweeps, *(batch for batch in batches if batch not in last)]


def _settling(maze: Maze, port: int, source: Source, ends: list[int], may_sweep: bool) -> Settling:
    """A sweep's first pass settles most of its layouts, so all the later passes come last."""
    waiting: list[list[Walker]] = []
    last: list[Walker] = []
    later: list[Settling] = []

    def begin(sweep: Sweep) -> tuple[int, int]:
        first, rest = sweep.counting(port, ends)
        later.append(rest)
        return first

    def place_last() -> tuple[int, int]:
        walkers = last.copy()
        last.clear()
        if may_sweep and len(walkers) >= _FEWEST_SWEPT:
            return begin(Sweep(maze.box, families_of(walkers, 1)))
        _add_ends_of_last_atom(walkers, ends)
        return len(walkers), _count_layouts(walkers, 1)

    def settle(lowest: int) -> Settling:
        for left, walkers in chunks(waiting, lowest):
            if left == 1:
                last.extend(walkers)
                if not may_sweep or len(last) >= _MOST_SWEPT:
                    yield place_last()
                continue
            turned: list[Walker] = []
            _add_ends(walkers, left, ends, turned)
            waiting[left - 1] += turned
            settled = _count_layouts(walkers, left) - _count_layouts(turned, left - 1)
            yield len(walkers) + len(turned), settled

    for part in source:
        if isinstance(part, int):
            yield part, 0
        elif isinstance(part, Sweep):
            yield begin(part)
        else:
            waiting += [[] for _ in range(len(waiting), part.left + 1)]
            for piece in part.pieces(_FAMILIES_PER_PIECE):
                waiting[part.left] += zip(piece.placed, piece.open, repeat(maze.entries[port]))
                yield from settle(part.left)
    yield from settle(0)
    yield place_last()
    while later:
        passes = later.pop(0)
        if one := next(passes, None):
            later.append(passes)
            yield one


def _count_layouts(walkers: list[Walker], left: int) -> int:
    cells = map(int.bit_count, map(itemgetter(1), walkers))
    return sum(cells if left == 1 else map(comb, cells, repeat(left)))


def _add_ends(walkers: list[Walker], left: int, ends: list[int], turned: list[Walker]) -> None:
    """Like `walk.split`, but a branch that ends adds its number of layouts to `ends`."""
    for placed, undecided, corridor in walkers:
        while True:
            seen = placed & corridor.band
            run = corridor.runs.get(seen) or corridor.learn(seen)
            if near := undecided & run.look:
                if cells := near & run.turns:
                    forks = corridor.forks.get(cells) or corridor.list_forks(cells)
                    for atom, rest, opposite, turn in forks:
                        rest &= undecided
                        turned.append((placed | atom, rest, turn))
                        if opposite & undecided:
                            ends[BACK] += comb(rest.bit_count(), left - 2)
                if cells := near & run.reflects:
                    forks = corridor.forks.get(cells) or corridor.list_forks(cells)
                    for _, rest, opposite, _ in forks:
                        ends[BACK] += comb(((rest | opposite) & undecided).bit_count(), left - 1)
                undecided ^= near
            if run.onward is None:
                break
            corridor = run.onward
        if run.end != HIT:
            ends[run.end] += comb(undecided.bit_count(), left)


def _add_ends_of_last_atom(walkers: list[Walker], ends: list[int]) -> None:
    """Like `walk.place_last`, but each cell for the last atom adds one layout to `ends`."""
    for placed, undecided, corridor in walkers:
        while True:
            seen = placed & corridor.band
            run = corridor.runs.get(seen) or corridor.learn(seen)
            if near := undecided & run.look:
                undecided ^= near
                if run.reflects:
                    ends[BACK] += (near & run.reflects).bit_count()
                if cells := near & run.turns:
                    forks = corridor.forks.get(cells) or corridor.list_forks(cells)
                    for atom, _, _, turn in forks:
                        if not (seen := placed & turn.band):
                            ends[turn.exit] += 1
                            continue
                        leg = turn.runs.get(seen) or turn.learn(seen)
                        while (onward := leg.onward) is not None:
                            seen = (placed | atom) & onward.band
                            leg = onward.runs.get(seen) or onward.learn(seen)
                        ends[leg.end] += 1
            if run.onward is None:
                break
            corridor = run.onward
        if run.end != HIT:
            ends[run.end] += undecided.bit_count()
