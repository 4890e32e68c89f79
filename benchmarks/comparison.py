"""Start-up and taps of dist/ beside another build. They take turns, so both meet the same noise."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random

from playwright.sync_api import Browser

from benchmarks.games import HARD, random_board, random_rays
from benchmarks.harness import chromium, hosted, quantile, table
from benchmarks.page import settled_page, switch_lens_on, time_visit
from raybox import Candidates, code_of
from tools.machine import ROOT

_RAYS_A_GAME = 8
_CLICKS = ("click to marker", "click to count")


@dataclass
class Build:
    """Where a build is served, and its milliseconds by what was timed."""

    url: str
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))


def _turns(builds: list[Build], rounds: int) -> Iterator[list[Build]]:
    """The builds for each round, in alternate orders, so that neither always goes first."""
    return (builds[::-1] if number % 2 else builds for number in range(rounds))


def _time_starts(browser: Browser, builds: list[Build], runs: int) -> None:
    for order in _turns(builds, runs):
        for build in order:
            with browser.new_context() as context:
                for visit in ("first visit", "return visit"):
                    painted, answered = time_visit(context, build.url)
                    build.times[f"board painted, {visit}"].append(painted)
                    build.times[f"first ray answered, {visit}"].append(answered)


def _time_taps(browser: Browser, builds: list[Build], games: int, chance: Random) -> None:
    pages = {build.url: settled_page(browser, build.url) for build in builds}
    new_game = f"[data-count='{Candidates(*HARD).count}'][aria-busy=false]"
    for order in _turns(builds, games):
        board = random_board(HARD, chance)
        rays = list(islice(random_rays(board, chance), _RAYS_A_GAME))
        for build in order:
            page = pages[build.url]
            page.goto(f"{build.url}#/play/{code_of(board)}")
            page.get_by_text(code_of(board)).first.wait_for(state="attached")
            page.wait_for_selector(new_game)
            switch_lens_on(page)
            page.wait_for_timeout(100)  # Drawing the lens is no part of the first click.
            for ray in rays:
                times = page.evaluate("fire", board.box.port_name(ray.port))
                for name, time in zip(_CLICKS, times, strict=True):
                    build.times[name].append(time)


def compare(other: Path, runs: int, games: int, chance: Random) -> None:
    """Print both builds' times. A ratio over 1 means that dist/ is the slower."""
    with chromium() as (browser, _), hosted(ROOT / "dist") as our_url, hosted(other) as their_url:
        ours, theirs = builds = [Build(our_url), Build(their_url)]
        _time_starts(browser, builds, runs)
        if games:
            _time_taps(browser, builds, games, chance)

    def row(name: str, label: str, share: float) -> tuple[object, ...]:
        own, others = quantile(ours.times[name], share), quantile(theirs.times[name], share)
        figures = (f"{own:,.1f} ms", f"{others:,.1f} ms", f"{own / others:.2f}")
        return (f"{name}, {label}", len(ours.times[name]), *figures)

    medians = [row(name, "median", 0.5) for name in ours.times]
    tails = [row(name, "95%", 0.95) for name in _CLICKS if games]
    table(("", "samples each", "this build", str(other), "ratio"), *medians, *tails)
