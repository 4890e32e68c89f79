"""The campaign on screen: each kind of level, the map, the lessons, and what is kept."""

import json

import pytest

from raybox.app.screens.lessons.texts import LESSONS
from raybox.kinds.codes import puzzle_code
from raybox.levels.campaign import CHAPTERS
from raybox.levels.extras import RETIRED
from raybox.modes.campaign import COURSE, LEVELS
from tests.devices import check_wrongly, copy_of, give_up, mark_only, restore
from tests.levels import by_hints, game_of, win
from tests.oracle import every_fit
from tests.player import Player, parts
from tests.words import says

ORDER = [level.id for level in COURSE]
KINDS = ["read", "fire", "sealed", "shots", "liar", "build"]


def first(kind, has=lambda level: True):
    return next(level for level in LEVELS.values() if level.kind == kind and has(level))


def at(level, **more):
    return Player(f"campaign/{level.id}", **more)


def stops(player):
    chapters = player.open("campaign").block("map")["chapters"]
    return [stop for chapter in chapters for stop in chapter["stops"]]


def medal(player):
    return player.view["stage"]["result"]["medal"]


def hero(player):
    return player.block("tiles")["items"][0]["route"]


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda own: own.levels[0].id)
@pytest.mark.cpython_only
def test_hints_alone_solve_every_level_with_no_try_and_no_sealed_port(chapter):
    def look(player):
        assert not says(player, "a_try")
        assert not says(player, "trial_error")

    for level in chapter.levels:
        player = by_hints(at(level), look)
        assert (player.status, game_of(player).wrong_checks, medal(player)) == (
            "solved",
            0,
            "silver",
        )
        assert player.view["stage"]["result"]["text"].startswith(str(level.closing))
        assert not level.par or game_of(player).score <= level.par


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_wins_gold_that_a_backup_carries_and_a_duel_compares(kind):
    level = first(kind)
    player = win(at(level, name="f"))
    assert medal(player) == medal(player.reload()) == "gold"
    link = player.shared()["route"]
    other = restore(Player(), player.backup())
    assert stops(other)[ORDER.index(level.id)]["medal"] == "gold"
    assert says(win(Player(link).press("take_turn")).press("compare"), "draw")
    assert len(player.latest_games()) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_giving_up_shows_an_answer_and_solves_nothing(kind):
    player = give_up(at(first(kind)))
    assert len(player.board["atoms"]) in first(kind).puzzle.board.atoms
    assert not any(stop["state"] == "solved" for stop in stops(player))


@pytest.mark.parametrize("kind", KINDS[2:])
def test_a_new_rule_has_a_sentence_and_a_picture(kind):
    player = at(first(kind))
    assert player.view["stage"]["note"]["links"][0]["id"] == "rule"
    assert any(part.get("paths") for part in parts(player.press("rule").view["dialog"]))


def test_a_new_idea_is_stated_until_the_first_mark():
    player = at(LEVELS[ORDER[0]])
    assert player.message == str(LEVELS[ORDER[0]].introduction) != player.tap("A1").message


@pytest.mark.parametrize("kind", ["read", "liar", "build"])
def test_the_count_and_the_lens_are_off_where_no_ray_is_fired(kind):
    player = at(first(kind))
    assert (player.meter["type"], player.send("lens").board["shares"]) == ("title", None)


def test_a_window_cannot_be_changed_by_a_tap_a_drag_or_a_merge():
    player = at(first("read", lambda level: level.puzzle.windows.atoms))
    shown, (cell, *_) = player.board["marks"], player.board["windows"]
    assert says(player.tap(cell), "window")
    free = next(name for name in ("A1", "B1", "C1") if name not in shown)
    other = copy_of(player, "b", player.view["route"])
    player.send("paint", cells=[cell, free], mark="unsure")
    assert player.board["marks"] == {**shown, free: "unsure"}
    assert player.press("undo").board["marks"] == shown
    assert restore(other, player.backup()).open(player.view["route"]).board["marks"] == shown


