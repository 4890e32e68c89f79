"""Estimates against exact counts, wherever those can be had. Nothing is timed: CPython will do."""

from collections.abc import Iterator
from random import Random

from benchmarks.games import random_board, random_rays
from benchmarks.harness import options, quantile, table
from raybox import Candidates, Ray, Size
from raybox.counter import Estimate, surveying
from raybox.counter.estimate import Floor
from raybox.work import OverBudgetError, finish, within

SHARES_OF_RAYS = {
    "10x10-6": (0.05, 0.35),
    "12x12-8": (0.2, 0.55),
    "14x10-11": (0.35, 0.7),
    "20x12-15": (0.7, 1.0),
}
"""The part of a game in which the count is hard, but often within reach."""


def positions(name: str, steps: int, chance: Random) -> Iterator[tuple[list[Ray], int]]:
    """Random rays and their count, without end. Those that need more than `steps` are left out."""
    size = Size.named(name)
    while True:
        rays = list(random_rays(random_board(size, chance), chance))
        rays = rays[: round(len(rays) * chance.uniform(*SHARES_OF_RAYS[name]))]
        try:
            yield rays, finish(within(steps, Candidates(*size).observe_all(rays).summing())).count
        except OverBudgetError:
            continue


def summary(figures: list[tuple[Estimate | Floor, int]]) -> tuple[str, ...]:
    """How often ranges and floors hold the count, and how near they come."""
    ranges = [(own, count) for own, count in figures if isinstance(own, Estimate)]
    floors = [own.layouts / count for own, count in figures if isinstance(own, Floor)]
    held = sum(own.low <= count <= own.high for own, count in ranges)
    errors = [abs(own.layouts / count - 1) for own, count in ranges]
    return (
        f"{held} of {len(ranges)}",
        f"{quantile(errors, 0.5):.1%}" if errors else "",
        f"{sum(share <= 1 for share in floors)} of {len(floors)}",
        f"{quantile(floors, 0.5):.0%}" if floors else "",
    )


def main() -> None:
    """Forbid the exact count, and judge each position's first and last figure."""
    chosen = options(__doc__, positions=100, samples=36, steps=2_000_000)
    rows = []
    for name in SHARES_OF_RAYS:
        stages: dict[str, list[tuple[Estimate | Floor, int]]] = {"first": [], "last": []}
        counted = positions(name, chosen.steps, Random(chosen.seed))
        for _ in range(chosen.positions):
            rays, count = next(counted)
            reports: list[Estimate | Floor] = []
            candidates = Candidates(*Size.named(name)).observe_all(rays)
            finish(surveying(candidates, reports.append, 0, chosen.samples))
            stages["first"].append((reports[0], count))
            stages["last"].append((reports[-1], count))
        rows += [(name, stage, *summary(figures)) for stage, figures in stages.items()]
    ranges, floors = ("range holds", "median error"), ("at least holds", "median share found")
    table(("size", "figure", *ranges, *floors), *rows)
    print("A range claims to hold the count 95 times in 100, and an at least always.")


if __name__ == "__main__":
    main()
