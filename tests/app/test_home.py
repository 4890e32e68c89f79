"""The welcome, Today, Play, and the way between them."""

import pytest

from raybox.app.prebuilt.first_views import first_views
from tests.player import DAY, Player, parts
from tests.words import says, worded


def tiles(player):
    return {part["label"]: part for part in parts(player.view) if "about" in part}


def advises_a_backup(player):
    return "backup_advice" in player.text


def with_five_wins(**more):
    player = Player("rules", **more)
    for number in range(1, 6):
        assert not advises_a_backup(player.open("today"))
        assert not advises_a_backup(player.open(f"case/{number}").solve())
    return player.open("today")


def test_a_first_visit_gets_the_welcome_that_the_build_made_and_saves_nothing():
    player = Player("")
    assert worded(first_views()[""]["blocks"]) == [player.block("welcome")]
    assert player.storage == {}
    assert player.press("learn").view["route"] == "learn"


def test_a_link_opens_its_board_and_the_next_visit_lands_on_today():
    player = Player("classic/6x6-4").tap("top-A")
    board = player.board
    assert player.reload("").view["route"] == "today"
    assert player.open(tiles(player)["Continue"]["route"]).board == board


def test_the_game_to_continue_is_the_last_one_played_that_is_not_over():
    player = Player("free/easy").tap("top-A")
    for route in ("campaign/fan", "case/2"):
        player.now += 60
        player.open(route).tap("A1")
    assert tiles(player.open("today"))["Continue"]["route"] == "case/2"
    player.open("case/2").tap("A1").solve().open("classic")
    assert tiles(player.open("today"))["Continue"]["route"] == "campaign/fan"


def test_today_shows_how_each_board_went_until_midnight():
    player = Player("daily/easy").solve().open("daily/fog").tap("top-A").open("today")
    shown = tiles(player)
    assert (shown["Easy"]["medal"], shown["Easy"]["status"]) == ("none", "0 points")
    assert [shown[tier]["state"] for tier in ("Medium", "Fog")] == ["new", "begun"]
    player.now += DAY
    shown = tiles(player.send("wake"))
    assert (shown["Easy"]["state"], shown["Easy"]["route"]) == ("new", "daily/easy/2026-12-26")
    assert says(shown, "days_in_a_row", count=1)


def test_today_suggests_the_next_case_and_once_they_are_solved_the_campaign():
    player = Player("case/1").solve()
    assert player.open("today").suggested == "case/2"
    for number in range(2, 13):
        player.open(f"case/{number}").solve()
    assert player.open("today").suggested == "campaign/first-light"


def test_a_picture_shows_the_atoms_only_once_the_game_is_over():
    player = Player("daily/easy").tap("top-A")
    board = player.hidden
    assert all(
        not own["picture"]["atoms"]
        for own in tiles(player.open("today")).values()
        if "/easy" in own["route"]
    )
    picture = tiles(player.open("daily/easy").solve().open("today"))["Easy"]["picture"]
    assert list(map(tuple, picture["atoms"])) == board.box.cells(board.layout)
    assert len(picture["paths"]) == 1


def test_starting_afresh_offers_a_backup_and_then_leaves_nothing():
    player = Player("case/1").solve().open("sandbox").tap("A1").open("settings").press("afresh")
    assert any(part.get("id") == "backup" for part in parts(player.view["dialog"]))
    backup = player.backup()
    player.press("afresh").press("erase")
    assert (player.storage, player.view["blocks"][0]["type"]) == ({}, "welcome")
    assert len(player.restore(backup).latest_games()) == 1


@pytest.mark.parametrize("route", ["today", "choose", "campaign", "stats"])
def test_a_tab_is_lit_where_it_leads_and_that_is_no_grid(route):
    view = Player("case/1").tap("top-A").press(route).view
    assert [tab["id"] for tab in view["tabs"] if tab["current"]] == [route]
    assert "stage" not in view


def test_all_that_play_lists_says_what_it_is_and_opens():
    listed = tiles(Player("choose"))
    routes = [own["route"] for own in listed.values()]
    assert (routes[0], len(routes)) == ("ladder", 6)
    for tile in listed.values():
        assert tile["about"]
        assert not says(Player("rules").send("open", False, route=tile["route"]), "cannot_open")


def test_free_play_starts_on_easy():
    assert Player("free").view["route"] == "free/easy"


@pytest.mark.parametrize("answer", ["backup", "dismiss"])
def test_the_advice_to_back_up_rests_for_a_month_after_either_answer(answer):
    player = with_five_wins()
    for file in player.press(answer).effects:
        player.send(**file["onSaved"])
    assert not advises_a_backup(player)
    player.now += 30 * DAY
    assert not advises_a_backup(player.reload())
    player.now += DAY
    assert advises_a_backup(player.reload())


def test_a_backup_dated_by_a_clock_set_ahead_does_not_silence_the_advice():
    player = with_five_wins()
    player.now += 365 * DAY
    player.backup()
    player.now -= 365 * DAY
    assert advises_a_backup(player.reload())


def test_the_solver_says_beside_the_board_what_its_numbers_are_and_what_conflicts():
    player = Player("solver/5x5-2/top-C=H")
    assert says(player.view["stage"]["tools"][-1]["text"], "lens_explained")
    player.submit("rays", rays="top-C=R")
    assert {"event": "shown"} in player.events
    assert says(player.message, "no_layout_gives", atoms="2 atoms", entries="top-C=H and top-C=R")
    assert says(player.view["stage"]["tools"][-1], "mends_it")


def lit(player):
    return [tab["id"] for tab in player.view["tabs"] if tab["current"]]


def test_the_tab_that_is_lit_is_the_one_that_the_player_came_from():
    player = Player("today").open("daily/easy")
    assert lit(player) == lit(player.solve().press("review")) == ["today"]
    assert lit(player.open("choose").open("choose/daily").open("daily/easy")) == ["choose"]
    assert lit(player.open("campaign").open("campaign/fan").open("rules")) == ["campaign"]
    assert lit(Player("daily/easy")) == ["choose"]


def test_today_and_play_offer_nine_ways_in_and_no_two_of_todays_pictures_are_alike():
    player = Player("learn").open("case/1").solve().open("today")
    pictures = [str(own["picture"]) for own in player.tiles_to("")]
    assert len(set(pictures)) == len(pictures) >= 7
    routes = [own["route"] for own in player.open("choose").tiles_to("")]
    assert routes == [
        "ladder",
        "choose/case",
        "choose/classic",
        "choose/free",
        "friends",
        "workshop",
    ]


@pytest.mark.parametrize("route", ["friends", "open", "duel"])
def test_friends_has_matches_challenges_and_one_box_for_whatever_is_pasted(route):
    player = Player(route)
    forms = [own["form"] for own in parts(player.view) if own.get("type") == "form"]
    assert (player.view["route"], forms) == ("friends", ["board", "signature"])
    assert player.tiles_to("match")


def test_the_welcome_leads_to_a_restore_and_to_the_languages():
    backup = Player("case/1").solve().backup()
    player = Player("", name="b").press("settings/restore")
    assert says(player.pick("backup", backup.encode()).press("restore"), "restored")
    assert Player("").press("settings/language").offers("set:language:system")