def test_a_window_counts_towards_a_proof():
    level = first("sealed", lambda own: own.windows)
    player = at(level)
    assert int(player.meter["count"]) < level.puzzle.board.size.layouts
    assert by_hints(player).view["stage"]["result"]["verdict"] == "proven"


def test_a_sealed_port_does_not_fire():
    player = at(first("sealed"))
    assert says(player.tap(player.board["sealed"][0]), "port_sealed")
    assert not player.board["known"]


def test_a_liar_must_be_named_and_rightly():
    level = first("liar")
    player, box = at(level), level.puzzle.board.box
    assert says(mark_only(player, level.layout.split()).press("check"), "name_the_liar")
    true = level.clues.split()[0]
    assert says(player.tap(true).press("doubt").press("check"), "doubt_explained")
    assert says(player.press("hint"), "not_the_liar")
    player.press("dismiss").tap(box.port_name(level.puzzle.lie.port)).press("doubt").reload()
    assert player.board["flags"][true] != "doubted"
    assert (player.press("check").status, game_of(player).wrong_checks) == ("solved", 0)


def test_a_wrong_check_against_a_liar_names_only_a_ray_that_is_trusted():
    level = first("liar", lambda own: len(own.puzzle.board.layout) > 1)
    player = at(level).tap(level.lie.partition("=")[0]).press("doubt")
    game = game_of(check_wrongly(player, shift=1))
    assert game.wrong_checks == 1
    assert game.witness in game.trusted
    assert game.rays == level.puzzle.clues


def test_a_builder_sees_every_ray_and_any_layout_that_works_wins():
    def answers(level):
        return list(every_fit(*level.puzzle.board.size, level.puzzle.clues, *level.puzzle.windows))

    level = first("build", lambda own: len(answers(own)) > 1)
    player, box = at(level), level.puzzle.board.box
    assert len(player.board["paths"]) == len(level.puzzle.board.clues)
    assert not player.offers("check")
    assert says(player.send("check"), "not_built")
    other = box.cell_names(next(own for own in answers(level) if own != level.puzzle.board.layout))
    assert medal(mark_only(player, other)) == "gold"
    assert {"event": "won"} in player.events
    assert player.view["stage"]["result"]["verdict"] is None
    assert player.board["atoms"] == other
    assert stops(player)[ORDER.index(level.id)]["picture"]["atoms"] == [
        list(divmod(box.cell_named(name), box.width)) for name in other
    ]


def test_the_map_opens_three_levels_ahead_and_points_to_the_next():
    player = Player()
    assert [stop["state"] for stop in stops(player)[:4]] == ["next", "open", "open", "ahead"]
    win(player.open(stops(player)[2]["route"])).press("onward")
    assert player.view["route"] == f"campaign/{ORDER[3]}"
    states = [stop["state"] for stop in stops(player)[:7]]
    assert states == ["open", "open", "solved", "next", "open", "open", "ahead"]
    assert [bool(stop["picture"]["paths"]) for stop in stops(player)[:4]] == [0, 0, 1, 0]
    assert hero(player) == player.open("today").suggested == f"campaign/{ORDER[3]}"


def test_any_level_opens_by_link_and_an_unknown_one_is_named():
    assert Player(f"Campaign/{ORDER[-1].upper()}/").status == "playing"
    assert says(Player("campaign/nowhere"), "no_such_level")


def test_a_level_that_was_only_looked_at_can_still_win_gold():
    player = at(first("read"))
    assert not any("games" in key for key in player.storage)
    assert medal(win(player.open("campaign").open(f"campaign/{ORDER[0]}"))) == "gold"


def test_each_lesson_opens_one_chapter_and_leads_into_it():
    assert sorted(name for chapter in CHAPTERS for name in chapter.lessons) == sorted(LESSONS)
    player = win(at(CHAPTERS[0].levels[-1])).press("onward")
    assert hero(player) == f"lessons/{CHAPTERS[1].lessons[0]}"
    assert player.open(hero(player)).press("to_levels").view["route"].endswith(ORDER[8])


