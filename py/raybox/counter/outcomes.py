"""How the candidates divide among the results of a ray that has not been fired.

This is the walk of `walk.py`, but every branch is added to its result's total and none is kept.
"""

from collections.abc import Iterable, Iterator
from itertools import repeat
from math import comb
from operator import itemgetter

from raybox.counter.corridors import BACK, Maze
from raybox.counter.families import Batch
from raybox.counter.sieve import chunks
from raybox.counter.walk import Walker
from raybox.rules import HIT

_FAMILIES_PER_PIECE = 300


class Outcomes:
    """How many candidates give each result at one port, counted a little at a time.

    A layout is *settled* once its result is known. Large families go first, so that most layouts
    are settled early, and a port that is clearly poor need never be finished.
    """

    def __init__(self, maze: Maze, port: int, count: int, source: Iterable[Batch | int]) -> None:
        """`source` gives families of `count` layouts in all, and the steps taken to find them."""
        self.port = port
        self.unsettled = self.count = count
        """How many layouts have no result yet."""
        # HIT and BACK are negative, so they index the spare places at the end.
        self._ends = [0] * (len(maze.entries) - BACK)
        self._steps = self._walk(maze, source)

    def advance(self) -> int:
        """Settle some more layouts, and return the steps that took."""
        steps = next(self._steps)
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

    def _walk(self, maze: Maze, source: Iterable[Batch | int]) -> Iterator[int]:
        waiting: list[list[Walker]] = []
        for batch in source:
            if isinstance(batch, int):
                yield batch
                continue
            waiting += [[] for _ in range(len(waiting), batch.left + 1)]
            for piece in batch.pieces(_FAMILIES_PER_PIECE):
                waiting[batch.left] += zip(
                    piece.placed, piece.open, repeat(maze.entries[self.port])
                )
                yield from self._settle(waiting, batch.left)
        yield from self._settle(waiting, 0)

    def _settle(self, waiting: list[list[Walker]], lowest: int) -> Iterator[int]:
        for left, walkers in chunks(waiting, lowest):
            turned: list[Walker] = []
            if left == 1:
                _add_ends_of_last_atom(walkers, self._ends)
            else:
                _add_ends(walkers, left, self._ends, turned)
                waiting[left - 1] += turned
            self.unsettled -= _count_layouts(walkers, left) - _count_layouts(turned, left - 1)
            yield len(walkers) + len(turned)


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
