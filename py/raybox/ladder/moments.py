"""A puzzle's moments: where the obvious reading is wrong, or one atom does much, or counting tells.

Each is an instance of an *idea*, and is computed from the rays' true paths. A puzzle is filed under
its strongest. The collection's puzzles are small enough for a view to compute their moments.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from raybox.coach import Way, way_in
from raybox.counter.partial import Partial
from raybox.kinds import SHOTS
from raybox.kinds.fire import open_rays
from raybox.puzzles import Puzzle
from raybox.rules import Box, Layout, Ray, disagreeing, trace
from raybox.work import finish

Idea = Literal[
    "ricochet",
    "echo",
    "busy-atom",
    "counting",
    "shadow",
    "false-corner",
    "false-lane",
    "long-way",
    "bank-shot",
    "honest-crook",
    "greed",
]
IDEAS: tuple[Idea, ...] = get_args(Idea)


class Moment(NamedTuple):
    """An idea, and the facts that show it in one puzzle."""

    idea: Idea
    strength: int
    """From 1 to 10. The ideas that players liked best in the campaign are the strongest."""
    ports: tuple[int, ...] = ()
    atom: int | None = None
    number: int = 0
    """How many turns, rays or atoms."""
    decoy: int | None = None
    """For greed: a shot with the most different results."""


@lru_cache(maxsize=8)
def moments_of(puzzle: Puzzle) -> tuple[Moment, ...]:
    """The strongest first. Mirror images have the same ideas, in the same order."""
    if puzzle.shots:
        found = _of_shots(puzzle)
    else:
        found = _of_open_ports(puzzle) if puzzle.rules.allows("fire") else _of_clues(puzzle)
    return tuple(sorted(found, key=lambda own: (-own.strength, IDEAS.index(own.idea))))


def moment_of_way(box: Box, way: Way) -> Moment | None:
    """What is surprising about one ray's path, if anything is."""
    ports, turns = (way.ray.port,), len(way.turns)
    if way.ray.kind == "hit":
        return Moment("ricochet", min(1 + 2 * turns, 8), ports, number=turns) if turns else None
    if way.shape == "gate":
        return Moment("echo", min(4 + 3 * turns, 10), ports, number=turns)
    if way.shape != "winding":
        return None
    if turns % 2:
        return Moment("false-corner", min(4 + turns, 10), ports, number=turns)
    is_opposite = trace(box, frozenset(), way.ray.port) == way.ray.result
    return Moment("false-lane" if is_opposite else "long-way", 9, ports, number=turns)


def _of_clues(puzzle: Puzzle) -> Iterator[Moment]:
    box, layout = puzzle.board.box, puzzle.board.layout
    ways = [way_in(box, layout, ray) for ray in puzzle.clues if ray != puzzle.lie]
    for way in ways:
        if moment := moment_of_way(box, way):
            yield moment
            if way.shape == "winding" and _is_lie_plain(puzzle):
                yield moment._replace(idea="honest-crook", strength=10)
    for atom in sorted(layout - puzzle.windows.atoms):
        yield from _of_atom(
            puzzle, atom, [way.ray for way in ways if atom in _met(box, layout, way)]
        )
    yield from _of_fog(puzzle)


def _met(box: Box, layout: Layout, way: Way) -> Layout:
    """The way's atoms. A way names only one of two atoms that stand beside its port."""
    if way.shape != "doorstep reflection":
        return way.atoms
    return frozenset(atom for atom in layout if not disagreeing(box, frozenset([atom]), [way.ray]))


def _is_lie_plain(puzzle: Puzzle) -> bool:
    """Whether the lie is a detour that one atom could explain, or none."""
    nothing_known = Partial.of(*puzzle.board.size, frozenset(), frozenset())
    lie = puzzle.lie
    return bool(lie and lie.kind == "detour" and any(nothing_known.ways(lie, 1)))


