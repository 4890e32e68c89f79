"""The par of each size in `raybox.app.analysis.usual_par`. Nothing is timed, so CPython will do."""

from statistics import median_low

from benchmarks.harness import table
from raybox import deal, par
from raybox.app.analysis.usual_par import USUAL_PARS
from raybox.rules import BY_PROBES, Costs

BOARDS = 31


def pars(size: str, costs: Costs) -> list[int]:
    """The pars of the same boards every time, lowest first."""
    return sorted(par(deal(size, f"usual par {n}").board, costs).score for n in range(BOARDS))


def main() -> None:
    """Print each median beside the figure that the game shows."""
    rows = []
    for (size, costs), shown in USUAL_PARS.items():
        scores, unit = pars(size, costs), "rays" if costs == BY_PROBES else "points"
        rows.append((size, unit, median_low(scores), shown, f"{scores[0]} to {scores[-1]}"))
    table(("size", "unit", f"median of {BOARDS} boards", "shown", "range"), *rows)


if __name__ == "__main__":
    main()
