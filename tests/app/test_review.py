import random
import re

import pytest

from raybox import Candidates, case, trace
from tests.app.test_playing import HARD, PROOF
from tests.player import Player
from tests.words import said, says


def flagged(player, flag):
    return {place for place, own in player.board["flags"].items() if own == flag}


def give_up(player):
    return player.press("give_up").press("reveal")


def seen(board, ports):
    rays = [board.ray(board.box.port_named(port)) for port in ports]
    return Candidates(*board.size).observe_all(rays)


def certain(candidates, layouts):
    cells = [cell for cell, own in enumerate(candidates.lens()) if own == layouts]
    return set(candidates.box.cell_names(cells))


def test_a_review_names_the_moment_of_proof_and_survives_its_game():
    player = Player(HARD).tap(f"{PROOF} left-1 left-3").solve().press("review")
    verdict = {"proven": 9, "count": 2, "cost": "3 points"}
    assert says(player, "proven_earlier", **verdict)
    records = {key: text for key, text in player.storage.items() if "records" in key}
    later = Player("stats/play", records)
    assert says(later.open(player.view["route"]), "proven_earlier", **verdict)
    assert [series["name"] for series in later.block("plot")["series"]] == [
        "You",
        "Raybox",
    ]
    assert later.tap("bottom-H").board["paths"][-1]["points"][0] == [8, 7]


def test_a_review_steps_to_any_moment_and_practice_leaves_no_record():
    player = Player(HARD).tap(PROOF).solve().press("review").press("step:-1").press("step:-1")
    assert (player.meter["count"], len(player.block("figures")["items"])) == ("2", 2)
    assert "50" in {share["text"] for share in player.press("lens").board["shares"]}
    records = {key: text for key, text in player.storage.items() if "records" in key}
    assert player.press("practise").reload().meter["count"] == "2"
    assert player.solve().status == "solved"
    assert {key: text for key, text in player.storage.items() if "records" in key} == records
    assert says(player.press("review"), "guessed_with_left", left="2 layouts")


def test_rays_after_the_proof_are_the_lesson_and_that_moment_can_be_tried_again():
    player = Player(HARD).tap(f"{PROOF} left-1 left-3").solve().press("review")
    assert says(player.message, "proven_at", at=9)
    assert says(player.message, "rays_after_proof", count=2)
    (lesson,) = player.meter["tools"]
    assert lesson["route"].startswith("lessons/")
    player.press("again")
    assert (player.view["route"], player.meter["count"]) == ("practice", "1")
    assert "left-1" not in player.board["known"]


def test_a_guess_names_the_ray_that_would_have_settled_it():
    ports = PROOF.split()[:-1]
    player = Player(HARD).tap(" ".join(ports)).solve()
    board = player.hidden
    (port,) = flagged(player.press("review"), "suggested")
    assert says(player.message, "checked_early", layouts="2 layouts")
    assert says(player.message, "one_more_ray", port=port)
    assert seen(board, [*ports, port]).count == 1


@pytest.mark.parametrize("keeps_game", [True, False])
def test_a_wrong_check_is_shown_failing_while_its_marks_are_known(keeps_game):
    player = Player("case/1").tap("top-A C1 C2 C3").press("check").tap("C1 C2 C3 top-C").solve()
    player.press("review")
    if not keeps_game:
        records = {key: text for key, text in player.storage.items() if "records" in key}
        assert says(Player(player.view["route"], records).message, "checked_early")
        return
    assert says(player.message, "would_go_straight", port="top-A")
    assert says(player.message, "came_out", end="left-4")
    assert (player.board["atoms"], flagged(player, "disagrees")) == (None, {"top-A", "left-4"})
    player.press("again")
    assert set(player.board["marks"]) == {"C1", "C2", "C3"}
    assert set(player.board["known"]) == {"top-A", "left-4"}


def test_giving_up_a_proven_board_is_the_lesson():
    player = give_up(Player(HARD).tap(PROOF)).press("review")
    assert says(player.message, "already_proven")


@pytest.mark.parametrize("seed", range(12))
def test_all_that_a_review_says_of_a_ray_is_true(seed):
    board, player, ports = case(seed + 1), Player(f"case/{seed + 1}"), []
    chance = random.Random(seed)
    while (before := seen(board, ports)).count > 1:
        ports.append(board.box.port_name(chance.choice(before.unknown_ports)))
    player.tap(" ".join(ports)).solve().press("review")
    for wasted in said(player.message, "told_nothing"):
        number = wasted["number"]
        assert seen(board, ports[:number]).count == seen(board, ports[: number - 1]).count
    for why in said(player.message, "all_known") + said(player.message, "door_known"):
        then = seen(board, ports[: why["since"]])
        assert flagged(player, "cleared") <= certain(then, 0)
        assert flagged(player, "needed") <= certain(then, then.count)
    for index, port in enumerate(ports):
        before, after = seen(board, ports[:index]), seen(board, ports[: index + 1])
        player.send("go_to", index=index)
        assert {"event": "shown"} in player.events
        assert "bit" not in player.message
        if not flagged(player, "suggested"):
            assert flagged(player, "cleared") == certain(after, 0) - certain(before, 0)
            atoms = certain(after, after.count) - certain(before, before.count)
            assert flagged(player, "needed") == atoms
        for why in said(player.message, "heads_past"):
            lit = flagged(player, "unseen")
            assert (len(lit), lit & certain(before, 0)) == (why["count"], set())
        for better in flagged(player, "suggested"):
            assert says(player.message, "was_better", port=better)
            theirs, yours = (
                sum(n * n for n in before.results(board.box.port_named(own)).values())
                / before.count
                for own in (better, port)
            )
            assert theirs < min(yours, after.count)


