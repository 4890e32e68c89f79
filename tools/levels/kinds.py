"""For each kind of level, the way from a random layout to a sound level with no spare clue."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from raybox.boards import Size
from raybox.boards.notation import ray_text
from raybox.chance import Chance
from raybox.coach import advising, way_in
from raybox.counter import Candidates, all_rays, finding_layouts
from raybox.counter.known import Known
from raybox.counter.shots import Patterns
from raybox.levels.level import Level, ports_named
from raybox.levels.twist import Kind
from raybox.rules import BY_PROBES, Layout, Ray, ports_clash, trace
from raybox.work import finish
from tools.levels.ideas import ideas_of_ray, ideas_of_rays


class Brief(NamedTuple):
    """What is asked of a level."""

    kind: Kind
    size: Size
    needs: frozenset[str] = frozenset()
    without: frozenset[str] = frozenset()
    sealed: str = ""
    full_windows: int = 0
    empty_windows: int = 0
    shots: int = 0
    layouts: int = 1
    """The most that may fit the clues of `shots` or `build`."""


class Draw(NamedTuple):
    """One layout to make a level from."""

    brief: Brief
    layout: Layout
    windows: Known
    chance: Chance

    def fitting(self, rays: Sequence[Ray], most: int = 2) -> list[Layout]:
        """Up to `most` layouts that fit `rays` and the windows."""
        if ports_clash(rays):
            return []
        return finish(finding_layouts(*self.brief.size, rays, most, known=self.windows))

    def rays(self) -> list[Ray]:
        """The rays that the brief allows. Those with an idea that it needs come last."""
        box, brief = self.brief.size.box, self.brief
        ideas = {ray: ideas_of_ray(box, self.layout, ray) for ray in all_rays(box, self.layout)}
        allowed = [ray for ray, own in ideas.items() if not own & brief.without]
        shuffled = self.chance.choose(allowed, len(allowed))
        return sorted(shuffled, key=lambda ray: bool(ideas[ray] & brief.needs))

    def found(self, rays: Sequence[Ray], is_shown: bool = True) -> "Found":
        """The level with these rays."""
        brief, box = self.brief, self.brief.size.box
        clues = sorted(ray.port for ray in rays if is_shown)
        level = Level(
            *("", "", brief.kind, str(brief.size), " ".join(box.cell_names(self.layout)), ""),
            clues=" ".join(map(box.port_name, clues)),
            sealed=brief.sealed,
            windows=" ".join(box.cell_names(self.windows.atoms | self.windows.empties)),
            shots=brief.shots,
        )
        return Found(level, list(rays), ideas_of_rays(box, self.layout, rays))


class Found(NamedTuple):
    """A level that has no id, name or closing line yet."""

    level: Level
    rays: list[Ray]
    """The true rays that a player reasons from."""
    ideas: set[str]
    more_effort: int = 0
    """What its kind asks beyond the steps that place the atoms."""


def _thinned(rays: list[Ray], is_enough: Callable[[list[Ray]], bool]) -> list[Ray] | None:
    """Without each ray that is spare. None if even all are not enough."""
    if not is_enough(rays):
        return None
    for ray in list(rays):
        if is_enough(rest := [other for other in rays if other != ray]):
            rays = rest
    return rays


def _read(draw: Draw) -> Found | None:
    rays = _thinned(draw.rays(), lambda some: len(draw.fitting(some)) == 1)
    return draw.found(rays) if rays else None


def _fire(draw: Draw) -> Found | None:
    """Its rays are Raybox's own, and par is one more."""
    size, layout = draw.brief.size, draw.layout
    ports = set(size.box.ports) - ports_named(size.box, draw.brief.sealed)
    rays = {port: Ray(port, trace(size.box, layout, port)) for port in ports}
    if len(draw.fitting(list(rays.values()))) > 1:
        return None
    seen = Candidates(*size).knowing(draw.windows)
    while best := finish(advising(seen, BY_PROBES, among=ports & set(seen.unknown_ports))).best:
        seen = seen.observe(*rays[best.port])
    found = draw.found(seen.rays, is_shown=False)
    return found._replace(level=found.level._replace(par=len(seen.rays) + 1))


def _build(draw: Draw) -> Found | None:
    box, atoms = draw.brief.size

    def is_enough(some: list[Ray]) -> bool:
        fewer = finding_layouts(box, range(atoms[0]), some, 1, known=draw.windows)
        is_tight = len(draw.fitting(some, draw.brief.layouts + 1)) <= draw.brief.layouts
        return is_tight and not finish(fewer)

    rays = _thinned(draw.rays(), is_enough)
    return draw.found(rays) if rays else None


def _liar(draw: Draw) -> Found | None:
    """The lie is what the ray would do if one atom were elsewhere, so it looks like any other."""
    box, layout, chance = draw.brief.size.box, draw.layout, draw.chance
    moved = layout ^ {*chance.choose(sorted(layout), 1), chance.below(box.area)}
    false = [ray for ray in all_rays(box, moved) if trace(box, layout, ray.port) != ray.result]
    if not false:
        return None
    (lie,) = chance.choose(false, 1)

    def is_enough(true: list[Ray]) -> bool:
        swapped = ([lie, *(own for own in true if own != ray)] for ray in true)
        return len(draw.fitting(true)) == 1 and not any(draw.fitting(own, 1) for own in swapped)

    rays = _thinned([ray for ray in draw.rays() if not {*ray.ports} & {*lie.ports}], is_enough)
    if not rays:
        return None
    clashes = [
        few
        for count in (1, 2)
        for few in combinations(rays, count)
        if not draw.fitting([lie, *few], 1)
    ]
    # A few rays at a time must be enough to corner the liar, or no hint could be checked by eye.
    if not clashes or set.intersection(*map(set, clashes)) or not draw.fitting([lie], 1):
        return None
    found = draw.found(rays)
    level = found.level._replace(lie=ray_text(box, lie))
    return found._replace(level=level, more_effort=4 * len(clashes[0]) + len(rays))


def _shots(draw: Draw) -> Found | None:
    brief, box = draw.brief, draw.brief.size.box

    def is_enough(some: list[Ray]) -> bool:
        layouts = draw.fitting(some, brief.layouts + 1)
        in_doubt = brief.size.atoms[-1] - len(frozenset.intersection(*layouts))
        return len(layouts) <= brief.layouts and in_doubt <= min(brief.shots, 2)

    if (rays := _thinned(draw.rays(), is_enough)) is None:
        return None
    layouts = draw.fitting(rays, brief.layouts)
    patterns, certain = Patterns(box, layouts), frozenset.intersection(*layouts)
    if 2 * len(layouts) <= brief.layouts + 1 or patterns.all.bit_count() < len(layouts):
        return None
    if finish(patterns.finding_fewest(patterns.all, brief.shots)) != brief.shots:
        return None
    winners = finish(patterns.finding_ports(patterns.all, brief.shots))
    if len(winners) > 3:
        return None
    found, results = draw.found(rays), [len(patterns.split(patterns.all, p)) for p in box.ports]
    if all(way_in(box, certain, Ray(port, trace(box, certain, port))).turns for port in winners):
        found.ideas.add("ricochet")
    if all(results[port] < max(results) for port in winners):
        found.ideas.add("greedy fails")
    return found._replace(more_effort=brief.shots * len(layouts))


MAKERS: dict[Kind, Callable[[Draw], Found | None]] = {
    "read": _read,
    "fire": _fire,
    "sealed": _fire,
    "build": _build,
    "liar": _liar,
    "shots": _shots,
}
