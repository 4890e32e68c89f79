"""Par: one fixed figure for each size, as in golf. So it gives nothing away.

Each figure is the median of `raybox.par` over the same 31 dealt boards.
`python build.py bench usual_par` works them out again.
"""

from raybox.boards import Size
from raybox.game import Scoring
from raybox.rules import BY_POINTS, BY_PROBES, Costs

USUAL_PARS: dict[tuple[str, Costs], int] = {
    ("6x6-3", BY_PROBES): 5,
    ("5x5-3", BY_POINTS): 7,
    ("6x6-3", BY_POINTS): 7,
    ("6x6-4", BY_POINTS): 9,
    ("8x8-3", BY_POINTS): 8,
    ("8x8-4", BY_POINTS): 11,
    ("8x8-5", BY_POINTS): 12,
    ("8x8-3-5", BY_POINTS): 13,
}


def usual_par(size: Size, costs: Costs) -> int | None:
    """None for a size that has no figure."""
    return USUAL_PARS.get((str(size), costs))


def par_of(size: Size, scoring: Scoring) -> int | None:
    """A game's par: its level's own, or else its size's."""
    return scoring.twist.par or usual_par(size, scoring.costs) if scoring.has_par else None
