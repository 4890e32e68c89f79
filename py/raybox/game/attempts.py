"""The moments at which a game went wrong, for its review."""

from typing import NamedTuple

from raybox.game.play import Game, apply, restarted
from raybox.game.records import Record
from raybox.rules import Layout, Ray


class Attempt(NamedTuple):
    """How a game stood at a wrong check, or at the end of a failed try."""

    rays: tuple[Ray, ...]
    guess: Layout
    doubted: Ray | None = None


class Played(NamedTuple):
    """A finished game, as far as it is still known."""

    record: Record
    attempts: tuple[Attempt, ...] = ()
    """The oldest first. A record does not hold them, so they go when the game is cleared out."""

    @staticmethod
    def of(record: Record, game: Game | None) -> "Played":
        """`game` is the one that left `record`, if it is still stored."""
        if game is None or not game.wrong:
            return Played(record)
        then, attempts = restarted(game), []
        for move in game.moves:
            after = apply(then, move)
            if move in ("C", "X") and after.wrong_checks > then.wrong_checks:
                attempts.append(Attempt(then.rays, then.marked("atom"), then.doubted))
            then = after
        return Played(record, tuple(attempts))
