"""Rays as text, the way people type them or save them from a spreadsheet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from raybox.errors import InputError, quoted
from raybox.input_text import UNREADABLE, tidy
from raybox.rules import HIT, Box, Ray

MOST_BYTES = 100_000
MOST_RAYS = 200

_PORT = r"(?:top|bottom)[-_ ]{0,3}[a-z]\b|(?:left|right)[-_ ]{0,3}\d{1,4}\b"
_RESULT = r"(?:hit|h|absorbed|reflection|reflected|reflect|r)\b"
_TOKEN = re.compile(
    rf"(?P<port>{_PORT})|(?P<result>{_RESULT})"
    r"|(?P<joint><?[-=]*>|[=:→↔-]|(?:detour|straight +across|to)\b)"
    r"|(?P<gap>[,;|])|[\s\"'“”]+|\.$|(?P<other>[^\s,;]+)"
)
_PART_OF_A_RAY = re.compile(rf"\b(?:{_PORT})|(?<!^sep)=|->")
_RESULT_AT_THE_END = re.compile(rf"\W{_RESULT}\W*$")


class Reading(NamedTuple):
    """The rays in some text, and the lines that were taken for a title or a header."""

    rays: list[Ray]
    headers: list[str]


def ray_text(box: Box, ray: Ray) -> str:
    """Such as `top-C=H`, `left-4=R` or `top-A=right-3`."""
    end = {"hit": "H", "reflection": "R"}.get(ray.kind) or box.port_name(ray.result)
    return f"{box.port_name(ray.port)}={end}"


def port_number(box: Box, port: int) -> int:
    """The board game's number of a port: 1 is left-1, and they run anticlockwise."""
    return len(box.ports) - box.check_port(port)


def read_rays(box: Box, text: str, headers: bool = True) -> Reading:
    """Read every ray, or raise `InputError` naming the lines that cannot be read.

    With `headers`, lines above the first ray that look nothing like a ray are passed over.
    """
    if len(text) > MOST_BYTES:
        raise InputError(f"that is too long: a list of rays has at most {MOST_BYTES:,} bytes")
    rays: list[Ray] = []
    passed: list[str] = []
    faults: list[str] = []
    lines = text.splitlines()
    for number, line in enumerate(lines, 1):
        plain = tidy(line).lower()
        if not plain.strip(",;|\t \"'\x1a"):
            continue
        if headers and (plain[0] == "#" or not (rays or faults or _looks_like_a_ray(line))):
            passed.append(line.strip())
            continue
        try:
            rays += _rays_on(box, plain)
        except InputError as error:
            where = f"line {number}, " if len(lines) > 1 else ""
            faults.append(f"cannot read {where}{quoted(line.strip())}: {error}")
    if faults:
        more = f"; and {len(faults) - 3} more lines" if len(faults) > 3 else ""
        raise InputError("; ".join(faults[:3]) + more)
    if passed and not rays:
        raise InputError(f"there is no ray in {quoted(passed[0])}: write one like top-C=H")
    return Reading(distinct(rays), passed)


def distinct(rays: Iterable[Ray]) -> list[Ray]:
    """Drop repeated rays. A detour is the same ray from either end."""
    first: dict[frozenset[int], Ray] = {}
    for ray in rays:
        first.setdefault(frozenset(ray), ray)
    if len(first) > MOST_RAYS:
        raise InputError(f"that is {len(first)} rays, and the limit is {MOST_RAYS}")
    return list(first.values())


def _looks_like_a_ray(line: str) -> bool:
    """Whether a line is meant as a ray, even a misspelt one, and so is not a title."""
    # An unreadable character may be an accented letter, and the title "Tür" does not end in R.
    whole_words = tidy(line.replace(UNREADABLE, "x")).lower()
    return bool(_PART_OF_A_RAY.search(tidy(line).lower()) or _RESULT_AT_THE_END.search(whole_words))


def _rays_on(box: Box, line: str) -> list[Ray]:
    """Read the rays on one line.

    Each port is paired with the next port or result, so a comma may stand inside a ray or between
    two rays.
    """
    rays = []
    port: int | None = None
    between: set[str] = set()
    tokens = list(_TOKEN.finditer(line))
    if [t.lastgroup for t in tokens if t.lastgroup in ("port", "result")] == ["result", "port"]:
        tokens.reverse()  # A spreadsheet with its two columns the other way round.
    for token in tokens:
        kind, word = token.lastgroup, token[0]
        if kind == "other":
            raise InputError(f"{quoted(word)} is neither a port, such as top-C, nor H or R")
        if kind in ("joint", "gap") and not word.isalpha():
            between.add(kind)
        if kind not in ("port", "result"):
            continue
        if port is None and kind == "result":
            raise InputError(f"{quoted(word)} has no port before it")
        if port is None:
            port, between = box.port_named(word), set()
        elif len(between) > 1:
            break
        else:
            same_or_hit = port if word[0] == "r" else HIT
            rays.append(Ray(port, box.port_named(word) if kind == "port" else same_or_hit))
            port = None
    if port is not None:
        raise InputError(f"{box.port_name(port)} has no result")
    return rays
