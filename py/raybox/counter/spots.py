"""A box's geometry one step at a time, for the searches that cannot skip along a corridor."""

from __future__ import annotations

from functools import lru_cache

from raybox.counter.corridors import maze_of
from raybox.rules import Box, Cell, Heading


class Spot:
    """A place and a heading: the three cells that a ray looks at there, and where it goes next."""

    __slots__ = (
        "ahead",
        "corridor",
        "exit",
        "is_door",
        "left",
        "look",
        "on",
        "right",
        "to_left",
        "to_right",
    )

    on: Spot
    to_left: Spot
    to_right: Spot

    def __init__(self, box: Box, place: Cell, heading: Heading) -> None:
        maze, (row, column), (down, right) = maze_of(box), place, heading
        self.ahead = maze.bit((row + down, column + right))
        """The cell ahead, or 0 where the ray leaves the box."""
        self.left = maze.bit((row + down - right, column + right + down))
        self.right = maze.bit((row + down + right, column + right - down))
        self.is_door = not maze.bit(place)
        self.look = self.ahead | self.left | self.right
        self.corridor = maze.corridor(place, heading)
        self.exit = maze.port_ahead(place, heading)


@lru_cache(maxsize=2)
def doors_of(box: Box) -> list[Spot]:
    """The spot at each port, linked to all the others. A link that no ray can take is a loop."""
    headings = ((0, 1), (1, 0), (0, -1), (-1, 0))
    places = [(row, column) for row in range(box.height) for column in range(box.width)]
    inside = {(at, heading): Spot(box, at, heading) for at in places for heading in headings}
    doors = {box.entry(port): Spot(box, *box.entry(port)) for port in box.ports}
    for ((row, column), (down, right)), spot in (inside | doors).items():
        spot.on = inside.get(((row + down, column + right), (down, right)), spot)
        spot.to_left = inside.get(((row, column), (-right, down)), spot)
        spot.to_right = inside.get(((row, column), (right, -down)), spot)
    return list(doors.values())
