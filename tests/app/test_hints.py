"""Hints, and thinking on the board."""

import re

import pytest

import raybox
from tests import oracle
from tests.app.test_playing import HARD, PROOF, route_of
from tests.player import Player, parts

WORKED = "play/CTA8H-H0SR", "top-D top-E bottom-E right-3 bottom-F top-B"
LOOK_ALIKES = "play/B8NS9-5Y7Z", "top-A left-2 bottom-B right-2 right-4"


def at(position, marks=""):
    route, rays = position
    return Player(route).tap(f"{rays} {marks}")


def action(player, label):
    return next(part for part in parts(player.view["stage"]) if part.get("label") == label)


def read_hint(player):
    """Each slide's stage. The player is left at the last."""
    slides = [player.press("Hint").view["stage"]]
    while not action(player, "Next")["disabled"]:
        slides.append(player.press("Next").view["stage"])
    return slides


def titles(slides):
    return [slide["hint"]["title"] for slide in slides]


def words(slides):
    return " ".join(slide["note"]["text"] for slide in slides)


def follow_to_the_end(player):
    hints = []
    while not hints or "and check" not in words(hints[-1]):
        hints.append(read_hint(player))
        player.send("follow")
        assert len(hints) < 60
    return hints


def marked(player, mark):
    return {cell for cell, own in player.board["marks"].items() if own == mark}


def game_of(player):
    return player.app._screen.state.game


@pytest.mark.parametrize("route", ["free/easy", "free/fog", "case/7", "puzzle/hard", "free/4x4-5"])
def test_following_hints_proves_a_board_and_repeats_no_doorways(route):
    player = Player(route)
    hints = follow_to_the_end(player)
    slides = [slide for hint in hints for slide in hint]
    assert titles(slides).count("Doorways") <= 1
    assert "A wrong mark" not in titles(slides)
    assert player.send("dismiss").press("Check").view["stage"]["result"]["verdict"] == "proven"
    assert "Aids used: hints." in player.text


def test_the_first_deduction_is_the_easiest_and_one_tap_marks_it():
    player = Player("play/YDT5J-MC0M3-32RR2-X8P")
    *_, nudge, picture, _ = read_hint(player)
    assert "F7" not in words([nudge])
    assert (picture["board"]["flags"]["F7"], picture["board"]["flags"]["G8"]) == ("needed", "turn")
    assert action(player, "Lesson")["route"] == "lessons/corners"
    assert player.press("Back").view["stage"] == picture
    assert marked(player.press("Hint").press("Mark F7"), "atom") == {"F7"}
    assert "hint" not in player.view["stage"]
    assert player.press("Undo").board["marks"] == {}


def test_a_wrong_atom_comes_first_with_its_ray_failing():
    player = at(WORKED, "F2 E6")
    _, failing, _ = read_hint(player)
    assert "With an atom in E6, bottom-E would be a hit" in words([failing])
    (path,) = failing["board"]["paths"]
    assert (path["style"], path["points"][-1]) == ("disagrees", [5, 4])
    assert player.press("Mark E6 empty").board["marks"] == {"F2": "atom", "E6": "empty"}


def test_an_empty_mark_on_a_certain_atom_is_a_wrong_mark():
    player = at(WORKED).tap("F2", mark="empty")
    assert "With F2 empty" in words(read_hint(player))
    assert player.press("Mark F2").board["marks"] == {"F2": "atom"}


def test_a_mark_too_many_is_a_wrong_mark():
    assert "So A8 is empty" in words(read_hint(at(WORKED, "F2 G3 C7 D1 A8")))


def test_a_mark_that_may_be_right_is_not_called_wrong():
    assert "A wrong mark" not in titles(read_hint(Player(HARD).tap("top-C C5")))


def test_a_guess_comes_with_its_odds_once_and_then_the_ray():
    player = Player(HARD).tap("top-D")
    slides = read_hint(player)
    assert titles(slides) == ["Doorways", "Likeliest way", *["New ground"] * 2]
    assert "C3" in words(slides[1:2])
    assert "96 times in 100" in words(slides[1:2])
    unseen = {cell for cell, flag in slides[2]["board"]["flags"].items() if flag == "unseen"}
    assert ("A8" in unseen, unseen & {"C3", "D2", "H2"}) == (True, set())
    assert titles(read_hint(player.press("Close the hint"))) == ["New ground"] * 2


def test_only_a_ray_that_a_hint_has_named_is_advised():
    player = Player(HARD).press("Hint").tap("top-D")
    (port,) = [
        port for port, flag in read_hint(player)[-1]["board"]["flags"].items() if "-" in port
    ]
    game = game_of(player.press("Close the hint").tap(f"{port} top-H"))
    assert game.moves == ("H", "F3", f"B{game.board.box.port_named(port)}", "F7")


def two_left(player):
    player.open(HARD).tap(PROOF.rpartition(" ")[0])
    while "Tell them apart" not in titles(slides := read_hint(player)):
        player.send("follow")
    return slides


def test_two_layouts_are_both_shown_with_the_ray_that_parts_them():
    one, other, both = two_left(Player())
    assert words([one]).startswith("Two layouts are left.")
    assert both["board"]["paths"] == one["board"]["paths"] + other["board"]["paths"]
    assert one["board"]["paths"] != other["board"]["paths"]


