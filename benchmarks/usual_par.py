"""The par of each size in `raybox.puzzles.par`. Nothing is timed, so CPython will do."""

from statistics import median_low

from benchmarks.harness import table
from raybox import Board, Size
from raybox.kinds import FIRE
from raybox.puzzles import Puzzle
from raybox.puzzles.par import USUAL_PARS
from raybox.rules import BY_PROBES, Costs
from tools.pars import best_scores, fair_par


def closed_box(size: str, costs: Costs) -> Puzzle:
    """A puzzle of that size, with nothing shown."""
    rules = next(own for own in FIRE.rule_sets if own.costs == costs)
    return Puzzle(FIRE, Board(Size.named(size), frozenset()), rules)


def main() -> None:
    """Print each figure beside the one that the game shows."""
    rows = []
    for (size, costs), shown in USUAL_PARS.items():
        box, unit = closed_box(size, costs), "rays" if costs == BY_PROBES else "points"
        scores = best_scores(box)
        rows.append(
            (size, unit, fair_par(box), shown, median_low(scores), f"{scores[0]} to {scores[-1]}")
        )
    table(("size", "unit", "nine boards in ten", "shown", "median", "range"), *rows)


if __name__ == "__main__":
    main()
