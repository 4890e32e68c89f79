"""Every puzzle has a review and steps that fit its kind, and hints give the least that helps."""

import pytest

from raybox import trace
from raybox.kinds import SHOTS
from raybox.modes.campaign import COURSE, LEVELS
from tests.app.test_hints import WORKED, at, marked, read_hint, titles, words
from tests.devices import check_wrongly, give_up
from tests.levels import game_of, losing_port, win
from tests.player import Player
from tests.words import said, says


def pages(player):
    seen = [player.view]
    while player.offers("step:1") and not player.action("step:1")["disabled"]:
        seen.append(player.press("step:1").view)
    return seen


@pytest.mark.cpython_only
@pytest.mark.parametrize("kind", ["read", "sealed", "shots", "liar", "build"])
def test_every_level_has_a_review_and_steps_that_draw_something(kind):
    for level in (own for own in COURSE if own.kind == kind and (kind != "read" or own.windows)):
        for end in (win, give_up):
            player = end(Player(f"campaign/{level.id}"))
            for route in [player.action(own)["route"] for own in ("review", "steps")]:
                seen = pages(player.open(route))
                assert seen[0]["route"] == route
                assert any(own["stage"]["board"]["paths"] for own in seen)


def test_a_build_shows_the_rays_that_break_without_each_atom():
    player = win(Player("campaign/thrift"))
    answer, box = player.board["atoms"], game_of(player).board.box
    *scenes, last = pages(player.press("review"))
    assert [said(own, "take_away")[0]["cell"] for own in scenes] == answer
    for board in (own["stage"]["board"] for own in scenes):
        rest = frozenset(map(box.cell_named, board["marks"]))
        assert len(rest) == len(answer) - 1
        for port in (name for name, flag in board["flags"].items() if flag == "disagrees"):
            result = trace(box, rest, box.port_named(port))
            is_hit = board["known"][port]["kind"] == "hit"
            assert result != (-1 if is_hit else box.port_named(board["known"][port]["to"]))
    assert says(last, "is_built")


def test_the_steps_of_a_build_place_every_atom_even_where_there_is_a_choice():
    player = win(Player("campaign/three-echoes"))
    answer, seen = set(player.board["atoms"]), pages(player.press("steps"))
    assert says(seen, "one_way_to_build")
    assert marked(player, "atom") == answer


def test_a_liars_review_names_a_wrong_suspect_and_corners_the_real_one():
    level = LEVELS["alibi"]
    player = check_wrongly(Player("campaign/alibi").tap("top-B").press("doubt"))
    seen = pages(win(player).press("review"))
    assert says(seen[0], "not_the_liar", port="top-B")
    assert says(seen, "liar_is", port=level.lie.partition("=")[0])


def test_a_sealed_review_shows_an_atom_that_no_open_port_sees():
    seen = pages(win(Player("campaign/eclipse")).press("review"))
    assert said(seen, "never_met") == [{"cell": "A7"}]
    assert says(win(Player("campaign/one-way-in")).press("review"), "last_ray_proved")
    wasteful = Player("campaign/one-way-in").tap("left-2 left-1 left-3 left-4")
    assert says(win(wasteful).press("review"), "proven_before")
    assert says(give_up(Player("campaign/eclipse")).press("review"), "left_in_doubt")


def test_a_window_is_shown_with_a_layout_that_only_it_rules_out():
    assert says(win(Player("campaign/peephole")).press("review"), "window_rules_out", cells="B5")


def test_last_ray_shows_why_a_shot_of_an_earlier_try_failed_and_why_another_works():
    player = Player("campaign/three-shots")
    game = game_of(player)
    first = game.board.box.port_name(SHOTS.winning_ports(game.puzzle, game.rays)[0])
    wrong = losing_port(player.tap(first))
    assert says(player.tap(wrong), "on_course_until", port=wrong)
    assert says(player, "why_shot_fails", port=wrong)
    assert not says(player, "why_shot_works")
    seen = pages(win(player.press("try_again")).press("review"))
    assert says(seen[0], "why_shot_fails", port=wrong)
    assert says(seen[-1], "parts_them_all")


def test_a_wrong_mark_gets_the_ordinary_deduction_where_that_reaches_its_cell():
    player = Player("daily/medium/2026-12-30", now=1_798_632_000)
    slides = read_hint(player.tap("top-D top-E bottom-E bottom-B top-B").tap("C8", mark="empty"))
    assert "no choice of those" not in words(slides)
    assert sum(bool(own["board"]["paths"]) for own in slides) >= 2
    assert "C8" not in words(slides[:1])
    assert marked(player.press("follow"), "atom") == {"C8"}


@pytest.mark.cpython_only
@pytest.mark.parametrize("route", ["free/medium", "campaign/bypass", "campaign/eleven"])
def test_a_hint_begins_with_a_nudge_that_shows_no_new_atom_and_offers_nothing(route):
    player = Player(route)
    while player.status == "playing" and len(slides := read_hint(player)) > 1:
        first = slides[0]
        new = {cell for cell, flag in first["board"]["flags"].items() if flag == "needed"}
        assert (new, first["tools"][0]["items"][1]["disabled"]) == (set(), True)
        player.press("follow")
    assert marked(player, "atom")


def test_an_atom_that_is_sketched_is_not_deduced_again():
    plain = read_hint(at(WORKED))
    player = at(WORKED)
    while not marked(player, "atom"):
        read_hint(player), player.press("follow")
    (first,) = marked(player, "atom")
    sketcher = sketch_ray_that_needs(at(WORKED), first)
    read_hint(sketcher), sketcher.press("follow")
    assert first in words(plain)
    assert marked(sketcher, "atom") - {first}


def sketch_ray_that_needs(player, cell):
    for port in WORKED[1].split():
        for turn in (f"{port[-1]}{row}" for row in range(1, 9) if port[-1].isalpha()):
            is_ringed = player.tap(f"{port} {turn}").board["flags"].get(cell) == "needed"
            if is_ringed and not player.action("follow")["disabled"]:
                return player.press("dismiss")
            player.send("clear")
    raise AssertionError(cell)


def test_a_wrong_sketch_is_named_and_right_ones_are_offered_as_marks():
    player = Player("campaign/dead-end").tap("bottom-A A3").press("dismiss")
    assert says(read_hint(player), "wrong_sketch")
    player = Player("campaign/first-light").tap("bottom-A A3").press("dismiss")
    slides = read_hint(player)
    assert says(slides, "sketches_hold")
    assert not says(titles(slides), "wrong_mark")
    assert marked(player.press("follow"), "atom") == {"B2"}
