"""Who is ahead, and what decided it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from raybox.app.runtime.chores import judged
from raybox.app.runtime.screen import World
from raybox.app.ui.clock import seconds_taken, shown_time
from raybox.app.ui.sharing import NAMELESS, shown_name
from raybox.duels.runs import Run, replayed
from raybox.duels.tables import Table
from raybox.game import Record, Tally
from raybox.game.play import SAW_ANSWER
from raybox.messages import Phrase, Words, say, sentences
from raybox.text.scores import shown_score


class Entrant(NamedTuple):
    """One player's result."""

    name: Words
    record: Record
    seconds: int = 0
    """A timed puzzle's time, or 0 for none."""
    time: str = ""
    """The same, unless the timer is hidden."""

    @property
    def has_found_it(self) -> bool:
        """To copy an answer that was shown is not to find it."""
        return Tally.of([self.record]).best is not None

    @property
    def is_ranked(self) -> bool:
        """A board's hider is not, nor anyone else who began with the answer."""
        return SAW_ANSWER not in self.record.flags

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better."""
        return (0, *self.record.rank) if self.has_found_it else (1,)


def own_entrant(record: Record, world: World) -> Entrant:
    """The owner, with one of their records."""
    seconds = seconds_taken(world.profile, record)
    return Entrant(say("You"), judged(record, world), seconds, shown_time(world.profile, seconds))


def entrant(run: Run, table: Table, world: World) -> Entrant:
    """The friend whose run that is."""
    record = judged(replayed(run, table.puzzle), world)
    return Entrant(shown_name(run), record, run.seconds, shown_time(world.profile, run.seconds))


def own_place(own: Entrant, others: Sequence[Entrant]) -> Phrase:
    """Who won, or among several friends, the owner's place."""
    ranked = [side for side in others if side.is_ranked]
    if len(ranked) < 2:
        return winner(own, (ranked or others)[-1])
    place = places([own, *ranked])[0]
    return say(
        "Your place: {place} of {players}.", place=place, players=len(ranked) + 1, id="your_place"
    )


def places(sides: Sequence[Entrant]) -> list[int]:
    """Each side's place: one more than the number that beat it.

    Among equals, a run with no time ties with the slowest that has one. So it draws with any one
    rival, and the places of a table still follow each other.
    """
    slowest = dict(sorted((side.rank, side.seconds) for side in sides))
    keys = [(side.rank, side.seconds or slowest[side.rank]) for side in sides]
    in_order = sorted(keys)
    return [bisect_left(in_order, key) + 1 for key in keys]


def winner(own: Entrant, other: Entrant) -> Phrase:
    """Who won, and the first thing in which the two differ."""
    if any(side.record.is_solved and side.record.odds is None for side in (own, other)):
        return say("Checking both runs…")
    name, is_nameless = other.name, other.name == NAMELESS
    if not other.is_ranked:
        return say("{name} knew the answer, and is not ranked.", name=name, id="not_ranked")
    ours, theirs = places([own, other])
    if ours > theirs:
        return sentences(say("{name} beat you.", name=name, id="beat_you"), _reason(other, own))
    if ours < theirs:
        won = (
            say("You beat a friend.")
            if is_nameless
            else say("You beat {name}.", name=name, id="you_beat")
        )
        return sentences(won, _reason(own, other))
    if own.has_found_it:
        return (
            say("A draw with a friend.", id="draw")
            if is_nameless
            else say("A draw with {name}.", name=name)
        )
    if is_nameless:
        return say("The box beat both you and a friend.", id="box_beat_both")
    return say("The box beat both you and {name}.", name=name)


def _reason(first: Entrant, second: Entrant) -> Phrase:
    won, lost = first.record, second.record
    if not second.has_found_it:
        return say("Only one of you found the answer.")
    if lost.is_replay != won.is_replay:
        return say("A first try beats a replay.")
    if won.verdict != lost.verdict:
        if won.puzzle.rules.rays_are_given:
            return say("A wrong check decided it.")
        if won.verdict == "proven":
            return (
                say("A proof beats a guess.", id="proof_beats_guess")
                if lost.verdict
                else say("A proof beats an unjudged win.")
            )
        return say("A win that may be a proof beats a guess.")
    if lost.flags and not won.flags:
        return say("Playing with no help decided it.")
    if won.score != lost.score:
        ours, theirs = (shown_score(own.score, own.puzzle.rules.unit) for own in (won, lost))
        return say("The score was {winner} to {loser}.", winner=ours, loser=theirs)
    if won.wrong_checks != lost.wrong_checks:
        return say(
            "Wrong checks decided it: {winner} to {loser}.",
            winner=won.wrong_checks,
            loser=lost.wrong_checks,
            id="by_wrong_checks",
        )
    if first.time:
        return say(
            "Time decided it: {winner} to {loser}.",
            winner=first.time,
            loser=second.time,
            id="by_time",
        )
    return say("Time decided it.")
