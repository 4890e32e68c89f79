"""What lights and sounds are made from: the result's figures, the switches, and events."""

import pytest

from tests.player import Player

HARD = "play/DJ2EH-GR7HB"
PROOF = "top-A top-C top-G top-D top-E bottom-A bottom-C right-5 top-F"


def figures(player):
    return {own["label"]: own["value"] for own in player.view["stage"]["result"]["figures"]}


def test_a_win_stands_beside_the_par_of_its_size():
    assert figures(Player(HARD).tap(PROOF).solve()) == {"Points": "14", "Par": "15"}
    assert figures(Player(HARD).tap("top-C").solve()) == {"Points": "1", "Par": "15"}


def test_a_daily_win_shows_the_streak_and_giving_up_shows_no_figure():
    assert figures(Player("daily/easy").solve())["Streak"] == "1"
    assert figures(Player("daily/easy").send("reveal")) == {}


def test_a_finished_game_that_is_opened_again_is_not_won_again():
    player = Player(HARD).solve()
    assert {"event": "won"} in player.events
    assert player.reload().events == []


@pytest.mark.parametrize("name", ["sound", "vibration"])
def test_a_switch_starts_on_and_travels_in_a_backup(name):
    player = Player("settings")
    assert player.view[name] == "on"
    assert player.send("set", name=name, value="off").reload().view[name] == "off"
    assert Player(name="b").restore(player.backup()).view[name] == "off"


def test_the_tutorial_tells_of_a_proof_only_when_a_ray_brings_it():
    assert {"event": "proven"} not in Player("learn/8").tap("left-5").events
    assert Player("learn/9").tap("left-4").events.count({"event": "proven"}) == 1
    assert {"event": "proven"} not in Player("learn/10").events
    assert Player("learn/11").press("check").events == [{"event": "passed"}]
