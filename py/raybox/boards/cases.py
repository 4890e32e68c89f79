"""The twelve cases. `python -m tools.select_cases` chose them; they are fixed for good."""

from raybox.boards.board import Board, Size
from raybox.errors import InputError, quoted
from raybox.messages import say

CASE_SIZE = Size.of(6, 6, 3)

_CASES = (
    "E2 F2 B5",  # deviousness 0
    "A1 E5 C6",  # deviousness 2
    "F1 B2 A6",  # deviousness 4
    "A1 D1 A5",  # deviousness 7
    "F1 D3 C5",  # deviousness 9
    "D1 D3 F3",  # deviousness 11
    "C2 D2 F2",  # deviousness 14
    "A4 B6 D6",  # deviousness 16
    "D1 F3 B4",  # deviousness 18
    "D1 D4 F4",  # deviousness 21
    "D1 F3 C4",  # deviousness 23
    "A1 A2 C4",  # deviousness 30
)

CASE_NUMBERS = range(1, len(_CASES) + 1)


def case(number: int) -> Board:
    """Case `number`, from 1 (gentle) to 12 (devious)."""
    if type(number) is not int or number not in CASE_NUMBERS:
        raise InputError(
            say(
                "there is no case {text}: they run from 1 to {count}",
                text=quoted(number),
                count=len(_CASES),
                id="no_such_case",
            )
        )
    return Board(CASE_SIZE, frozenset(map(CASE_SIZE.box.cell_named, _CASES[number - 1].split())))
