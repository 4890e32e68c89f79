"""Shared puzzles: a puzzle of any kind, from its code."""

from datetime import date

from raybox.boards import Size, plain_code
from raybox.boards.codes import grouped
from raybox.formats.naming import puzzle_named
from raybox.game import Slot
from raybox.kinds import SHOTS
from raybox.kinds.codes import puzzle_code, puzzle_of, puzzle_on
from raybox.kinds.vetting import vetting
from raybox.messages import Words, joined, say
from raybox.modes.cases import Cases
from raybox.modes.classic import Classic
from raybox.modes.mode import History, Mode
from raybox.puzzles import Dealt, Puzzle
from raybox.puzzles.rules import LAST_RAY_RULES, POINTS_RULES
from raybox.work import Work

UNAIDED = "unaided"
_BORROWED_RULES = {mode.name: mode.rules for mode in (Cases, Classic)}
_SHOTS = {f"lastray{shots}": shots for shots in (1, 2, 3)}
_SUFFIXES = (*_BORROWED_RULES, UNAIDED, *_SHOTS)
"""The words that may follow a code in a route, to change its rules."""


def shared_slot(puzzle: Puzzle) -> Slot:
    """Where a friend plays `puzzle`. A board's own code is used if only the scoring differs."""
    on_board, code = puzzle_on(puzzle.board), plain_code(puzzle.board)
    for suffix in ("", *_BORROWED_RULES, UNAIDED):
        if _with_suffix(on_board, suffix) == puzzle:
            return _slot(code, suffix)
    return _slot(puzzle_code(puzzle), "")


def _slot(code: str, suffix: str) -> Slot:
    return Slot(Shared.name, f"{code}/{suffix}" if suffix else code)


def printed_route(slot: Slot) -> str:
    """A slot's route, with dashes in its code if it has one."""
    code, suffix = _split(slot.variant)
    return str(_slot(grouped(code), suffix) if slot.mode == Shared.name else slot)


def _split(text: str) -> tuple[str, str]:
    """What names the puzzle, and the suffix if one follows. A seed may hold anything."""
    code, _, suffix = text.partition("/")
    return (code, suffix.lower()) if suffix.lower() in _SUFFIXES and "#" not in code else (text, "")


def _with_suffix(puzzle: Puzzle, suffix: str) -> Puzzle:
    if suffix in _SHOTS:
        return Puzzle(SHOTS, puzzle.board, LAST_RAY_RULES, shots=_SHOTS[suffix])
    if suffix == UNAIDED:
        return puzzle._replace(rules=puzzle.rules._replace(has_aids=False))
    if suffix and puzzle.rules.has_par:
        return puzzle._replace(rules=_BORROWED_RULES[suffix])
    return puzzle


class Shared(Mode):
    """A slot is a code, and perhaps a suffix. A route may give a game ID instead."""

    name = "play"
    title = say("Shared")
    rules = POINTS_RULES
    has_picker = is_trusted = False
    has_endless_slots = True

    def slot(self, text: str) -> Slot:
        name, suffix = _split(text)
        return _slot(puzzle_code(puzzle_named(name)), suffix)

    def size(self, slot: Slot) -> Size:
        return self.puzzle(slot).board.size

    def find(self, text: str, history: History, today: date) -> tuple[Slot, str]:
        slot = self.slot(text)
        return slot, str(slot)

    def is_fixed(self, slot: Slot) -> bool:
        return True

    def puzzle(self, slot: Slot) -> Puzzle:
        code, suffix = _split(slot.variant)
        return _with_suffix(puzzle_of(code), suffix)

    outline = puzzle

    def dealing(self, slot: Slot, seed: str) -> Work[Dealt]:
        return vetting(self.puzzle(slot))

    def heading(self, slot: Slot) -> Words:
        puzzle = self.puzzle(slot)
        if not puzzle.is_bare:
            return puzzle.kind.title
        classic = Classic.title if puzzle.rules == Classic.rules else None
        return joined(" · ", say("Shared board", id="shared_board"), classic)
