"""Draw layouts, and keep the levels that suit a brief."""

from collections.abc import Iterator
from typing import NamedTuple

from raybox.chance import Chance
from raybox.counter import Candidates
from raybox.counter.known import Known
from raybox.rules import Layout, symmetries
from tools.levels.ideas import effort, ideas_of_steps, looks
from tools.levels.kinds import MAKERS, Brief, Draw, Found


class Rated(NamedTuple):
    """A level that suits its brief."""

    found: Found
    effort: int
    looks: int


def search(brief: Brief, draws: int, seed: str) -> Iterator[Rated]:
    """Those that need the brief's ideas, use none that it is without, and need no try."""
    chance, box = Chance(f"levels {seed}"), brief.size.box
    for _ in range(draws):
        draw = _draw(brief, chance)
        found = MAKERS[brief.kind](draw)
        if not found or found.ideas & brief.without or _has_a_spare_window(draw, found):
            continue
        seen = Candidates(*brief.size).knowing(draw.windows).observe_all(found.rays)
        found.ideas.update(ideas_of_steps(seen))
        if found.ideas & brief.without or not brief.needs <= found.ideas:
            continue
        if (work := effort(seen)) is not None:
            yield Rated(found, work + found.more_effort, looks(box, draw.layout, found.rays))


def _draw(brief: Brief, chance: Chance) -> Draw:
    layout, cells = _layout(brief, chance), range(brief.size.box.area)
    full = chance.choose(sorted(layout), brief.full_windows)
    empty = chance.choose((cell for cell in cells if cell not in layout), brief.empty_windows)
    return Draw(brief, layout, Known(frozenset(full), frozenset(empty)), chance)


def _layout(brief: Brief, chance: Chance) -> Layout:
    """One in four is symmetrical, which chance alone would hardly ever give."""
    box, (count,) = brief.size.box, chance.choose(brief.size.atoms, 1)
    mirrors = symmetries(box)
    while True:
        mirror = mirrors[0 if chance.below(4) else chance.below(len(mirrors))]
        layout: Layout = frozenset()
        while len(layout) < count:
            cell = chance.below(box.area)
            layout |= {cell, mirror.cells[cell]}
        if len(layout) == count:
            return layout


def _has_a_spare_window(draw: Draw, found: Found) -> bool:
    """Only a level whose rays are given can have one."""
    if not (draw.windows and found.level.clues):
        return False
    cells, fitting = draw.windows.cells, len(draw.fitting(found.rays, draw.brief.layouts))
    fewer = (Known.of([other for other in cells if other != cell]) for cell in cells)
    return any(
        len(draw._replace(windows=own).fitting(found.rays, fitting + 1)) == fitting for own in fewer
    )
