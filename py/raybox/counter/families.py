"""Families of layouts, kept in batches, and the sums that are read from them."""

import marshal
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import comb

from raybox.counter.planes import cells_of, weigh, weigh_last_atoms
from raybox.rules import Layout
from raybox.work import Work

_MANY_FAMILIES = 100
"""From this many families on, `weigh_last_atoms` is quicker than the general sum."""

_CELLS_PER_PAUSE = 300_000
"""Summing pauses after this many families times the box's area."""


class Batch:
    """Families with the same number of atoms `left`. Family `i` is `placed[i]` and `open[i]`.

    Two flat lists take less memory than a list of pairs, and the garbage collector ignores them.
    """

    __slots__ = ("left", "open", "placed")

    def __init__(self, left: int, placed: list[int], undecided: list[int]) -> None:
        self.left = left
        self.placed = placed
        self.open = undecided

    def __len__(self) -> int:
        return len(self.placed)

    def sizes(self) -> list[int]:
        """How many layouts each family stands for."""
        left = self.left
        if left == 1:
            return list(map(int.bit_count, self.open))
        return [comb(undecided.bit_count(), left) for undecided in self.open]

    def pieces(self, size: int) -> Iterator["Batch"]:
        """The same families, at most `size` at a time."""
        for start in range(0, len(self), size):
            piece = slice(start, start + size)
            yield Batch(self.left, self.placed[piece], self.open[piece])

    def layouts(self) -> Iterator[Layout]:
        """Every layout of every family."""
        for placed, undecided in zip(self.placed, self.open, strict=True):
            known = cells_of(placed)
            for rest in combinations(cells_of(undecided), self.left):
                yield frozenset((*known, *rest))


class Packed:
    """A batch as one string of bytes, which is freed at once. Its integers go one by one."""

    __slots__ = ("_length", "_masks", "left")

    def __init__(self, batch: Batch) -> None:
        self.left, self._length = batch.left, len(batch)
        self._masks = marshal.dumps((batch.placed, batch.open), 2)  # Version 2 tracks no repeats.

    def __len__(self) -> int:
        return self._length

    def batch(self) -> Batch:
        """The batch that was packed."""
        return Batch(self.left, *marshal.loads(self._masks))


def unpacked(batches: Iterable[Batch | Packed]) -> Iterator[Batch]:
    """Each batch, unpacked only when it is reached."""
    return (own.batch() if isinstance(own, Packed) else own for own in batches)


def largest_first(batches: Iterable[Batch]) -> list[Batch]:
    """The same families in one batch for each number of atoms left, all from large to small."""
    merged: dict[int, Batch] = {}
    for batch in batches:
        own = merged.setdefault(batch.left, Batch(batch.left, [], []))
        own.placed += batch.placed
        own.open += batch.open
    for own in merged.values():
        cells = list(map(int.bit_count, own.open))
        order = sorted(range(len(own)), key=cells.__getitem__, reverse=True)
        own.placed, own.open = [own.placed[i] for i in order], [own.open[i] for i in order]
    return [merged[left] for left in sorted(merged, reverse=True)]


class Sums:
    """The count and lens of all the families added so far."""

    def __init__(self, area: int) -> None:
        self.count = 0
        self.lens = [0] * area

    def adding(self, batches: list[Batch], times: int = 1) -> Work[None]:
        """`add`, with pauses if there are many families. It counts no steps."""
        most = 1 + _CELLS_PER_PAUSE // len(self.lens)
        if sum(map(len, batches)) <= most:
            self.add(batches, times)
            return
        for batch in batches:
            for piece in batch.pieces(most):
                self.add([piece], times)
                yield 0

    def add(self, batches: list[Batch], times: int = 1) -> None:
        """Add the layouts of `batches`, each `times` over."""
        area = len(self.lens)
        masks: list[int] = []
        weights: list[int] = []
        for batch in batches:
            if batch.left == 1 and len(batch) >= _MANY_FAMILIES:
                count, lens = weigh_last_atoms(batch.placed, batch.open, area)
                self._add(count, lens, times)
                continue
            sizes = batch.sizes()
            left = batch.left
            self.count += sum(sizes) * times
            masks += batch.placed
            weights += sizes
            masks += batch.open
            weights += [
                size and size * left // (undecided.bit_count() or 1)
                for size, undecided in zip(sizes, batch.open, strict=True)
            ]
        if masks:
            self._add(0, weigh(masks, weights, area), times)

    def _add(self, count: int, lens: list[int], times: int) -> None:
        self.count += count * times
        self.lens = [old + new * times for old, new in zip(self.lens, lens, strict=True)]
