"""What the benchmarks time. This file runs inside Pyodide, in a Chromium worker."""

import json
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
        start = paused = perf_counter()
        reports: list[float] = []
        longest_step = 0.0
        for _ in surveying(candidates, lambda _: reports.append(since(start))):  # noqa: B023
            longest_step, paused = max(longest_step, since(paused)), perf_counter()
            if since(start) > patience:
                break
        exact = since(start) if candidates.is_summed else None
        first = reports[0] if reports else exact
        figures.append({"first": first, "exact": exact, "pause": longest_step})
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

    def __init__(self, route: str) -> None:
        self._app, self._reply = App(), ""
        self.send("start", visible=False, route=route, store={})
        self.think(inf)  # Until the board is dealt. A hidden page does nothing ahead.
        self.send("wake")

    def send(self, do: str, visible: bool = True, **fields: object) -> None:
        request = {"now": 0, "zone": 0, "random": "0" * 24, "boardId": None, "visible": visible}
        self._reply = self._app.handle(json.dumps({"intent": {"do": do, **fields}, **request}))

    def think(self, milliseconds: float) -> None:
        start = perf_counter()
        while self._app.is_busy and since(start) < milliseconds:
            self._reply = self._app.work() or self._reply

    def wait_out(self, words: str) -> None:
        while words in self._reply and self._app.is_busy:
            self._reply = self._app.work() or self._reply

    def hint(self) -> float:
        start = perf_counter()
        self.send("hint")
        self.wait_out("Looking for the easiest step")
        taken = since(start)
        self.send("dismiss")
        return taken

    def review(self) -> None:
        actions = json.loads(self._reply)["view"]["stage"]["result"]["actions"]
        self.send("open", route=next(a["route"] for a in actions if a["label"] == "Review"))
        self.wait_out('"type":"progress"')


def coaching(cells: list[int], rays: Rays, thought: float) -> dict[str, Any]:
    """Play a game on 8x8 in the app, with `thought` milliseconds and then a hint before each ray.

    The review's time runs from the tap on Check until par and every ray's grade are in the view.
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
    return {"hints": hints, "review": since(start)}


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
