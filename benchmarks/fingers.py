"""Rays fired by real touches, at a player's pace: how soon they are painted, and what they cost."""

from time import monotonic, sleep
from typing import NamedTuple

from playwright.sync_api import Browser, Page

_WATCH = """port => {
    // A message that is posted in an animation frame arrives once that frame has been painted.
    const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(null);
    }));
    const marker = when(`[data-port="${port}"][data-result]`);
    const count = marker.then(() => when("[data-count][aria-busy=false]"));
    window.delays = Promise.all([whenLifted(), marker.then(painted), count.then(painted)])
        .then(([from, ...times]) => times.map((time) => time - from));
    const { x, y, width, height } = document
        .querySelector(`[data-port="${port}"]`).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""

RAY_SECONDS = 1.5
"""From one touch to the next. A ray's lights are out by then."""


class Touched(NamedTuple):
    """Milliseconds for one ray."""

    to_marker: float
    to_count: float
    processor: float
    """In all the browser's processes, until the next ray."""


class Processor:
    """The time that all a browser's processes have used."""

    def __init__(self, browser: Browser) -> None:
        self._tools = browser.new_browser_cdp_session()

    def _seconds(self) -> dict[int, float]:
        processes = self._tools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    def start(self) -> None:
        """Begin to count."""
        self._began, self._before = monotonic(), self._seconds()

    def milliseconds_in(self, seconds: float) -> float:
        """What is used from the start until `seconds` after it."""
        sleep(max(0, self._began + seconds - monotonic()))
        return 1000 * sum(now - self._before.get(own, 0) for own, now in self._seconds().items())


def touch(page: Page, port: str, processor: Processor) -> Touched:
    """Fire a ray, and wait until the next is due."""
    x, y = page.evaluate(_WATCH, port)
    processor.start()
    page.touchscreen.tap(x, y)
    marker, count = page.evaluate("delays")
    return Touched(marker, count, processor.milliseconds_in(RAY_SECONDS))
