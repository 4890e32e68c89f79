"""Where a game is played and kept."""

from datetime import date
from typing import NamedTuple


class Slot(NamedTuple):
    """One place to play. As text it is the game's route; `raybox.modes.slot_named` reads that.

    >>> str(Slot("case", "3")), str(Slot("daily", "fog", date(2026, 12, 25)))
    ('case/3', 'daily/fog/2026-12-25')
    """

    mode: str
    variant: str = ""
    """Which of the mode's boards: a case's number, a size, a tier, a level or a code."""
    day: date | None = None
    """The date, in a mode that has a new board each day."""

    def __str__(self) -> str:
        return "/".join(str(part) for part in self if part)
