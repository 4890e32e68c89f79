"""A moment as the player's device saw it. The engine never reads a clock of its own."""

from datetime import date
from typing import NamedTuple

_EPOCH = date(1970, 1, 1).toordinal()
_DAY = 86_400

SECONDS = range(200_000_000_000)
ZONES = range(-24 * 60, 24 * 60 + 1)


def ordinal_of(seconds: int, zone: int) -> int:
    """The local date's `toordinal`, for loops over years of play."""
    return _EPOCH + (seconds + 60 * zone) // _DAY


class Stamp(NamedTuple):
    """Seconds since 1970 in UTC, and the local time zone in minutes east of UTC."""

    seconds: int
    zone: int

    @property
    def day(self) -> date:
        """The local calendar date."""
        return date.fromordinal(ordinal_of(*self))

    def day_after(self, days: int) -> range:
        """The seconds of the local date that is so many days later, if the zone stays the same."""
        first = self.seconds - (self.seconds + 60 * self.zone) % _DAY + days * _DAY
        return range(first, first + _DAY)
