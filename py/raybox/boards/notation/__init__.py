"""Rays as text, the way people type them, draw them or save them from a spreadsheet.

`read_rays` is the door. Behind it, `picture` reads a drawn box, `lists` finds the rays among
titles, row numbers and notes, `line` pairs ports with results, and `ports` reads one port.
"""

from collections.abc import Iterable
from typing import NamedTuple

from raybox.boards.notation.lists import read_list
from raybox.boards.notation.picture import read_picture
from raybox.boards.notation.ports import Notation, port_number
from raybox.errors import InputError, quoted
from raybox.rules import Box, Ray

__all__ = [
    "MOST_BYTES",
    "MOST_RAYS",
    "Notation",
    "Reading",
    "distinct",
    "port_number",
    "ray_text",
    "read_rays",
]

MOST_BYTES = 100_000
MOST_RAYS = 200


class Reading(NamedTuple):
    """The rays in some text, and the lines that were taken for a title or a header."""

    rays: list[Ray]
    headers: list[str]
    notation: tuple[Notation, ...] = ()
    """Each notation that the text uses."""
    box: Box | None = None
    """The box that a picture gives. The rays are then in that box."""


def ray_text(box: Box, ray: Ray) -> str:
    """Such as `top-C=H`, `left-4=R` or `top-A=right-3`."""
    end = {"hit": "H", "reflection": "R"}.get(ray.kind) or box.port_name(ray.result)
    return f"{box.port_name(ray.port)}={end}"


def read_rays(box: Box, text: str, headers: bool = True) -> Reading:
    """Read every ray, or raise `InputError` naming the lines that cannot be read.

    With `headers`, lines above the first ray that look nothing like a ray are passed over.
    """
    if len(text) > MOST_BYTES:
        raise InputError(f"that is too long: a list of rays has at most {MOST_BYTES:,} bytes")
    lines = text.splitlines()
    if picture := read_picture(lines):
        rest = ["" if place in picture.lines else line for place, line in enumerate(lines)]
        rays, passed, notation = read_list(picture.box, rest, headers)
        return Reading(distinct(picture.rays + rays), passed, ("picture", *notation), picture.box)
    rays, passed, notation = read_list(box, lines, headers)
    if passed and not rays:
        raise InputError(f"there is no ray in {quoted(passed[0])}: write one like top-C=H")
    return Reading(distinct(rays), passed, notation)


def distinct(rays: Iterable[Ray]) -> list[Ray]:
    """Drop repeated rays. A detour is the same ray from either end."""
    first: dict[frozenset[int], Ray] = {}
    for ray in rays:
        first.setdefault(frozenset(ray), ray)
    if len(first) > MOST_RAYS:
        raise InputError(f"that is {len(first)} rays, and the limit is {MOST_RAYS}")
    return list(first.values())
