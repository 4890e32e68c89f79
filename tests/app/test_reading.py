"""What a player reads on and around the board."""

from math import comb

import pytest

from raybox import Box
from raybox.boards import Board, Size, code_of
from raybox.formats.notation import read_rays
from raybox.modes import MODES
from raybox.puzzles.par import usual_par
from raybox.rules import Ray, trace
from raybox.text.rays import is_straight_across, ray_phrase
from tests.player import Player
from tests.words import says


def playing(size, atoms):
    size = Size.named(size)
    board = Board(size, frozenset(map(size.box.cell_named, atoms.split())))
    return Player(f"play/{code_of(board)}")


def tally(player):
    return player.view["stage"]["tally"]


@pytest.mark.parametrize("name", ["case", "classic", "daily", "free"])
def test_every_standard_board_has_a_usual_par(name):
    mode = MODES[name]
    assert all(usual_par(mode.size(mode.slot(text)), mode.rules.costs) for text in mode.variants)


def test_the_tally_follows_rays_and_marks_and_stays_through_a_hint():
    player = playing("8x8-3-5", "C3 F4 D7").tap("top-A top-C B2 B3").press("hint")
    assert tally(player) == {
        "score": {"value": 3, "unit": "points", "isOrdinal": False},
        "aim": "par 16",
        "par": 16,
        "stake": "silver",
        "marked": 2,
        "hidden": "of 3–5 atoms",
    }


def test_a_size_that_was_not_measured_claims_no_par():
    assert tally(playing("4x3-1", "B2"))["par"] is None


def test_only_a_final_check_warns():
    player = Player("classic/5x5-3")
    assert says(player.view["stage"]["caution"], "final_check")
    assert says(player.tap("A1 B1 C1").message, "only_one_check")
    assert "caution" not in player.open("free/easy").view["stage"]


def test_a_huge_count_is_rounded_and_its_digits_are_a_tap_away():
    meter = Player().send("open", route="free/20x12-15", wait=False).meter
    assert (meter["figure"], meter["count"]) == ("2.5 × 10²³", str(comb(240, 15)))
    assert says(meter["about"], "exactly", count=comb(240, 15))


def test_straight_across_is_where_a_ray_goes_in_an_empty_box():
    box = Box(4, 3)
    rays = [Ray(port, end) for port in box.ports for end in (-1, *box.ports)]
    straight = [ray for ray in rays if is_straight_across(box, ray)]
    assert straight == [Ray(port, trace(box, frozenset(), port)) for port in box.ports]
    assert read_rays(box, str(ray_phrase(box, straight[0]))).rays == straight[:1]


def test_a_straight_ray_is_never_called_a_detour():
    player = playing("8x8-3", "C3 F4 D7").tap("top-A")
    assert player.message.startswith("top-A: straight across to bottom-A.")
    assert says(
        player.board["known"]["bottom-A"]["speech"], "pair_straight_across", label="1", port="top-A"
    )
    assert says(
        player.tap("top-B").board["known"]["top-B"]["speech"], "detour", label="2", port="left-2"
    )


def test_a_board_from_the_sandbox_is_the_players_own():
    player = Player("sandbox/hide").tap("A1").press("try").press("take_turn")
    assert says(player.view["title"], "own_board")
    assert says(Player(player.view["route"]).view["title"], "shared_board")
