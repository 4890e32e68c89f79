"""What a ray costs as the box and its atoms grow. Also draws docs/cost.svg, with --plot 1."""

import sys
from itertools import islice
from random import Random
from typing import Any

from benchmarks.games import baseline_first_ray, random_board, random_game, random_rays
from benchmarks.harness import Python, Worker, against, chromium, options, quantile, table
from raybox import HIT, Size
from tools.machine import ROOT

EXACT = {"10x10-5": 20, "10x10-6": 30, "12x12-6": 6}
"""Games for each size."""
ESTIMATED = ("10x10-4-10", "12x12-8", "14x10-11", "20x12-15", "20x20-20")
SLICED = ("8x8-5", "10x10-6", "12x12-8", "14x10-11", "20x12-15", "20x20-20")
PATIENCE_MS = 2000
NO_LIMIT_MS = 600_000

Figures = list[dict[str, Any]]


def _row(name: str, figures: Figures, megabytes: float) -> list[str]:
    firsts = [float("inf") if own["first"] is None else own["first"] for own in figures]
    exact = [own["exact"] for own in figures if own["exact"] is not None]
    return [
        name,
        f"{Size.named(name.split()[0]).layouts:.1e}",
        str(len(figures)),
        *(f"{quantile(firsts, share):,.0f}" for share in (0.5, 0.95)),
        f"{len(exact) / len(figures):.0%}",
        f"{max(exact, default=0):,.0f}",
        f"{megabytes:.0f}",
    ]


def _plot(costs: dict[int, dict[int, float]], bar: float) -> None:
    import matplotlib.pyplot as pyplot

    pyplot.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "raybox"}
    figure, axes = pyplot.subplots(figsize=(6.4, 3.6), layout="constrained")
    for side, by_atoms in costs.items():
        axes.semilogy(list(by_atoms), list(by_atoms.values()), "o-", label=f"{side}×{side}")
    axes.axhline(bar, color="grey", linestyle="--", label="baseline's first ray, 8×8 with 5")
    axes.set(xlabel="atoms", ylabel="mean ms a ray, count and lens")
    axes.xaxis.get_major_locator().set_params(integer=True)  # type: ignore[call-arg]
    figure.legend(loc="outside upper center", frameon=False, ncols=3)
    figure.savefig(ROOT / "docs" / "cost.svg", metadata={"Date": None, "Creator": None})


def _mean_cost(python: Python, size: Size, chance: Random) -> float:
    games = [random_game(random_board(size, chance), chance) for _ in range(4)]
    times: list[float] = [
        ray["ms"] for game in games for ray in python.call("game", str(size), game)
    ]
    return sum(times) / len(times)


def _slices_row(python: Python, name: str, bar: float, chance: Random) -> list[str]:
    ports = chance.sample(Size.named(name).box.ports, 12)
    longest = python.call("slices", name, ports, PATIENCE_MS)
    units = max(longest.values()) / bar
    times = (f"{longest[work]:.0f}" for work in ("deal", "count", "hint"))
    return [name, *times, f"{units:.2f}", against(units, 0.15), f"{python.megabytes():.0f}"]


def main() -> None:
    """Each size gets a new worker, so that its peak memory is its own."""
    chosen = options(__doc__, plot=0)
    chance = Random(chosen.seed)
    rows, slow_rays = [], 0.0
    with chromium() as (browser, url):
        bar = baseline_first_ray(Worker(browser, url), chance)
        cases: dict[str, tuple[list[Any], int]] = {}
        for name, number in EXACT.items():
            boards = [random_board(Size.named(name), chance) for _ in range(number)]
            cases[name] = [random_game(board, chance) for board in boards], NO_LIMIT_MS
        cases["12x12-6 (six hits)"] = (
            [[(port, HIT) for port in (5, 18, 29, 42, 7, 16)]],
            NO_LIMIT_MS,
        )
        for name in ESTIMATED:
            boards = [random_board(Size.named(name), chance)]
            cases[name] = [list(islice(random_rays(b, chance), 12)) for b in boards], PATIENCE_MS
        cases["20x20-20 (left to run)"] = [cases["20x20-20"][0][0][:1]], NO_LIMIT_MS

        for name, (games, patience) in cases.items():
            print(f"Measuring {name}...", file=sys.stderr)
            python = Python(browser, url)
            size = name.split()[0]
            figures = [
                own for game in games for own in python.call("surveyed", size, game, patience)
            ]
            rows.append(_row(name, figures, python.megabytes()))
            if name == "10x10-6":
                slow_rays = quantile([own["exact"] for own in figures], 0.95)
            python.page.close()
        python = Python(browser, url)
        hints = python.call("hinted", "20x20-20", cases["20x20-20"][0][0][:4])
        hints_peak = python.megabytes()
        python = Python(browser, url)  # One for all sizes, as when a player goes from box to box.
        slices = [_slices_row(python, name, bar, Random(chosen.seed)) for name in SLICED]
        if chosen.plot:
            python = Python(browser, url)
            costs = {
                side: {n: _mean_cost(python, Size.of(side, side, n), chance) for n in range(2, 7)}
                for side in (6, 8, 10, 12)
            }
            _plot(costs, bar)

    head = ("size", "layouts", "rays", "first figure, median ms", "95%", "exact")
    table((*head, "slowest exact, ms", "peak MB"), *rows)
    head = ("longest slice in the app", "deal, ms", "count", "hint", "in units", "target")
    table((*head, "peak MB so far"), *slices)
    print(
        f"On 10x10-6, 95% of rays are exact within {slow_rays:.0f} ms: {slow_rays / bar:.2f} of "
        f"the baseline's first ray on 8x8-5 ({bar:.0f} ms). Target {against(slow_rays / bar, 1)}.\n"
        f"On 20x20-20, the first {len(hints)} hints take up to {max(hints):,.0f} ms each, "
        f"and a peak of {hints_peak:.0f} MB. Target {against(hints_peak, 256)}."
    )


if __name__ == "__main__":
    main()
