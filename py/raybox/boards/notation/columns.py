"""Take a spreadsheet's row numbers and notes away from its rays."""

import csv
import re

from raybox.boards.notation.line import Item, items_on
from raybox.boards.notation.ports import SPELLINGS
from raybox.boards.notation.titles import may_be_a_ray
from raybox.errors import InputError

_ASIDE = re.compile(
    r"n|no\.?|nr\.?|#|id|index|row|move|turn|(?:note|comment|remark|point)s?|score|cost|date|time"
)
_PAIR = re.compile(SPELLINGS["pairs"].pattern)
_NOTE = re.compile(r"[^\W\d_]{2}")


def cells_of(line: str) -> list[str]:
    """A row's cells. A line that is no spreadsheet's row is one cell."""
    line = _PAIR.sub(lambda pair: re.sub(" ?[,;] ?", " ", pair[0]), line)
    unquoted = re.sub(r'"[^"]*"', "", line)
    separator = next((mark for mark in "\t;|" if mark in unquoted), ",")
    row = csv.reader([line], delimiter=separator, skipinitialspace=True)
    return [cell.strip() for cell in next(row)]


def asides(header: str) -> list[bool]:
    """For each column, whether its heading says that it holds no part of a ray."""
    marks = [bool(_ASIDE.fullmatch(cell)) for cell in cells_of(header)]
    return marks if any(marks) and not all(marks) else []


def items_in_row(line: str, aside: list[bool]) -> list[Item]:
    """The ports and results in a row, less the columns set `aside` and a note at its end."""
    try:
        whole = items_on(line)
    except InputError:
        cells = _without(aside, cells_of(line))
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > 2 and _is_note(cells[-1]):
            cells.pop()
        if cells == cells_of(line) or not (items := items_on(",".join(cells))):
            raise
        return items
    if not aside or all(item.notation in ("names", None) for item in whole):
        return whole
    return items_on(",".join(_without(aside, cells_of(line)))) or whole


def _without(aside: list[bool], cells: list[str]) -> list[str]:
    """A row with fewer than two cells or more than the header has is not of that table."""
    if len(cells) < 2 or any(cells[len(aside) :]):
        return cells
    return [cell for cell, is_aside in zip(cells, aside, strict=False) if not is_aside]


def _is_note(cell: str) -> bool:
    misspelt_port = re.fullmatch(r"[a-z]+(?:[-_][a-z]|[-_]?\d+)", cell)
    return bool(_NOTE.search(cell)) and not misspelt_port and not may_be_a_ray(f" ,{cell}")
