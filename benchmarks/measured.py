"""What the benchmarks time. This file runs inside Pyodide, in a Chromium worker."""

import json
from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import Any

import raybox
from raybox import BY_POINTS, Board, Candidates, Size
from raybox.app import App
from raybox.boards import code_of
from raybox.coach import advising, finding_next_steps
from raybox.counter import surveying
from raybox.work import finish

Rays = list[tuple[int, int]]

_THOUGHT = 1500
_TAPS: tuple[tuple[str, dict[str, str]], ...] = (
    ("fire", {"port": "top-B"}),
    ("hint", {}),
    ("fire", {"port": "left-2"}),
    ("mark", {"cell": "C3"}),
    ("hint", {}),
    ("reveal", {}),
)
_climber: "_Page | None" = None


def since(start: float) -> float:
    """In milliseconds."""
    return 1000 * (perf_counter() - start)


def game(size: str, rays: Rays) -> list[dict[str, Any]]:
    """The count and lens after every ray."""
    figures = []
    candidates = Candidates(*Size.named(size))
    for ray in rays:
        start = perf_counter()
        candidates = candidates.observe(*ray)
        count, lens = candidates.count, candidates.lens()
        figures.append({"ms": since(start), "count": count, "lens": lens})
    return figures


def proof(cells: list[int]) -> dict[str, Any]:
    """Find every look-alike on 8x8."""
    start = perf_counter()
    others = list(raybox.look_alikes(raybox.Box(8, 8), frozenset(cells), atoms=5))
    return {"ms": since(start), "count": 1 + len(others)}


def surveyed(size: str, rays: Rays, patience: float) -> list[dict[str, Any]]:
    """After each ray, as the page does: the time to a first figure, and to an exact one.

    The next ray comes after `patience` milliseconds at the latest.
    """
    figures = []
    candidates = Candidates(*Size.named(size))
    for ray in rays:
        candidates = candidates.observe(*ray)
        start = perf_counter()
        reports: list[float] = []
        for _ in surveying(candidates, lambda _: reports.append(since(start))):  # noqa: B023
            if since(start) > patience:
                break
        exact = since(start) if candidates.is_summed else None
        first = reports[0] if reports else exact
        figures.append({"first": first, "exact": exact})
    return figures


def hinted(size: str, rays: Rays) -> list[float]:
    """How long a hint takes before each ray."""
    times = []
    candidates = Candidates(*Size.named(size))
    for ray in rays:
        finish(surveying(candidates))  # The page has counted before a hint can be asked for.
        start = perf_counter()
        finish(advising(candidates, BY_POINTS))
        times.append(since(start))
        candidates = candidates.observe(*ray)
    return times


class _Page:
    """Stands in for the page and its worker, and times the app."""

    def __init__(self, route: str, is_visible: bool = False) -> None:
        self._app, self._reply = App(), ""
        self.longest = 0.0
        """The longest that the app has kept a tap waiting: one answer, or one slice of work."""
        self.send("start", visible=is_visible, route=route, store={})
        self.think(inf)  # Until the board is dealt. A hidden page does nothing ahead.
        self.send("wake")

    def send(self, do: str, visible: bool = True, **fields: object) -> None:
        request = {"now": 0, "zone": 0, "random": "0" * 24, "boardId": None, "visible": visible}
        message = json.dumps({"intent": {"do": do, **fields}, **request})
        self._call(self._app.handle, message)
        if '"id":"go_ahead"' in self._reply:  # The warning about medals.
            self._call(self._app.handle, message)

    def _call(self, method: Callable[..., str], *parts: str) -> None:
        start = perf_counter()
        self._reply = method(*parts) or self._reply
        self.longest = max(self.longest, since(start))

    def think(self, milliseconds: float) -> None:
        start = perf_counter()
        while self._app.is_busy and since(start) < milliseconds:
            self._call(self._app.work)

    def wait_out(self, words: str) -> None:
        while words in self._reply and self._app.is_busy:
            self._call(self._app.work)

    def hint(self) -> float:
        """The time to a hint's first slide."""
        start = perf_counter()
        self.send("hint")
        self.wait_out("Looking for the easiest step")
        taken = since(start)
        self.send("dismiss")
        return taken

    def review(self) -> None:
        """Open the review of the game that has just ended."""
        self.send("open", route=self.ways_back()[0])

    def ways_back(self) -> list[str]:
        """The routes of a result's review and steps."""
        result = self.view.get("stage", {}).get("result") or {"actions": []}
        routes = (own.get("route", "") for own in result["actions"])
        return [route for route in routes if route.startswith(("review/", "steps/"))]

    @property
    def view(self) -> Any:
        return json.loads(self._reply)["view"]


