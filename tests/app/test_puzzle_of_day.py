"""The puzzle of the day, on Today, on the clock, in the streak and in a duel."""

from datetime import date, timedelta

import pytest

from raybox.ladder.collection import puzzle_of_day
from tests.app.test_daily_logic import Watching
from tests.levels import game_of, win
from tests.player import CHRISTMAS_NOON, DAY, Player, parts
from tests.words import says

CHRISTMAS = date(2026, 12, 25)


def tiles(player):
    return [part for part in parts(player.open("today").view) if "about" in part]


def test_it_leads_today_until_it_is_over():
    player = Player("case/1").solve()
    assert [own["route"] for own in tiles(player)[:2]] == ["daily/puzzle/2026-12-25", "case/2"]
    player.open("daily/puzzle").tap("A1")
    assert [own["route"] for own in tiles(player)[:2]] == [
        "daily/puzzle/2026-12-25",
        "campaign/first-light",
    ]
    assert win(player.open("daily/puzzle")).action("onward")["route"] == "ladder"
    assert [own.get("medal") for own in tiles(player)[:2]] == [None, "gold"]
    assert [own["route"] for own in tiles(player)].count("ladder") == 1


@pytest.mark.parametrize("days", range(7))
def test_each_day_is_timed_paused_counted_and_duelled(days):
    day, now = CHRISTMAS + timedelta(days), CHRISTMAS_NOON + days * DAY
    friend = Watching("daily/puzzle", now=now, name="f").after(40)
    puzzle = game_of(friend).puzzle
    assert puzzle == puzzle_of_day(day)
    assert not friend.press("pause").after(100).reload().board["known"]
    win(friend.press("pause").after(25))
    assert (friend.facts()["time"], friend.facts()["streak"]) == ("1:05", "1")

    sent = friend.shared()
    assert str(puzzle.kind.title) in sent["text"]
    assert says(sent, "tries", count=1)
    assert "1:05" in sent["text"]
    assert not any(side in sent["text"] for side in ("top-", "bottom-", "left-", "right-"))
    player = Watching(sent["route"], now=now)
    assert not any(part.get("known") or part.get("paths") for part in parts(player.view))
    assert "1:05" in win(player.press("take_turn").after(30)).press("compare").text
    assert "0:30" in player.text


def test_today_shows_the_time_but_nothing_of_an_unsolved_puzzle():
    def tile():
        return next(own for own in tiles(player) if own["route"].startswith("daily/puzzle"))

    player = Watching("today")
    unseen = tile()["picture"]
    player.open("daily/puzzle").tap("B2").after(30)
    assert (tile()["status"].endswith("0:30"), tile()["picture"]) == (True, unseen)
    win(player.open("daily/puzzle").after(5))
    assert (tile()["status"].endswith("0:35"), tile()["medal"]) == (True, "gold")


def test_its_clock_is_not_that_of_the_same_dates_logic():
    player = Watching("daily/logic").after(90)
    assert player.open("daily/puzzle").after(5).time == "0:05"
    assert player.open("daily/logic").time == "1:30"


def test_a_logic_that_was_played_stays_in_the_calendar():
    player = Player("daily/logic/2026-12-21").solve().open("choose/daily/2026-12-21")
    assert "daily/logic/2026-12-21" in player.text
    assert player.block("calendar")["items"][20]["solved"] == 1
    assert "daily/logic" not in player.open("choose/daily/2026-12-22").text


def test_statistics_list_it_and_keep_its_scores_out_of_the_picture():
    player = win(Player("daily/puzzle")).open("stats/daily")
    assert [own["label"] for own in player.tiles_to("review/")] == ["Puzzle of the day"]
    assert not says(player, "within_par")
    assert not any(part.get("type") == "plot" for part in parts(player.view))


def test_today_does_not_read_the_collection(monkeypatch):
    storage = Player("case/1").solve().storage
    monkeypatch.setattr("raybox.ladder.collection._lines", None)
    assert "daily/puzzle/2026-12-25" in Player("today", storage).text