def test_lessons_that_were_finished_before_still_count():
    names = [f"lesson{name}" for name in CHAPTERS[1].lessons]
    settings = json.dumps({"v": 1, "data": [[name, "yes", 1] for name in names]})
    player = win(at(CHAPTERS[0].levels[-1], storage={"raybox:settings": settings})).open("lessons")
    assert hero(player) == f"campaign/{ORDER[8]}"
    assert says(player.block("map")["chapters"][1], "lesson_done")


def test_the_lesson_on_choosing_rays_is_finished_by_reading_it():
    player = Player("lessons/choosing-rays")
    while player.offers("step:1"):
        player.press("step:1")
    assert game_of(player.press("onward")).puzzle.shots == 1
    assert says(player.open("campaign"), "lesson_done", title="Choosing rays")


def test_a_saved_game_on_another_board_is_set_aside():
    player = at(first("sealed"))
    key = f"raybox:games:v4:{player.view['route']}"
    player.tap("A1")
    player.storage[key] = player.storage[key].replace(
        puzzle_code(game_of(player).puzzle), "AJ0X09WX"
    )
    assert says(player.reload(), "damage_set_aside")
    assert player.hidden == first("sealed").puzzle.board


def test_the_map_shows_what_is_started_or_given_up_and_how_a_locked_level_opens():
    player = give_up(at(COURSE[0]))
    player.open(f"campaign/{ORDER[1]}").tap("A1")
    given_up, started, fresh, locked, *_ = stops(player)
    assert (says(given_up, "level_given_up"), says(started, "level_started")) == (True, True)
    assert ("status" in fresh, locked["route"]) == (False, None)
    assert says(locked, "locked", level=str(COURSE[0].name))
    assert stops(win(player.open(given_up["route"]).press("again")))[3]["route"]


def test_every_chapter_has_a_look_of_its_own():
    chapters = Player("campaign").block("map")["chapters"]
    assert len({own["hue"] for own in chapters}) == len(chapters)
    assert len({str(own["emblem"]) for own in chapters}) == len(chapters)


def test_giving_up_a_chapters_last_level_leads_on_to_the_next_chapter():
    player = win(at(COURSE[6]))
    player.now += 1
    give_up(player.press("onward")).press("onward")
    assert (player.view["route"], hero(player)) == ("campaign", f"lessons/{CHAPTERS[1].lessons[0]}")


@pytest.mark.parametrize("end", [win, give_up])
def test_a_finished_level_is_offered_afresh_before_its_answer_is_shown_again(end):
    player, route = end(at(COURSE[1])), f"campaign/{ORDER[1]}"
    assert player.reload().board["atoms"]
    assert player.press("review").open(route).board["atoms"]
    assert player.open("campaign").open(route).board["atoms"] is None
    assert player.reload().board["atoms"] is None
    assert player.press("reveal").board["atoms"]
    player.open("campaign").open(route).press("again")
    assert (player.status, player.board["marks"]) == ("playing", {})
    assert medal(win(player)) in ("silver", "none")


def test_the_last_level_leads_to_an_ending_and_that_to_the_ladder_and_the_workshop():
    assert says(Player("ending"), "no_ending_yet")
    player = win(at(COURSE[-1])).press("onward")
    assert [medal for *_, medal in player.block("wall")["items"]] == [None] * 79 + ["gold"]
    routes = {part.get("route") for part in parts(player.view["blocks"])}
    assert routes >= {"ladder", "workshop", "campaign/nothing-to-go-on"}


@pytest.mark.parametrize("successor", RETIRED)
def test_a_retired_level_opens_by_its_link_and_keeps_its_medal_and_the_players_place(successor):
    route = f"campaign/{RETIRED[successor].id}"
    assert route not in [stop["route"] for stop in stops(Player())]
    shown = stops(win(Player(route)))
    assert [stop.get("medal") for stop in shown if stop["route"] == route] == ["gold"]
    assert shown[ORDER.index(successor)]["state"] == "next"


def test_a_build_warns_of_a_hint_in_words_about_building():
    player = at(first("build"))
    player.goes_ahead = False
    assert says(player.press("hint").view["dialog"], "build_medal_rule")
    assert not says(player, "medal_rule")
