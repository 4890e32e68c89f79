"""Thinking on the board: rays drawn through the player's own marks, and what the lens adds."""

from functools import lru_cache
from typing import NamedTuple

from raybox.app.protocol.boards import PathView
from raybox.app.ui.boards import path_view
from raybox.coach import finding_ways
from raybox.counter import Candidates
from raybox.counter.partial import Partial
from raybox.game import Game
from raybox.rules import HIT, Box, Layout, Ray, disagreeing
from raybox.shares import percent
from raybox.work import OverBudgetError, Work, within

_STEPS = 2_000_000
_MOST_WAYS = 3


def explained(game: Game) -> list[Ray]:
    """The rays that the atom marks send where they went. With no marks, none is."""
    return _explained(game.board.box, game.marked("atom"), game.rays)


@lru_cache(maxsize=1)  # The board, the title and the note of one view all ask.
def _explained(box: Box, guess: Layout, rays: tuple[Ray, ...]) -> list[Ray]:
    wrong = disagreeing(box, guess, rays) if guess else rays
    return [ray for ray in rays if ray not in wrong]


class LikelyWays(NamedTuple):
    """A ray's likeliest ways, the likeliest first."""

    paths: list[PathView]
    shares: list[str]


def finding_likely_ways(candidates: Candidates, port: int) -> Work[LikelyWays]:
    """None are found if that takes too long. Ways that draw the same line count as one.

    Those under 1% are left out."""
    try:
        ways = yield from within(_STEPS, finding_ways(candidates, port))
    except OverBudgetError:
        ways = []
    layouts = dict.fromkeys((way.path for way in ways), 0)
    for way in ways:
        layouts[way.path] += way.layouts or 0
    found, taken = LikelyWays([], []), set[tuple[float, float]]()
    for trail in sorted(layouts, key=lambda own: -layouts[own])[:_MOST_WAYS]:
        if found.paths and 100 * layouts[trail] < candidates.count:
            break
        share = f"{percent(layouts[trail], candidates.count)}%"
        line = path_view(candidates.box, port, trail, "likely")
        # Its label goes where it has left the likelier ways.
        inside = line["points"][1 : None if trail.result == HIT else -1]
        own = [place for place in inside if place not in taken] or inside
        row, column = own[-1 if trail.result == HIT else len(own) // 2]
        labels = [path["label"]["at"] for path in found.paths]
        while any(abs(row - at[0]) < 0.5 and abs(column - at[1]) < 2 for at in labels):
            row += 0.5 if 2 * own[0][0] < candidates.box.height else -0.5
        line["label"] = {"text": share, "at": (row, column)}
        taken.update(inside)
        found.paths.append(line)
        found.shares.append(share)
    return found


def counting_fits(candidates: Candidates, atoms: Layout, empties: Layout) -> Work[int | None]:
    """How many candidates agree with these marks, unless that takes too long."""
    marked = Partial.of(candidates.box, candidates.atoms, atoms, empties)
    try:
        return (yield from within(_STEPS, marked.counting(candidates.rays)))
    except OverBudgetError:
        return None
