"""Open a board from whatever people paste: a code, a link, a game ID, a save file, a message
that holds one of them, or the atoms themselves."""

import re
from typing import NamedTuple

from raybox.boards import Board
from raybox.boards.layouts import MOST_CHARACTERS, read_atoms
from raybox.boards.messages import links_in, mentions_in
from raybox.boards.naming import board_named
from raybox.errors import InputError, quoted
from raybox.game.tatham_saves import read_save
from raybox.input_text import tidy
from raybox.modes import MODES, duel_links, split_route
from raybox.modes.runs import board_at

MOST_BYTES = 1_000_000

_TYPED_SEED = re.compile(r"(?:[whm]\d{1,9} ?){1,4}#(?!\d{9}).*", re.IGNORECASE)
"""A seed that a person chose may have spaces and punctuation. The collection's own are digits."""


class Opened(NamedTuple):
    """A board, and the moves that came with it."""

    board: Board
    moves: tuple[str, ...] = ()


class _Search(NamedTuple):
    """What a message was found to hold."""

    board: Board | None = None
    named_by: str = ""
    fault: InputError | None = None
    """What is wrong with the first thing that looks as if it should name a board."""


def opened(text: str) -> Opened:
    """Read a board in any form that Raybox knows."""
    if _is_save(text):
        if len(text) > MOST_BYTES:
            raise InputError(f"that is too long: a save has at most {MOST_BYTES:,} bytes")
        board, moves = read_save(text.lstrip("\ufeff"))
        return Opened(board, tuple(moves))
    text = _message(text)
    if _TYPED_SEED.fullmatch(text):
        return Opened(board_named(text))
    search = _search(text)
    if search.board:
        return Opened(search.board)
    if atoms := read_atoms(text):
        return Opened(atoms.board)
    try:  # Spaces and line ends may fall anywhere in a code or game ID that stands alone.
        return Opened(_board_in(text))
    except InputError as error:
        if search.fault or not _is_prose(text):
            raise search.fault or error from None
    raise InputError(f"{quoted(text)} holds no code, link or game ID, or has a typo in one")


def route_in(text: str) -> str | None:
    """The route of the Raybox link in a message, unless something else in it names a board."""
    if _is_save(text):
        return None
    text = _message(text)
    routes = [route for route in map(_route_of, links_in(text)) if route]
    if routes and (named_by := _search(text).named_by):
        return _route_of(named_by)
    return routes[0] if routes else None


def _is_save(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("SAVEFILE")


def _message(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            f"that is too long: all but a save file has at most {MOST_CHARACTERS:,} characters"
        )
    return tidy(text).strip("<>\"'“”")


def _is_prose(text: str) -> bool:
    """Whether `text` is several words, and not one damaged code or game ID."""
    return len(text.split()) > 1 and not re.match(r"\w*\d\w*[:#]", text)


def _search(message: str) -> _Search:
    found, printed_typo = _Search(), None
    for mention in mentions_in(message):
        try:
            board = _board_in(mention.text)
        except InputError as error:
            if mention.is_likely and not found.fault:
                found = found._replace(fault=error)
            if mention.is_printed_code:
                printed_typo = printed_typo or error
            continue
        # A game ID cannot hold a puzzle's clues, so beside the puzzle's code it is the same board.
        first = found.board
        if first and board != first and (board[:2] != first[:2] or (board.clues and first.clues)):
            raise InputError(
                f"this names two boards, {quoted(found.named_by, 120)} and "
                f"{quoted(mention.text, 120)}: give just one"
            )
        if not first or (board.clues and not first.clues):
            found = found._replace(board=board, named_by=mention.text)
    return _Search(fault=printed_typo) if printed_typo else found


def _board_in(text: str) -> Board:
    route = _route_of(text)
    if text.startswith("#") and not route and (text == "#/" or _is_prose(text)):
        raise InputError(f"{quoted(text)} is not a seed: put its setting first, such as w8h8m5M5")
    return _board_at(route) if route else board_named(text)


def _route_of(link: str) -> str | None:
    before, _, route = link.partition("#/")
    is_link = not before or before.endswith(("/", ".html", ":", " ")) or "?" in before
    return route if is_link and route else None


def _board_at(route: str) -> Board:
    name, rest = split_route(route)
    if name == duel_links.PAGE and rest[:1].isdigit():
        return board_at(duel_links.read_link(f"{name}/{rest}").slot)
    mode = MODES.get(name)
    if mode and rest and mode.is_fixed(slot := mode.slot(rest)):
        return mode.board(slot)
    raise InputError(f"the link to {quoted(route)} does not name one board")
