"""A box's geometry as bit masks, so that a ray crosses a straight stretch in one look-up.

Bit `i` of a mask is the cell with index `i`. A *corridor* is what lies before a ray that has a
given place and heading: a band three cells wide that reaches the wall. A *run* is the part of a
corridor that the ray covers before an atom stops or turns it.

Take a ray from top-B, and one atom at C3. The band is columns A to C. The run goes down to B2,
where the atom turns the ray left. It also records what one more atom would do to the ray:

             top-B
           A   B   C   D
    1      r   a   r   .       a   absorb it                     `absorbs`
    2      t   a   t   .       r   send it back                  `reflects`
    3      r   a   O   .       t   turn it sooner                `turns`
    4      .   .   .   .       .   nothing, during this run

>>> from raybox.counter.planes import cells_of
>>> box = Box(4, 4)
>>> atoms = 1 << box.cell_named("C3")
>>> corridor = Maze(box).entries[box.port_named("top-B")]
>>> run = corridor.learn(atoms & corridor.band)
>>> [box.cell_names(cells_of(mask)) for mask in (run.absorbs, run.reflects, run.turns)]
[['B1', 'B2', 'B3'], ['A1', 'C1', 'A3'], ['A2', 'C2']]

So the counter needs to split a family only on those eight cells. The ray goes on in the corridor
that leads left from B2, which is empty:

>>> box.port_name(run.onward.follow(atoms))
'left-2'
"""

from __future__ import annotations

from functools import cached_property
from weakref import WeakSet

from raybox.rules import HIT, Box, Cell, Heading

BACK = -3
"""How a run ends when the ray is sent back. Paths are reversible, so that is a reflection."""

_CACHED_PER_CELL = 600
_MOST_CACHED = 120_000
"""A maze caches runs and forks up to these limits, so that memory stays flat. Nothing is evicted:
the common look-ups tend to come up early, so they are the ones kept."""

Fork = tuple[int, int, int, "Corridor"]
"""One branch of a split: what follows if the first atom that the ray meets is in a given cell.

Its parts are that cell's bit; the cells that the ray has not looked at by then; the bit of the
other diagonal (for left diagonals only, so that a pair of atoms is met once); and the corridor
that the ray turns into.
"""


class Stretch:
    """One straight stretch of a path, and what one more atom beside or on it would do."""

    __slots__ = ("absorbs", "atoms", "end", "look", "onward", "reflects", "turns")

    def __init__(
        self, absorbs: int, turns: int, reflects: int, onward: Corridor | None, end: int, atoms: int
    ) -> None:
        self.atoms = atoms
        """The atoms that end it."""
        self.absorbs = absorbs
        self.turns = turns
        self.reflects = reflects
        self.look = absorbs | turns | reflects
        """Every cell where one more atom would change this run."""
        self.onward = onward
        """The corridor that the ray turns into, or None where the path ends."""
        self.end = end
        """Where the path ends: `HIT`, `BACK` or a port."""


