"""Open a board from whatever people paste: a code, a link, a game ID or a save file."""

import re
from typing import NamedTuple

from raybox.boards import Board
from raybox.boards.naming import board_named
from raybox.errors import InputError, quoted
from raybox.game.tatham_saves import read_save
from raybox.input_text import tidy
from raybox.modes import MODES, split_route

MOST_BYTES = 1_000_000


class Opened(NamedTuple):
    """A board, and the moves that came with it."""

    board: Board
    moves: tuple[str, ...] = ()


def opened(text: str) -> Opened:
    """Read a code, a link, or a game ID, seed or save file of Simon Tatham's Black Box."""
    if len(text) > MOST_BYTES:
        raise InputError(f"that is too long: a code, link or save has at most {MOST_BYTES:,} bytes")
    if text.lstrip("\ufeff \t\r\n").startswith("SAVEFILE"):
        board, moves = read_save(text.lstrip("\ufeff"))
        return Opened(board, tuple(moves))
    route = route_in(tidy(text).strip("<>\"'“”"))
    return Opened(_board_at(route) if route else board_named(text))


def route_in(text: str) -> str | None:
    """The route of the Raybox link in some text, such as a shared result."""
    match = re.search(r"(?:^|[\s/]|\.html|\?\S{0,200}?)#/(\S.*)", text)
    return match[1].strip().rstrip(".,)>") if match else None


def _board_at(route: str) -> Board:
    name, rest = split_route(route)
    mode = MODES.get(name)
    if mode and rest and mode.is_fixed(slot := mode.slot(rest)):
        return mode.board(slot)
    raise InputError(f"the link to {quoted(route)} does not name one board")
