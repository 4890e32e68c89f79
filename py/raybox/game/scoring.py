"""A game's rules: what may be done, and what rays and wrong checks cost."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from raybox.errors import InputError
from raybox.levels.twist import PLAIN, Twist
from raybox.messages import Phrase, say
from raybox.rules import Costs

Deed = Literal["fire", "count", "lens", "hint"]
"""What some rules forbid. To mark, to check and to give up is always allowed."""


class Unit(Enum):
    """What a score counts."""

    PROBES = auto()
    POINTS = auto()
    SLIPS = auto()
    TRIES = auto()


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
    has_aids: bool = True
    """Screens read neither of these two. They ask `allows`, `has_par` or `is_puzzle`."""
    twist: Twist = PLAIN

    def refusal(self, deed: Deed) -> Phrase | None:
        """Why the deed is not allowed, if it is not."""
        if deed != "fire" and not self.has_aids:
            return say("this game is played with no count, lens or hints")
        if deed == "fire" and self.is_puzzle:
            return say("a logic puzzle has no more rays: those shown are enough", id="no_more_rays")
        if deed != "hint" and self.is_puzzle:
            return say("a logic puzzle needs no lens: the rays shown are enough")
        if deed == "lens" and self.twist.shots:
            return say("the lens would give this game away, so it is off")
        return None

    def allows(self, deed: Deed) -> bool:
        """Whether the player may do the deed."""
        return self.refusal(deed) is None

    def insist_on(self, deed: Deed) -> None:
        """Raise `InputError` if the deed is not allowed."""
        if why := self.refusal(deed):
            raise InputError(why)

    @property
    def is_puzzle(self) -> bool:
        """Whether the rays are given, and all that is left is to reason."""
        return not self.can_fire

    @property
    def has_par(self) -> bool:
        """Whether the score measures the choice of rays, so that they are worth weighing."""
        return self.can_fire and not self.twist.shots

    @property
    def records_failures(self) -> bool:
        """With only one check, nothing but a win leaves a record."""
        return self.wrong_check is not WrongCheck.ENDS_THE_GAME
