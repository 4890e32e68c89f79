"""Which board a route means, and how to get it."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from raybox.app.screen import Session
from raybox.boards import (
    CASE_NUMBERS,
    CASE_SIZE,
    LEVELS,
    TIERS,
    Board,
    Deal,
    Size,
    any_board,
    case,
    daily,
    date_named,
    dealing,
    making_puzzle,
    plain_code,
    proving,
    tier_named,
)
from raybox.errors import InputError, quoted
from raybox.game import Mode
from raybox.game.modes import CASE, CLASSIC, CLASSIC_SIZES, DAILY, FREE, PUZZLE, SHARED
from raybox.phrases import date_phrase, listed
from raybox.saves import PRACTICE, Library
from raybox.work import Work, ready


class Slot(NamedTuple):
    """A place where games are played."""

    name: str
    mode: Mode
    size: Size
    title: str
    dealing: Callable[[str], Work[Deal]]
    """Given fresh randomness, gets the board for a new game."""
    is_fixed: bool = False
    """Whether every game here has the same board."""


def _known(board: Board) -> Work[Deal]:
    return ready(Deal(board, "unique"))


def _proven(board: Board) -> Work[Deal]:
    return Deal(board, (yield from proving(board)))


def _puzzle(level: str, seed: str) -> Work[Deal]:
    return Deal((yield from making_puzzle(level, seed)), "unique")


def case_slot(name: str) -> Slot:
    """A numbered case, or the free case."""
    if name == "free":
        return Slot(
            "case/free", CASE, CASE_SIZE, "Free case", lambda s: _proven(any_board(CASE_SIZE, s))
        )
    if not re.fullmatch(r"\d{1,4}", name):
        raise InputError(f"there is no case {quoted(name)}: they run from 1 to {CASE_NUMBERS[-1]}")
    board, number = case(int(name)), int(name)
    return Slot(f"case/{number}", CASE, CASE_SIZE, f"Case {number}", lambda _: _known(board), True)


def classic_slot(name: str) -> Slot:
    """One of the presets."""
    size = Size.named(name)
    if size not in CLASSIC_SIZES:
        presets = listed(list(map(str, CLASSIC_SIZES)))
        raise InputError(f"Classic has no size {quoted(name)}: its sizes are {presets}")
    return Slot(f"classic/{size}", CLASSIC, size, "Classic", lambda seed: dealing(size, seed))


def free_slot(name: str) -> Slot:
    """A tier, or any size."""
    size = Size.named(name)
    tier = next((tier for tier, own in TIERS.items() if own == size), None)
    title = f"Free play · {tier.title()}" if tier else "Free play"
    return Slot(f"free/{tier or size}", FREE, size, title, lambda seed: dealing(size, seed))


def puzzle_slot(level: str) -> Slot:
    """A level of logic puzzle."""
    if level not in LEVELS:
        raise InputError(f"{quoted(level)} is not a level: the levels are {', '.join(LEVELS)}")
    size, title = LEVELS[level].size, f"Logic · {level.title()}"
    return Slot(f"puzzle/{level}", PUZZLE, size, title, lambda seed: _puzzle(level, seed))


def daily_slot(session: Session, name: str) -> Slot:
    """A tier's board for a date. With no date: today's, or one that midnight interrupted."""
    tier, _, dated = name.partition("/")
    tier, today = tier_named(tier), session.now.day
    day = date_named(dated) if dated else _day_in_play(session.library, tier, today)
    slot = f"daily/{tier}/{day}"
    # A friend to the east may share a board a day before its date comes here.
    if day > today + timedelta(1) and not session.library.games(slot):
        raise InputError(f"the daily board for {date_phrase(day)} is not out yet")
    title = f"Daily · {tier.title()}"
    return Slot(slot, DAILY, TIERS[tier], title, lambda _: _known(daily(tier, day)), True)


def _day_in_play(library: Library, tier: str, today: date) -> date:
    days = [today + timedelta(offset) for offset in (0, -1, 1, -2, 2)]
    games = {day: library.games(f"daily/{tier}/{day}") for day in days}
    begun = {
        day: own[0]
        for day, own in games.items()
        if own and (day == today or (not own[0].is_over and own[0].started.day == day))
    }
    return max(begun, key=lambda day: begun[day].touched, default=today)


def shared_slot(board: Board) -> Slot:
    """A board from a code."""
    mode, title = (PUZZLE, "Logic puzzle") if board.clues else (SHARED, "Shared board")
    return Slot(
        f"play/{plain_code(board)}", mode, board.size, title, lambda _: _proven(board), True
    )


def practice_slot(mode: Mode, board: Board) -> Slot:
    """Where a game leaves no record."""
    return Slot(PRACTICE, mode, board.size, "Practice", lambda _: _proven(board), True)


def solved_cases(library: Library) -> set[int]:
    """The numbers of the cases that were ever solved."""
    return {int(r.variant) for r in library.records(CASE) if r.is_solved and r.variant != "free"}


def next_case(library: Library, after: int = 0) -> str:
    """The first unsolved case from `after` on, going round; or the free case."""
    unsolved = set(CASE_NUMBERS) - solved_cases(library)
    return str(min(unsolved, key=lambda number: (number <= after, number), default="free"))
