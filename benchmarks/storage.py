"""Ten years of four dailies a day: the room that they take, and what a move costs beside them."""

from datetime import date, timedelta
from itertools import islice
from random import Random
from statistics import median
from time import time

from playwright.sync_api import Browser, Page

from benchmarks.games import random_board, random_rays
from benchmarks.harness import against, chromium, options, table
from benchmarks.page import READY, TIMING
from raybox.backups.kinds import profile_in
from raybox.boards import TIERS
from raybox.game import Game, Slot, Stamp, begin
from raybox.modes.daily import Daily

SAFARI_QUOTA = 5 * 2**20 // 2
"""In characters, if each takes two of 5 MB's bytes, which is the least that any browser gives."""

_MARKS = """async () => {
    const start = performance.now();
    for (const cell of document.querySelectorAll("[data-cell]")) {
        const state = cell.dataset.mark ? ":not([data-mark])" : "[data-mark]";
        cell.click();
        await when(`[data-cell="${cell.dataset.cell}"]${state}`);
    }
    return (performance.now() - start) / 64;
}"""


def history(days: int, chance: Random) -> dict[str, str]:
    """What storage holds after every daily of the last `days` days was solved in 14 rays."""
    profile = profile_in({})
    for ago in range(days, 0, -1):
        now = Stamp(int(time()) - 86_400 * ago, 0)
        for tier, size in TIERS.items():
            board = random_board(size, chance)
            moves = [f"F{ray.port}" for ray in islice(random_rays(board, chance), 14)]
            moves += [*(f"A{cell}" for cell in board.layout), "C"]
            slot = Slot(Daily.name, tier, date.today() - timedelta(ago))
            game = Game(
                f"{chance.getrandbits(40):010x}", slot, Daily.scoring, board, "unique", now, 0
            )
            game = begin(game, moves)
            profile = profile.with_game(game, now.seconds)
            # Odds of the usual length, so that nothing is left to judge in the background.
            profile = profile.with_record(profile.record_of(game)._replace(odds="1/12"))
    return dict(profile.storage.texts)


def _device(browser: Browser, url: str, texts: dict[str, str]) -> tuple[Page, float]:
    page = browser.new_page()
    page.add_init_script(TIMING)
    page.goto(f"{url}dist/#/rules")
    page.wait_for_selector(f"{READY}[data-offline=ready]")
    page.wait_for_timeout(2000)
    page.evaluate("texts => { Object.assign(localStorage, texts) }", texts)
    page.goto("about:blank")
    page.goto(f"{url}dist/#/daily/hard", wait_until="commit")
    started = page.evaluate("when", READY)
    page.wait_for_timeout(3000)
    return page, started


def main() -> None:
    """Moves alternate between the two devices, so that both meet the same noise."""
    chosen = options(__doc__, days=3650)
    texts = history(chosen.days, Random(chosen.seed))
    size = sum(len(key) + len(text) for key, text in texts.items())
    with chromium() as (browser, url):
        (new, new_start), (old, old_start) = (_device(browser, url, own) for own in ({}, texts))
        rounds = [(new.evaluate(_MARKS), old.evaluate(_MARKS)) for _ in range(9)]
        old.evaluate("location.hash = '#/stats/daily'")
        old.get_by_text(f"{4 * chosen.days:,}").first.wait_for()
    first, last = (median(times) for times in zip(*rounds, strict=True))
    print(
        f"{4 * chosen.days:,} games take {size:,} characters in {len(texts)} keys: "
        f"{size / SAFARI_QUOTA:.2f} of the smallest quota. "
        f"Target {against(size / SAFARI_QUOTA, 1)}.\n"
    )
    table(
        ("", "first day", "ten years on", "ratio"),
        ("a move, click to screen", f"{first:.2f} ms", f"{last:.2f} ms", f"{last / first:.2f}"),
        (
            "a return visit's start",
            f"{new_start:.0f} ms",
            f"{old_start:.0f} ms",
            f"{old_start / new_start:.2f}",
        ),
    )


if __name__ == "__main__":
    main()
