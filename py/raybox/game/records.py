"""What is kept of a finished game: enough for statistics and a review."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from raybox.boards import Board, board_of, plain_code
from raybox.game.clock import Stamp
from raybox.game.play import Game
from raybox.game.slot import Slot
from raybox.rules import Layout

REPLAY = "R"
_FREE = "*"


class Record(NamedTuple):
    """One finished game. The fields are plain, since ten years of them must load quickly."""

    id: str
    slot: Slot
    code: str
    started: int
    zone: int
    ended: int
    status: str
    score: int
    wrong_checks: int
    flags: str
    """The letters of the aids used, and R for a replay."""
    ports: str
    """Each ray's port, in order. One that cost nothing ends in a star."""
    guess: str
    """The cells marked as atoms, or "=" if they are the layout."""

    @staticmethod
    def of(game: Game) -> Record:
        """The record of a game that is over."""
        guess = game.marked("atom")
        return Record(
            game.id,
            game.slot,
            plain_code(game.board),
            *game.started,
            game.touched,
            game.status,
            game.score,
            game.wrong_checks,
            "".join(sorted(game.aids | {REPLAY} if game.replay else game.aids)),
            " ".join(f"{port}{_FREE}" if port in game.free else str(port) for port, _ in game.rays),
            "=" if guess == game.board.layout else " ".join(map(str, sorted(guess))),
        )

    @property
    def day(self) -> date:
        """A daily board's date; for any other, the local date when the game ended."""
        return self.slot.day or Stamp(self.ended, self.zone).day

    @property
    def is_solved(self) -> bool:
        """Whether the player found the answer."""
        return self.status == "solved"

    @property
    def is_clean(self) -> bool:
        """Whether it was a first try, with no aid."""
        return not self.flags

    @property
    def board(self) -> Board:
        """The board that was played."""
        return board_of(self.code)

    def fired(self) -> list[tuple[int, bool]]:
        """Each ray's port, and whether it was free."""
        return [(int(word.rstrip(_FREE)), word.endswith(_FREE)) for word in self.ports.split()]

    def marked(self) -> Layout:
        """The cells that were marked as atoms at the end."""
        return self.board.layout if self.guess == "=" else frozenset(map(int, self.guess.split()))


def best(records: Iterable[Record]) -> Record | None:
    """The best solved game. A clean first try comes before any other."""
    solved = (record for record in records if record.is_solved)
    return min(solved, key=lambda r: (not r.is_clean, r.score, r.wrong_checks), default=None)
