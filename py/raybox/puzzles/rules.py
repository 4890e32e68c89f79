"""A game's rules: which help is allowed, and what rays and wrong checks cost."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from raybox.errors import InputError
from raybox.messages import Phrase, say
from raybox.rules import BY_POINTS, BY_PROBES, Costs

Feature = Literal["fire", "count", "lens", "hint"]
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


class Rules(NamedTuple):
    """The rules that differ between ways to play."""

    costs: Costs
    unit: Unit
    wrong_check: WrongCheck
    wrong_check_cost: int = 0
    has_aids: bool = True
    """Whether the count, the lens and hints are on offer. Screens ask `allows`."""

    def refusal(self, feature: Feature) -> Phrase | None:
        """Why the feature is not allowed, if it is not."""
        if feature != "fire" and not self.has_aids:
            return say("this game is played with no count, lens or hints")
        if feature == "fire" and self.rays_are_given:
            return say("this puzzle has no more rays: those shown are enough", id="no_more_rays")
        if feature != "hint" and self.rays_are_given:
            return say("this puzzle needs no lens: the rays shown are enough")
        if feature == "lens" and self.counts_tries:
            return say("the lens would give this game away, so it is off")
        return None

    def allows(self, feature: Feature) -> bool:
        """Whether the player may use the feature."""
        return self.refusal(feature) is None

    def insist_on(self, feature: Feature) -> None:
        """Raise `InputError` if the feature is not allowed."""
        if why := self.refusal(feature):
            raise InputError(why)

    @property
    def rays_are_given(self) -> bool:
        """Whether no ray can be fired, so that all that is left is to reason."""
        return self.unit is Unit.SLIPS

    @property
    def counts_tries(self) -> bool:
        """Whether rays are free, and the score is the number of tries."""
        return self.unit is Unit.TRIES

    @property
    def has_par(self) -> bool:
        """Whether the score measures the choice of rays."""
        return self.unit in (Unit.PROBES, Unit.POINTS)

    @property
    def records_failures(self) -> bool:
        """With only one check, nothing but a win leaves a record."""
        return self.wrong_check is not WrongCheck.ENDS_THE_GAME


POINTS_RULES = Rules(BY_POINTS, Unit.POINTS, WrongCheck.SHOWS_A_RAY, 5)
CASE_RULES = Rules(BY_PROBES, Unit.PROBES, WrongCheck.IS_COUNTED)
CLASSIC_RULES = Rules(BY_POINTS, Unit.POINTS, WrongCheck.ENDS_THE_GAME)
LOGIC_RULES = Rules(BY_PROBES, Unit.SLIPS, WrongCheck.SHOWS_A_RAY, 1)
LAST_RAY_RULES = Rules(Costs(0, 0), Unit.TRIES, WrongCheck.SHOWS_A_RAY, 1)
