"""Find the rays and known cells to blame when no layout fits them all."""

from collections.abc import Sequence
from typing import NamedTuple

from raybox.boards import Size
from raybox.counter import fewest_needed, finding_layouts
from raybox.counter.known import NOTHING_KNOWN, Known, KnownCell
from raybox.rules import Ray, ports_clash
from raybox.work import OverBudgetError, Work, within

_SEARCH_STEPS = 1_000_000


class Conflict(NamedTuple):
    """Why no layout fits a list of rays. Each ray is given as its index in that list."""

    clashing: list[int]
    """Rays that cannot all be true, given `clashing_cells`."""
    menders: list[int]
    """Each ray whose removal alone lets some layout fit."""
    complete: bool
    """False if a search ran out of budget, so that `clashing` may be long or `menders` short."""
    clashing_cells: Known = NOTHING_KNOWN
    mending_cells: Known = NOTHING_KNOWN
    """Each known cell whose removal alone lets some layout fit."""


_Entry = int | KnownCell
"""A ray's index, or a known cell."""


def finding_conflict(
    size: Size, rays: Sequence[Ray], known: Known = NOTHING_KNOWN
) -> Work[Conflict]:
    """Given entries that no layout fits, find a few that clash, and those worth removing."""
    complete = True

    def fit(entries: list[_Entry]) -> Work[bool | None]:
        nonlocal complete
        some = [rays[place] for place in _places(entries)]
        if ports_clash(some):
            return False
        finding = finding_layouts(*size, some, 1, known=_cells(entries))
        try:
            return bool((yield from within(_SEARCH_STEPS, finding)))
        except OverBudgetError:
            complete = False
            return None

    def clash(entries: list[_Entry]) -> Work[bool]:
        return (yield from fit(entries)) is False

    cells: list[_Entry] = [*known.cells]
    suspects = all_entries = [*cells, *range(len(rays))]
    # The plainest faults come first: they need no ray.
    if both := known.atoms & known.empties:
        suspects = [KnownCell(min(both), True), KnownCell(min(both), False)]
    elif cells and (yield from clash(cells)):
        suspects = cells
    clashing = yield from fewest_needed(suspects, clash)
    menders = []
    for entry in clashing:  # An entry outside this set cannot mend it.
        if (yield from fit([other for other in all_entries if other != entry])):
            menders.append(entry)
    if both:  # Either half alone may be impossible too, but that is not the fault to name.
        clashing = suspects
    return Conflict(
        _places(clashing), _places(menders), complete, _cells(clashing), _cells(menders)
    )


def _places(entries: list[_Entry]) -> list[int]:
    return [entry for entry in entries if isinstance(entry, int)]


def _cells(entries: list[_Entry]) -> Known:
    return Known.of([entry for entry in entries if isinstance(entry, KnownCell)])
