"""A new mode is one class and one call of `register`."""

import pytest

from raybox import InputError, Size
from raybox.app.prebuilt.first_views import first_views
from raybox.game import Slot
from raybox.modes import MODES, Mode, register
from raybox.puzzles.rules import CASE_RULES
from tests.player import Player

SIZES = {"tiny": "4x4-2", "small": "5x5-3"}


class Pocket(Mode):
    name = "pocket"
    title = "Pocket"
    rules = CASE_RULES
    variants = tuple(SIZES)

    def slot(self, text):
        if text not in SIZES:
            raise InputError("no pocket is that size")
        return Slot(self.name, text)

    def size(self, slot):
        return Size.named(SIZES[slot.variant])


@pytest.fixture(autouse=True)
def pocket():
    register(Pocket())
    yield
    del MODES[Pocket.name]


def test_it_has_an_entry_under_play_and_a_picker():
    entry = Player("today").press("choose").view["blocks"][-1]["items"][-3]
    assert (entry["label"], entry["route"]) == ("Pocket", "choose/pocket")
    player = Player("pocket")
    assert player.view["route"] == "pocket/tiny"
    assert [tab["id"] for tab in player.view["tabs"] if tab["current"]] == ["choose"]
    tiles = player.open(player.view["picker"]).block("tiles")["items"]
    assert [tile["route"] for tile in tiles] == ["pocket/tiny", "pocket/small"]
    assert "No pocket is that size" in player.open("pocket/huge").text


def test_it_has_first_views():
    views = first_views()
    assert views["pocket/tiny"]["stage"]["meter"]["count"] == "120"
    assert views["pocket/small"]["stage"]["meter"]["count"] == "2300"


def test_it_is_played_by_its_own_rules_and_has_statistics():
    player = Player("pocket").tap("top-A")
    assert player.view["game"]["score"] == {"value": 1, "unit": "ray", "isOrdinal": False}
    player.solve().open("stats/pocket")
    assert player.latest_games() == ["1 ray · Guessed at 1 in 48"]


def test_its_game_survives_a_reload():
    player = Player("pocket/small").tap("top-A B2")
    before = player.hidden, player.board, player.view["game"]
    player.reload("continue")
    assert (player.hidden, player.board, player.view["game"]) == before
    assert player.view["notices"] == []


def test_its_backup_is_restored_on_another_device():
    player = Player("pocket/tiny").solve().open("pocket/small").tap("top-A B2")
    other = Player("rules", name="b").restore(player.backup()).reload("pocket/small")
    assert (other.hidden, other.board) == (player.hidden, player.board)
    assert len(other.latest_games()) == 1
    assert other.view["notices"] == []
