"""No update or view finishes a long search by itself: such work is a task, and runs in slices."""

import sys
from itertools import count

import pytest

from benchmarks.waits import ROUTES
from raybox import work
from raybox.app import App
from raybox.kinds.shots import _patterns_of
from tests.player import Player
from tests.words import says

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


@pytest.mark.cpython_only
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


def test_a_slow_hint_opens_on_a_nudge_that_stays_its_first_page():
    class Unhurried(Player):
        def new_app(self):
            return App(count(step=0.01).__next__)  # A slice is one step, and news is soon due.

    player = Unhurried("daily/hard").tap("top-A top-C").send("hint", wait=False)
    while player.app.is_busy and not says(player.message, "none_is_certain"):
        player.work()
    first = player.message
    assert "progress" in player.send("step", wait=False, by=1).view["stage"]["note"]
    assert player.send("step", by=-1).message == first
    assert not player.send("step", by=9).action("follow")["disabled"]
