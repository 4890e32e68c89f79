"""What is kept of a finished game: enough for statistics and a review."""

from __future__ import annotations

from datetime import date
from typing import Literal, NamedTuple

from raybox.boards import Board, Odds
from raybox.chance import fingerprint
from raybox.game.clock import Stamp
from raybox.game.play import REPLAY, SAW_ANSWER, Game
from raybox.game.slot import Slot
from raybox.kinds.codes import puzzle_code, puzzle_of
from raybox.puzzles import Puzzle
from raybox.puzzles.par import par_of
from raybox.rules import Layout, Ray

CANNOT_TELL = "?"
_FREE = "*"
_ADVISED = "!"

Verdict = Literal["proven", "guessed"]
Medal = Literal["gold", "silver", "none"]


class Record(NamedTuple):
    """One finished game. The fields are plain, since ten years of them must load quickly."""

    id: str
    slot: Slot
    code: str
    """The code of its whole puzzle, so that nothing else is needed to replay it."""
    started: int
    zone: int
    ended: int
    status: str
    score: int
    wrong_checks: int
    flags: str
    """The letters of the aids used, R for a replay, and V if the answer had been shown."""
    ports: str
    """Each ray's port, in order. A free one ends in *, and one that a hint chose in !."""
    guess: str
    """The cells marked as atoms, or "=" if they are the layout."""
    odds: str | None = ""
    """For a win with no wrong check: how likely a right answer was, given the rays. `2/7` says that
    7 layouts fitted and 2 were right, `~2/7` that this is an estimate, `~0/1` a guess of unknown
    odds, and `?` that the count could not tell. None until it is worked out. Other games have an
    empty string. In Last ray every win is a proof, at whichever try."""
    par: int = 0
    """The score that gold needed. It is 0 if there was none, as in all games before version 4."""

    @staticmethod
    def of(game: Game, ended: int) -> Record:
        """The record of a game that is over."""
        guess = game.marked("atom")
        flags = [*game.aids, REPLAY if game.replay else "", SAW_ANSWER if game.saw_answer else ""]
        return Record(
            game.id,
            game.slot,
            puzzle_code(game.puzzle),
            *game.started,
            ended,
            game.status,
            game.score,
            game.wrong_checks,
            "".join(sorted(flags)),
            " ".join(_port_text(game, port) for port, _ in game.rays),
            "=" if guess == game.board.layout else " ".join(map(str, sorted(guess))),
            _odds(game),
            par_of(game.puzzle) or 0,
        )

    @property
    def ending(self) -> tuple[object, ...]:
        """What two copies of one record share. A game that was copied may end in several ways."""
        return (
            self.id,
            self.slot,
            self.code,
            self.status,
            self.score,
            self.wrong_checks,
            self.flags,
            self.ports,
            self.guess,
        )

    @property
    def name(self) -> str:
        """What a route knows it by: the game's id, and a mark of this ending."""
        return f"{self.id}-{fingerprint(' '.join(map(str, self.ending))) % 16**4:04x}"

    @property
    def day(self) -> date:
        """A daily board's date; for any other, the local date when the game ended."""
        return self.slot.day or Stamp(self.ended, self.zone).day

    @property
    def is_solved(self) -> bool:
        """Whether the player found the answer."""
        return self.status == "solved"

    @property
    def is_replay(self) -> bool:
        """Whether the player had seen the board before."""
        return REPLAY in self.flags or SAW_ANSWER in self.flags

    @property
    def known_odds(self) -> Odds | None:
        """The odds as figures, where there are any."""
        odds = Odds.named(self.odds) if self.odds and self.odds != CANNOT_TELL else None
        return odds if odds and odds.right else None

    @property
    def verdict(self) -> Verdict | None:
        """A win is proven if only right layouts fitted, and no check was wrong. None if it is no
        win, or if that is not known."""
        if not self.is_solved:
            return None
        if self.wrong_checks and not self.odds:
            return "guessed"
        # Statistics ask this of every record, so the figures are compared as text.
        right, slash, fitting = (self.odds or "").removeprefix("~").partition("/")
        if not slash:
            return None
        return "proven" if right == fitting else "guessed"

    @property
    def medal(self) -> Medal | None:
        """None if it is no win, or is still to be judged. Testing the marks was once noted as an
        aid, but costs no medal."""
        if not self.is_solved or self.odds is None:
            return None
        if self.verdict != "proven":
            return "none"
        is_clean = not (self.flags.strip("M") or self.wrong_checks or self.is_over_par)
        return "gold" if is_clean else "silver"

    @property
    def shown_par(self) -> int | None:
        """The par to show beside the score. A game from before gold needed par gets today's."""
        return self.par or par_of(self.puzzle)

    @property
    def is_over_par(self) -> bool:
        """Whether the score cost the gold."""
        return 0 < self.par < self.score

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better. Before its score, what counts is that the board was new to the player,
        then that the win was proven, then that it had no aid."""
        doubt = ("proven", None, "guessed").index(self.verdict)
        return self.is_replay, doubt, bool(self.flags), self.score, self.wrong_checks

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that was played."""
        return puzzle_of(self.code)

    @property
    def board(self) -> Board:
        """That puzzle's board."""
        return self.puzzle.board

    def rays(self) -> tuple[Ray, ...]:
        """The rays as the player saw them, clues first."""
        puzzle, board = self.puzzle, self.board
        ports = [board.box.check_port(port) for port, _ in self.fired()[len(board.clues) :]]
        if self.is_solved:  # A winning layout gives every ray, which spares Last ray its search.
            return (*puzzle.clues, *map(board._replace(layout=self.marked()).ray, ports))
        return puzzle.rays_after(ports)

    def fired(self) -> list[tuple[int, bool]]:
        """Each ray's port, and whether it was free."""
        return [
            (int(word.rstrip(_FREE + _ADVISED)), word.endswith(_FREE))
            for word in self.ports.split()
        ]

    @property
    def has_paid_ray(self) -> bool:
        """Whether any ray was not free."""
        return len(self.ports.split()) > self.ports.count(_FREE)

    def advised(self) -> set[int]:
        """The ports of the rays that a hint chose."""
        return {int(word[:-1]) for word in self.ports.split() if word.endswith(_ADVISED)}

    def firings(self) -> tuple[tuple[str, int], ...]:
        """The letter of the move that fired each ray, and its port. Clues are left out."""
        clues, advised = self.board.clues, self.advised()
        return tuple(
            ("S" if is_free else "B" if port in advised else "F", port)
            for port, is_free in self.fired()
            if port not in clues
        )

    def marked(self) -> Layout:
        """The cells that were marked as atoms at the end."""
        return self.board.layout if self.guess == "=" else frozenset(map(int, self.guess.split()))


def _odds(game: Game) -> str | None:
    if game.status != "solved" or (game.wrong and not game.rules.counts_tries):
        return ""
    return None if game.puzzle.kind.can_be_guessed else "1/1"


def _port_text(game: Game, port: int) -> str:
    if port in game.free:
        return f"{port}{_FREE}"
    return f"{port}{_ADVISED}" if port in game.advised else str(port)
