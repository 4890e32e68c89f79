"""Deal large boards with a proof, and count them late in a game.

Times are in units of the baseline's first ray on 8x8 with 5 atoms, in the same run.
"""

import sys
from pathlib import Path
from random import Random

from benchmarks.games import baseline_first_ray, random_rays
from benchmarks.harness import Python, Worker, against, chromium, options, quantile, table
from raybox import board_of
from raybox.modes.free import BIG_SIZES

CUSTOM_SIZES = ("16x16-12", "20x20-12", "16x16-16", "20x20-16", "12x12-20", "20x20-20")
SHARES = (0.9, 0.75, 0.5)
PATIENCE = 12
"""A count is dropped after this many units."""


def _row(python: Python, size: str, seeds: range, games: int, unit: float) -> list[str]:
    """Every board is counted with all its rays, and the first `games` with fewer too."""
    print(f"Measuring {size}...", file=sys.stderr)
    deals = [python.call("dealt", size, str(seed)) for seed in seeds]
    codes = [deal["code"] for deal in deals if deal["proof"] == "unique"]
    fired = [(code, list(random_rays(board_of(code), Random(code)))) for code in codes]
    whole = [python.call("counted", code, rays, PATIENCE * unit) for code, rays in fired]
    exact = []
    for share in SHARES:
        late = [(code, rays[: round(share * len(rays))]) for code, rays in fired[:games]]
        counts = [python.call("counted", *game, PATIENCE * unit)["count"] for game in late]
        exact.append(f"{sum(count is not None for count in counts)} of {len(counts)}")
    times = [deal["ms"] / unit for deal in deals]
    return [
        size,
        f"{len(codes)} of {len(deals)}",
        *(f"{quantile(times, share):.2f}" for share in (0.5, 0.95)),
        f"{sum(own['count'] == 1 for own in whole)} of {len(whole)}",
        f"{max((own['ms'] for own in whole), default=0) / unit:.2f}",
        *exact,
        f"{max(deal['pause'] for deal in deals):.0f}",
    ]


def main() -> None:
    """--seeds deals of each preset, --games of them with fewer rays, --custom of other sizes."""
    chosen = options(__doc__, seeds=100, games=10, custom=5)
    plan = dict.fromkeys(BIG_SIZES, chosen.seeds) | dict.fromkeys(CUSTOM_SIZES, chosen.custom)
    with chromium() as (browser, url):
        unit = baseline_first_ray(Worker(browser, url), Random(chosen.seed))
        python = Python(browser, url)
        python.call("exec", Path(__file__).with_name("measured_proofs.py").read_text("utf-8"))
        rows = [
            _row(python, size, range(chosen.seed, chosen.seed + seeds), chosen.games, unit)
            for size, seeds in plan.items()
            if seeds
        ]
        peak = python.megabytes()

    head = ("size", "proven", "deal, median", "95%", "all rays count 1", "slowest")
    shares = (f"exact with {share:.0%}" for share in SHARES)
    table((*head, *shares, "longest step of a deal, ms"), *rows)
    print(
        f"A unit is {unit:.0f} ms. Targets for presets: all proven, median 4, 95% within 12; "
        f"all count 1; 9 in 10 exact with 90%.\nPeak {peak:.0f} MB. Target {against(peak, 256)}."
    )


if __name__ == "__main__":
    main()
