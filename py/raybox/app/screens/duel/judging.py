"""Who is ahead, and what decided it."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from raybox.app.ui.sharing import NAMELESS
from raybox.duels.runs import scoring_at
from raybox.game import Record, Tally


class Entrant(NamedTuple):
    """One player's result."""

    name: str
    record: Record
    seconds: int = 0
    """A timed puzzle's time, or 0 for none. Time decides only between two that have one."""
    time: str = ""
    """The same, unless the timer is hidden."""

    @property
    def has_found_it(self) -> bool:
        """To copy an answer that was shown is not to find it."""
        return Tally.of([self.record]).best is not None

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better."""
        return (0, *self.record.rank) if self.has_found_it else (1,)


def places(sides: Sequence[Entrant]) -> list[int]:
    """Each side's place: one more than the number that beat it."""
    ordered = sorted((side.rank, side.seconds or inf) for side in sides)
    return [bisect_left(ordered, (side.rank, side.seconds)) + 1 for side in sides]


def winner(own: Entrant, other: Entrant) -> str:
    """Who won, and the first thing in which the two differ."""
    if any(side.record.is_solved and side.record.odds is None for side in (own, other)):
        return "Checking both runs…"
    them = "a friend" if other.name == NAMELESS else other.name
    ours, theirs = places([own, other])
    if ours == theirs:
        return f"A draw with {them}." if own.has_found_it else f"The box beat both you and {them}."
    if ours < theirs:
        return f"You beat {them}{_reason(own, other)}."
    return f"{other.name} beat you{_reason(other, own)}."


def _reason(first: Entrant, second: Entrant) -> str:
    won, lost = first.record, second.record
    if not second.has_found_it:
        return ", by finding the answer"
    if lost.is_replay != won.is_replay:
        return ": a first try beats a replay"
    if won.verdict != lost.verdict:
        if scoring_at(won.slot).is_puzzle:
            return ", by making no slip"
        if won.verdict == "proven":
            return ": a proof beats a guess" if lost.verdict else ": a proof beats an unjudged win"
        return ": a win that may be a proof beats a guess"
    if lost.flags and not won.flags:
        return ", by using no aids"
    if won.score != lost.score:
        return f", {won.score} to {lost.score}"
    if won.wrong_checks != lost.wrong_checks:
        return f", on wrong checks: {won.wrong_checks} to {lost.wrong_checks}"
    return f", on time: {first.time} to {second.time}" if first.time else ", on time"
