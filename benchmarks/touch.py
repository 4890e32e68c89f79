"""How soon a ray's marker shows after a finger lifts, beside the same for a mouse button."""

from random import Random
from statistics import median

from benchmarks.harness import against, chromium, options, quantile, table
from benchmarks.page import READY, TIMING, press, unknown_ports

_WATCH = """port => {
    const shown = when(`[data-port="${port}"][data-result]`);
    window.delay = Promise.all([whenLifted(), shown]).then(([from, to]) => to - from);
}"""
_PAUSE_MS = 800
"""Any sooner, the page may take a touch on a new board for the second of a double tap."""


def main() -> None:
    """Touches and clicks take turns on one page, as real input events."""
    chosen = options(__doc__, games=8)
    chance = Random(chosen.seed)
    times: dict[str, list[float]] = {"touch": [], "click": []}
    with chromium() as (browser, url):
        page = browser.new_page(
            viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True
        )
        page.add_init_script(TIMING)
        page.goto(f"{url}dist/#/free/hard")
        page.wait_for_selector(f"{READY}[data-offline=ready]")
        for _ in range(chosen.games):
            for way in chance.sample(list(times) * 4, 8):
                page.wait_for_selector("[data-status=playing] [data-count][aria-busy=false]")
                page.wait_for_timeout(_PAUSE_MS)
                port = chance.choice(unknown_ports(page))
                page.evaluate(_WATCH, port)
                (page.tap if way == "touch" else page.click)(f'[data-port="{port}"]')
                times[way].append(page.evaluate("delay"))
            for label in ("Give up", "Show the answer", "New game"):
                press(page, label)
    table(
        (f"{4 * chosen.games} of each, to the marker", "median", "95%"),
        *(
            (way, f"{median(own):.0f} ms", f"{quantile(own, 0.95):.0f} ms")
            for way, own in times.items()
        ),
    )
    ratio = median(times["touch"]) / median(times["click"])
    print(f"A touch takes {ratio:.2f} of a click's time ({against(ratio, 2)}).")


if __name__ == "__main__":
    main()
