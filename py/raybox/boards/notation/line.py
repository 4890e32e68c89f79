"""The rays on one line: each port is paired with the next port or result."""

import re
from typing import NamedTuple

from raybox.boards.notation.ports import SPELLINGS, Notation, on_border
from raybox.errors import InputError, quoted
from raybox.rules import HIT, Box, Ray

RESULT = r"(?:hit|h|absorbed|reflection|reflected|reflect|r)\b"
_TOKEN = re.compile(
    "".join(f"(?P<{name}>{spelling.pattern})|" for name, spelling in SPELLINGS.items())
    + rf"(?P<result>{RESULT})"
    r"|(?P<joint><?[-=]{0,9}>|[=:→↔-])|(?:detour|straight +across|to)\b"
    r"|(?P<gap>[,;|])|[\s\"'“”]+|\.$|(?P<other>[^\s,;]+)"
)
_KINDS: dict[str | None, Notation] = {name: name for name in SPELLINGS}


class Item(NamedTuple):
    """A port or a result, as it was written."""

    word: str
    notation: Notation | None
    """None for a result."""
    before: frozenset[str]
    """What stands between it and the item before: a "joint" such as =, a "gap" such as a comma."""


def items_on(line: str) -> list[Item]:
    """The ports and results on a line of lower-case text, which must hold nothing else."""
    items = []
    before: set[str] = set()
    for token in _TOKEN.finditer(line):
        kind, word = token.lastgroup, token[0]
        if kind == "other":
            raise InputError(f"{quoted(word)} is neither a port, such as top-C, nor H or R")
        if kind in ("joint", "gap"):
            before.add(kind)
        elif kind:
            items.append(Item(word, _KINDS.get(kind), frozenset(before)))
            before = set()
    return items


def rays_of(box: Box, items: list[Item]) -> list[Ray]:
    """Pair the items. So a comma may stand inside a ray or between two rays."""
    if len(items) == 2 and items[1].notation and not items[0].notation:
        # A spreadsheet with its two columns the other way round.
        items = [items[1], items[0]._replace(before=items[1].before)]
    _refuse_bare_pairs(box, items)
    rays = []
    for place in range(0, len(items), 2):
        start, end = items[place], items[place + 1] if place + 1 < len(items) else None
        if not start.notation:
            raise InputError(f"{quoted(start.word)} has no port before it")
        port = _port(box, start)
        if end is None or len(end.before) > 1:
            raise InputError(doubt(box, start) or f"{box.port_name(port)} has no result")
        if not end.notation:
            rays.append(Ray(port, port if end.word[0] == "r" else HIT))
            continue
        if (start.notation == "numbers") != (end.notation == "numbers"):
            number, other = (start, end) if start.notation == "numbers" else (end, start)
            raise InputError(
                f"{number.word} may be port {box.port_name(_port(box, number))} or a row's number, "
                f"beside {quoted(other.word)}: write both ends of a ray in the same way"
            )
        rays.append(Ray(port, _port(box, end)))
    return rays


def doubt(box: Box, item: Item) -> str | None:
    """The two meanings of an initial and a number, if it has another than a port."""
    if not re.fullmatch(r"[a-z]\d+", item.word):
        return None
    word, name = item.word.upper(), box.port_name(_port(box, item))
    if word[0] == "R":
        other = f"a reflection at port {word[1:]}"
        return f"{word} may be {name} or {other}: write {name} and its result, or {word[1:]}=R"
    if box.holds(int(word[1:]) - 1, ord(word[0]) - ord("A")):
        return f"{word} may be {name} or the cell {word}: for a ray, write {name}= and its result"
    return None


def _port(box: Box, item: Item) -> int:
    return SPELLINGS[item.notation or "names"].read(box, item.word)


def _refuse_bare_pairs(box: Box, items: list[Item]) -> None:
    """`9,4 6,9` is two rays between numbered ports, or one between two places on the border."""
    if len(items) != 4 or not all(i.word.isdigit() and "joint" not in i.before for i in items):
        return
    a, b, c, d = (int(item.word) for item in items)
    if on_border(box, a, b) is not None and on_border(box, c, d) is not None:
        raise InputError(
            f"these may be numbered ports or rows and columns: write {a}={b}, {c}={d} "
            f"or ({a},{b}) ({c},{d})"
        )