def test_no_hint_gives_a_hidden_count_away():
    player = Player(HARD).press("Hide the count")
    slides = two_left(player) + [
        slide for hint in follow_to_the_end(player.open("free/medium")) for slide in hint
    ]
    assert not re.search(r"layouts|one layout that fits\.|[Tt]he other has", words(slides))
    assert "times in" not in words(read_hint(player.open(WORKED[0]).tap("bottom-E")))


def test_look_alikes_end_the_hints():
    player = at(LOOK_ALIKES)
    assert "differ at A1 and A8" in words(follow_to_the_end(player)[-1])
    for answer in ("A1 C1 C8", "A8 C1 C8"):
        said = words(read_hint(at(LOOK_ALIKES, answer)))
        assert said.startswith("Your marks are a right answer.")
        assert "Either is right" in said


def test_a_box_too_large_to_count_still_gets_hints():
    atoms = "B2 F2 K3 P2 S4 C6 H6 M5 Q7 E9 J9 N10 R10 B11 G12"
    player = Player(route_of("20x12-15", atoms)).tap("top-F top-K left-6 top-C", wait=False)

    def hint():
        player.send("hint", wait=False)
        while "progress" in player.view["stage"]["note"]:
            player.work()
        return player.view["stage"]["hint"]["title"]

    assert hint() == "New ground"
    player.tap("C1", wait=False)
    assert hint() == "A wrong mark"


def test_a_tapped_marker_is_drawn_through_the_marks_for_free():
    player = at(WORKED, "A8 left-3")
    assert "left-3 would go straight across, but it came out at bottom-E" in player.message
    assert player.board["flags"] == {"left-3": "disagrees", "bottom-E": "disagrees"}
    assert player.tap("F2", mark="unsure").board["paths"][0]["style"] == "disagrees"
    assert "agrees" in player.press("Include unsure").message
    assert player.board["paths"][0]["style"] == "plain"
    assert player.tap("left-3").board["paths"] == []
    assert "Aids used" not in player.press("Test my marks").tap("A8").solve().text


def test_testing_marks_flags_the_rays_that_disagree():
    player = Player(HARD).tap("top-C top-G C3").press("Test my marks")
    assert player.board["flags"] == {"top-C": "ticked", "top-G": "disagrees"}
    assert len(player.board["paths"]) == 2


def test_a_ray_is_ticked_off_while_the_marks_explain_it():
    player = at(WORKED, "F2").press("Tick off top-E")
    assert {"bottom-E", "left-3", "top-E"} == set(player.board["flags"])
    assert player.tap("F2").board["flags"] == {"top-E": "ticked"}


def test_the_lens_adds_likely_ways_and_the_layouts_that_fit_the_marks():
    player = Player("case/1").tap("top-C").press("Lens").tap("A6").tap("B6", mark="empty")
    board = player.hidden
    fitting = oracle.fitting(*board.size, [board.ray(2)])
    fits = sum(30 in layout and 31 not in layout for layout in fitting)
    assert player.meter["note"] == f"{fits} fit your marks"
    likely = [path for path in player.tap("top-C").board["paths"] if path["style"] == "likely"]
    trails = [raybox.path(board.box, layout, 2) for layout in fitting]
    share = max(map(trails.count, set(trails))) / len(trails)
    assert likely[0]["label"]["text"] == f"{share:.0%}"
    assert "fit your marks" not in player.press("Hide the count").text
    assert len(player.press("Lens").board["paths"]) == 1


def test_logic_has_no_count_and_no_lens():
    player = Player("puzzle/easy")
    assert (player.meter["type"], player.meter["tools"]) == ("title", [])
    assert player.send("lens").board["shares"] is None
    assert "Aids used" not in player.solve().text


def test_a_rival_is_a_way_and_never_rules_out_a_cell_that_is_in_the_answer():
    player = Player("play/YH8CF-J0096-C0ZRM-B")
    said = " ".join(map(words, follow_to_the_end(player)))
    assert "If an atom in E2 explained right-2, bottom-F would come out at right-3" in said
    assert "E2" in marked(player, "atom")


def test_a_ray_is_the_hints_only_until_another_is_fired():
    player = Player("case/5")
    assert "Fire top-C" in words(read_hint(player))
    player.tap("left-1 top-C").press("Give up").press("Show the answer").press("Review")
    assert "A hint chose it" not in player.text


def test_a_hint_advises_a_ray_before_it_turns_to_trial_and_error():
    for route in ("play/CJAJV-8ZTX", "daily/fog/2026-12-20"):
        player = Player(route)
        slides = [slide for hint in follow_to_the_end(player) for slide in hint]
        searches = [slide for slide in slides if slide["hint"]["title"] == "Trial and error"]
        assert all(slide["meter"]["proven"] for slide in searches)


def test_marking_a_conclusion_says_how_many_empty_cells_came_with_it():
    player = at(WORKED)
    read_hint(player)
    player.send("follow")
    assert f"with {len(marked(player, 'empty'))} cells that this shows empty" in player.message
