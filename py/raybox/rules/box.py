"""A box: its cells, its ports, and the names that people see."""

import operator
from collections.abc import Iterable
from functools import cache

from raybox.errors import InputError, quoted
from raybox.messages import Words, say

MAX_SIDE = 255

Cell = tuple[int, int]
"""A row and a column, from 0 at the top left."""

Heading = tuple[int, int]
"""One step, in rows and columns."""

Layout = frozenset[int]
"""The indexes of the cells that hold an atom."""

_SEPARATORS = str.maketrans("", "", " \t-_\u00a0\u2010\u2011\u2013")


def _is_int(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


class Box:
    """A grid of `width` by `height` cells, with ports counted clockwise from the top left.

    >>> box = Box(8, 8)
    >>> box.port_name(2), box.cell_name(26)
    ('top-C', 'C4')
    """

    __slots__ = ("_height", "_width")

    def __init__(self, width: int, height: int) -> None:
        for name, side in (("width", width), ("height", height)):
            if not _is_int(side) or not 1 <= side <= MAX_SIDE:
                raise InputError(
                    f"{name} must be a whole number from 1 to {MAX_SIDE}, not {quoted(side)}"
                )
        self._width = width
        self._height = height

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Box) and (self.width, self.height) == (other.width, other.height)

    def __hash__(self) -> int:
        return hash((self._width, self._height))

    def __repr__(self) -> str:
        return f"Box({self._width}, {self._height})"

    def __str__(self) -> str:
        return f"{self._width}x{self._height}"

    @property
    def width(self) -> int:
        """The number of columns."""
        return self._width

    @property
    def height(self) -> int:
        """The number of rows."""
        return self._height

    @property
    def area(self) -> int:
        """The number of cells."""
        return self._width * self._height

    @property
    def ports(self) -> range:
        """Every port."""
        return range(2 * (self._width + self._height))

    def holds(self, row: int, column: int) -> bool:
        """Whether that place is inside the box."""
        try:
            return 0 <= row < self._height and 0 <= column < self._width
        except TypeError:
            raise InputError(
                f"a row and a column are numbers, not {quoted((row, column))}"
            ) from None

    def layout(self, cells: Iterable[Cell]) -> Layout:
        """The layout with an atom at each (row, column) pair."""
        if not isinstance(cells, Iterable):
            raise InputError(f"a layout is made from (row, column) pairs, not {quoted(cells)}")
        indexes: set[int] = set()
        for cell in cells:
            index = self._index(cell)
            if index in indexes:
                raise InputError(say("cell {cell} is listed twice", cell=self.cell_name(index)))
            indexes.add(index)
        return frozenset(indexes)

    def _index(self, cell: Cell) -> int:
        if isinstance(cell, str):
            raise InputError(
                f"a cell is a (row, column) pair, not {quoted(cell)}: box.cell_named reads a name"
            )
        try:
            row, column = cell
        except (TypeError, ValueError):
            raise InputError(f"a cell is a (row, column) pair, not {quoted(cell)}") from None
        if not (_is_int(row) and _is_int(column) and self.holds(row, column)):
            raise InputError(f"cell {quoted(cell)} is not in the {self} box")
        return row * self._width + column

    def cells(self, layout: Layout) -> list[Cell]:
        """A layout's atoms as sorted (row, column) pairs."""
        return [divmod(index, self._width) for index in sorted(self.check_layout(layout))]

    def check_layout(self, layout: Layout) -> Layout:
        """Return `layout` if it fits this box."""
        area = self.area
        if not isinstance(layout, (frozenset, set)) or not all(
            _is_int(index) and 0 <= index < area for index in layout
        ):
            raise InputError(f"{quoted(layout)} is not a layout of the {self} box: use box.layout")
        return frozenset(layout)

    def check_port(self, port: int) -> int:
        """Return `port` if this box has it."""
        if not _is_int(port) or port not in self.ports:
            if isinstance(port, str):
                raise InputError(
                    f"port {quoted(port)} is text, not a number: box.port_named reads a name"
                )
            raise InputError(
                f"port {quoted(port)} is not in the {self} box, which has 0 to {self.ports[-1]}"
            )
        return port

    def entry(self, port: int) -> tuple[Cell, Heading]:
        """Where a ray stands, just outside the box, before it enters by `port`; and its heading."""
        width, height = self._width, self._height
        if self.check_port(port) < width:
            return (-1, port), (1, 0)
        if port < width + height:
            return (port - width, width), (0, -1)
        if port < 2 * width + height:
            return (height, 2 * width + height - 1 - port), (-1, 0)
        return (2 * (width + height) - 1 - port, -1), (0, 1)

    def port_at(self, row: int, column: int) -> int:
        """The port at a place just outside the box."""
        width, height = self._width, self._height
        try:
            if 0 <= column < width:
                if row < 0:
                    return column
                if row >= height:
                    return 2 * width + height - 1 - column
            elif 0 <= row < height:
                return width + row if column >= width else 2 * (width + height) - 1 - row
        except TypeError:
            pass
        raise InputError(f"there is no port at {quoted((row, column))}: ports lie round the box")

    def column_name(self, column: int) -> str:
        """A column's letter; after Z come AA, AB and so on."""
        first, last = divmod(self._numbered("column", column, self._width), 26)
        return (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + last)

    def cell_name(self, index: int) -> str:
        """A cell's name, such as C4."""
        row, column = divmod(self._numbered("cell", index, self.area), self._width)
        return f"{self.column_name(column)}{row + 1}"

    def cell_names(self, layout: Iterable[int]) -> list[str]:
        """The names of some cells, in reading order."""
        if not isinstance(layout, Iterable):
            raise InputError(f"cell_names needs a layout, not {quoted(layout)}: use box.layout")
        indexes = sorted(self._numbered("cell", index, self.area) for index in layout)
        return [self.cell_name(index) for index in indexes]

    def _numbered(self, what: str, number: int, count: int) -> int:
        try:
            if 0 <= operator.index(number) < count:
                return number
        except TypeError:
            pass
        raise InputError(
            f"a {what} of the {self} box is a number from 0 to {count - 1}, not {quoted(number)}"
        )

    def port_name(self, port: int) -> str:
        """A port's name, such as top-C or left-4."""
        (row, column), _ = self.entry(port)
        if 0 <= column < self._width:
            return f"{'top' if row < 0 else 'bottom'}-{self.column_name(column)}"
        return f"{'left' if column < 0 else 'right'}-{row + 1}"

    def port_words(self, port: int) -> Words:
        """A port's name, for the page to put into the player's language."""
        return port_in_words(self.port_name(port))

    def cell_named(self, name: str) -> int:
        """The index of the cell with this name, in any letter case."""
        text = _normalised(name)
        letters = text.rstrip("0123456789")
        row, column = self._row_named(text[len(letters) :]), self._column_named(letters)
        if row is None or column is None:
            raise InputError(
                say(
                    "there is no cell {text} in the {box} box",
                    text=quoted(name),
                    box=self,
                    id="no_such_cell",
                )
            )
        return row * self._width + column

    def port_named(self, name: str) -> int:
        """The port with this name, in any letter case, with or without its dash."""
        text = _normalised(name)
        for side, row in (("TOP", -1), ("BOTTOM", self._height)):
            if text.startswith(side) and (at := self._column_named(text[len(side) :])) is not None:
                return self.port_at(row, at)
        for side, column in (("LEFT", -1), ("RIGHT", self._width)):
            if text.startswith(side) and (at := self._row_named(text[len(side) :])) is not None:
                return self.port_at(at, column)
        raise InputError(
            say(
                "there is no port {text} in the {box} box",
                text=quoted(name),
                box=self,
                id="no_such_port",
            )
        )

    def _column_named(self, letters: str) -> int | None:
        return next((c for c in range(self._width) if self.column_name(c) == letters), None)

    def _row_named(self, digits: str) -> int | None:
        return next((r for r in range(self._height) if str(r + 1) == digits.lstrip("0")), None)


@cache
def port_in_words(name: str) -> Words:
    """A name such as top-C, for the page to put into the player's language."""
    side, _, place = name.partition("-")
    if side in ("top", "bottom"):
        return (
            say("top-{column}", column=place)
            if side == "top"
            else say("bottom-{column}", column=place)
        )
    if side in ("left", "right"):
        return say("left-{row}", row=place) if side == "left" else say("right-{row}", row=place)
    return name


def _normalised(name: str) -> str:
    return str(name).strip().translate(_SEPARATORS).upper()


def atom_range(box: Box, atoms: int | range) -> range:
    """An atom count, or a range of counts, as a range that fits `box`."""
    if isinstance(atoms, int) and _is_int(atoms):
        atoms = range(atoms, atoms + 1)
    if not isinstance(atoms, range) or atoms.step != 1 or not atoms:
        raise InputError(f"atoms must be a number or a rising range, not {quoted(atoms)}")
    if atoms.start < 0 or atoms[-1] > box.area:
        wrong = atoms.start if atoms.start < 0 else atoms[-1]
        raise InputError(f"the {box} box holds 0 to {box.area} atoms, not {quoted(wrong)}")
    return atoms
