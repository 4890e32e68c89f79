"""One ray through thousands of families at once, when each has just one atom left.

The families are rows, and each cell has a plane of those with an atom there, and one of those
that leave it open. The ray is a plane too: the rows in which it is at a given spot. One step for
all of them is then a few operations on big integers.

The first pass follows the ray among the placed atoms. That settles every cell for the last atom,
unless it turns the ray and a placed atom then turns it again. Such a ray may even come back to
the last atom. So each later pass really places that atom, in one of those cells for each row.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress

from raybox.counter.corridors import BACK
from raybox.counter.families import Batch
from raybox.counter.planes import add_up, planes_of, rows_of, weigh_planes
from raybox.counter.spots import Spot, doors_of
from raybox.rules import HIT, Box
from raybox.work import Work

LARGEST_AREA = 64
"""A sweep's cost grows with the box's area, and the walk's only with its side."""

_ROWS_PER_STEP = 8
"""In one pass, so that a step takes about as long as one of the walk."""

Planes = dict[int, int]
"""A plane for each cell, by the cell's bit. The bit 0, for outside the box, has an empty one."""

Lines = list[list[Spot]]
"""For each port, the spots on the straight line from its door to the far wall."""

Ended = dict[int, int]
"""The rows in which a ray has each end. Hits are left out: they are all that remains."""

Settling = Iterator[tuple[int, int]]
"""Work that yields the steps that it took, and the layouts that it settled."""


class Sweep:
    """Families with one atom left, as planes. They serve a ray from any port."""

    def __init__(self, box: Box, batch: Batch) -> None:
        self._box, self._lines, self._batch = box, _lines(box), batch
        self._rows = rows = (1 << len(batch)) - 1
        self._atoms = atoms = _planes(box, batch.placed)
        self._open = _planes(box, batch.open)
        self._layouts = _count(self._open)
        self._beyond: dict[Spot, tuple[int, int]] = {}
        """The rows in which a ray from a spot goes straight out, and those in which it turns."""
        empty = {cell: rows ^ plane for cell, plane in atoms.items()}
        for line in self._lines:
            clear, turning = self._beyond[line[-1]] = rows, 0
            for spot in line[-2:0:-1]:
                turning = (turning | atoms[spot.left] | atoms[spot.right]) & empty[spot.ahead]
                clear &= empty[spot.ahead] ^ turning
                self._beyond[spot] = clear, turning

    def keeping(self, port: int, end: int, kept: Batch) -> Work[None]:
        """Do as `walk.place_last` does, for an `end` that is `HIT` or `BACK`."""
        found = dict.fromkeys(self._atoms, 0)
        """The cells that send the ray back; or, for a hit, those that do not give one."""

        def add(cells: Planes, ended: Ended) -> None:
            rows = sum(ended.values()) if end == HIT else ended.get(BACK, 0)
            for cell, plane in cells.items() if rows else ():
                found[cell] |= plane & rows

        at_once, unseen, ended, unsettled = self._first_pass(port)
        for own, cells in at_once.items():
            add(cells, {own: self._rows})
        add(unseen, ended)
        for _, cells, ended in _later_passes(self._lines, self._atoms, unsettled, port):
            add(cells, ended)
            yield len(self._batch) // _ROWS_PER_STEP
        planes = [
            found[cell] ^ own if end == HIT else found[cell] for cell, own in self._open.items()
        ]
        fits = rows_of(planes[1:], len(self._batch))
        kept.placed += compress(self._batch.placed, fits)
        kept.open += filter(None, fits)

    def counting(self, port: int, ends: list[int]) -> tuple[tuple[int, int], Settling]:
        """Add the layouts of the first pass to `ends`. Return it as settled, and the later ones."""
        at_once, unseen, ended, unsettled = self._first_pass(port)
        for end, cells in at_once.items():
            ends[end] += _count(cells)
        sizes = add_up(unseen.values(), self._box.area)
        for end, layouts in zip(ended, weigh_planes(list(ended.values()), sizes), strict=True):
            ends[end] += layouts
        steps, passes = (
            len(self._batch) // _ROWS_PER_STEP,
            _later_passes(self._lines, self._atoms, unsettled, port),
        )

        def later() -> Settling:
            for rows, _, ended in passes:
                for end, plane in ended.items():
                    ends[end] += plane.bit_count()
                yield steps, rows.bit_count()

        return (steps, self._layouts - _count(unsettled)), later()

    def _first_pass(self, port: int) -> tuple[dict[int, Planes], Planes, Ended, Planes]:
        """Sort the open cells by what the last atom does there.

        Returns those that lead straight to each end; those that the ray never looks at, with how
        it then ends; and those left for later passes. All the others give a hit.
        """
        atoms, unseen = self._atoms, dict(self._open)
        at_once: dict[int, Planes] = defaultdict(lambda: defaultdict(int))
        ended: Ended = defaultdict(int)
        unsettled: Planes = defaultdict(int)
        for spot, here, going in _following(self._lines, atoms, port, self._rows, ended):
            unseen[spot.ahead] ^= unseen[spot.ahead] & here
            for cell, opposite, away in (
                (spot.left, spot.right, spot.to_right),
                (spot.right, spot.left, spot.to_left),
            ):
                if not (met := unseen[cell] & going):
                    continue
                unseen[cell] ^= met
                if back := met if spot.is_door else met & atoms[opposite]:
                    at_once[BACK][cell] |= back
                    met ^= back
                if met:
                    clear, turning = self._beyond[away]
                    at_once[away.exit][cell] |= met & clear
                    unsettled[cell] |= met & turning
        return at_once, unseen, ended, unsettled


