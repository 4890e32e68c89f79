"""Sketching a ray, and trying a moment of a game again."""

from functools import reduce
from random import Random

import pytest

from raybox import Board, Box, Ray, Size, trace
from raybox.boards import plain_code
from raybox.coach import way_in
from raybox.game import apply
from raybox.game.sketches import drawn, sketch_through
from tests.app.test_hints import WORKED, at, marked
from tests.devices import copy_of, give_up, sync
from tests.levels import game_of
from tests.player import DAY, Player
from tests.words import said, says


def flagged(player, flag):
    return {place for place, own in player.board["flags"].items() if own == flag}


def test_a_sketch_of_a_true_path_needs_its_atoms_and_clears_its_cells():
    chance, box = Random(1), Box(6, 5)
    for _ in range(1500):
        layout = frozenset(chance.sample(range(box.area), 4))
        port = chance.choice(box.ports)
        way = way_in(box, layout, Ray(port, trace(box, layout, port)))
        places = way.path.places
        if way.shape == "doorstep reflection":
            taps = dragged = box.cells(way.atoms)
        else:
            end = len(places) // 2 if way.shape == "gate" else len(places) - 1
            dragged = [own for own in places[: end + 1] if box.holds(*own)]
            taps = way.turns + (dragged[-1:] if way.ray.kind != "detour" or not way.turns else [])
        for cells in (taps, dragged):
            own = drawn(box, sketch_through(box, way.ray, cells))
            assert (own.is_complete, own.atoms, own.impossible) == (True, way.atoms, set())
            assert own.empties == way.empties or way.shape == "doorstep reflection"


def test_a_sketch_survives_a_reload_and_is_kept_as_marks_with_one_undo_and_no_cost():
    player = at(WORKED, "top-B B6")
    assert (flagged(player, "needed"), player.board["marks"]) == ({"C7"}, {})
    cleared = flagged(player.reload(), "cleared")
    player.tap("left-6").press("follow")
    assert (marked(player, "atom"), marked(player, "empty")) == ({"C7"}, cleared)
    assert (player.press("undo").board["marks"], flagged(player, "needed")) == ({}, {"C7"})
    assert player.solve().view["stage"]["result"]["medal"] == "gold"


def sketch_a_clue(player):
    """Drags one cell in from the first marker, and returns the lines that are then drawn."""
    box, port = player.hidden.box, min(player.board["known"])
    (row, column), (down, right) = box.entry(box.port_named(port))
    cells = box.cell_names(box.layout([(row + down, column + right)]))
    return player.send("sketch", port=port, cells=cells).send("dismiss").board["paths"]


@pytest.mark.parametrize(
    "route", ["campaign/first-light", "campaign/alibi", "daily/lastray", "daily/logic"]
)
def test_a_sketch_begins_a_game_and_lasts_through_a_reload_midnight_and_a_backup(route):
    player = Player(route)
    paths, board = sketch_a_clue(player), player.hidden
    assert paths != Player(route).board["paths"]
    assert player.reload().board["paths"] == paths
    player.now += DAY
    assert (player.send("wake").hidden, player.reload().hidden) == (board, board)
    other = Player("rules", now=player.now, name="b").restore(player.backup())
    assert says(other.open("today"), "continue")
    assert other.open(route).board["paths"] == paths


def test_no_number_of_other_games_pushes_a_sketch_out():
    player = at(WORKED, "top-B B6")
    route = player.view["route"]
    for side in range(3, 14):
        for atoms in (1, 2):
            sketch_a_clue(player.open(f"free/{side}x3-{atoms}").tap("top-A"))
    assert flagged(player.open(route), "needed") == {"C7"}


def test_two_tabs_keep_each_others_sketches_and_one_thrown_away_stays_away():
    one = at(WORKED, "top-B B6")
    other = copy_of(one, "b", one.view["route"])
    sync(one.press("clear").tap("H8 H7"), other.tap("right-3 A3"))
    assert flagged(one, "needed") == flagged(other.reload(), "needed") == {"A3"}


def test_try_again_takes_back_a_shots_sketch_with_the_shot():
    player = Player("daily/lastray/2026-12-25").tap("top-A top-A A2")
    assert player.board["paths"]
    assert player.send("try_again").tap("top-A").board["paths"] == []


def test_a_sketched_ray_can_be_called_false_and_its_sketch_then_counts_for_nothing():
    player = Player("campaign/alibi").tap("right-5 C5")
    assert player.offers("follow")
    assert player.press("doubt").board["flags"] == {"right-5": "doubted"}
    assert player.tap("right-5").press("doubt").board["paths"]


def test_a_drag_sketches_and_a_sketch_can_be_thrown_away():
    player = at(WORKED).send("sketch", port="left-6", cells=["A6", "B6", "C6", "B6", "B5"])
    assert flagged(player, "needed") == {"C7"}
    assert flagged(player.press("clear").reload(), "needed") == set()


@pytest.mark.parametrize(
    ("taps", "message", "where"),
    [
        ("A3 top-B B6", "clash_with_mark", {"A3"}),
        ("top-B B6 top-D D4 B4", "sketches_clash", {"B4"}),
        ("H8 H7 H6 H5 top-B B6", "too_many", set()),
    ],
)
def test_a_clash_shows_where_it_is(taps, message, where):
    player = at(WORKED, taps)
    assert says(player.message, message)
    assert flagged(player, "clash") >= where
    assert len(player.board.get("numbers", {})) == (5 if message == "too_many" else 0)


