"""A sketch: the path that the player supposes a ray took. It rests on the rules alone."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from raybox.rules import Box, Cell, Layout, Ray


class Sketch(NamedTuple):
    """A ray, and the cells where it turns.

    For a hit the last of them is the atom that stops it. For a reflection the last is where it is
    sent back, or else the only one is an atom beside its doorway.
    """

    ray: Ray
    points: tuple[Cell, ...] = ()


class Drawn(NamedTuple):
    """What a sketch takes."""

    places: tuple[Cell, ...]
    """Its line: the port, each turn, and its end."""
    atoms: Layout
    empties: Layout
    impossible: Layout
    """The cells where it turns, or is sent back, by an atom that would be outside the box."""
    is_complete: bool


def _heading(start: Cell, end: Cell) -> Cell | None:
    """None unless they are two places in one line."""
    down, right = end[0] - start[0], end[1] - start[1]
    if bool(down) == bool(right):
        return None
    return (down > 0) - (down < 0), (right > 0) - (right < 0)


def _moved(place: Cell, heading: Cell, by: int = 1) -> Cell:
    return place[0] + by * heading[0], place[1] + by * heading[1]


def _beside(place: Cell, heading: Cell) -> list[Cell]:
    return [_moved(place, (heading[1], heading[0]), by) for by in (1, -1)]


def _is_at_the_door(box: Box, ray: Ray, points: tuple[Cell, ...]) -> bool:
    port, inward = box.entry(ray.port)
    sides = _beside(_moved(port, inward), inward)
    return ray.kind == "reflection" and len(points) == 1 and points[0] in sides


def extended(box: Box, sketch: Sketch, cell: Cell) -> Sketch | None:
    """The sketch that goes on to `cell`, or None if the ray cannot get there in a straight line.

    A cell on the last leg moves its end. The end itself, or the turn before it, takes the leg back.
    """
    ray, points = sketch
    port, inward = box.entry(ray.port)
    if cell in points[-2:]:
        return Sketch(ray, points[:-1])
    is_at_the_door = _is_at_the_door(box, ray, points)
    # No ray that turns in its doorway comes back, so a drag that does so means an atom beside it.
    has_not_left = is_at_the_door or points in ((), (_moved(port, inward),))
    if has_not_left and _is_at_the_door(box, ray, (cell,)):
        return Sketch(ray, (cell,))
    if not points or is_at_the_door:
        return Sketch(ray, (cell,)) if _heading(port, cell) == inward else None
    before, last = (port, *points)[-2:]
    if _heading(before, cell) == _heading(before, last):
        return Sketch(ray, (*points[:-1], cell))
    is_turn = _heading(last, cell) is not None and _heading(before, cell) is None
    return Sketch(ray, (*points, cell)) if is_turn else None


def tapped(box: Box, sketch: Sketch, cell: Cell) -> Sketch | None:
    """`extended`, or else the sketch cut back to an earlier leg that is in line with `cell`."""
    if longer := extended(box, sketch, cell):
        return longer
    line = (box.entry(sketch.ray.port)[0], *sketch.points)
    for legs, (start, end) in reversed(list(enumerate(pairwise(line)))):
        if _heading(start, cell) == _heading(start, end) is not None:
            return Sketch(sketch.ray, (*sketch.points[:legs], cell))
    return None


def is_ring(box: Box, sketch: Sketch, cell: Cell) -> bool:
    """Whether a tap on `cell` means an atom that the finished sketch needs. The sketch of a hit
    or a reflection may go on, so there a cell that continues it does that instead."""
    own = drawn(box, sketch)
    if not (own.is_complete and box.layout([cell]) <= own.atoms):
        return False
    return (
        sketch.ray.kind == "detour" or cell == sketch.points[-1] or not extended(box, sketch, cell)
    )


def sketch_through(box: Box, ray: Ray, cells: Iterable[Cell]) -> Sketch:
    """The sketch of a drag over `cells`. Those that it cannot reach are passed over."""
    sketch = Sketch(ray)
    for cell in cells:
        sketch = extended(box, sketch, cell) or sketch
    return sketch


def drawn(box: Box, sketch: Sketch) -> Drawn:
    """The atoms that a sketch needs, and the cells that it shows empty."""
    ray, points = sketch
    port, inward = box.entry(ray.port)
    if _is_at_the_door(box, ray, points):
        door = box.layout([_moved(port, inward)])
        return Drawn((port,), box.layout(points), door, frozenset(), True)
    line, is_complete = (port, *points), ray.kind != "detour" and bool(points)
    if ray.kind == "detour" and points:
        end, from_end = box.entry(ray.result)
        is_complete = _heading(end, line[-1]) == from_end != _heading(*line[-2:])
        line += (end,) if is_complete else ()
    steps = _steps(line)
    needs: list[tuple[Cell, Cell]] = []
    clear: list[Cell] = []
    for (place, heading), (_, onward) in pairwise([(port, inward), *steps]):
        if onward != heading:
            ahead = _moved(_moved(place, heading), heading)
            needs.append((_moved(place, heading), _moved(ahead, onward, -1)))
            clear += [ahead, _moved(ahead, onward)]
    for place, heading in steps[:-1] if ray.kind == "hit" else steps:
        clear += [_moved(place, heading), *_beside(_moved(place, heading), heading)]
    if steps and ray.kind == "hit":
        needs.append((line[-1], line[-1]))
    if steps and ray.kind == "reflection":
        ahead = _moved(line[-1], steps[-1][1])
        needs += ((line[-1], side) for side in _beside(ahead, steps[-1][1]))
        clear.append(ahead)
    return Drawn(
        line,
        box.layout({atom for _, atom in needs if box.holds(*atom)}),
        box.layout({place for place in clear if box.holds(*place)}),
        box.layout({turn for turn, atom in needs if not box.holds(*atom)}),
        is_complete,
    )


def _steps(line: tuple[Cell, ...]) -> list[tuple[Cell, Cell]]:
    """Each place that the ray moves on from, and its heading then."""
    steps = []
    for place, end in pairwise(line):
        while heading := _heading(place, end):
            steps.append((place, heading))
            place = _moved(place, heading)
    return steps