def slices(size: str, ports: list[int], patience: float) -> dict[str, float]:
    """The longest slice of each kind of work in the app, on a new board of `size`.

    Each ray is counted for `patience` milliseconds at most, and every fourth is followed by a hint.
    """
    page, box = _Page(f"free/{size}", is_visible=True), Size.named(size).box
    longest = {"deal": page.longest, "count": 0.0, "hint": 0.0}
    for fired, port in enumerate(ports):
        page.longest = longest["count"]
        page.send("fire", port=box.port_name(port))
        page.think(patience)
        longest["count"], page.longest = page.longest, longest["hint"]
        if fired % 4 == 0:
            page.hint()
            longest["hint"] = page.longest
    return longest


def coaching(cells: list[int], rays: Rays, thought: float) -> dict[str, Any]:
    """Play a game on 8x8 in the app, with `thought` milliseconds and then a hint before each ray.

    The review's times run from the tap on Check: to its first page, and until par and every ray's
    grade are in the view.
    """
    board = Board(Size.named("hard"), frozenset(cells))
    page, hints = _Page(f"play/{code_of(board)}"), []
    for port, _ in rays:
        page.think(thought)
        hints.append(page.hint())
        page.send("fire", port=board.box.port_name(port))
    page.think(thought)
    page.send("paint", cells=board.box.cell_names(board.layout), mark="atom")
    start = perf_counter()
    page.send("check")
    page.review()
    opened = since(start)
    page.wait_out('"type":"progress"')
    return {"hints": hints, "opened": opened, "review": since(start)}


def visiting(routes: list[str]) -> dict[str, float]:
    """The longest request or slice on each route. A game gets rays, hints, and its review."""
    page, longest = _Page("today", is_visible=True), dict[str, float]()
    for route in routes:
        page.longest = 0
        page.send("open", route=route)
        page.think(_THOUGHT)
        for do, fields in _TAPS if "game" in page.view else ():
            page.send(do, True, **fields)
            page.think(_THOUGHT)
        for way in page.ways_back():
            page.send("open", route=way)
            page.think(_THOUGHT)
        longest[route] = page.longest
    return longest


def climbing(routes: list[str]) -> list[float]:
    """Solve each puzzle by its hints alone. Returns the time to the first slide of each hint."""
    global _climber  # It is one player's page, from call to call.
    page = _climber = _climber or _Page("today", is_visible=True)
    times = []
    for route in routes:
        page.send("open", route=route)
        page.think(inf)
        while page.view["game"]["status"] == "playing":
            start = perf_counter()
            page.send("hint")
            page.wait_out("Looking for the easiest step")
            times.append(since(start))
            page.think(inf)
            page.send("step", by=999)
            has_offer = not page.view["stage"]["tools"][0]["items"][1]["disabled"]
            page.send("follow" if has_offer else "check")
    return times


def stepping(size: str, rays: Rays) -> list[float]:
    """How long it takes to find the steps to each next atom."""
    times: list[float] = []
    candidates = Candidates(*Size.named(size)).observe_all(rays)
    finish(surveying(candidates))  # The page has counted before a hint can be asked for.
    atoms = empties = frozenset[int]()
    while True:
        start = perf_counter()
        if not (steps := finish(finding_next_steps(candidates, atoms, empties))):
            return times
        times.append(since(start))
        atoms = atoms.union(*(step.atoms for step in steps))
        empties = empties.union(*(step.empties for step in steps))


def editing(kind: str, side: int, taps: list[str]) -> list[dict[str, float]]:
    """For each tap in the workshop: the time to its answer, to the verdict, and to the rank."""
    page, times = _Page("workshop"), []
    page.send("part", name="side", value=str(side))
    page.send("part", name="kind", value=kind)
    for tap in taps:
        do, _, name = tap.partition(":")
        field = {"mark": "cell", "fire": "port", "port_tool": "tool"}[do]
        start, page.longest = perf_counter(), 0
        page.send(do, True, **{field: name})
        answer = since(start)
        page.wait_out('"title":"Checking')
        page.wait_out("Several layouts fit")
        verdict = since(start)
        page.wait_out("Working out its rank")
        rank = since(start)
        page.think(inf)
        times.append({"answer": answer, "verdict": verdict, "rank": rank, "slice": page.longest})
    return times