def _later_passes(
    lines: Lines, atoms: Planes, cells: Planes, port: int
) -> Iterator[tuple[int, Planes, Ended]]:
    """Place the last atom in each row's next cell. Yield those rows, the cells, and the ends."""
    while cells := {cell: plane for cell, plane in cells.items() if plane}:
        last, rows = {}, 0
        for cell, plane in cells.items():
            cells[cell] = plane & rows
            last[cell] = plane ^ cells[cell]
            rows |= plane
        with_last = atoms | {cell: atoms[cell] | plane for cell, plane in last.items()}
        ended: Ended = defaultdict(int)
        for _ in _following(lines, with_last, port, rows, ended):
            pass
        yield rows, last, ended


def _following(
    lines: Lines, atoms: Planes, port: int, rows: int, ended: Ended
) -> Iterator[tuple[Spot, int, int]]:
    """Follow a ray in `rows`, and put each row that is no hit in `ended`, under its end.

    Yields a spot, the rows whose ray is there, and those of them with no atom straight ahead.
    """
    waiting = {lines[port][0]: rows}
    while waiting:
        for line in lines:
            here = 0
            for spot in line:
                if spot in waiting:
                    here |= waiting.pop(spot)
                elif not here:
                    continue
                if not spot.ahead:
                    ended[spot.exit] |= here
                    break
                going = here ^ here & atoms[spot.ahead]
                yield spot, here, going
                left, right = going & atoms[spot.left], going & atoms[spot.right]
                here = going ^ (left | right)
                if back := left | right if spot.is_door else left & right:
                    ended[BACK] |= back
                    left, right = left & ~back, right & ~back
                if left:
                    waiting[spot.to_right] = waiting.get(spot.to_right, 0) | left
                if right:
                    waiting[spot.to_left] = waiting.get(spot.to_left, 0) | right


def _planes(box: Box, masks: list[int]) -> Planes:
    return {0: 0} | {1 << cell: plane for cell, plane in enumerate(planes_of(masks, box.area))}


def _count(cells: Planes) -> int:
    return sum(map(int.bit_count, cells.values()))


@lru_cache(maxsize=2)
def _lines(box: Box) -> Lines:
    lines = [[door] for door in doors_of(box)]
    for line in lines:
        while line[-1].ahead:
            line.append(line[-1].on)
    return lines
