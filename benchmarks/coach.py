"""How well the best-ray player does. Rays are counted in CPython, since nothing is timed."""

from collections.abc import Callable
from random import Random
from statistics import mean, stdev

from benchmarks.games import random_game
from benchmarks.harness import options, table
from raybox import BY_PROBES, Board, Candidates, Size, deal
from raybox.coach import Forecast, advising
from raybox.work import finish

FEW_ENOUGH = 300
"""The player who looks two rays ahead does so once this few candidates are left."""


def _one_ahead(candidates: Candidates) -> Forecast | None:
    return finish(advising(candidates, BY_PROBES)).best


def _two_ahead(candidates: Candidates) -> Forecast | None:
    """The ray that tells most together with the best ray after it; then, most by itself."""
    if candidates.count > FEW_ENOUGH:
        return _one_ahead(candidates)

    def worth(first: Forecast) -> tuple[float, float]:
        seconds = (
            (layouts, _one_ahead(candidates.observe(first.port, result)))
            for result, layouts in first.results.items()
            if layouts > 1
        )
        later = sum(layouts * second.bits for layouts, second in seconds if second) / first.total
        return round(first.bits + later, 9), round(first.bits, 9)

    forecasts = [Forecast(port, candidates.results(port)) for port in candidates.unknown_ports]
    return max((own for own in forecasts if len(own.results) > 1), key=worth, default=None)


def _rays_needed(board: Board, choose: Callable[[Candidates], Forecast | None]) -> int:
    candidates = Candidates(*board.size)
    while best := choose(candidates):
        candidates = candidates.observe(*board.ray(best.port))
    return len(candidates.rays)


def _strength(name: str, boards: int, chance: Random) -> list[str]:
    dealt = [deal(Size.named(name), str(chance.random())).board for _ in range(boards)]
    greedy, deeper = (
        [_rays_needed(board, way) for board in dealt] for way in (_one_ahead, _two_ahead)
    )
    gains = [two - one for one, two in zip(greedy, deeper, strict=True)]
    randomly = mean(len(random_game(board, chance)) for board in dealt)
    change = f"{mean(gains):+.2f} ± {2 * stdev(gains) / boards**0.5:.2f}"
    return [name, f"{randomly:.2f}", f"{mean(greedy):.2f}", f"{mean(deeper):.2f}", change]


def main() -> None:
    """Compare it with a random player, and with one who looks two rays ahead."""
    chosen = options(__doc__, boards=200)
    chance = Random(chosen.seed)
    means = [_strength(name, chosen.boards, chance) for name in ("6x6-3", "8x8-4", "8x8-5")]
    head = (f"mean rays to a proof, {chosen.boards} boards", "random", "best ray")
    table((*head, "two rays ahead", "change"), *means)


if __name__ == "__main__":
    main()
