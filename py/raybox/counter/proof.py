"""Look-alikes: the other layouts that give the same result at every port."""

from collections.abc import Iterator

from raybox.counter.corridors import maze_of
from raybox.counter.search import finding_layouts, search
from raybox.rules import HIT, Box, Layout, Ray, atom_range
from raybox.work import Work


def look_alikes(box: Box, layout: Layout, atoms: int | range | None = None) -> Iterator[Layout]:
    """Iterate over the other layouts of `atoms` atoms that have the pattern of `layout`.

    `atoms` is a number or a range; by default, as many as `layout` has.

    >>> box = Box(8, 8)
    >>> [box.cell_names(other) for other in look_alikes(box, box.layout([(0, 0), (0, 2), (7, 2)]))]
    [['C1', 'A8', 'C8']]
    """
    layout = box.check_layout(layout)
    counts = atom_range(box, len(layout) if atoms is None else atoms)
    events = search(box, counts, all_rays(box, layout))
    return (found for found in events if not isinstance(found, int) and found != layout)


def finding_look_alikes(box: Box, layout: Layout, atoms: range, most: int) -> Work[list[Layout]]:
    """Find up to `most` look-alikes. Finding none proves that the layout is unique."""
    found = yield from finding_layouts(box, atoms, all_rays(box, layout), most + 1)
    return [other for other in found if other != layout][:most]


def all_rays(box: Box, layout: Layout) -> list[Ray]:
    """A layout's whole pattern as rays, with each detour once."""
    maze = maze_of(box)
    mask = sum(1 << cell for cell in layout)
    results = [maze.trace(mask, port) for port in box.ports]
    return [Ray(port, to) for port, to in enumerate(results) if to == HIT or to >= port]
