"""A first visit over a slow line, from a host that gzips and from one that does not."""

import gzip
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from threading import Lock
from time import monotonic, sleep
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from benchmarks.harness import against, chromium, command_line, hosted, table
from benchmarks.page import first_ray, quiet_page
from tools.machine import ROOT
from tools.serve import Handler

SLOW, QUICK = (1.6, 150), (9.0, 60)
"""Megabits a second, and the milliseconds of a round trip."""
_PART_BYTES = 4096
_SLACK_SECONDS = 0.01
"""The line makes up for a thread that wakes this late."""


class Line:
    """One line that all of a browser's connections share, a part at a time."""

    def __init__(self, megabits: float, round_trip_ms: int) -> None:
        self.round_trip = round_trip_ms / 1000
        self.sent = 0
        self._bytes_a_second = megabits * 1e6 / 8
        self._free_at = 0.0
        self._lock = Lock()

    def carry(self, size: int) -> None:
        """Wait until this many bytes have passed."""
        with self._lock:
            start = max(self._free_at, monotonic() - _SLACK_SECONDS)
            self._free_at = end = start + size / self._bytes_a_second
            self.sent += size
        sleep(max(0, end - monotonic()))


class Visit(NamedTuple):
    """Milliseconds from navigation, and the megabytes sent by the time of the answer."""

    painted: float
    answered: float
    megabytes: float


@cache
def _body(file: Path, is_gzipped: bool) -> bytes:
    return gzip.compress(file.read_bytes(), 6) if is_gzipped else file.read_bytes()


def _handler(line: Line, is_gzipped: bool) -> type[Handler]:
    class Throttled(Handler):
        def send_head(self) -> BytesIO | None:
            sleep(line.round_trip)
            file = Path(self.translate_path(self.path))
            file = file / "index.html" if file.is_dir() else file
            if not file.is_file():
                self.send_error(404)
                return None
            body = _body(file, is_gzipped)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Length", str(len(body)))
            if is_gzipped:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            return BytesIO(body)

        def copyfile(self, source: Any, outputfile: Any) -> None:
            while part := source.read(_PART_BYTES):
                line.carry(len(part))
                outputfile.write(part)

    return Throttled


def _visit(browser: Browser, dist: Path, route: str, line: Line, is_gzipped: bool) -> Visit:
    for file in filter(Path.is_file, dist.rglob("*")):
        _body(file, is_gzipped)  # A host has done this before anyone comes.
    with hosted(dist, _handler(line, is_gzipped)) as url, browser.new_context() as context:
        painted, answered = first_ray(quiet_page(context), f"{url}#/{route}")
        return Visit(painted, answered, line.sent / 1e6)


def main() -> None:
    """A port is clicked as soon as it is painted."""
    parser = command_line(__doc__, runs=3)
    parser.add_argument("--against", type=Path, metavar="PATH", help="another build's dist folder")
    chosen = parser.parse_args()
    builds = {"this build": ROOT / "dist"}
    if chosen.against:
        builds["the other"] = chosen.against.resolve()
    hosts = {"gzip": True, "plain": False}
    with chromium() as (browser, _):

        def visits(dist: Path, route: str, speed: tuple[float, int], host: str) -> list[Visit]:
            runs = range(chosen.runs)
            return [_visit(browser, dist, route, Line(*speed), hosts[host]) for _ in runs]

        rows: list[tuple[str, ...]] = []
        for host in hosts:
            own = visits(ROOT / "dist", "learn", SLOW, host)
            painted, answered, _sent = map(median, zip(*own, strict=True))
            ratio = median(visit.answered / visit.painted for visit in own)
            times = f"{painted:.0f} ms", f"{answered:.0f} ms"
            rows.append((host, *times, f"{ratio:.2f}", against(ratio, 3)))
        table(
            (f"the tutorial at {SLOW[0]} Mbit/s", "painted", "first ray", "ratio", "target"), *rows
        )

        rows = []
        for host in hosts:
            for name, dist in builds.items():
                own = visits(dist, "free/hard", QUICK, host)
                painted, answered, sent = map(median, zip(*own, strict=True))
                times = f"{painted:.0f} ms", f"{answered:.0f} ms"
                rows.append((f"{host}, {name}", *times, f"{sent:.2f} MB"))
        table((f"a game at {QUICK[0]:g} Mbit/s", "painted", "first ray", "all files sent"), *rows)


if __name__ == "__main__":
    main()
