"""Raybox as the seeker. It is given a size and results, and never a board."""

from raybox.boards import Size
from raybox.coach import advising
from raybox.counter import Candidates
from raybox.game import marks_move
from raybox.rules import BY_POINTS, Ray
from raybox.work import Work


def choosing_moves(size: Size, rays: tuple[Ray, ...]) -> Work[tuple[str, ...]]:
    """The best ray, or its answer once no ray can tell more."""
    candidates = Candidates(*size).observe_all(rays)
    advice = yield from advising(candidates, BY_POINTS)
    if advice.best:
        return (f"F{advice.best.port}",)
    return marks_move(dict.fromkeys(sorted(next(candidates.layouts())), "atom")), "C"
