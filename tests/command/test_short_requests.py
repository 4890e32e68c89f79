"""No update or view finishes a long search by itself: such work is a task, and runs in slices."""

import sys

import pytest

from benchmarks.waits import ROUTES
from raybox import work
from raybox.app.hints.first_page import STILL_LOOKING, hinting_early
from raybox.app.screens.kinds import screen_of
from raybox.app.screens.kinds.base import first_question
from raybox.kinds.shots import _patterns_of
from raybox.modes.campaign import LEVELS
from tests.player import Player

MOST_STEPS = 20_000


class Counting(Player):
    """Notes the most steps that `finish` has run inside one request or one slice."""

    is_visible = True
    steps = most = 0

    def _take(self, text):
        self.note()
        super()._take(text)

    def work(self):
        super().work()
        self.note()

    def note(self):
        self.most, Counting.steps = max(self.most, Counting.steps), 0


@pytest.fixture
def player(monkeypatch):
    finish = work.finish

    def counted(steps):
        try:
            while True:
                Counting.steps += next(steps)
        except StopIteration as stop:
            return stop.value

    player = Counting("today")
    for module in [own for name, own in sys.modules.items() if name.startswith("raybox")]:
        if getattr(module, "finish", None) is finish:
            monkeypatch.setattr(module, "finish", counted)
    return player


@pytest.mark.parametrize("route", [own for own in ROUTES if not own.startswith("free/")])
def test_no_request_runs_more_than_a_few_steps(player, route):
    if "game" in player.open(route).view:
        player.tap("top-B").send("hint").tap("left-2 C3").send("hint").send("reveal")
        for way in [player.action(own)["route"] for own in ("review", "steps")]:
            player.open(way)
    assert player.most <= MOST_STEPS


def test_a_shot_that_was_not_searched_for_ahead_would_be_counted(player):
    _patterns_of.cache_clear()
    player.is_visible = False
    assert player.open("campaign/nothing-to-go-on").send("reveal").most > MOST_STEPS


@pytest.mark.parametrize(("level", "is_slow"), [("cross-examination", True), ("fan", False)])
def test_a_slow_hint_opens_on_a_nudge_that_stays_its_first_page(level, is_slow):
    puzzle, reports = LEVELS[level].puzzle, []
    hinting = screen_of(puzzle).hinting
    pages = work.finish(hinting_early(reports.append, hinting, first_question(puzzle)))
    assert pages[is_slow:] == work.finish(hinting(first_question(puzzle)))
    assert reports == ([[pages[0], STILL_LOOKING]] if is_slow else [])
