"""Start-up and taps of dist/ beside another build. They take turns, so both meet the same noise."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean, median
from time import sleep

from playwright.sync_api import Browser, Page

from benchmarks.fingers import RAY_SECONDS, Processor, touch
from benchmarks.games import HARD, random_board, random_rays
from benchmarks.harness import chromium, hosted, quantile, table
from benchmarks.page import settled_page, switch_lens_on, time_visit
from raybox import Board, Candidates, code_of
from tools.browser import launch_options
from tools.machine import ROOT

_RAYS_A_GAME = 8
_TOUCHES = ("touch to painted marker", "touch to painted count", "processor time for a ray")
_SETTLING_SECONDS, _IDLE_SECONDS = 10, 10


@dataclass
class Build:
    """Where a build is served, and its milliseconds by what was timed."""

    url: str
    browser: Browser
    """Each has its own, so that processor time can be told apart."""
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    long_tasks: int = 0
    idle: float = 0


def _turns(builds: list[Build], rounds: int) -> Iterator[list[Build]]:
    """The builds for each round, in alternate orders, so that neither always goes first."""
    return (builds[::-1] if number % 2 else builds for number in range(rounds))


def _time_starts(builds: list[Build], runs: int) -> None:
    for order in _turns(builds, runs):
        for build in order:
            with build.browser.new_context() as context:
                for visit in ("first visit", "return visit"):
                    painted, answered = time_visit(context, build.url)
                    build.times[f"board painted, {visit}"].append(painted)
                    build.times[f"first ray answered, {visit}"].append(answered)


def _open(page: Page, site: str, board: Board) -> None:
    page.goto(f"{site}#/play/{code_of(board)}")
    page.get_by_text(code_of(board)).first.wait_for(state="attached")
    page.wait_for_selector(f"[data-count='{Candidates(*HARD).count}'][aria-busy=false]")
    switch_lens_on(page)
    page.wait_for_timeout(1000 * RAY_SECONDS)  # Opening the game is no part of its first ray.
    page.evaluate("longTasks.length = 0")


def _time_taps(builds: list[Build], games: int, chance: Random) -> None:
    pages = {build.url: settled_page(build.browser, build.url) for build in builds}
    processors = {build.url: Processor(build.browser) for build in builds}
    for order in _turns(builds, games):
        board = random_board(HARD, chance)
        rays = list(islice(random_rays(board, chance), _RAYS_A_GAME))
        for build in order:
            page = pages[build.url]
            _open(page, build.url, board)
            for ray in rays:
                touched = touch(page, board.box.port_name(ray.port), processors[build.url])
                for name, time in zip(_TOUCHES, touched, strict=True):
                    build.times[name].append(time)
            build.long_tasks += page.evaluate("longTasks.length")
    sleep(_SETTLING_SECONDS)
    for processor in processors.values():
        processor.start()
    for build in builds:
        build.idle = processors[build.url].milliseconds_in(_IDLE_SECONDS) / _IDLE_SECONDS


def compare(other: Path, runs: int, games: int, chance: Random) -> None:
    """Print both builds' times. A ratio over 1 means that dist/ is the slower."""
    with (
        chromium() as (browser, _),
        browser.browser_type.launch(**launch_options()) as their_browser,
        hosted(ROOT / "dist") as our_url,
        hosted(other) as their_url,
    ):
        ours, theirs = builds = [Build(our_url, browser), Build(their_url, their_browser)]
        _time_starts(builds, runs)
        if games:
            _time_taps(builds, games, chance)

    def row(name: str, label: str, figure: Callable[[list[float]], float]) -> tuple[object, ...]:
        own, others = figure(ours.times[name]), figure(theirs.times[name])
        figures = (f"{own:,.1f} ms", f"{others:,.1f} ms", f"{own / others:.2f}")
        return (f"{name}, {label}", len(ours.times[name]), *figures)

    rows = [row(name, "median", median) for name in ours.times]
    if games:
        rows += (row(name, "95%", lambda times: quantile(times, 0.95)) for name in _TOUCHES[:2])
        rows += [
            row(_TOUCHES[2], "mean", mean),
            ("processor time for an idle second", "", *(f"{b.idle:.0f} ms" for b in builds), ""),
            ("main-thread tasks over 50 ms", "", ours.long_tasks, theirs.long_tasks, ""),
        ]
    table(("", "samples each", "this build", str(other), "ratio"), *rows)
