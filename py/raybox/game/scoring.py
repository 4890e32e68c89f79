"""What rays and wrong checks cost."""

from enum import Enum, auto
from typing import NamedTuple

from raybox.rules import Costs


class Unit(Enum):
    """What a score counts."""

    PROBES = auto()
    POINTS = auto()
    SLIPS = auto()


class WrongCheck(Enum):
    """What follows a check of the wrong marks."""

    IS_COUNTED = auto()
    SHOWS_A_RAY = auto()
    ENDS_THE_GAME = auto()


class Scoring(NamedTuple):
    """The rules that differ between ways to play."""

    name: str
    """The mode that these rules belong to. A saved game finds its rules again by this name."""
    costs: Costs
    unit: Unit
    wrong_check: WrongCheck
    wrong_check_cost: int = 0
    can_fire: bool = True

    @property
    def records_failures(self) -> bool:
        """With only one check, nothing but a win leaves a record."""
        return self.wrong_check is not WrongCheck.ENDS_THE_GAME
