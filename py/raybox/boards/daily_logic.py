"""The daily logic puzzle: one for each date, harder from Monday to Sunday.

A date's puzzle must never change. So all that decides it is here: seeded draws, and questions with
exact answers. It uses no budget, and nothing of the coach, since both may be tuned.

A puzzle is kept if it can be solved ray by ray. Each step takes a ray's true way, the one that the
hidden layout gives it. That way's *rivals* are the ray's other ways that need no more new atoms. A
step is plain if it has no rival. It is a *ruling out* if it has a few, and one other ray breaks
them all. The day of the week sets the size, and how many steps must be of that harder kind.
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from raybox.boards.board import Board, Size
from raybox.chance import Chance
from raybox.counter import all_rays, finding_layouts
from raybox.counter.partial import Partial
from raybox.rules import Ray
from raybox.work import Work


class Weekday(NamedTuple):
    """What a day of the week asks of its puzzles."""

    size: Size
    rulings_out: range


WEEK = (
    Weekday(Size.of(5, 5, 3), range(1)),
    Weekday(Size.of(6, 6, 3), range(1)),
    Weekday(Size.of(6, 6, 4), range(1)),
    Weekday(Size.of(6, 6, 4), range(1, 2)),
    Weekday(Size.of(7, 7, 4), range(1, 3)),
    Weekday(Size.of(7, 7, 5), range(2, 4)),
    Weekday(Size.of(8, 8, 5), range(2, 6)),
)
_MOST_RIVALS = 3
_MOST_NEW_ATOMS = 2


class _Choice(NamedTuple):
    ray: Ray
    way: Partial
    rivals: list[Partial]


def making_daily_puzzle(day: date) -> Work[Board]:
    """The first of the date's draws that has one answer, and suits its day of the week."""
    size, wanted = WEEK[day.weekday()]
    chance = Chance(f"daily logic {day.isoformat()}")
    while True:
        board = Board(size, frozenset(chance.choose(range(size.box.area), size.atoms[0])))
        rays = all_rays(board.box, board.layout)
        rays = chance.choose(rays, len(rays))
        # A detour says much by itself, so a harder puzzle drops those first, and an easier last.
        rays.sort(key=lambda ray: (ray.kind == "detour") != bool(wanted[0]))
        if (yield from _rating(board, rays, wanted[-1])) is None:
            continue
        for ray in list(rays):
            rest = [other for other in rays if other != ray]
            if (yield from _rating(board, rest, wanted[-1])) is not None:
                rays = rest
        if (yield from _rating(board, rays, wanted[-1])) in wanted:
            return board._replace(clues=tuple(sorted(ray.port for ray in rays)))


def _rating(board: Board, rays: list[Ray], most: int) -> Work[int | None]:
    """How many rulings out it takes. None if that is over `most`, or another layout fits too."""
    box, nothing = board.box, frozenset[int]()
    truth = Partial.of(box, board.atoms, board.layout, frozenset(range(box.area)))
    doorways = (box.layout(_doorway(board, port)) for ray in rays for port in _doors(ray))
    known, rulings_out = Partial.of(box, board.atoms, nothing, nothing.union(*doorways)), 0
    while known.placed != truth.placed:
        yield 10 * len(rays)
        rivalled = []
        for choice in _choices(rays, known, truth):
            if not choice.rivals:
                known = choice.way
                break
            rivalled.append(choice)
        else:
            way = (yield from _ruling_out(rivalled, rays)) if rulings_out < most else None
            if way is None:
                return None
            known, rulings_out = way, rulings_out + 1
    fitting = yield from finding_layouts(box, board.atoms, rays, 2)
    return rulings_out if len(fitting) == 1 else None


def _doors(ray: Ray) -> tuple[int, ...]:
    return (ray.port, ray.result) if ray.kind == "detour" else ()


def _doorway(board: Board, port: int) -> list[tuple[int, int]]:
    (row, column), (down, right) = board.box.entry(port)
    places = ((row + down + side * right, column + right + side * down) for side in (-1, 0, 1))
    return [place for place in places if board.box.holds(*place)]


def _choices(rays: list[Ray], known: Partial, truth: Partial) -> Iterator[_Choice]:
    """The rays that place an atom and have few rivals; those that need fewer atoms first."""
    for atoms in range(1, _MOST_NEW_ATOMS + 1):
        unsettled = []
        for ray in rays:
            ways = list(known.ways(ray, atoms))
            true = next((way for way in ways if way.holds_all_of(truth)), None)
            if true is None:
                unsettled += [ray] if len(ways) <= _MOST_RIVALS else []
            elif true.placed != known.placed and len(ways) <= _MOST_RIVALS + 1:
                yield _Choice(ray, true, [way for way in ways if way != true])
        rays = unsettled


def _ruling_out(choices: list[_Choice], rays: list[Ray]) -> Work[Partial | None]:
    """The first true way whose rivals are all broken by one other ray."""
    for ray, way, rivals in choices:
        for other in (own for own in rays if own != ray):
            if not any(rival.can_give(other) for rival in rivals):
                return way
        yield 10 * len(rays)
    return None