def _of_atom(puzzle: Puzzle, atom: int, rays: Sequence[Ray]) -> Iterator[Moment]:
    """`rays` are those that meet the atom."""
    box, ports = puzzle.board.box, tuple(ray.port for ray in rays)
    sides = {box.entry(port)[1] for ray in rays for port in ray.ports}
    if not rays:
        yield Moment("shadow", 5, atom=atom)
    elif len(rays) > 2 and len(sides) > 2:
        yield Moment("busy-atom", min(2 * len(rays) - 2, 8), atom=atom, number=len(rays))
    elif len(rays) == 2 and _is_found_by_counting(puzzle, atom, rays):
        yield Moment("counting", 5, ports, atom)


def _is_found_by_counting(puzzle: Puzzle, atom: int, rays: Sequence[Ray]) -> bool:
    """Whether, with the other atoms placed, each ray has several cells, and only one serves all."""
    box, others = puzzle.board.box, puzzle.board.layout - {atom}
    if len(puzzle.board.layout) < puzzle.board.atoms[-1] or disagreeing(box, others, rays) != rays:
        return False
    free = set(range(box.area)) - others
    one, other = (
        {cell for cell in free if trace(box, others | {cell}, ray.port) == ray.result}
        for ray in rays
    )
    return min(len(one), len(other)) > 2 and one & other == {atom}


def _of_fog(puzzle: Puzzle) -> Iterator[Moment]:
    if len(puzzle.board.layout) < puzzle.board.atoms[-1]:
        yield Moment("counting", 4, number=len(puzzle.board.layout))


def _of_open_ports(puzzle: Puzzle) -> Iterator[Moment]:
    """These hold whichever rays the player chose, since a ray counts only if a proof needs it."""
    box, layout = puzzle.board.box, puzzle.board.layout
    ports = [port for port in box.ports if port not in puzzle.sealed]
    ways = [way_in(box, layout, ray) for ray in open_rays(puzzle)]
    for way in ways:
        others = [own.ray for own in ways if own is not way]
        if (moment := moment_of_way(box, way)) and len(finish(puzzle.finding_layouts(others))) > 1:
            yield moment
    met = frozenset().union(*(_met(box, layout, way) for way in ways))
    in_sight = frozenset().union(*(met_first(box, layout, port) for port in ports))
    unseen = sorted(layout - in_sight - puzzle.windows.atoms)
    for atom in unseen:
        if atom in met:
            yield Moment("bank-shot", min(3 + 2 * len(unseen), 8), atom=atom)
        else:
            yield Moment("shadow", 5, atom=atom)
    yield from _of_fog(puzzle)


def met_first(box: Box, layout: Layout, port: int) -> Layout:
    """The atoms that a ray meets before it has turned."""
    way = way_in(box, layout, Ray(port, trace(box, layout, port)))
    if not way.turns:
        return _met(box, layout, way)
    row, column = way.turns[0]
    beside = (divmod(atom, box.width) for atom in way.atoms)
    diagonal = [(r, c) for r, c in beside if abs(r - row) == abs(c - column) == 1]
    return box.layout(diagonal)


def _of_shots(puzzle: Puzzle) -> Iterator[Moment]:
    """Those of the winning shots, and of the clues that take one way in every layout."""
    box, layouts = puzzle.board.box, SHOTS.fitting(puzzle, puzzle.clues)
    winners, certain = SHOTS.winning_ports(puzzle, puzzle.clues), frozenset.intersection(*layouts)
    results = [len({trace(box, layout, port) for layout in layouts}) for port in box.ports]
    if all(results[port] < max(results) for port in winners):
        yield Moment("greed", 10, tuple(winners), decoy=results.index(max(results)))
    turners = [{met_first(box, layout, port) for layout in layouts} for port in winners]
    if all(len(own) == 1 and min(own) and min(own) <= certain for own in turners):
        yield Moment("bank-shot", 8, (winners[0],), min(min(turners[0])))
    for ray in puzzle.clues:
        first, *others = (way_in(box, layout, ray) for layout in layouts)
        if all(way.atoms == first.atoms for way in others) and (own := moment_of_way(box, first)):
            yield own
