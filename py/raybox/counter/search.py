"""Look for layouts that fit some rays, and stop as soon as there are enough."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from raybox.counter.families import Batch
from raybox.counter.known import NOTHING_KNOWN, Known
from raybox.rules import Box, Layout, Ray
from raybox.work import Work

T = TypeVar("T")

Assumption = tuple[int, bool]
"""A cell, and whether it holds an atom."""


def search(
    box: Box,
    atoms: range,
    rays: Iterable[Ray],
    assume: Assumption | None = None,
    known: Known = NOTHING_KNOWN,
) -> Iterator[int | Layout]:
    """Yield the steps taken, and each layout that fits as soon as it is found."""
    start = known.partial(box, atoms)
    if assume is not None:
        cell, has_atom = assume
        start = start.with_atoms(1 << cell) if has_atom else start.with_empties(1 << cell)
    found: list[Batch] = []
    for steps in start.sifting(rays, found.extend):
        yield steps
        while found:
            yield from found.pop().layouts()


def finding_layouts(
    box: Box,
    atoms: range,
    rays: Iterable[Ray],
    most: int,
    assume: Assumption | None = None,
    known: Known = NOTHING_KNOWN,
) -> Work[list[Layout]]:
    """Find up to `most` layouts that fit `rays` and `known`, and `assume` if given."""
    layouts: list[Layout] = []
    for found in search(box, atoms, rays, assume, known):
        if isinstance(found, int):
            yield found
            continue
        layouts.append(found)
        if len(layouts) >= most:
            break
    return layouts


def fewest_needed(items: Sequence[T], suffice: Callable[[list[T]], Work[bool]]) -> Work[list[T]]:
    """Cut `items` down to a list that is enough for `suffice`, with no item to spare.

    Each item in turn is dropped if the rest are enough, so early items are the likeliest to go.
    """
    needed: list[T] = []
    for index, item in enumerate(items):
        if not (yield from suffice([*needed, *items[index + 1 :]])):
            needed.append(item)
    return needed
