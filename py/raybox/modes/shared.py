"""Shared boards: any board, from its code."""

from datetime import date
from functools import lru_cache

from raybox.boards import Board, Size, board_of, code_of, plain_code
from raybox.boards.naming import board_named
from raybox.game import Scoring, Slot, Unit, WrongCheck
from raybox.modes.logic import Logic
from raybox.modes.mode import History, Mode
from raybox.modes.pickers import size_name
from raybox.rules import BY_POINTS

_board_of = lru_cache(maxsize=64)(board_of)
"""Every view of a game asks for its heading, which depends on the board."""


def shared_slot(board: Board) -> Slot:
    """Where `board` is played when it comes from elsewhere."""
    return Slot(Shared.name, plain_code(board))


class Shared(Mode):
    """A slot is a code. A route may give a game ID in its place."""

    name = "play"
    title = "Shared"
    scoring = Scoring(name, BY_POINTS, Unit.POINTS, WrongCheck.SHOWS_A_RAY, 5)
    has_picker = False
    has_endless_slots = True

    def slot(self, text: str) -> Slot:
        return shared_slot(board_named(text))

    def size(self, slot: Slot) -> Size:
        return self.board(slot).size

    def find(self, text: str, history: History, today: date) -> tuple[Slot, str]:
        slot = self.slot(text)
        return slot, str(slot)

    def is_fixed(self, slot: Slot) -> bool:
        return True

    def board(self, slot: Slot) -> Board:
        return _board_of(slot.variant)

    def scoring_of(self, slot: Slot) -> Scoring:
        return Logic.scoring if self.board(slot).clues else self.scoring

    def heading(self, slot: Slot) -> str:
        return "Logic puzzle" if self.board(slot).clues else "Shared board"

    def variant_name(self, slot: Slot) -> str:
        board = self.board(slot)
        return f"{size_name(board.size)} {code_of(board)}"
