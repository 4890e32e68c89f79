"""The page switches Python's cyclic collector off, so memory must stay bounded without it."""

import gc
import weakref

import pytest

from raybox import BY_POINTS, HIT, Box, Candidates
from raybox.app.runtime import garbage
from raybox.coach import advising
from raybox.counter import surveying
from raybox.counter.corridors import maze_of
from raybox.work import finish
from tests.player import Player


@pytest.fixture
def no_collector():
    was_enabled = gc.isenabled()
    gc.disable()
    gc.collect()
    yield
    if was_enabled:
        gc.enable()


def test_counting_and_coaching_leave_no_cycles(no_collector):
    def work():
        found = Candidates(Box(8, 8), 5).observe(3, HIT)
        finish(surveying(found.observe(12, HIT), exact_steps=100, most_samples=6))
        finish(advising(found, BY_POINTS))
        next(advising(found.observe(12, HIT), BY_POINTS))

    work()  # This may push another box's maze out.
    gc.collect()
    work()
    assert gc.collect() == 0


def test_playing_leaves_no_cycles(no_collector):
    player = Player("free/easy").tap("top-A").send("hint").send("dismiss")
    gc.collect()
    player.tap("top-C left-3 B2 C4").send("hint").send("dismiss")
    assert gc.collect() == 0


def test_a_maze_that_is_pushed_out_drops_its_caches_and_still_works(no_collector):
    box = Box(5, 4)
    maze = maze_of(box)
    result = maze.trace(1 << 7, 1)
    for width in range(11, 15):
        maze_of(Box(width, 1))
    assert maze.entries[1].runs
    Player("settings")
    assert not maze.entries[1].runs
    assert maze.trace(1 << 7, 1) == result


def test_a_maze_that_is_pushed_out_is_freed_with_no_collection(no_collector):
    maze = weakref.ref(maze_of(Box(5, 3)))
    maze().trace(1 << 7, 1)
    for width in range(11, 15):
        maze_of(Box(width, 1))
    assert maze()
    Player("settings")
    assert maze() is None


@pytest.mark.parametrize(
    ("is_visible", "cycles", "is_collected"),
    [(False, 30_000, True), (True, 30_000, False), (True, 70_000, True)],
)
def test_a_hidden_page_collects_sooner(no_collector, monkeypatch, is_visible, cycles, is_collected):
    monkeypatch.setattr(garbage, "_MOST_WHILE_HIDDEN", 20_000)
    monkeypatch.setattr(garbage, "_MOST_WHILE_VISIBLE", 60_000)
    player = Player("settings")
    player.is_visible = is_visible
    gc.collect()
    for _ in range(cycles):
        cycle = []
        cycle.append(cycle)
    player.send("wake")
    assert (gc.collect() < cycles / 2) == is_collected


def test_the_app_leaves_the_collector_as_it_finds_it():
    before = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()
    Player("free/easy").tap("top-A")
    assert (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()) == before
