"""Par: one fixed figure for each size, as in golf. So it gives nothing away.

Each figure is what Raybox's best rays achieve on nine boards in ten. `tools/pars.py` has the
method, and `python build.py bench usual_par` works the figures out again.
"""

from raybox.boards import Size
from raybox.puzzles.value import Puzzle
from raybox.rules import BY_POINTS, BY_PROBES, Costs

USUAL_PARS: dict[tuple[str, Costs], int] = {
    ("6x6-3", BY_PROBES): 7,
    ("5x5-3", BY_POINTS): 8,
    ("6x6-3", BY_POINTS): 9,
    ("6x6-4", BY_POINTS): 11,
    ("8x8-3", BY_POINTS): 10,
    ("8x8-4", BY_POINTS): 12,
    ("8x8-5", BY_POINTS): 15,
    ("8x8-3-5", BY_POINTS): 16,
}


def usual_par(size: Size, costs: Costs) -> int | None:
    """None for a size that has no figure."""
    return USUAL_PARS.get((str(size), costs))


def par_of(puzzle: Puzzle) -> int | None:
    """A game's par: its puzzle's own, or else that of a closed box of its size."""
    usual = usual_par(puzzle.board.size, puzzle.rules.costs) if puzzle.is_bare else None
    return puzzle.par or usual
