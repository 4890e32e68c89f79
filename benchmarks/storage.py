"""Three years of play against a new player: the room that it takes, and what it slows."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median
from time import time

from playwright.sync_api import Browser, Page

from benchmarks.harness import against, chromium, command_line, table
from benchmarks.long_play import RESULTS, TABLES, UNFINISHED, long_store, short_store
from benchmarks.page import READY, TIMING
from raybox.boards import daily
from raybox.game import Stamp

SAFARI_QUOTA = 5 * 2**20 // 2
"""In characters, if each takes two of 5 MB's bytes, which is the least that any browser gives."""

_START, _CHECK, _STATISTICS = "a return visit's start on Today", "Check", "Statistics complete"
_PAINT, _MOVE = "Today painted", "a move"
_FIRST_START = "the first start with these saves"
_TARGETS = {_FIRST_START: 1.2, _START: 1.2, _CHECK: 2, _STATISTICS: 2}
_SETTLING_MS = 3000

Times = dict[str, float]
"""In milliseconds."""

_STARTS = f"window.starts = Promise.all([when('.tile'), when('{READY} .tile')]);"
_STORE = "texts => { localStorage.clear(); Object.assign(localStorage, texts) }"
_OPEN_STATISTICS = """async () => {
    const start = performance.now();
    location.hash = "#/stats/daily";
    return (await when("main:has([data-streak]):not(:has(progress:not(.tile *)))")) - start;
}"""
_MARK = """async (cells) => {
    const start = performance.now();
    for (const name of cells) {
        document.querySelector(`[data-cell="${name}"]`).click();
        await when(`[data-cell="${name}"][data-mark]`);
    }
    return (performance.now() - start) / cells.length;
}"""
_PRESS_CHECK = """async () => {
    const start = performance.now();
    document.querySelector("[data-action=check]").click();
    return (await when("[data-status=solved]")) - start;
}"""


def _atoms(now: int) -> list[str]:
    board = daily("hard", Stamp(now, 0).day)
    return list(board.box.cell_names(board.layout))


def _device(browser: Browser, url: str) -> Page:
    page = browser.new_page(timezone_id="UTC", reduced_motion="reduce")
    page.add_init_script(TIMING + _STARTS)
    page.goto(f"{url}dist/#/rules")
    page.wait_for_selector(f"{READY}[data-offline=ready]")
    page.wait_for_timeout(2000)
    page.goto("about:blank")
    return page


def _visit(page: Page, url: str, texts: dict[str, str]) -> Times:
    """Come back to Today, after an earlier visit with these saves."""
    page.goto(f"{url}benchmarks/")
    page.evaluate(_STORE, texts)
    starts = []
    for _ in range(2):
        page.goto("about:blank")
        page.goto(f"{url}dist/#/today", wait_until="commit")
        painted, started = page.evaluate("starts")
        starts.append(started)
        page.wait_for_timeout(_SETTLING_MS)
    return {_FIRST_START: starts[0], _START: started, _PAINT: painted}


def _in_browser(page: Page, url: str, first: dict[str, str], later: dict[str, str]) -> Times:
    """The start is timed with the `first` saves, and the rest with the `later` ones."""
    times = _visit(page, url, first)
    if later is not first:
        _visit(page, url, later)
    times[_STATISTICS] = page.evaluate(_OPEN_STATISTICS)
    page.evaluate("location.hash = '#/daily/hard'")
    page.wait_for_selector("[data-count][aria-busy=false]")
    page.wait_for_timeout(_SETTLING_MS)
    times[_MOVE] = page.evaluate(_MARK, _atoms(int(time())))
    page.wait_for_timeout(500)
    times[_CHECK] = page.evaluate(_PRESS_CHECK)
    page.goto("about:blank")
    return times


def _report(later: str, rounds: Sequence[tuple[Times, Times]], targets: dict[str, float]) -> None:
    rows = []
    for name in rounds[0][0]:
        new, old = (median(own[name] for own in side) for side in zip(*rounds, strict=True))
        target = against(old / new, targets[name]) if name in targets else ""
        rows.append((name, f"{new:.1f} ms", f"{old:.1f} ms", f"{old / new:.2f}", target))
    table(("", "a new player", later, "ratio", "target"), *rows)


def main() -> None:
    """The two players take turns, so that both meet the same noise. The new one starts with an
    empty store, and has five games for the rest."""
    parser = command_line(__doc__, rounds=5)
    parser.add_argument("--saves", type=Path, help="another release's long store, as JSON")
    chosen, now = parser.parse_args(), int(time())
    few, texts = short_store(now), long_store(now, Random(chosen.seed))
    texts = json.loads(chosen.saves.read_text("utf-8")) if chosen.saves else texts
    size = sum(len(key) + len(text) for key, text in texts.items())
    print(
        f"{RESULTS:,} records, {UNFINISHED} unfinished dailies and {TABLES} duel tables take "
        f"{size:,} characters in {len(texts):,} keys: {size / SAFARI_QUOTA:.2f} of the smallest "
        f"quota. Target {against(size / SAFARI_QUOTA, 1)}.\n"
    )
    with chromium() as (browser, url):
        new, old = _device(browser, url), _device(browser, url)
        rounds = [
            (_in_browser(new, url, {}, few), _in_browser(old, url, texts, texts))
            for _ in range(chosen.rounds)
        ]
    _report("three years on", rounds, _TARGETS)


if __name__ == "__main__":
    main()
