"""A drawn box with its results round the edge: H, R, and a number at both ends of a detour.

Emacs draws a cell in every second column, and ends each label in its port's column. So labels of
two digits touch their neighbours: `91011` is 9, 10 and 11.
"""

import re
from typing import NamedTuple

from raybox.errors import InputError, quoted
from raybox.input_text import tidy
from raybox.rules import HIT, Box, Ray

_CELL = r"[-.·*ox@●?_]"
_CELLS = re.compile(rf"(?<![^\s\d]){_CELL}(?: {{1,7}}{_CELL}(?![a-z]))+")
_ROW = re.compile(rf" *(?:(\d{{1,3}}|[hr]) *)?({_CELL}(?: +{_CELL})+) *(\d{{1,3}}|[hr])?")
_EDGE = re.compile(r"(?> *(?:[\dhr]+|\S(?!\S)))+")
_FRAME = re.compile(r" *(?:\+[-+]+)?")


class Picture(NamedTuple):
    """What a picture shows, and which lines it takes up."""

    box: Box
    rays: list[Ray]
    lines: range


def read_picture(lines: list[str]) -> Picture | None:
    """The picture among some lines, or None if there is none with a result on it."""
    drawn = [(place, _plain(line)) for place, line in enumerate(lines)]
    drawn = [(place, line) for place, line in drawn if not _FRAME.fullmatch(line)]
    found = [at for at, (_, line) in enumerate(drawn) if _ROW.fullmatch(line)]
    if len(found) < 2:
        return None
    first, last = found[0], found[-1]
    # A damaged first or last row must not leave a smaller box.
    first -= first > 0 and bool(_CELLS.search(drawn[first - 1][1]))
    last += last + 1 < len(drawn) and bool(_CELLS.search(drawn[last + 1][1]))
    rows = [(place, _ROW.fullmatch(line)) for place, line in drawn[first : last + 1]]
    edges = {
        at: drawn[at]
        for at in (first - 1, last + 1)
        if 0 <= at < len(drawn) and _EDGE.fullmatch(drawn[at][1])
    }
    if not edges and not any(row and (row[1] or row[3]) for _, row in rows):
        return None

    columns = _columns(next(row for _, row in rows if row))
    box = Box(len(columns), len(rows))
    labels: dict[int, str] = {}
    for index, (place, row) in enumerate(rows):
        if not row or _columns(row) != columns:
            raise InputError(
                f"cannot read line {place + 1}, {quoted(lines[place].strip())}: each row of the "
                f"picture needs {len(columns)} cells in line, and H, R or a number at most by each"
            )
        labels |= {box.port_at(index, -1): row[1], box.port_at(index, box.width): row[3]}
    for at, (place, line) in edges.items():
        for column, label in _edge_labels(line, columns, place).items():
            labels[box.port_at(-1 if at < first else box.height, column)] = label
    places = [place for place, _ in (*rows, *edges.values())]
    rays = _rays(box, {port: label for port, label in labels.items() if label})
    return Picture(box, rays, range(min(places), max(places) + 1))


def _plain(line: str) -> str:
    """A line in lower case and without a frame's sides, with everything kept in its column."""
    return tidy(f"|{line.expandtabs()}").lower().replace("|", " ").rstrip(" \x1a")


def _columns(row: re.Match[str]) -> list[int]:
    return [row.start(2) + offset for offset, mark in enumerate(row[2]) if mark != " "]


def _edge_labels(line: str, columns: list[int], place: int) -> dict[int, str]:
    """The labels above or below the box, by the index of their column."""
    labels: dict[int, str] = {}
    for word in re.finditer(r"\S+", line):
        under = [index for index, x in enumerate(columns) if word.start() <= x < word.end()]
        if not under or (len(under) > 1 and columns[under[-1]] != word.end() - 1):
            before = sum(x < word.start() for x in columns)
            where = "is in line with no column: keep the spaces that begin each line"
            if 0 < before < len(columns):
                where = f"may belong to column {before} or column {before + 1}"
            raise InputError(
                f"cannot read line {place + 1} of the picture: {quoted(word[0].upper())} {where}"
            )
        cuts = [word.start(), *(columns[index] + 1 for index in under[:-1]), word.end()]
        labels |= {index: line[cuts[n] : cuts[n + 1]] for n, index in enumerate(under)}
    return labels


def _rays(box: Box, labels: dict[int, str]) -> list[Ray]:
    """Hits and reflections, and then the detours in the order of their numbers."""
    rays = []
    ends: dict[int, list[int]] = {}
    for port, label in sorted(labels.items()):
        if label in ("h", "r"):
            rays.append(Ray(port, HIT if label == "h" else port))
        elif label.isdecimal() and len(label) <= 3:
            ends.setdefault(int(label), []).append(port)
        else:
            raise InputError(
                f"the picture has {quoted(label.upper())} at {box.port_name(port)}, "
                "which is neither H, R nor a detour's number"
            )
    for number, ports in sorted(ends.items()):
        if len(ports) != 2:
            raise InputError(
                f"the picture has {number} at {', '.join(map(box.port_name, ports[:4]))}: "
                "a detour's number stands at two ports, and a row's or column's must be left out"
            )
        rays.append(Ray(*ports))
    return rays
