"""The longest waits: for any request, for a hint and for a review; and the heap on the ladder."""

from random import Random

from benchmarks.games import HARD, baseline_first_ray, random_board, random_game
from benchmarks.harness import Python, Worker, against, chromium, options, quantile, table
from raybox.coach.effort import RANKS
from raybox.ladder.collection import entries
from raybox.modes.free import BIG_SIZES

ROUTES = [
    *("choose", "stats", "friends", "campaign", "workshop", "solver", "sheet", "sheet/hard/seed"),
    *("rules", "settings", "match", "learn/6", "lessons/crossing/9", "choose/ladder"),
    *("choose/daily", "ladder", "daily/fog", "daily/puzzle", "daily/logic", "daily/lastray"),
    *("campaign/whiteout", "campaign/eleven", "campaign/perjury", "campaign/nothing-to-go-on"),
    "play/YQJMP-BT3FV-8TD6W-H2W2G-A8010-T02SG-6K2PZ/lastray2",
    *(f"free/{size}" for size in (*BIG_SIZES, "20x20-20")),
]
_EARLY = 20


def main() -> None:
    """Each part has a worker of its own. Hints and reviews are asked for at once, with no time
    for the work that is usually done while the player thinks."""
    chosen = options(__doc__, games=40, puzzles=200)
    chance = Random(chosen.seed)
    boards = [random_board(HARD, chance) for _ in range(chosen.games)]
    games = [(sorted(board.layout), random_game(board, chance)) for board in boards]
    ranks = (RANKS[number % len(RANKS)] for number in range(chosen.puzzles))
    puzzles = [f"ladder/{chance.choice(entries(rank)).id}-0" for rank in ranks]
    with chromium() as (browser, url):
        unit = baseline_first_ray(Worker(browser, url), chance)
        longest = Python(browser, url).call("visiting", ROUTES)
        python = Python(browser, url)
        played = [python.call("coaching", *game, 0) for game in games]
        python = Python(browser, url)
        on_ladder, early = python.call("climbing", puzzles[:_EARLY]), python.megabytes()
        on_ladder += python.call("climbing", puzzles[_EARLY:])
        late = python.megabytes()
    rows = (
        (
            f"longest request or slice on each of {len(longest)} routes",
            list(longest.values()),
            0.25,
        ),
        ("a hint's first slide, 8x8-5", [ms for game in played for ms in game["hints"]], 1),
        ("a hint's first slide, on the ladder", on_ladder, 1),
        ("a review's first page", [game["opened"] for game in played], 1),
        ("a whole review, with its lesson and par", [game["review"] for game in played], None),
    )
    print(f"A unit is {unit:.0f} ms. The slowest route is {max(longest, key=longest.get)}.\n")
    table(
        ("in units", "median", "95%", "slowest", "target"),
        *(
            (
                name,
                *(f"{quantile(times, share) / unit:.2f}" for share in (0.5, 0.95, 1)),
                against(max(times) / unit, target) if target else "",
            )
            for name, times, target in rows
        ),
    )
    print(
        f"Python's heap is {early:.0f} MB after {_EARLY} puzzles, and {late:.0f} MB after "
        f"{len(puzzles)}. Target {against(late / early, 1.1)}."
    )


if __name__ == "__main__":
    main()
