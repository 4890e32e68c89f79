"""The parts that a mode builds its picker from. The app draws them, with the results on."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from raybox.boards import Size
from raybox.game import Slot

_MOST_DOTS = 6
"""More atoms than this cannot be counted at a glance."""


class Tile(NamedTuple):
    """One slot to choose."""

    label: str
    slot: Slot
    about: str = ""
    shows_atoms: bool = True
    """Whether its number of atoms sets it apart from its neighbours, and so is drawn."""


class Tiles(NamedTuple):
    """A grid of slots."""

    items: Sequence[Tile]
    is_small: bool = False


class Progress(NamedTuple):
    """How many of a mode's boards are done."""

    label: str
    done: int
    total: int


class Month(NamedTuple):
    """The month of `day`. As a part, a calendar with how many of each day's slots are solved."""

    day: date


class StreakFigures(NamedTuple):
    """The mode's streak, now and at its longest."""


class BestScores(NamedTuple):
    """A table of the best scores in these slots."""

    slots: Sequence[Slot]


class SizeForm(NamedTuple):
    """A form that opens the mode's slot for any size. It is filled in with `size`."""

    size: Size


class Links(NamedTuple):
    """Routes, by their labels."""

    routes: dict[str, str]


class Caption(NamedTuple):
    """What a shelf holds."""

    text: str
    is_quiet: bool = False


Part = Tiles | Progress | Month | StreakFigures | BestScores | SizeForm | Links | Caption


class Shelf(NamedTuple):
    """A group of parts under a heading."""

    heading: str | date | Month
    parts: Sequence[Part]


def size_tile(slot: Slot, size: Size) -> Tile:
    """The tile of a slot that is known by its size."""
    return Tile(
        f"{size.box.width}×{size.box.height}",
        slot,
        size.atoms_phrase,
        max(size.atoms) <= _MOST_DOTS,
    )


def size_name(size: Size) -> str:
    """A size at its shortest, such as 8×8/5."""
    return str(size).replace("-", "/", 1).replace("x", "×")
