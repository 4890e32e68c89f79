"""How often short arguments explain a position or a wrong mark, and how long a step takes."""

from collections.abc import Sequence
from random import Random
from statistics import mean

from benchmarks.games import baseline_first_ray, random_game
from benchmarks.harness import Python, Worker, against, chromium, options, quantile, table
from benchmarks.wrong_marks import print_wrong_marks
from raybox import BY_PROBES, Board, Candidates, Ray, Size, deal, explain
from raybox.coach import Forecast, advising
from raybox.work import finish

SIZES = ("6x6-3", "8x8-4", "8x8-5")

Positions = dict[tuple[str, str], list[list[Ray]]]
"""By size and player, the rays that prove each board."""


def _best_game(board: Board, known: dict[tuple[Ray, ...], Forecast | None]) -> list[Ray]:
    """The best-ray player's rays. Games begin alike, so `known` keeps each position's choice."""
    candidates = Candidates(*board.size)
    while True:
        if candidates.rays not in known:
            known[candidates.rays] = finish(advising(candidates, BY_PROBES)).best
        if (best := known[candidates.rays]) is None:
            return list(candidates.rays)
        candidates = candidates.observe(*board.ray(best.port))


def proven_positions(boards: int, chance: Random) -> Positions:
    """Deal boards of each size, and let each player prove them."""
    positions: Positions = {}
    for size in SIZES:
        dealt = [deal(Size.named(size), str(chance.random())).board for _ in range(boards)]
        known: dict[tuple[Ray, ...], Forecast | None] = {}
        positions[size, "best"] = [_best_game(board, known) for board in dealt]
        positions[size, "random"] = [random_game(board, chance) for board in dealt]
    return positions


def _ease(size: str, games: Sequence[list[Ray]]) -> list[str]:
    solved = [explain(Candidates(*Size.named(size)).observe_all(rays)) for rays in games]
    short = 100 * mean(not any(step.is_try for step in steps) for steps in solved)
    later = [step for steps in solved for step in steps if step.kind != "doorway"]
    most = max(len(step.rays) for step in later)
    length = mean(map(len, solved))
    return [
        f"{short:.1f}% ({against(short, 95, at_least=True)})",
        f"{most} ({against(most, 3)})",
        f"{length:.2f} ({against(length, 8)})" if size == SIZES[-1] else f"{length:.2f}",
        f"{mean(step.sure for step in later):.0%}",
        f"{mean(len(step.rivals) <= 3 for step in later):.1%}",
    ]


def print_ease(positions: Positions) -> None:
    """Steps are counted in CPython, since they are the same everywhere."""
    head = ("size", "rays", "no try", "most rays in a step", "mean steps")
    rows = ([size, player, *_ease(size, games)] for (size, player), games in positions.items())
    table((*head, "sure", "at most 3 rivals"), *rows)


def print_times(positions: Positions, chance: Random) -> None:
    """Times are from a Chromium worker, for the way to each next atom."""
    with chromium() as (browser, url):
        bar = baseline_first_ray(Worker(browser, url), chance)
        python = Python(browser, url)
        rows = []
        for (size, player), games in positions.items():
            timed = [python.call("stepping", size, rays) for rays in games]
            times = [ms for game in timed for ms in game]
            ratio = quantile([max(game) for game in timed], 0.95) / bar
            spread = (f"{quantile(times, share):,.0f} ms" for share in (0.5, 0.95, 1))
            rows.append([size, player, *spread, f"{ratio:.2f} ({against(ratio, 1)})"])
    print(f"The baseline's first ray takes {bar:.0f} ms.\n")
    last = "a board's slowest, 95%, against that ray"
    table(("size", "rays", "median", "95%", "slowest", last), *rows)


def main() -> None:
    """Explain the same positions twice: to count the steps, and to time them."""
    chosen = options(__doc__, boards=200)
    chance = Random(chosen.seed)
    positions = proven_positions(chosen.boards, chance)
    print_ease(positions)
    print_wrong_marks(positions, Random(chosen.seed))
    print_times(positions, chance)


if __name__ == "__main__":
    main()
