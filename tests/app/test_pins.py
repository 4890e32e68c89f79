"""Pinning layouts in Last ray, and aiming through them."""

import pytest

from raybox import trace
from raybox.kinds import SHOTS
from tests.devices import copy_of, mark_only, restore, sync
from tests.levels import game_of, win
from tests.player import Player, parts
from tests.words import said, says

GREED = "campaign/greed"


def layouts(player):
    game = game_of(player)
    return [game.board.box.cell_names(own) for own in SHOTS.fitting(game.puzzle, game.puzzle.clues)]


def pin(player, some):
    for layout in some:
        mark_only(player, layout).send("pin")
    return player


def pins(value):
    return [
        part["intent"]["name"] for part in parts(value) if part.get("id", "").startswith("choose:")
    ]


def test_pins_are_counted_saved_and_backed_up_and_cost_no_medal():
    player = Player(GREED)
    pin(player, layouts(player)[:3])
    assert says(player.reload().meter, "pins_to_find", pinned=3, left=5)
    assert pins(restore(Player(), player.backup()).open(GREED).view) == pins(
        player.open(GREED).view
    )
    assert says(pin(player, layouts(player)[3:]).meter, "all_pinned")
    assert len(pins(player.send("pin").view)) == 7
    assert win(player).view["stage"]["result"]["medal"] == "gold"


def test_a_layout_that_does_not_fit_is_refused_with_its_ray():
    player = Player(GREED)
    assert says(player.press("pin"), "mark_before_pinning")
    assert says(player.tap("E1 E2 E3").press("pin"), "pin_does_not_fit")
    assert (game_of(player).pins, game_of(player).wrong_checks) == ((), 0)


@pytest.mark.parametrize("port", ["right-3", "bottom-E", "left-1"])
def test_the_first_tap_groups_the_pins_by_their_endings_and_the_second_fires(port):
    player = Player(GREED)
    box = game_of(pin(player, layouts(player)).tap(port)).board.box
    groups = [pins(part) for part in parts(player.view) if part.get("style") == "group"]

    def ending(name):
        return trace(box, frozenset(map(box.cell_named, name.split())), box.port_named(port))

    assert all(len(set(map(ending, group))) == 1 for group in groups)
    assert (len({ending(group[0]) for group in groups}), sum(map(len, groups))) == (len(groups), 8)
    assert not game_of(player).shots_fired
    assert len(game_of(player.tap(port)).shots_fired) == 1


def test_a_shot_rules_pins_out_and_another_try_brings_them_back():
    player = Player(GREED)
    pin(player, layouts(player)).tap("bottom-E bottom-E")
    assert len(pins(player.view)) + said(player, "pins_ruled_out")[0]["count"] == 8
    assert player.action("try_again")["style"] == "primary"
    assert says(player, "best_next_shot")
    assert len(pins(player.press("try_again").view)) == 8


def test_a_tap_on_a_pin_marks_it():
    player = Player(GREED)
    first, second, *_ = layouts(player)
    pin(player, [first, second]).press(f"choose:{' '.join(first)}")
    assert set(player.board["marks"]) == set(first)


def test_two_tabs_keep_each_others_pins():
    player = Player(GREED).tap("E5")
    other, (first, second, *_) = copy_of(player, "b", GREED), layouts(player)
    pin(player, [first]), pin(other, [second])
    sync(player, other)
    assert len(game_of(player).pins) == len(game_of(other).pins) == 2


def test_a_hidden_count_is_not_given_away_by_the_pins():
    player = Player(GREED).press("set:count:hidden")
    pin(player, layouts(player)[:2]).tap("right-3")
    assert not says(player, "pins_to_find")
    assert not says(player, "not_pinned")
