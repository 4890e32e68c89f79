"""Midnight, wrong clocks, and practice."""

import pytest

from tests.levels import win
from tests.player import CHRISTMAS_NOON, DAY, Player
from tests.words import says

TOMORROW = Player("daily/easy", now=CHRISTMAS_NOON + DAY).board_id


def later(player, days=1):
    player.now += days * DAY
    return player


def give_up(player):
    return player.press("give_up").press("reveal")


def links(player):
    return [link["route"] for link in player.view["stage"]["note"]["links"]]


@pytest.mark.parametrize("route", ["daily", "daily/easy", "daily/easy/2026-12-25"])
@pytest.mark.parametrize("uses_lens", [False, True])
def test_an_untouched_daily_rolls_over_on_waking(route, uses_lens):
    player = Player(route)
    if uses_lens:
        player.press("lens")
    assert later(player).send("wake").board_id == TOMORROW
    assert player.reload().board_id == TOMORROW
    assert player.solve().facts()["streak"] == "1"


def test_a_tap_after_midnight_does_not_start_yesterdays_board():
    player = later(Player("daily/easy")).tap("top-A")
    assert (player.board_id, player.board["known"]) == (TOMORROW, {})
    assert says(player.message, "date_changed")
    assert player.open("daily/easy/2026-12-25").board["known"] == {}


def test_a_board_begun_in_another_tab_does_not_roll_over():
    idle, busy = Player("daily/easy"), Player("daily/easy", name="b").tap("top-A")
    ((key, text),) = busy.writes
    assert "top-A" in later(idle).send("stored", key=key, text=text).board["known"]


def test_an_interrupted_game_says_that_it_is_past_and_still_counts():
    player = later(Player("daily/easy").tap("top-A")).reload()
    assert says(player.view["subtitle"], "past_board")
    assert (says(player.message, "board_still_counts"), links(player)) == (
        True,
        ["daily/easy/2026-12-26"],
    )
    assert player.solve().press("onward").board_id == TOMORROW


def test_a_past_board_stays_and_says_that_it_does_not_count():
    player = later(Player("daily/easy/2026-12-24")).send("wake")
    assert says(player.view["subtitle"], "past_board")
    assert says(player.message, "past_board_no_streak")
    assert player.solve().open("stats/daily").facts()["streak"] == "0"


def test_a_daily_starts_with_its_first_real_move():
    player = later(Player("daily/easy").press("lens")).reload("daily/easy/2026-12-25")
    assert says(player.message, "past_board_no_streak")
    assert player.solve().open("stats/daily").facts()["streak"] == "0"


@pytest.mark.parametrize("board", ["lastray", "logic", "puzzle", "easy"])
def test_tomorrows_board_opened_before_midnight_earns_the_day_of_its_first_move(board):
    player = Player("daily/easy", now=CHRISTMAS_NOON + DAY // 2 - 600).solve()
    player.open(f"daily/{board}/2026-12-26").now += 1200
    assert win(player.send("wake")).facts()["streak"] == "2"


@pytest.mark.parametrize("board", ["lastray", "logic", "puzzle", "easy"])
def test_after_midnight_the_way_to_todays_board_is_another_address(board):
    player = later(win(Player(f"daily/{board}"))).send("wake")
    assert player.action("onward")["route"] != player.view["route"]
    assert player.press("onward").view["subtitle"].startswith("26 Dec 2026")


def test_the_way_on_from_a_result_left_overnight_is_to_today():
    player = later(Player("daily/easy").solve()).press("onward")
    assert player.view["subtitle"].startswith("26 Dec 2026")


def test_a_daily_revealed_through_its_own_link_earns_no_day_and_says_so():
    player = Player("daily/easy").tap("top-A")
    give_up(player.open(f"play/{player.board_id}")).open("daily/easy")
    assert says(player.message, "saw_answer_no_streak")
    assert says(player.solve(), "saw_answer_no_streak")
    assert player.open("stats/daily").facts()["streak"] == "0"


def test_a_clock_set_a_year_ahead_for_one_game_leaves_later_games_right():
    player = later(Player("daily/easy").solve(), 365).open("daily/easy").solve()
    player.open("free/easy").solve().backup()
    later(player, -364).open("daily/easy").solve()
    assert player.facts()["streak"] == "2"
    board = player.open("free/easy").press("new").board_id
    assert player.reload().board_id == board
    assert player.solve().press("review").view["subtitle"].endswith("26 Dec 2026")


@pytest.mark.parametrize("reloads", [False, True])
def test_playing_again_in_practice_keeps_the_rules_of_the_game_taken_back(reloads):
    player = (
        Player("case/1").tap("top-A").solve().press("review").press("step:-1").press("practise")
    )
    player.open("play/YFTJN-80J1S-DD4").solve().press("review").press("step:-1").press("practise")
    player.press("take_back")
    if reloads:
        player.reload()
    give_up(player).press("again").tap("top-A")
    assert player.view["game"]["score"] == {"value": 1, "unit": "ray", "isOrdinal": False}


def test_a_ray_that_was_free_stays_free_in_practice():
    player = Player("daily/easy").tap("A1 B1 C1").press("check")
    known = player.board["known"]
    give_up(player).press("review").press("step:-1").press("practise").reload()
    assert known
    assert (player.board["known"], player.view["game"]["score"]["value"]) == (known, 0)
