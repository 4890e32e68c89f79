"""A run: what one player did on one board. It holds no score, which only replaying it gives."""

from functools import lru_cache
from typing import NamedTuple

from raybox.chance import fingerprint
from raybox.errors import InputError
from raybox.game import Game, Record, Slot, Stamp, begin
from raybox.game.endings import ending_moves
from raybox.game.play import MOST_MOVES, REPLAY, SAW_ANSWER
from raybox.messages import say
from raybox.modes import MODES
from raybox.modes.shared import shared_slot
from raybox.puzzles import Puzzle, WrongCheck

TAGS = 1 << 24


class Play(NamedTuple):
    """All of a run but where and by whom. Two runs with one play are the same result."""

    tag: int
    """From the game's id. It tells apart two players who made the same moves."""
    ending: str
    wrong_checks: int
    flags: str
    rays: tuple[tuple[str, int], ...]
    """The letter of the move that fired each ray, and its port. Clues are left out."""
    guess: tuple[int, ...]
    """The cells of the last check, unless they are the layout."""

    @staticmethod
    def of(record: Record) -> "Play":
        """What a record tells of its game."""
        has_guess = record.status != "revealed" and record.marked() != record.board.layout
        guess = tuple(sorted(record.marked())) if has_guess else ()
        tag = fingerprint(record.id) % TAGS
        return Play(tag, record.status, record.wrong_checks, record.flags, record.firings(), guess)


class Run(NamedTuple):
    """The slot gives the puzzle."""

    slot: Slot
    name: str
    play: Play
    seconds: int = 0
    """A timed puzzle's time, or 0 for none."""

    @property
    def is_replay(self) -> bool:
        """Whether its player had seen the board before."""
        return REPLAY in self.play.flags or SAW_ANSWER in self.play.flags

    @property
    def id(self) -> str:
        """What its record is known by."""
        return f"{fingerprint(f'{self.slot} {tuple(self.play)}'):016x}"


def duel_slot(slot: Slot, puzzle: Puzzle) -> Slot | None:
    """Where a friend plays `puzzle`, if a game of it in `slot` can be a duel."""
    mode = MODES[slot.mode]
    if not mode.keeps_records:
        return None
    return slot if mode.is_fixed(slot) else shared_slot(puzzle)


def holds_duels(slot: Slot) -> bool:
    """Whether everyone who opens the slot gets one board, and a record of it."""
    return MODES[slot.mode].keeps_records and MODES[slot.mode].is_fixed(slot)


@lru_cache(maxsize=512)
def replayed(run: Run, puzzle: Puzzle) -> Record:
    """The record of the run on its slot's puzzle. Raises `InputError` if the rules forbid it."""
    board, rules, play = puzzle.board, puzzle.rules, run.play
    guess = () if play.ending == "revealed" else play.guess or board.layout
    moves = ending_moves(puzzle, play.flags, play.rays, guess, play.ending)
    start = Game(run.id, run.slot, puzzle, "unknown", Stamp(0, 0), 0)
    impossible = InputError(
        say("this challenge link holds a game that the rules do not allow", id="impossible_run")
    )
    try:
        game = begin(start, moves)
    except InputError:
        raise impossible from None
    shown = play.wrong_checks if rules.wrong_check is WrongCheck.SHOWS_A_RAY else 0
    has_one_check = rules.wrong_check is WrongCheck.ENDS_THE_GAME
    if (
        game.status != play.ending
        or len(game.rays) != len(board.clues) + len(play.rays)
        or len(game.free) > len(board.clues) + shown
        or play.wrong_checks > (game.wrong_checks if has_one_check else MOST_MOVES)
        or play.wrong_checks < game.wrong_checks
        or (run.seconds and not MODES[run.slot.mode].is_timed(run.slot))
    ):
        raise impossible
    record = Record.of(game, 0)
    penalty = (play.wrong_checks - game.wrong_checks) * rules.wrong_check_cost
    return record._replace(
        score=record.score + penalty,
        wrong_checks=play.wrong_checks,
        odds="" if play.wrong_checks and not rules.counts_tries else record.odds,
    )
