"""What the player who always fires the best ray needs to prove one board. The par that the game
shows is another figure, for a whole size: see `raybox.puzzles.par`."""

from typing import NamedTuple

from raybox.boards import Board
from raybox.coach.advice import advising
from raybox.counter import Candidates
from raybox.rules import BY_POINTS, Costs, Ray
from raybox.work import Work, finish


class Par(NamedTuple):
    """The best-ray player's game."""

    score: int
    rays: list[Ray]
    counts: list[int | None]
    """The count before any ray, and after each."""
    exact: bool
    """False if any ray was chosen from an estimate."""


def finding_par(board: Board, costs: Costs, given: tuple[Ray, ...] = ()) -> Work[Par]:
    """After the `given` rays, fire best rays until none can tell more."""
    candidates = Candidates(*board.size).observe_all(given)
    counts: list[int | None] = []
    exact = True
    while True:
        advice = yield from advising(candidates, costs)
        counts.append(advice.layouts)
        exact &= advice.exact
        best = advice.best
        if best is None and (advice.exact or advice.forecasts or not candidates.unknown_ports):
            rays = list(candidates.rays)
            return Par(sum(costs.of(*ray) for ray in rays), rays, counts, exact)
        port = best.port if best else candidates.unknown_ports[0]
        candidates = candidates.observe(*board.ray(port))


def par(board: Board, costs: Costs = BY_POINTS) -> Par:
    """The best-ray player's game on `board`, scored by `costs`."""
    return finish(finding_par(board, costs))
