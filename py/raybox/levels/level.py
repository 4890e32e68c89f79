"""A level as it is written down, and the puzzle that it stands for."""

from functools import cache
from typing import NamedTuple

from raybox.boards import Board, Size
from raybox.counter.known import Known
from raybox.kinds import KINDS
from raybox.messages import Words
from raybox.puzzles import Puzzle
from raybox.rules import HIT, Box, Ray


class Level(NamedTuple):
    """Cells and ports go by their names, with spaces between."""

    id: str
    """Part of its route and its saves. So it never changes, and nor does its puzzle."""
    name: Words
    kind: str
    size: str
    layout: str
    """The answer. For `shots` and `build`, any layout that fits."""
    closing: Words
    """What makes it tick, to be read once it is over."""
    clues: str = ""
    """The ports of the true rays that are shown."""
    lie: str = ""
    """The false ray, such as `top-C=H`, `top-C=R` or `top-C=left-2`."""
    sealed: str = ""
    """Ports, or whole sides such as `top`."""
    windows: str = ""
    shots: int = 0
    par: int = 0
    introduction: Words = ""
    """For the level that brings a new idea: that idea, for whoever has skipped the lesson."""

    @property
    def puzzle(self) -> Puzzle:
        """What is played."""
        return _puzzle_of(self)


class Chapter(NamedTuple):
    """One idea: the lessons that open it, by name, and its levels."""

    title: Words
    lessons: tuple[str, ...]
    levels: tuple[Level, ...]


@cache
def _puzzle_of(level: Level) -> Puzzle:
    size = Size.named(level.size)
    box, lie = size.box, ray_named(size.box, level.lie) if level.lie else None
    layout, windows = (
        frozenset(map(box.cell_named, names.split())) for names in (level.layout, level.windows)
    )
    clues = [*map(box.port_named, level.clues.split()), *([lie.port] if lie else [])]
    return Puzzle(
        KINDS[level.kind],
        Board(size, layout, tuple(sorted(clues))),
        KINDS[level.kind].rule_sets[0],
        ports_named(box, level.sealed),
        Known.seen_in(layout, windows),
        level.shots,
        lie,
        level.par,
    )


def ports_named(box: Box, names: str) -> frozenset[int]:
    """The ports that are named, and all those of a side that is."""
    sides = [name for name in names.split() if "-" not in name]
    ports = {box.port_named(name) for name in names.split() if name not in sides}
    return frozenset(ports | {p for p in box.ports if box.port_name(p).split("-")[0] in sides})


def ray_named(box: Box, text: str) -> Ray:
    """The ray that is written as `top-C=H`, `top-C=R` or `top-C=left-2`."""
    start, _, end = text.partition("=")
    port = box.port_named(start)
    return Ray(port, HIT if end == "H" else port if end == "R" else box.port_named(end))
