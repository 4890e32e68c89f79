"""Follow a ray cell by cell, as the rules describe it. The counter is tested against this."""

from collections.abc import Container, Iterable
from typing import Any, NamedTuple

from raybox.errors import InputError, quoted
from raybox.messages import say
from raybox.rules.box import Box, Cell, Heading, Layout
from raybox.rules.rays import HIT, LOOP, Ray

HEADINGS = ((-1, 0), (0, 1), (1, 0), (0, -1))


class Path(NamedTuple):
    """A ray's result, and each place it visits. A port is a place just outside the box.

    A hit's last place is the atom. A ray turned away before it enters has one place: its port.
    """

    result: int
    places: tuple[Cell, ...]


def trace(box: Box, layout: Layout, port: int) -> int:
    """The result of a ray: its exit port (`port` itself for a reflection), or `HIT`."""
    return path(box, layout, port).result


def pattern(box: Box, layout: Layout) -> tuple[int, ...]:
    """The results at every port."""
    atoms = set(box.cells(layout))
    return tuple(_follow(box, atoms, *box.entry(port)).result for port in box.ports)


def path(box: Box, layout: Layout, port: int) -> Path:
    """The path of the ray fired from `port`."""
    return _follow(box, set(box.cells(layout)), *box.entry(port))


def path_from_cell(box: Box, layout: Layout, cell: Cell, heading: Heading) -> Path:
    """The path of a ray started in an empty cell. Its result can be `LOOP`."""
    (index,) = box.layout([cell])
    if index in box.check_layout(layout):
        raise InputError(
            say(
                "a ray cannot start in {cell}, which holds an atom",
                cell=box.cell_name(index),
                id="ray_cannot_start",
            )
        )
    if heading not in HEADINGS:
        raise InputError(f"a heading is one step up, right, down or left, not {quoted(heading)}")
    return _follow(box, set(box.cells(layout)), cell, heading)


def disagreeing(box: Box, marks: Layout, rays: Iterable[Ray]) -> list[Ray]:
    """The rays that would have ended some other way if the atoms were at `marks`."""
    return [ray for ray in rays if trace(box, marks, ray.port) != ray.result]


def looked_at(box: Box, layout: Layout, port: int) -> Layout:
    """The cells that decide a ray's path. Of two atoms beside a door, only the left one counts."""
    atoms = _Watched(box.cells(layout))
    _follow(box, atoms, *box.entry(port))
    return frozenset(
        row * box.width + column for row, column in atoms.asked if box.holds(row, column)
    )


class _Watched:
    """Atoms that note each place where one is looked for."""

    def __init__(self, atoms: Iterable[Cell]) -> None:
        self._atoms = set(atoms)
        self.asked: set[Cell] = set()

    def __contains__(self, place: Any) -> bool:
        self.asked.add(place)
        return place in self._atoms


def _follow(box: Box, atoms: Container[Cell], start: Cell, heading: Heading) -> Path:
    (row, column), (down, right) = start, heading
    places = [(row, column)]
    been = set()
    while (row, column, down, right) not in been:
        been.add((row, column, down, right))
        ahead = (row + down, column + right)
        if ahead in atoms:
            return Path(HIT, (*places, ahead))

        on_left = (ahead[0] - right, ahead[1] + down) in atoms
        # At the door one atom decides, so the ray looks no further.
        is_sent_back = on_left and not box.holds(row, column)
        on_right = not is_sent_back and (ahead[0] + right, ahead[1] - down) in atoms
        if is_sent_back or (on_right and not box.holds(row, column)):
            return Path(box.port_at(row, column), tuple(places))
        if on_left and on_right:
            down, right = -down, -right
        elif on_left:
            down, right = right, -down
        elif on_right:
            down, right = -right, down
        else:
            row, column = ahead
            places.append(ahead)
            if not box.holds(row, column):
                return Path(box.port_at(row, column), tuple(places))
    return Path(LOOP, tuple(places))