@pytest.mark.parametrize(
    ("number", "ports", "message", "fields", "lesson"),
    [
        (
            1,
            "bottom-F bottom-D top-B right-4 left-2 left-4 right-5",
            "all_known",
            {"since": 3},
            "hits",
        ),
        (
            4,
            "right-2 left-4 left-5 top-E bottom-D left-3 top-C bottom-C",
            "door_known",
            {"since": 2, "cell": "D1"},
            "reflections",
        ),
        (2, "top-E left-5 top-C right-6", "was_better", {"port": "left-2"}, ""),
        (
            3,
            "top-B top-D top-E bottom-C right-4 bottom-B",
            "did_most",
            {"number": 4, "many": "88 layouts"},
            "",
        ),
    ],
)
def test_a_proof_gets_its_most_useful_lesson(number, ports, message, fields, lesson):
    player = Player(f"case/{number}").tap(ports).solve().press("review")
    assert says(player.message, message, **fields)
    assert player.action("lesson")["route"].startswith(f"lessons/{lesson}")
    takeaway = player.message
    assert player.press("step:-1").press("step:1").message == takeaway


def test_a_hinted_ray_is_not_judged():
    player = Player("case/1").tap("top-A").solve()
    records = {key: text for key, text in player.storage.items() if "records" in key}
    assert not says(player.press("review").send("go_to", index=0).message, "hint_chose")
    hinted = {key: text.replace('"0"', '"0!"') for key, text in records.items()}
    player = Player(player.view["route"].rpartition("-")[0], hinted)
    assert says(player.send("go_to", index=0).message, "hint_chose")


def test_a_review_never_speaks_of_bits():
    view = Player(HARD).tap(PROOF).solve().press("review").view
    assert view["blocks"][-1]["style"] == "folded"
    assert not re.search(r"\bbits?\b", str(view))


def walk(player):
    """Yield at each slide."""
    yield player
    while player.offers("step:1") and not player.action("step:1")["disabled"]:
        yield player.press("step:1")


def atoms_marked(player):
    return {cell for cell, mark in player.board["marks"].items() if mark == "atom"}


def test_a_walk_through_finishes_a_proof_that_the_player_did_not():
    player = give_up(Player(HARD).tap("top-A top-C")).press("steps")
    assert says(player.message, "did_not_prove")
    assert "top-A" in player.board["known"].keys() - flagged(player, "evidence")
    placed = [atoms_marked(own) for own in walk(player)]
    assert all(map(set.issubset, placed, placed[1:]))
    assert (placed[0], placed[-1]) == (set(), {"C3", "D4", "F6", "H6", "B7"})
    assert says(player.meter["title"], "all_settled")
    assert says(player.press("review").view["title"], "review")


def test_a_walk_through_adds_no_ray_to_a_proof_and_keeps_its_place():
    player = Player(HARD).tap(PROOF).solve().press("review").press("steps")
    assert not flagged(player, "evidence")
    view = player.press("step:1").press("step:1").press("step:1").press("step:-1").view
    assert (view["route"][-2:], player.reload().view["stage"]) == ("/2", view["stage"])
    assert player.meter["tools"][0]["route"] == "lessons/doorways"


def test_the_solver_offers_a_walk_through_that_says_what_is_not_settled():
    player = Player("solver/6x6-3/top-A=left-4").press("steps")
    assert player.view["route"] == "steps/6x6-3/top-A=left-4"
    *_, last = walk(player)
    assert says(last.message, "still_fit", count=seen(case(1), ["top-A"]).count)


def test_a_walk_through_ends_on_where_look_alikes_differ():
    box = case(1).box
    layout = frozenset(map(box.cell_named, ["A1", "C1", "C6"]))
    ends = {port: trace(box, layout, port) for port in box.ports}
    rays = [
        f"{box.port_name(p)}={'H' if e < 0 else box.port_name(e)}"
        for p, e in ends.items()
        if e != p
    ]
    rays += [f"{box.port_name(port)}=R" for port, end in ends.items() if end == port]
    player = Player(f"steps/6x6-3/{','.join(rays)}/999")
    assert says(player.message, "all_look_alike")
    assert flagged(player, "suggested") == {"A1", "A6"}


@pytest.mark.parametrize(
    ("route", "message"),
    [
        ("steps", "nothing_to_explain"),
        ("steps/game/12", "not_on_device"),
        ("steps/8x8-5/top-Z=H", "no_such_port"),
        ("steps/8x8-5", "none_certain"),
        ("steps/5x5-3/top-B=H,top-B=R", "none_fits"),
        ("steps/5x5-3/top-B=H,top-C=bottom-C,top-A=bottom-A/3", "none_fits"),
    ],
)
def test_a_walk_through_of_nothing_says_why(route, message):
    assert says(Player(route), message)


@pytest.mark.cpython_only
def test_a_walk_through_says_when_its_budget_runs_out(monkeypatch):
    monkeypatch.setattr("raybox.app.analysis.walkthrough.MOST_STEPS", 20_000)
    assert says(Player("steps/20x12-15/top-F=H,left-6=H,top-K=R/9").message, "too_large_to_explain")
    player = give_up(Player("free/12x12-6")).press("steps")
    assert says(player.message, "too_large_to_prove")