class Corridor:
    """The band of cells ahead of a ray, with a cache of what the atoms in it do to the ray.

    Find a run with `runs.get(seen) or learn(seen)`, where `seen` is the atoms inside `band`. Find
    forks with `forks.get(cells) or list_forks(cells)`. The counter's loops spell these look-ups
    out, because a call would cost more than they do.
    """

    __slots__ = ("_forks", "_heading", "_maze", "_place", "_steps", "band", "exit", "forks", "runs")

    def __init__(self, maze: Maze, place: Cell, heading: Heading) -> None:
        self._maze = maze
        self._place = place
        self._heading = heading
        self.exit = maze.port_ahead(place, heading)
        """The port where the ray leaves if the band is empty."""
        self.band = maze.band(place, heading)
        self.forget()

    def forget(self) -> None:
        """Begin with nothing learnt."""
        self._steps: list[tuple[int, int, int, int, int, int]] = []
        self.runs: dict[int, Stretch] = {}
        self.forks: dict[int, tuple[Fork, ...]] = {}
        self._forks: dict[int, Fork] = {}
        """Each cell's fork, by its bit's `bit_length()`."""

    def follow(self, atoms: int) -> int:
        """Where a ray that starts here ends, among `atoms`: `HIT`, `BACK` or a port."""
        corridor: Corridor | None = self
        while corridor is not None:
            seen = atoms & corridor.band
            run = corridor.runs.get(seen) or corridor.learn(seen)
            corridor = run.onward
        return run.end

    @property
    def left_of_door(self) -> int:
        """For a port's corridor: the edge cell to the left of the way in, if there is one."""
        if not self._steps:
            self._list_steps()
        return self._steps[0][2]

    def atoms_met(self, atoms: int) -> int:
        """Those of `atoms` that turn or stop a ray from this port, which tell its whole path.

        Of two atoms beside the door, only the left one counts.
        """
        if atoms & self.left_of_door and not atoms & self._steps[0][1]:
            return self.left_of_door
        met = 0
        corridor: Corridor | None = self
        while corridor is not None:
            seen = atoms & corridor.band
            run = corridor.runs.get(seen) or corridor.learn(seen)
            met, corridor = met | run.atoms, run.onward
        return met

    def list_forks(self, cells: int) -> tuple[Fork, ...]:
        """The fork of each of `cells`. The same masks come up again and again, so it is kept."""
        forks, rest = [], cells
        while rest:
            forks.append(fork := self._forks[rest.bit_length()])
            rest ^= fork[0]
        listed = tuple(forks)
        if self._maze.cache_room > 0:
            self._maze.cache_room -= 1
            self.forks[cells] = listed
        return listed

    def learn(self, seen: int) -> Stretch:
        """Work out the run for the atoms `seen`, and remember it."""
        if not self._steps:
            self._list_steps()
        run = None
        for step in self._steps:
            if nearest := seen & step[0]:
                run = self.runs.get(nearest)
                if run is None:
                    run = self.runs[nearest] = self._run_ending_at(step, nearest)
                break
        if run is None:
            run = self._run_to_wall()
        if self._maze.cache_room > 0 or not seen:
            self._maze.cache_room -= 1
            self.runs[seen] = run
        return run

    def _list_steps(self) -> None:
        """Fill in `_steps` and `_forks`, by walking the empty corridor to the wall.

        A step is six masks: the three cells that the ray looks at next; each of them (ahead, left
        and right); and the cells that it has already passed through, and passed beside.
        """
        maze, (row, column), (down, right) = self._maze, self._place, self._heading
        bit, corridor, forks = maze.bit, maze.corridor, self._forks
        centre = sides = 0
        while ahead := bit((row + down, column + right)):
            on_left = bit((row + down - right, column + right + down))
            on_right = bit((row + down + right, column + right - down))
            self._steps.append(
                (ahead | on_left | on_right, ahead, on_left, on_right, centre, sides)
            )
            undecided = maze.cells ^ (centre | sides | ahead)
            forks[ahead.bit_length()] = (ahead, undecided, 0, self)
            undecided ^= on_left | on_right
            inside = bit((row, column))
            if on_left:
                turn = corridor((row, column), (right, -down)) if inside else self
                forks[on_left.bit_length()] = (on_left, undecided, on_right, turn)
            if on_right:
                turn = corridor((row, column), (-right, down)) if inside else self
                forks[on_right.bit_length()] = (on_right, undecided, 0, turn)
            centre |= ahead
            sides |= on_left | on_right
            row, column = row + down, column + right

    def _doorway(self) -> int:
        """The cells that turn a ray away before it has entered."""
        if self._maze.bit(self._place):
            return 0
        _, _, on_left, on_right, _, _ = self._steps[0]
        return on_left | on_right

    def _run_to_wall(self) -> Stretch:
        centre = sum(step[1] for step in self._steps)
        doorway = self._doorway()
        return Stretch(centre, self.band ^ centre ^ doorway, doorway, None, self.exit, 0)

    def _run_ending_at(self, step: tuple[int, int, int, int, int, int], atoms: int) -> Stretch:
        _, ahead, on_left, on_right, centre, sides = step
        doorway = self._doorway()
        turns, reflects = sides & ~doorway, sides & doorway
        if atoms & ahead:
            return Stretch(centre, turns, reflects, None, HIT, ahead)
        if atoms & doorway or (atoms & on_left and atoms & on_right):
            return Stretch(centre | ahead, turns, reflects, None, BACK, atoms)
        opposite = (on_left | on_right) ^ atoms
        onward = self._forks[atoms.bit_length()][3]
        return Stretch(centre | ahead, turns, reflects | opposite, onward, 0, atoms)


