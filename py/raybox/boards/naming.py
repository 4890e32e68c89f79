"""The board that some text names: a code, or a game ID, seed or link of Simon Tatham's."""

import re

from raybox.boards.board import Board
from raybox.boards.codes import board_of
from raybox.errors import InputError, quoted
from raybox.messages import say
from raybox.tidying import tidy, unescape


def board_named(text: str) -> Board:
    """Read a code, a game ID, a random seed, or a web link that holds one of them."""
    text = tidy(text).strip("<>\"'“”")
    if re.search(r"://|\.html|\?id=", text):
        text = unescape(_name_in_link(text))
    if not re.search(r"[:#]", text):
        text = unescape(text)
    if not re.search(r"[:#]", text):
        return board_of(text)
    from raybox.boards.tatham import board_of_id  # Its hashing is slow to import.

    return board_of_id(text)


def _name_in_link(link: str) -> str:
    page = re.search(r"/(\w+)\.html(?:[?#]|$)", link)
    if page and page[1].lower() not in ("blackbox", "index"):
        raise InputError(say("this link is for another puzzle, {text}", text=quoted(page[1])))
    found = re.search(r"[?&]id=([^&]+)", link) or re.search(r"#(.+)", link)
    if not found:
        raise InputError(say("the link {text} holds no code or game ID", text=quoted(link)))
    return found[1]
