"""Hints, and thinking on the board."""

import pytest

import raybox
from tests import oracle
from tests.app.test_playing import HARD, PROOF, route_of
from tests.player import Player
from tests.words import ids, says

WORKED = "play/CTA8H-H0SR", "top-D top-E bottom-E right-3 bottom-F top-B"
LOOK_ALIKES = "play/B8NS9-5Y7Z", "top-A left-2 bottom-B right-2 right-4"


def at(position, marks=""):
    route, rays = position
    return Player(route).tap(f"{rays} {marks}")


def read_hint(player):
    """Each slide's stage. The player is left at the last."""
    slides = [player.press("hint").view["stage"]]
    while not player.action("step:1")["disabled"]:
        slides.append(player.press("step:1").view["stage"])
    return slides


def titles(slides):
    return [slide["hint"]["title"] for slide in slides]


def words(slides):
    return " ".join(slide["note"]["text"] for slide in slides)


def is_the_end(hint):
    ends = "close_and_check", "are_right_answer", "nothing_left_to_find"
    return any(says(hint, own) for own in ends)


def follow_to_the_end(player):
    hints = []
    while not hints or not is_the_end(hints[-1]):
        hints.append(read_hint(player))
        player.send("follow")
        assert len(hints) < 60
    return hints


def marked(player, mark):
    return {cell for cell, own in player.board["marks"].items() if own == mark}


def game_of(player):
    return player.app._screen.state.game


@pytest.mark.parametrize(
    "route", ["free/easy", "free/fog", "case/7", "play/YDDA9-BW100-P10GN-018", "free/4x4-5"]
)
def test_following_hints_proves_a_board_and_says_nothing_of_doorways(route):
    player = Player(route)
    hints = follow_to_the_end(player)
    slides = [slide for hint in hints for slide in hint]
    assert not says(titles(slides), "doorways")
    assert not says(titles(slides), "wrong_mark")
    assert player.send("dismiss").press("check").view["stage"]["result"]["verdict"] == "proven"
    assert says(player, "aids_used", names="hints")


def test_the_first_deduction_is_the_easiest_and_one_tap_marks_it():
    player = Player("play/YDT5J-MC0M3-32RR2-X8P")
    *_, nudge, picture, _ = read_hint(player)
    assert "F7" not in words([nudge])
    assert (picture["board"]["flags"]["F7"], picture["board"]["flags"]["G8"]) == ("needed", "turn")
    assert player.action("lesson")["route"] == "lessons/corners"
    assert player.press("step:-1").view["stage"] == picture
    assert marked(player.press("hint").press("follow"), "atom") == {"F7"}
    assert "hint" not in player.view["stage"]
    assert player.press("undo").board["marks"] == {}


def test_a_wrong_atom_comes_first_with_its_ray_failing():
    player = at(WORKED, "F2 E6")
    _, failing, _ = read_hint(player)
    assert says(failing, "say_atom", cell="E6")
    assert says(failing, "would_hit", port="bottom-E")
    (path,) = failing["board"]["paths"]
    assert (path["style"], path["points"][-1]) == ("disagrees", [5, 4])
    assert player.press("follow").board["marks"] == {"F2": "atom", "E6": "empty"}


def test_an_empty_mark_on_a_certain_atom_is_a_wrong_mark():
    player = at(WORKED).tap("F2", mark="empty")
    assert says(read_hint(player), "say_empty", cell="F2")
    assert player.press("follow").board["marks"] == {"F2": "atom"}


def test_a_mark_too_many_is_a_wrong_mark():
    assert says(read_hint(at(WORKED, "F2 G3 C7 D1 A8")), "mark_is_empty", cell="A8")


def test_a_mark_that_may_be_right_is_not_called_wrong():
    assert not says(titles(read_hint(Player(HARD).tap("top-C C5"))), "wrong_mark")


def test_a_guess_comes_with_its_odds_once_and_then_the_ray():
    player = Player(HARD).tap("top-D")
    slides = read_hint(player)
    assert ids(titles(slides)) == ["likeliest_way"] * 2 + ["new_ground"] * 2
    assert ("C3" in words(slides[:1]), "C3" in words(slides[1:2])) == (False, True)
    assert says(slides[1], "times_in", count=96, tries=100)
    unseen = {cell for cell, flag in slides[2]["board"]["flags"].items() if flag == "unseen"}
    assert ("A8" in unseen, unseen & {"C3", "D2", "H2"}) == (True, set())
    assert ids(titles(read_hint(player.press("dismiss")))) == ["new_ground"] * 2


def test_only_a_ray_that_a_hint_has_named_is_advised():
    player = Player(HARD).press("hint").tap("top-D")
    (port,) = [
        port for port, flag in read_hint(player)[-1]["board"]["flags"].items() if "-" in port
    ]
    game = game_of(player.press("dismiss").tap(f"{port} top-H"))
    assert game.moves == ("H", "F3", f"B{game.board.box.port_named(port)}", "F7")


def two_left(player):
    player.open(HARD).tap(PROOF.rpartition(" ")[0])
    while not says(titles(slides := read_hint(player)), "tell_them_apart"):
        player.send("follow")
    return slides


def test_the_ray_that_parts_two_layouts_is_named_second_and_no_atom_is_shown():
    one, other = two_left(Player())
    assert says(one["note"], "layouts_left", count=2)
    assert says(other["note"], "so_tells_apart")
    assert (set(one["board"]["flags"].values()), one["board"]["paths"]) == ({"unseen"}, [])
    assert set(other["board"]["flags"].values()) == {"unseen", "suggested"}