class Maze:
    """All the corridors of one box, each made when a ray first needs it."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.cells = (1 << box.area) - 1
        self.cache_room = min(_CACHED_PER_CELL * box.area, _MOST_CACHED)
        """How many more look-ups its corridors may keep."""
        self._width, self._height = box.width, box.height
        self._first_column = self.cells // ((1 << box.width) - 1)
        self._corridors: dict[tuple[Cell, Heading], Corridor] = {}
        self.doors = [self._door(*box.entry(port)) for port in box.ports]
        """For each port: the cell behind it, and that cell with its two neighbours on the edge."""
        self.depths = [
            min(i, side - 1 - i) for side in (box.width, box.height) * 2 for i in range(side)
        ]
        """For each port: how far it is from the nearest corner."""

    @cached_property
    def entries(self) -> list[Corridor]:
        """For each port: the corridor that a ray enters by."""
        return [self.corridor(*self.box.entry(port)) for port in self.box.ports]

    def bit(self, cell: Cell) -> int:
        """A cell's bit, or 0 outside the box."""
        row, column = cell
        inside = 0 <= row < self._height and 0 <= column < self._width
        return 1 << (row * self._width + column) if inside else 0

    def corridor(self, place: Cell, heading: Heading) -> Corridor:
        """The corridor before a ray at `place`."""
        found = self._corridors.get((place, heading))
        if found is None:
            found = self._corridors[place, heading] = Corridor(self, place, heading)
        return found

    def forget(self, most: int) -> bool:
        """Empty the caches of up to `most` corridors, and return whether that was the last."""
        vars(self).pop("entries", None)  # They lead back to the maze, which would keep it alive.
        for _ in range(min(most, len(self._corridors))):
            self._corridors.popitem()[1].forget()
        return not self._corridors

    def band(self, place: Cell, heading: Heading) -> int:
        """The cells, three wide, from just before `place` to the wall."""
        top, bottom = _span(place[0], heading[0], self._height)
        first, last = _span(place[1], heading[1], self._width)
        rows = (1 << bottom * self._width) - (1 << top * self._width)
        return rows & self._first_column * ((1 << last) - (1 << first))

    def port_ahead(self, place: Cell, heading: Heading) -> int:
        """The port that a ray reaches by going straight on."""
        far = self._width + self._height + 1
        return self.box.port_at(place[0] + far * heading[0], place[1] + far * heading[1])

    def _door(self, place: Cell, heading: Heading) -> tuple[int, int]:
        behind = (place[0] + heading[0], place[1] + heading[1])
        return self.bit(behind), self.band(place, heading) ^ self.band(behind, heading)

    def trace(self, atoms: int, port: int) -> int:
        """The result at `port` for the layout whose mask is `atoms`."""
        end = self.entries[port].follow(atoms)
        return port if end == BACK else end


def _span(at: int, step: int, size: int) -> tuple[int, int]:
    """The rows or columns of a band: those ahead if the ray moves along them, else three."""
    if step:
        return (at + 1, size) if step > 0 else (0, at)
    return max(at - 1, 0), min(at + 2, size)


_mazes: dict[Box, Maze] = {}

dropped_mazes: WeakSet[Maze] = WeakSet()
"""Corridors lead to each other, so these stay until garbage is collected, or they `forget`."""


def maze_of(box: Box) -> Maze:
    """The corridors of `box`, shared by all work on it. The two newest mazes are kept."""
    if (maze := _mazes.get(box)) is None:
        if len(_mazes) > 1:
            dropped_mazes.add(_mazes.pop(next(iter(_mazes))))
        maze = _mazes[box] = Maze(box)
    return maze
