"""The counter against the JavaScript enumerator, on random games of 8x8 with 5 atoms."""

from random import Random

from benchmarks.games import HARD, baseline_game, random_board, random_game
from benchmarks.harness import Python, Worker, against, chromium, options, quantile, table


def _spread(by_game: list[tuple[float, float]], chance: Random) -> tuple[float, float]:
    """A bootstrap interval for the baseline's total time over Raybox's."""
    draws = (zip(*chance.choices(by_game, k=len(by_game)), strict=True) for _ in range(1000))
    ratios = [sum(theirs) / sum(ours) for ours, theirs in draws]
    return quantile(ratios, 0.025), quantile(ratios, 0.975)


def main() -> None:
    """Play the same games on both sides in turn, check that they agree, and print the ratios."""
    chosen = options(__doc__, games=200)
    chance = Random(chosen.seed)
    boards = [random_board(HARD, chance) for _ in range(chosen.games)]
    games = [random_game(board, chance) for board in boards]
    rays: list[tuple[float, float]] = []
    proofs: list[tuple[float, float]] = []
    by_game: list[tuple[float, float]] = []
    with chromium() as (browser, url):
        baseline, python = Worker(browser, url), Python(browser, url)
        idle = python.megabytes()
        for board, game in zip(boards, games, strict=True):
            theirs = baseline_game(baseline, board, game)
            ours = [*python.call("game", "hard", game), python.call("proof", sorted(board.layout))]
            for one, other in zip(ours, [*theirs["rays"], theirs["proof"]], strict=True):
                if (one["count"], one.get("lens")) != (other["count"], other.get("lens")):
                    raise SystemExit(f"The two disagree on {board} after {game}")
                (rays if "lens" in one else proofs).append((one["ms"], other["ms"]))
            by_game.append(
                (sum(own["ms"] for own in ours[:-1]), sum(own["ms"] for own in theirs["rays"]))
            )
        peak = python.megabytes()

    print(f"{len(games)} games, {len(rays)} rays, seed {chosen.seed}: all figures agree.\n")
    ours_by_ray, theirs_by_ray = zip(*rays, strict=True)
    ours_by_proof, theirs_by_proof = zip(*proofs, strict=True)
    rows = [
        ("count and lens after every ray, all games", sum(ours_by_ray), sum(theirs_by_ray), 25),
        ("slowest single ray", max(ours_by_ray), max(theirs_by_ray), 12),
        (
            "one uniqueness proof",
            sum(ours_by_proof) / len(games),
            sum(theirs_by_proof) / len(games),
            200,
        ),
    ]
    table(
        ("", "Raybox", "baseline", "ratio", "target"),
        *(
            (name, f"{a:,.1f} ms", f"{b:,.1f} ms", f"{b / a:.1f}x", against(b / a, target, True))
            for name, a, b, target in rows
        ),
    )
    low, high = _spread(by_game, chance)
    print(f"The first ratio's 95% interval, by bootstrap, is {low:.0f} to {high:.0f}.\n")
    print(
        f"Set-up, not timed above: stock Pyodide {python.set_up['boot']:.0f} ms, importing Raybox "
        f"{python.set_up['imports']:.0f} ms; the baseline {theirs['setUp']:.1f} ms.\n"
        f"Peak memory: Python's heap {peak:.0f} MB ({idle:.0f} MB when idle); "
        f"the baseline's survivors {theirs['bytes'] / 1e6:.0f} MB."
    )


if __name__ == "__main__":
    main()
