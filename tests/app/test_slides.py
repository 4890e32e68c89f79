"""A picture shows its own claim. Each slide is checked from what is on screen alone."""

import re
from random import Random

import pytest

from raybox import Box, Ray, path, trace
from raybox.app.screens.lessons.texts import LESSONS
from raybox.rules import looked_at
from tests.app.test_hints import WORKED, at, follow_to_the_end, marked, read_hint, titles
from tests.app.test_playing import route_of
from tests.player import Player
from tests.words import said, says

ATOM_FLAGS = ("needed", "rival", "other")


def box_of(board):
    return Box(len(board["columns"]), board["height"])


def atoms_drawn(board):
    """The marks that are not set aside, and the ghosts."""
    flags = board["flags"]
    marks = {cell for cell, mark in board["marks"].items() if mark == "atom"}
    ghosts = {cell for cell, flag in flags.items() if flag in ATOM_FLAGS}
    names = {cell for cell in marks if flags.get(cell) != "aside"} | ghosts
    return frozenset(map(box_of(board).cell_named, names))


def check(slide):
    """Returns how many failing rays it drew."""
    board, words = slide["board"], slide["note"]["text"]
    box, atoms = box_of(board), atoms_drawn(board)
    flagged = {
        own: {c for c, flag in board["flags"].items() if flag == own}
        for own in set(board["flags"].values())
    }
    blamed = (
        frozenset(map(box.cell_named, flagged.get("rival", set()) | flagged.get("mistaken", set())))
        & atoms
    )
    failing = [line for line in board["paths"] if line["style"] == "disagrees"]
    for line in failing:
        port = box.port_at(*line["points"][0])
        name, trail = box.port_name(port), path(box, atoms, port)
        assert len(trail.places) == 1 or line["points"] == list(map(list, trail.places))
        assert name in words
        assert board["flags"][name] == "disagrees"
        seen = board["known"][name]
        assert trail.result != (-1 if seen["kind"] == "hit" else box.port_named(seen["to"]))
        if not says(words, "none_to_spare"):
            assert blamed & looked_at(box, atoms, port), words
            assert trace(box, atoms - blamed, port) != trail.result, words
    for counted in re.findall(r"That makes (\d+) atoms", words):
        assert sorted(map(int, board["numbers"].values())) == list(range(1, int(counted) + 1))
    for needs in said(words, "needs_more"):
        assert needs["more"] > 0
        for line in board["paths"][1:]:
            port = box.port_at(*line["points"][0])
            assert line["kind"] == Ray(port, trace(box, atoms, port)).kind
    return len(failing)


def game(seed):
    """The hints of a game with random rays, and a wrong mark now and then."""
    chance = Random(seed)
    player = Player(chance.choice(["free/easy", "free/medium", "case/free"]), name=f"s{seed}")
    box = player.hidden.box
    for port in chance.sample(box.ports, 9):
        if box.port_name(port) not in player.board["known"]:
            player.tap(box.port_name(port))
    for _ in range(6):
        cell = box.cell_name(chance.randrange(box.area))
        yield from read_hint(player.tap(cell, mark=chance.choice(["atom", "atom", "empty"])))
        player.press("dismiss").send("paint", cells=[cell], mark=None)
    yield from (slide for hint in follow_to_the_end(player) for slide in hint)


@pytest.mark.cpython_only
def test_a_ray_that_is_said_to_fail_by_a_cell_meets_it_and_ends_otherwise_without_it():
    slides = [slide for seed in range(60) for slide in game(seed)]
    assert len(slides) > 2000
    assert sum(map(check, slides)) > 250
    for slide in slides:
        assert all(10 * own["count"] >= 8 * own["tries"] for own in said(slide, "times_in"))


def test_the_ways_that_get_no_slide_are_drawn_below_with_the_ray_that_each_breaks():
    def counted(player):
        return said(player, "other_ways")

    player = Player("daily/medium/2026-12-01")
    while not counted(player):
        read_hint(player.send("follow"))
    pictures = [own["board"] for own in player.block("figures")["items"]]
    assert len({tuple(own["atoms"]) for own in pictures}) == counted(player)[0]["count"]
    for board in pictures:
        way, *broken = board["paths"]
        assert board["known"][way["ends"][0]]["to"] == way["ends"][-1]
        assert board["known"].items() <= player.board["known"].items()
        assert {line["style"] for line in broken} == {"disagrees"}


def failing_from(slides):
    lines = (line for own in slides for line in own["board"]["paths"])
    box = box_of(slides[0]["board"])
    return [
        box.port_name(box.port_at(*own["points"][0]))
        for own in lines
        if own["style"] == "disagrees"
    ]


def test_a_wrong_mark_is_shown_by_the_ray_that_meets_it_from_either_end():
    assert failing_from(read_hint(Player("daily/medium").tap("top-D top-E G1"))) == ["right-1"]


def test_a_wrong_empty_mark_is_shown_by_the_ray_that_needs_the_cell():
    *_, needing, _ = read_hint(Player("daily/logic").tap("B2", mark="empty"))
    assert "left-5" in needing["board"]["paths"][0]["ends"]
    assert needing["board"]["flags"]["B2"] == "clash"


def test_a_mark_that_a_picture_ignores_is_set_aside():
    player = Player("play/Z3318-MWAE5-E").tap("bottom-A left-1 left-2 top-B A3")
    assert {own["board"]["flags"]["A3"] for own in read_hint(player)} == {"aside", "clash"}


def test_marks_that_are_only_jointly_impossible_are_called_wrong():
    player = Player("case/1").tap("top-A")
    for cell in ["C3", "E4", "E6"]:
        assert not says(titles(read_hint(player.tap(cell))), "wrong_mark") or cell == "E6"
        player.press("dismiss")
    assert says(read_hint(player), "jointly_wrong")
    assert marked(player.press("follow"), "unsure") == {"C3", "E4", "E6"}


def test_a_try_is_marked_unsure_and_closed_once_it_explains_every_ray():
    player = Player(route_of("medium", "H6 A7 E8 H8")).tap(
        "top-D top-E top-C top-F right-5 bottom-D bottom-G"
    )
    hints = follow_to_the_end(player)
    assert says(hints, "no_short_proof")
    (closing,) = (hint for hint in hints if says(hint, "try_closed"))
    assert "unsure" in closing[0]["board"]["marks"].values()
    assert (marked(player, "unsure"), player.send("check").status) == (set(), "solved")


def test_a_lesson_leads_back_to_the_very_hint_review_or_match():
    player = at(WORKED).press("hint").press("step:1").press("step:1")
    hint = player.view["stage"]
    assert player.press("lesson").press("step:1").press("back").view["stage"] == hint
    review = player.press("dismiss").solve().press("review").view
    assert player.press("lesson").press("back").view == review
    player.open("match").press("choose:solo").submit("match")
    assert player.open("lessons/hits").action("back")["route"] == "match"


def test_the_pages_that_steps_lead_to_teach_them():
    assert LESSONS["doorways"].pictures[4].sweeps
    assert LESSONS["what-is-left"].pictures[4].supposed


def test_the_lenss_labels_for_ways_keep_apart():
    player = Player("play/DJ2EHGR7HB").tap("top-C top-F top-G left-3").press("lens")
    for port in ("top-C", "top-F", "top-G", "left-3"):
        places = [own["label"]["at"] for own in player.tap(port).board["paths"] if "label" in own]
        assert len(places) > 1
        for n, (row, column) in enumerate(places):
            assert all(abs(row - y) >= 0.5 or abs(column - x) >= 2 for y, x in places[:n])
