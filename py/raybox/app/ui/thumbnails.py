"""Small pictures of boards. None shows more of a board than the player has seen."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from raybox.app.protocol.boards import Thumbnail
from raybox.app.ui.boards import paths_through
from raybox.boards import Size
from raybox.errors import InputError
from raybox.game import Game, Record
from raybox.modes.mode import Example
from raybox.rules import Box, Layout, Ray, disagreeing, trace

_KIND_EXAMPLES = {
    "read": Example(5, "A1 E3 C5", "top-D right-3 bottom-A"),
    "build": Example(5, "C1 C4", "right-2 bottom-C"),
    "shots": Example(5, "D3 A1", "top-C right-3"),
    "liar": Example(5, "A3 D3", "top-B bottom-C left-2"),
}


def thumbnail(box: Box, atoms: Layout, rays: Sequence[Ray], is_traced: bool = False) -> Thumbnail:
    """These atoms and markers. With `is_traced`, each ray that they explain has its path."""
    true = [ray for ray in rays if is_traced and not disagreeing(box, atoms, [ray])]
    return {
        "width": box.width,
        "height": box.height,
        "atoms": box.cells(atoms),
        "markers": [(*box.entry(port)[0], ray.kind) for ray in rays for port in ray.ports],
        "paths": paths_through(box, atoms, true),
    }


def _traced(box: Box, atoms: Layout, ports: Iterable[int]) -> Thumbnail:
    return thumbnail(box, atoms, [Ray(port, trace(box, atoms, port)) for port in ports], True)


def closed_box(box: Box) -> Thumbnail:
    """A box with nothing on it."""
    return thumbnail(box, frozenset(), ())


def unplayed(size: Size) -> Thumbnail:
    """A closed box that shows how many atoms it hides."""
    return {**closed_box(size.box), "pips": (size.atoms[0], size.atoms[-1])}


def as_it_stands(game: Game) -> Thumbnail:
    """A game in play: its markers, and the player's own atom marks."""
    return thumbnail(game.board.box, game.marked("atom"), game.rays)


def last_position(record: Record) -> tuple[Layout, tuple[Ray, ...]]:
    """The layout that a game ended on, and the rays that go with it."""
    puzzle = record.puzzle
    if puzzle.kind.hides_a_layout:
        return puzzle.board.layout, record.rays()
    if record.is_solved:
        return record.marked(), record.rays()
    return puzzle.board.layout, puzzle.clues


@lru_cache(maxsize=128)
def as_it_ended(record: Record) -> Thumbnail | None:
    """The open box, with the path of each ray. None if the record is damaged."""
    try:
        return thumbnail(record.board.box, *last_position(record), True)
    except InputError:
        return None


def days_in_a_row(days: int) -> Thumbnail:
    """A calendar that gains an atom with each day of a streak, until it is full."""
    box = Box(7, 5)
    return {**thumbnail(box, frozenset(range(min(days, box.area))), ()), "isCalendar": True}


def of_kind(kind: str) -> Thumbnail:
    """The picture that stands for a kind of the puzzle of the day, whatever its board."""
    return drawn(_KIND_EXAMPLES[kind])


@lru_cache(maxsize=32)
def drawn(example: Example) -> Thumbnail:
    """A board that stands for a way to play, or a lesson."""
    box = Box(example.side, example.side)
    atoms = frozenset(map(box.cell_named, example.atoms.split()))
    picture = _traced(box, atoms, map(box.port_named, example.ports.split()))
    return picture if example.is_open else {**picture, "atoms": [], "paths": []}
