"""The ways that a fired ray may have gone, and how many of the candidates take each.

Every candidate takes exactly one of a ray's ways. So where atoms lie on both sides of a doorway,
the way names only the one on the ray's left.
"""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from math import comb
from typing import Literal, NamedTuple

from raybox.counter import Candidates
from raybox.counter.atoms_met import tally_atoms_met
from raybox.counter.corridors import maze_of
from raybox.counter.families import Batch
from raybox.counter.partial import Partial
from raybox.counter.planes import cells_of
from raybox.errors import InputError
from raybox.rules import Box, Cell, Layout, Path, Ray, looked_at, path
from raybox.work import Work, finish

Shape = Literal[
    "straight across",
    "corner",
    "U-turn",
    "zigzag",
    "winding",
    "doorstep reflection",
    "gate",
    "direct hit",
    "turn then hit",
]


class Way(NamedTuple):
    """One path that gives a ray its result."""

    ray: Ray
    path: Path
    atoms: Layout
    """The atoms that it needs. In a step of `explain`, only those that are new."""
    empties: Layout
    """The cells that it shows empty; likewise."""
    layouts: int | None = None
    """How many candidates take it. Only `ways` counts that."""

    @property
    def turns(self) -> list[Cell]:
        """The places where it turns, up to where it is sent back, if it is."""
        places = self.path.places
        if self.ray.kind == "reflection":
            places = places[: len(places) // 2 + 1]
        headings = _headings(places)
        return [places[n] for n in range(1, len(headings)) if headings[n] != headings[n - 1]]

    @property
    def shape(self) -> Shape:
        """What its path is called."""
        turns, headings = len(self.turns), _headings(self.path.places)
        if self.ray.kind == "hit":
            return "turn then hit" if turns else "direct hit"
        if self.ray.kind == "reflection":
            return "gate" if headings else "doorstep reflection"
        if turns == 2:
            return "zigzag" if headings[0] == headings[-1] else "U-turn"
        return "winding" if turns > 2 else "corner" if turns else "straight across"


def _headings(places: tuple[Cell, ...]) -> list[Cell]:
    return [(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(places)]


def way_between(before: Partial, after: Partial, ray: Ray) -> Way:
    """The way of `ray` that leads from the decisions `before` to those `after`."""
    trail = path(after.box, after.atoms, ray.port)
    return Way(ray, trail, after.atoms - before.atoms, after.empties - before.empties)


def way_in(box: Box, layout: Layout, ray: Ray) -> Way:
    """The way that `ray` takes through `layout`, which must give its result."""
    cells = looked_at(box, layout, ray.port)
    return Way(ray, path(box, layout, ray.port), cells & layout, cells - layout)


def finding_ways(candidates: Candidates, port: int, most: int | None = None) -> Work[list[Way]]:
    """The ways of the ray at `port` that some candidate takes: the `most` likeliest, in order."""
    box = candidates.box
    ray = _ray_at(candidates, port)
    groups: list[Batch] = []
    counts: Counter[int] = Counter()
    for steps in candidates.sifting(groups.extend):
        yield steps
        while groups:
            for piece in groups.pop().pieces(200):
                for placed, undecided in tally_atoms_met(maze_of(box).entries[port], piece, counts):
                    total = placed.bit_count() + piece.left
                    _tally(Partial(box, range(total, total + 1), placed, undecided), ray, counts)
                yield 4 * len(piece)
    found = []
    for met, layouts in sorted(counts.items(), key=lambda own: (-own[1], own[0]))[:most]:
        found.append(way_in(box, frozenset(cells_of(met)), ray)._replace(layouts=layouts))
        yield 20
    return found


def _tally(family: Partial, ray: Ray, counts: Counter[int]) -> None:
    """Add a family's layouts to `counts`, by the atoms that the ray meets, which name its way."""
    maze = maze_of(family.box)
    parts = [family]
    if ray.kind == "reflection" and (side := maze.entries[ray.port].left_of_door & family.open):
        rest = family._replace(open=family.open ^ side)
        parts = [rest, rest._replace(placed=rest.placed | side)] if family.most_left else [rest]
    for part in parts:
        for way in part.ways(ray, part.most_left):
            if layouts := comb(way.open.bit_count(), way.most_left):
                counts[maze.entries[ray.port].atoms_met(way.placed)] += layouts


def _ray_at(candidates: Candidates, port: int) -> Ray:
    """The ray that was seen at `port`, run from that end."""
    candidates.box.check_port(port)
    for ray in candidates.rays:
        if port in ray.ports:
            return ray if ray.port == port else Ray(port, ray.port)
    raise InputError(f"no ray has been seen at {candidates.box.port_name(port)}")


def ways(candidates: Candidates, port: int) -> list[Way]:
    """The ways that the ray seen at `port` may have gone, the likeliest first.

    Every candidate takes exactly one of them, so their `layouts` add up to the count.

    >>> seen = Candidates(Box(5, 5), atoms=2).observe(2, 18)
    >>> [(way.shape, seen.box.cell_names(way.atoms), way.layouts) for way in ways(seen, 2)]
    [('corner', ['D3'], 13)]
    """
    return finish(finding_ways(candidates, port))