def test_a_ghost_that_breaks_another_ray_has_that_ray_drawn():
    player = at(WORKED, "right-3 A3")
    assert says(player.message, "would_hit", port="left-3")
    assert flagged(player, "disagrees") == {"left-3", "bottom-E"}


def test_a_cell_out_of_line_is_marked_as_ever_until_the_sketch_has_begun():
    assert at(WORKED, "top-B G3").board["marks"] == {"G3": "atom"}
    assert at(WORKED, "top-B B2 G3").board["marks"] == {}


def test_a_seeker_in_a_match_can_sketch():
    player = Player("match").submit("match").tap("A1 C3 F4 D7").press("hide").press("seek")
    player.tap("top-C top-C C3")
    assert flagged(player.reload(), "needed") == {"C3"}


def test_the_tutorial_teaches_it():
    player = Player("learn/10").tap("left-4 A4")
    assert flagged(player, "needed") == {"B5"}
    assert not player.tap("B5").action("step:1")["disabled"]


def test_a_moment_is_tried_again_without_the_answer_with_a_task_a_verdict_and_a_way_back():
    player = Player("case/1").tap("top-A").tap("F6", mark="unsure").solve().press("review")
    review = player.view["route"]
    assert player.press("again").board["marks"] == {}
    assert says(player.reload().message, "your_task")
    assert says(player.solve(), "task_missed")
    assert player.press("back").view["route"] == review
    player.press("again")
    for port in map(player.hidden.box.port_name, player.hidden.box.ports):
        player.tap("" if port in player.board["known"] else port)
    assert says(player.solve(), "task_met")


def test_a_weak_ray_is_tried_again_against_the_layouts_that_it_left():
    player = Player("case/1").tap("bottom-F bottom-D top-B right-4 left-2 left-4 right-5")
    review = player.solve().press("review").view["route"]
    verdicts = set()
    for port in map(player.press("again").hidden.box.port_name, player.hidden.box.ports):
        if port not in player.open(review).press("again").board["known"]:
            (task,) = said(player.message, "leave_fewer")
            is_met = says(player.tap(port).message, "task_met")
            assert is_met == (int(player.meter["count"]) < task["layouts"])
            verdicts.add(is_met)
    assert verdicts == {True, False}


def test_a_moment_keeps_marks_that_are_not_the_answer():
    player = Player("case/1").tap("top-A E2").tap("F6", mark="unsure")
    give_up(player).press("review").press("again")
    assert player.board["marks"] == {"E2": "atom", "F6": "unsure"}


def test_a_tap_on_a_ring_marks_it_and_the_sketch_stays():
    player = at(WORKED, "top-B B6 C7")
    assert (marked(player, "atom"), bool(flagged(player, "cleared"))) == ({"C7"}, True)
    assert marked(player.tap("B2"), "atom") == {"B2", "C7"}
    hit = Player("case/1").tap("top-E top-E E2 E2")
    assert marked(hit, "atom") == {"E2"}


@pytest.mark.parametrize("route", ["learn/10", "play/{code}"])
def test_a_tap_on_an_earlier_leg_takes_a_stray_sketch_back_to_it(route):
    board = Board(Size.of(5, 5, 2), frozenset(map(Box(5, 5).cell_named, ("D3", "B5"))))
    player = Player(route.format(code=plain_code(board)))
    player.tap("" if player.board["known"] else "left-4").tap("left-4 B4 B2")
    assert player.offers("hint")
    assert flagged(player.tap("A4"), "needed") == {"B5"}
    assert player.tap("B5").board["marks"]["B5"] == "atom"


def test_the_tutorial_takes_the_right_cell_whatever_is_sketched():
    assert not Player("learn/10").tap("left-4 B4 B5").action("step:1")["disabled"]


def test_one_undo_takes_back_a_whole_swipe_and_brings_back_the_sketch_before_it():
    player = at(WORKED, "top-B B6")
    for count in (1, 2, 3):
        player.send("sketch", port="top-B", cells=["B1", "B2", "C2"][:count])
    swiped = player.board["paths"]
    assert flagged(player.reload().press("undo"), "needed") == {"C7"}
    assert player.press("redo").board["paths"][0]["points"] == swiped[0]["points"]
    assert player.press("undo").press("undo").board["paths"] == []


def test_undo_in_an_older_save_still_passes_over_its_sketches():
    game = game_of(at(WORKED))
    game = reduce(apply, ["A0", "K1.41", "Z"], game)
    assert (game.marks, len(game.sketches)) == ({}, 1)


@pytest.mark.parametrize("cells", ["A8 A7", "A8 A7 A6", "A7"])
def test_a_drag_through_the_doorway_sketches_a_reflection_at_the_edge(cells):
    box = Box(8, 8)
    ray = Ray(box.port_named("left-8"), box.port_named("left-8"))
    own = drawn(
        box, sketch_through(box, ray, (divmod(box.cell_named(n), 8) for n in cells.split()))
    )
    assert (box.cell_names(own.atoms), own.impossible) == (["A7"], set())
