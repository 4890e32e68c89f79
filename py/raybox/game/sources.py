"""Open a board from whatever people paste: a code, a link, a game ID or a save file."""

import re
from typing import NamedTuple

from raybox.boards import Board, board_of, case, daily, date_named
from raybox.errors import InputError, quoted
from raybox.input_text import tidy, unescape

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
        from raybox.game.tatham_saves import read_save

        board, moves = read_save(text.lstrip("\ufeff"))
        return Opened(board, tuple(moves))
    text = tidy(text).strip("<>\"'“”")
    if route := route_in(text):
        return Opened(_board_at(route))
    if re.search(r"://|\.html|\?id=", text):
        return Opened(_board_in_link(text))
    return Opened(_board_named(text))


def route_in(text: str) -> str | None:
    """The route of the Raybox link in some text, such as a shared result."""
    match = re.search(r"(?:^|[\s/]|\.html|\?\S{0,200}?)#/(\S.*)", text)
    return match[1].strip().rstrip(".,)>") if match else None


def _board_at(route: str) -> Board:
    kind, _, rest = unescape(route).strip("/").partition("/")
    kind, parts = kind.lower(), rest.split("/")
    if kind == "play":
        return _board_named(rest)
    if kind == "case" and re.fullmatch(r"\d{1,4}", rest):
        return case(int(rest))
    if kind == "daily" and len(parts) == 2:
        return daily(parts[0], date_named(parts[1]))
    raise InputError(f"the link to {quoted(route)} does not name one board")


def _board_in_link(link: str) -> Board:
    page = re.search(r"/(\w+)\.html(?:[?#]|$)", link)
    if page and page[1].lower() not in ("blackbox", "index"):
        raise InputError(f"this link is for another puzzle, {quoted(page[1])}")
    found = re.search(r"[?&]id=([^&]+)", link) or re.search(r"#(.+)", link)
    if not found:
        raise InputError(f"the link {quoted(link)} holds no code or game ID")
    return _board_named(unescape(found[1]))


def _board_named(text: str) -> Board:
    if not re.search(r"[:#]", text):
        text = unescape(text)
    if not re.search(r"[:#]", text):
        return board_of(text)
    from raybox.boards.tatham import board_of_id

    return board_of_id(text)
