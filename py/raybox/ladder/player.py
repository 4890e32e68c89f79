"""A player's rank, worked out from their records. docs/ladder.md gives the rule in words.

While the aim lies below the rank, a clean solve raises the rank by about `_LEAST_GAIN`, or by next
to nothing if its puzzle is two or more ranks below the player.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import exp
from typing import Literal, NamedTuple

from raybox.coach.effort import RANKS
from raybox.game import Record, Slot
from raybox.ladder.collection import Entry, entries

Outcome = Literal["clean", "helped", "given up"]

CLEAN_SHARE = 0.8
"""How often a player should solve a puzzle of their own rank cleanly."""

_RANKS_PER_ODDS = 1.5
"""A puzzle that is this much harder has odds of a clean solve that are e times worse."""
_STEPS = (1.8, 0.6, 0.45, 0.3, 0.2)
"""What a clean solve at one's own rank gains, after no miss, one miss, and so on."""
_RUN_THAT_QUICKENS = 7
"""Each time that so many clean solves come in a row, the step before is taken again."""
_MOST_GAIN = 2.0
_LEAST_GAIN = 0.1
"""A clean solve gains at least this, unless its puzzle is two or more ranks below the player."""
_RANKS_PER_LEVEL = 1 / 8
"""Each level of the campaign that is solved starts the ladder this much higher."""


class Result(NamedTuple):
    """A first try at one of the ladder's puzzles, and where it left the player."""

    record: Record
    entry: Entry
    outcome: Outcome
    rank_before: float
    rank: float


class Player(NamedTuple):
    """How far a player has come on the ladder."""

    rank: float
    """The one number that they see. Only giving up lowers it."""
    aim: float
    """The rank of the puzzles that they are given. It lies below theirs after they needed help."""
    misses: int = 0
    """How many puzzles were not solved cleanly, less one for each long run of clean solves."""
    run: int = 0

    def after(self, puzzle_rank: int, outcome: Outcome) -> Player:
        """A result moves the aim by how surprising it is, as in Elo's ratings."""
        is_clean = outcome == "clean"
        run = self.run + 1 if is_clean else 0
        misses = min(self.misses + (not is_clean), len(_STEPS) - 1)
        surprise = is_clean - _chance_of_clean(puzzle_rank - self.aim)
        change = min(_STEPS[misses] * surprise / (1 - CLEAN_SHARE), _MOST_GAIN)
        aim, rank = _within_ranks(self.aim + change), self.rank
        if is_clean:  # The further that the aim has fallen behind, the less a solve proves.
            least = _LEAST_GAIN if puzzle_rank >= int(rank) - 1 else 0
            rank = max(aim, rank + max(change / 10 ** (self.rank - self.aim), least))
        elif outcome == "given up":
            rank += change
        if run and not run % _RUN_THAT_QUICKENS:
            misses = max(misses - 1, 0)
        return Player(_within_ranks(rank), aim, misses, run)


class Progress(NamedTuple):
    """All that the ladder knows of a player."""

    player: Player
    results: tuple[Result, ...]
    """The oldest first."""
    seen: frozenset[str]
    """The variant of each slot that has a record."""

    @staticmethod
    def of(records: Iterable[Record], levels: Iterable[Record]) -> Progress:
        """From the ladder's records, oldest first, and the campaign's.

        Records have one order on every device, so merged devices agree. Levels that were solved
        after the first puzzle change nothing.
        """
        records = list(records)
        early = (own for own in levels if not records or own.ended <= records[0].ended)
        start = 1 + _RANKS_PER_LEVEL * len({own.slot for own in early if own.is_solved})
        player, results, seen = Player(start, start), [], set()
        for record in records:
            if record.slot.variant not in seen and not record.is_replay:
                entry, outcome, before = entry_in(record.slot), _outcome_of(record), player.rank
                player = player.after(entry.rank, outcome)
                results.append(Result(record, entry, outcome, before, player.rank))
            seen.add(record.slot.variant)
        return Progress(player, tuple(results), frozenset(seen))


def entry_in(slot: Slot) -> Entry:
    """The puzzle of one of the ladder's slots, whose variant is a rank, a number and a symmetry."""
    rank, number, _ = map(int, slot.variant.split("-"))
    return entries(rank)[number - 1]


def _outcome_of(record: Record) -> Outcome:
    """A clean solve is one that wins gold, or that will once it is judged."""
    if not record.is_solved:
        return "given up"
    judged = record._replace(odds="1/1") if record.odds is None else record
    return "clean" if judged.medal == "gold" else "helped"


def _chance_of_clean(ranks_above: float) -> float:
    return 1 / (1 + exp(ranks_above / _RANKS_PER_ODDS) * (1 - CLEAN_SHARE) / CLEAN_SHARE)


def _within_ranks(rank: float) -> float:
    return min(max(rank, RANKS[0]), RANKS[-1])
