"""Find the rays to blame when no layout fits them all."""

from collections.abc import Sequence
from typing import NamedTuple

from raybox.boards import Size
from raybox.counter import fewest_needed, finding_layouts
from raybox.rules import Ray, ports_clash
from raybox.work import OverBudgetError, Work, within

_SEARCH_STEPS = 1_000_000


class Conflict(NamedTuple):
    """Why no layout fits a list of rays. Each ray is given as its index in that list."""

    clashing: list[int]
    """Rays that cannot all be true."""
    menders: list[int]
    """Each ray whose removal alone lets some layout fit."""
    complete: bool
    """False if a search ran out of budget, so that `clashing` may be long or `menders` short."""


def finding_conflict(size: Size, rays: Sequence[Ray]) -> Work[Conflict]:
    """Given rays that no layout fits, find a few that clash, and those worth removing."""
    complete = True

    def fit(places: list[int]) -> Work[bool | None]:
        nonlocal complete
        some = [rays[place] for place in places]
        if ports_clash(some):
            return False
        try:
            return bool((yield from within(_SEARCH_STEPS, finding_layouts(*size, some, 1))))
        except OverBudgetError:
            complete = False
            return None

    def clash(places: list[int]) -> Work[bool]:
        return (yield from fit(places)) is False

    all_places = range(len(rays))
    clashing = yield from fewest_needed(all_places, clash)
    menders = []
    for place in clashing:  # A ray outside this set cannot mend it.
        if (yield from fit([other for other in all_places if other != place])):
            menders.append(place)
    return Conflict(clashing, menders, complete)