def test_no_hint_gives_a_hidden_count_away():
    player = Player(HARD).press("set:count:hidden")
    slides = two_left(player) + [
        slide for hint in follow_to_the_end(player.open("free/medium")) for slide in hint
    ]
    assert says(slides, "which_ray_comes_near")
    assert not says(slides, "layouts_left")
    assert "layouts" not in words(slides)
    assert not says(read_hint(player.open(WORKED[0]).tap("bottom-E")), "times_in")


def test_look_alikes_end_the_hints():
    player = at(LOOK_ALIKES)
    assert says(follow_to_the_end(player)[-1], "differ_at", cells="A1 and A8")
    for answer in ("A1 C1 C8", "A8 C1 C8"):
        slides = read_hint(at(LOOK_ALIKES, answer))
        assert says(slides, "right_answer")
        assert says(slides, "either_right")


@pytest.mark.cpython_only
def test_a_box_too_large_to_count_still_gets_hints():
    atoms = "B2 F2 K3 P2 S4 C6 H6 M5 Q7 E9 J9 N10 R10 B11 G12"
    player = Player(route_of("20x12-15", atoms)).tap("top-F top-K left-6 top-C", wait=False)

    def hint():
        player.send("hint", wait=False)
        while "progress" in player.view["stage"]["note"]:
            player.work()
        return player.view["stage"]["hint"]["title"]

    assert says(hint(), "new_ground")
    player.tap("C1", wait=False)
    assert says(hint(), "wrong_mark")


def test_a_tapped_marker_is_drawn_through_the_marks_for_free():
    player = at(WORKED, "A8 left-3")
    assert says(player.message, "would_go_straight", port="left-3")
    assert says(player.message, "came_out", end="bottom-E")
    assert player.board["flags"] == {"left-3": "disagrees", "bottom-E": "disagrees"}
    assert player.tap("F2", mark="unsure").board["paths"][0]["style"] == "disagrees"
    assert says(player.tap("F2", mark="atom").message, "agrees")
    assert player.board["paths"][0]["style"] == "plain"
    assert player.tap("left-3").board["paths"] == []
    assert not says(player.press("test").tap("A8 F2").solve(), "aids_used")


def test_testing_marks_flags_the_rays_that_disagree():
    player = Player(HARD).tap("top-C top-G C3").press("test")
    assert player.board["flags"] == {"top-C": "ticked", "top-G": "disagrees"}
    assert len(player.board["paths"]) == 2


def test_a_ray_is_ticked_off_while_the_marks_explain_it():
    player = at(WORKED, "F2")
    assert player.board["flags"] == {"bottom-E": "ticked", "left-3": "ticked"}
    assert player.tap("F2").board["flags"] == {}


def test_the_lens_adds_likely_ways_and_the_layouts_that_fit_the_marks():
    player = Player("case/1").tap("top-C").press("lens").tap("A6").tap("B6", mark="empty")
    board = player.hidden
    fitting = oracle.fitting(*board.size, [board.ray(2)])
    fits = sum(30 in layout and 31 not in layout for layout in fitting)
    assert says(player.meter["note"], "fit_your_marks", count=fits)
    likely = [path for path in player.tap("top-C").board["paths"] if path["style"] == "likely"]
    trails = [raybox.path(board.box, layout, 2) for layout in fitting]
    share = max(map(trails.count, set(trails))) / len(trails)
    assert likely[0]["label"]["text"] == f"{share:.0%}"
    assert not says(player.press("set:count:hidden"), "fit_your_marks")
    assert len(player.press("lens").board["paths"]) == 1


def test_logic_has_no_count_and_no_lens():
    player = Player("play/YFTJN-80J1S-DD4")
    assert (player.meter["type"], player.meter["tools"]) == ("title", [])
    assert player.send("lens").board["shares"] is None
    assert not says(player.solve(), "aids_used")


def test_a_rival_is_a_way_and_never_rules_out_a_cell_that_is_in_the_answer():
    player = Player("play/YH8CF-J0096-C0ZRM-B")
    slides = [slide for hint in follow_to_the_end(player) for slide in hint]
    (rival,) = (own for own in slides if says(own, "say_way", cells="E2", port="right-2"))
    assert says(rival, "would_come_out", port="bottom-F", end="right-3")
    assert "E2" in marked(player, "atom")


def test_a_ray_is_the_hints_only_until_another_is_fired():
    player = Player("case/5")
    assert says(read_hint(player), "fire_it", port="top-C")
    player.tap("left-1 top-C").press("give_up").press("reveal").press("review")
    assert not says(player, "hint_chose")


@pytest.mark.cpython_only
def test_a_hint_advises_a_ray_before_it_turns_to_trial_and_error():
    for route in ("play/CJAJV-8ZTX", "daily/fog/2026-12-20"):
        player = Player(route)
        slides = [slide for hint in follow_to_the_end(player) for slide in hint]
        searches = [slide for slide in slides if says(slide["hint"]["title"], "trial_error")]
        assert all(slide["meter"]["proven"] for slide in searches)


def test_marking_a_conclusion_says_how_many_empty_cells_came_with_it():
    player = at(WORKED)
    read_hint(player)
    player.send("follow")
    assert says(player.message, "marked_with_empties", count=len(marked(player, "empty")))
