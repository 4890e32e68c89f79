"""Start-up beside a stock Pyodide, and then the page in play; or both beside another build."""

import gzip
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, ClassVar

from playwright.sync_api import Browser, Page

from benchmarks.comparison import compare
from benchmarks.harness import against, chromium, command_line, quantile, table
from benchmarks.page import (
    press,
    quiet_page,
    settled_page,
    switch_lens_on,
    time_visit,
    unknown_ports,
)
from tools.serve import Handler

_CACHED_BYTES = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const files = await Promise.all((await cache.matchAll()).map((file) => file.blob()));
    return files.reduce((sum, file) => sum + file.size, 0);
}"""


class Counting(Handler):
    """Notes each file that it sends."""

    sent: ClassVar[list[Path]] = []

    def copyfile(self, source: Any, outputfile: Any) -> None:
        """Send, and note it."""
        if hasattr(source, "name"):
            self.sent.append(Path(source.name))
        super().copyfile(source, outputfile)


def _gzipped_megabytes() -> float:
    """What was sent since the last call. A file that was sent twice counts twice."""
    files, Counting.sent[:] = list(Counting.sent), []
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1e6


def _starts(browser: Browser, url: str) -> dict[str, float]:
    with browser.new_context() as context:
        page = quiet_page(context)
        page.goto(f"{url}benchmarks/stock.html")
        figures = {"stock": page.evaluate("answered"), "stock MB": _gzipped_megabytes()}
    with browser.new_context() as context:
        for visit in ("first", "return"):
            figures[f"{visit} paint"], figures[visit] = time_visit(context, f"{url}dist/")
            figures[f"{visit} MB"] = _gzipped_megabytes()
        page = context.new_page()
        page.goto(f"{url}benchmarks/")
        figures["cache MB"] = page.evaluate(_CACHED_BYTES) / 1e6
        Counting.sent.clear()
    return figures


def _memory(page: Page) -> str:
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = page.workers[-1].evaluate("pyodide._module.HEAP8.length")
    script = "import gc; gc.collect(); len(gc.get_objects())"
    objects = page.workers[-1].evaluate("script => pyodide.runPython(script)", script)
    own = tools.send("Runtime.getHeapUsage")["usedSize"]
    return f"{heap / 1e6:.0f} MB | {objects:,} | {own / 1e6:.1f} MB"


def _play(browser: Browser, url: str, games: int, chance: Random) -> None:
    page = settled_page(browser, f"{url}dist/")
    page.evaluate("longTasks.length = 0")
    times, memory, in_play, between_games = [], [], 0, 0
    for game in range(1, games + 1):
        switch_lens_on(page)
        for _ in range(8):
            times.append(page.evaluate("fire", chance.choice(unknown_ports(page))))
        in_play += page.evaluate("longTasks.splice(0).length")
        press(page, "Give up")
        press(page, "Show the answer")
        press(page, "New game")
        page.locator("[data-status=playing] .code").wait_for(state="attached")
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 20)))")
        between_games += page.evaluate("longTasks.splice(0).length")
        if game in (games // 10, games // 2, games):
            memory.append((game, _memory(page)))
            page.evaluate("longTasks.length = 0")
    table(
        (f"{len(times):,} clicks on 8x8-5, lens on", "median", "95%", "slowest"),
        *(
            (name, *(f"{quantile(own, share):.0f} ms" for share in (0.5, 0.95, 1)))
            for name, own in zip(
                ("to the marker", "to the count"), zip(*times, strict=True), strict=True
            )
        ),
    )
    print(f"Main-thread tasks over 50 ms in play: {in_play}; between games: {between_games}.\n")
    table(("after games", "Python's heap", "Python's new objects", "the page's heap"), *memory)


def main() -> None:
    """Both sides are timed from navigation, with files from this machine."""
    parser = command_line(__doc__, runs=5, games=200)
    parser.add_argument("--against", type=Path, metavar="PATH", help="another build's dist folder")
    chosen = parser.parse_args()
    if chosen.against:
        if not (chosen.against / "index.html").is_file():
            parser.error(f"{chosen.against.resolve()} holds no index.html")
        compare(chosen.against, chosen.runs, chosen.games, Random(chosen.seed))
        return
    with chromium(Counting) as (browser, url):
        runs = [_starts(browser, url) for _ in range(chosen.runs)]
        m = {name: median(run[name] for run in runs) for name in runs[0]}
        rows = [
            (
                "first ray answered, first visit",
                f"{m['first']:.0f} ms",
                m["first"] / m["stock"],
                0.5,
            ),
            (
                "first ray answered, return visit",
                f"{m['return']:.0f} ms",
                m["return"] / m["stock"],
                0.25,
            ),
            (
                "first visit's download",
                f"{m['first MB']:.2f} MB",
                m["first MB"] / m["stock MB"],
                0.85,
            ),
        ]
        print(
            f"Stock Pyodide runs 1 + 1 in {m['stock']:.0f} ms, from {m['stock MB']:.2f} MB gzipped."
        )
        print(f"Cache Storage holds {m['cache MB']:.1f} MB.")
        print(f"First paint in {m['first paint']:.0f} ms; on return, {m['return paint']:.0f}.\n")
        table(
            (f"median of {chosen.runs}", "Raybox", "against stock", "target"),
            *(
                (name, ours, f"{ratio:.2f}", against(ratio, most))
                for name, ours, ratio, most in rows
            ),
        )
        if chosen.games:
            _play(browser, url, chosen.games, Random(chosen.seed))


if __name__ == "__main__":
    main()
