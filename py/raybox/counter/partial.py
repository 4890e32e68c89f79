"""Counting when some cells are already decided, as they are partway through a deduction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from raybox.counter.cells import deciding, suits_cells
from raybox.counter.corridors import BACK, Corridor, maze_of
from raybox.counter.families import Batch, Sums
from raybox.counter.planes import cells_of
from raybox.counter.sieve import Sink, in_best_order, sift
from raybox.rules import HIT, Box, Layout, Ray
from raybox.work import Work


def mask_of(cells: Iterable[int]) -> int:
    """The mask with a bit for each of `cells`."""
    return sum(1 << cell for cell in cells)


class Partial(NamedTuple):
    """The layouts that have atoms at `placed`, and all their other atoms in `open`."""

    box: Box
    totals: range
    """How many atoms a whole layout may have."""
    placed: int
    open: int

    @staticmethod
    def of(box: Box, totals: range, atoms: Layout, empties: Layout) -> Partial:
        """The layouts with these atoms and these empty cells."""
        return Partial(box, totals, mask_of(atoms), maze_of(box).cells & ~mask_of(atoms | empties))

    @property
    def atoms(self) -> Layout:
        """The cells that are decided to hold an atom."""
        return frozenset(cells_of(self.placed))

    @property
    def empties(self) -> Layout:
        """The cells that are decided to be empty."""
        return frozenset(cells_of(maze_of(self.box).cells & ~(self.placed | self.open)))

    @property
    def most_left(self) -> int:
        """How many atoms may still be placed."""
        return self.totals[-1] - self.placed.bit_count()

    @property
    def fewest_left(self) -> int:
        """How many atoms must still be placed."""
        return max(self.totals[0] - self.placed.bit_count(), 0)

    @property
    def has_room(self) -> bool:
        """Whether the open cells can hold the atoms that must still be placed."""
        return self.open.bit_count() >= self.fewest_left

    def with_atoms(self, cells: int) -> Partial:
        """With an atom in each cell of this mask."""
        return self._with(self.placed | cells, self.open & ~cells)

    def with_empties(self, cells: int) -> Partial:
        """With each open cell of this mask empty."""
        return self._with(self.placed, self.open & ~cells)

    def agrees_with(self, other: Partial) -> bool:
        """Whether no atom of one is in a cell that the other has empty."""
        return not (self.placed | other.placed) & ~(
            (self.placed | self.open) & (other.placed | other.open)
        )

    def both(self, other: Partial) -> Partial:
        """With the decisions of `other` too. The two must not disagree."""
        return Partial(self.box, self.totals, self.placed | other.placed, self.open & other.open)

    def holds_all_of(self, other: Partial) -> bool:
        """Whether `other` has made every decision that this one has."""
        return not (
            self.placed & ~other.placed or (other.placed | other.open) & ~(self.placed | self.open)
        )

    def counting(self, rays: Iterable[Ray]) -> Work[int]:
        """How many of the layouts fit `rays`."""
        sizes: list[int] = []
        yield from self.sifting(rays, lambda batches: sizes.append(_size(batches)))
        return sum(sizes)

    def allowing(self, rays: Iterable[Ray]) -> Work[bool]:
        """Whether any of the layouts fits `rays`."""
        sizes: list[int] = []
        for steps in self.sifting(rays, lambda batches: sizes.append(_size(batches))):
            yield steps
            if any(sizes):
                break
        return any(sizes)

    def settling(self, rays: Iterable[Ray]) -> Work[Partial]:
        """With each cell decided on which the layouts that fit `rays` agree. Some must fit."""
        sums = Sums(self.box.area)
        yield from self.sifting(rays, sums.add)
        return self.settled_by(sums)

    def settled_by(self, sums: Sums) -> Partial:
        """With each cell decided on which the layouts of `sums` agree."""
        full = mask_of(cell for cell, layouts in enumerate(sums.lens) if layouts == sums.count)
        empty = mask_of(cell for cell, layouts in enumerate(sums.lens) if not layouts)
        return self.with_atoms(full).with_empties(empty)

    def ways(self, ray: Ray, most_atoms: int) -> Iterator[Partial]:
        """Each way that gives `ray` its result with at most `most_atoms` new atoms.

        A way decides just the cells that the ray looks at, so no layout follows two of them.
        """
        return filter(None, self.trying_ways(ray, most_atoms))

    def trying_ways(self, ray: Ray, most_atoms: int) -> Iterator[Partial | None]:
        """`ways`, with a None for each branch that is tried, so that a long search can pause."""
        end = BACK if ray.result == ray.port else ray.result
        entry = maze_of(self.box).entries[ray.port]
        waiting: list[tuple[int, int, Corridor | None, int]]
        waiting = [(self.placed, self.open, entry, min(most_atoms, self.most_left))]
        while waiting:
            yield None
            placed, undecided, corridor, spare = waiting.pop()
            while corridor is not None:
                seen = placed & corridor.band
                run = corridor.runs.get(seen) or corridor.learn(seen)
                near = undecided & run.look
                forks = (
                    corridor.forks.get(near) or corridor.list_forks(near) if near and spare else ()
                )
                for atom, rest, opposite, turn in forks:
                    if atom & run.turns:
                        waiting.append((placed | atom, rest & undecided, turn, spare - 1))
                        if end == BACK and opposite & undecided and spare > 1:
                            yield self._with(placed | atom | opposite, rest & undecided)
                    elif end == (HIT if atom & run.absorbs else BACK):
                        yield self._with(placed | atom, (rest | opposite) & undecided)
                undecided ^= near
                corridor = run.onward
            if run.end == end:
                yield self._with(placed, undecided)

    def can_give(self, ray: Ray) -> bool:
        """Whether any of the layouts gives `ray` its result."""
        return any(way.has_room for way in self.ways(ray, self.most_left))

    def _with(self, placed: int, undecided: int) -> Partial:
        return Partial(self.box, self.totals, placed, undecided)

    def sifting(self, rays: Iterable[Ray], sink: Sink) -> Work[None]:
        """Give `sink` the families that fit `rays`, by the search that suits them."""
        rays = list(rays)
        if suits_cells(self.box, self.most_left, rays):
            return deciding(self.box, self.totals, self.placed, self.open, rays, sink)
        return self.walking(rays, sink)

    def walking(self, rays: Iterable[Ray], sink: Sink) -> Work[None]:
        """Give `sink` the families that fit `rays`, ray by ray."""
        maze, start = maze_of(self.box), self.families()
        return sift(maze, [start] if start else [], in_best_order(maze, rays), sink)

    def families(self) -> list[Batch]:
        """The families before any ray: one for each atom count."""
        placed = self.placed.bit_count()
        lefts = [total - placed for total in self.totals if total >= placed]
        return [Batch(left, [self.placed], [self.open if left else 0]) for left in lefts]


def _size(batches: list[Batch]) -> int:
    return sum(sum(batch.sizes()) for batch in batches)
