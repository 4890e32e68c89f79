import random
import re

import pytest

from raybox import Candidates, case, trace
from tests.app.test_playing import HARD, PROOF
from tests.player import Player, parts


def flagged(player, flag):
    return {place for place, own in player.board["flags"].items() if own == flag}


def give_up(player):
    return player.press("Give up").press("Show the answer")


def seen(board, ports):
    rays = [board.ray(board.box.port_named(port)) for port in ports]
    return Candidates(*board.size).observe_all(rays)


def certain(candidates, layouts):
    cells = [cell for cell, own in enumerate(candidates.lens()) if own == layouts]
    return set(candidates.box.cell_names(cells))


def test_a_review_names_the_moment_of_proof_and_survives_its_game():
    player = Player(HARD).tap(f"{PROOF} left-1 left-3").solve().press("Review")
    verdict = "You could have proven it after ray 9; the last 2 cost 3 points."
    assert verdict in player.text
    records = {key: text for key, text in player.storage.items() if "records" in key}
    later = Player("stats/play", records)
    assert verdict in later.open(player.view["route"]).text
    assert [series["name"] for series in later.block("plot")["series"]] == [
        "You",
        "Best-ray player",
    ]
    assert len(later.press("Every path").board["known"]) == 32


def test_a_review_steps_to_any_moment_and_practice_leaves_no_record():
    player = Player(HARD).tap(PROOF).solve().press("Review").press("Earlier")
    assert (player.meter["count"], len(player.block("figures")["items"])) == ("2", 2)
    assert "50" in {share["text"] for share in player.press("Lens").board["shares"]}
    records = {key: text for key, text in player.storage.items() if "records" in key}
    assert player.press("Practise from here").reload().meter["count"] == "2"
    assert player.solve().status == "solved"
    assert {key: text for key, text in player.storage.items() if "records" in key} == records
    assert "guessed with 2 layouts" in player.press("Review").text


def test_rays_after_the_proof_are_the_lesson_and_that_moment_can_be_tried_again():
    player = Player(HARD).tap(f"{PROOF} left-1 left-3").solve().press("Review")
    assert player.message.startswith("Ray 9 already proved the answer. The 2 that")
    (lesson,) = player.meter["tools"]
    assert lesson["route"].startswith("lessons/")
    player.press("Try that moment again")
    assert (player.view["route"], player.meter["count"]) == ("practice", "1")
    assert "left-1" not in player.board["known"]


def test_a_guess_names_the_ray_that_would_have_settled_it():
    ports = PROOF.split()[:-1]
    player = Player(HARD).tap(" ".join(ports)).solve()
    board = player.hidden
    (port,) = flagged(player.press("Review"), "suggested")
    assert f"2 layouts fitted. One more ray, from {port}, would have settled it" in player.message
    assert seen(board, [*ports, port]).count == 1


@pytest.mark.parametrize("keeps_game", [True, False])
def test_a_wrong_check_is_shown_failing_while_its_marks_are_known(keeps_game):
    player = Player("case/1").tap("top-A C1 C2 C3").press("Check").tap("C1 C2 C3 top-C").solve()
    player.press("Review")
    if not keeps_game:
        records = {key: text for key, text in player.storage.items() if "records" in key}
        assert "You checked while" in Player(player.view["route"], records).message
        return
    assert "top-A would have come out at bottom-A, but it had come out at left-4" in player.message
    assert (player.board["atoms"], flagged(player, "disagrees")) == (None, {"top-A", "left-4"})
    player.press("Try that moment again")
    assert set(player.board["marks"]) == {"C1", "C2", "C3"}
    assert set(player.board["known"]) == {"top-A", "left-4"}


def test_giving_up_a_proven_board_is_the_lesson():
    player = give_up(Player(HARD).tap(PROOF)).press("Review")
    assert "already proved the answer" in player.message


@pytest.mark.parametrize("seed", range(12))
def test_all_that_a_review_says_of_a_ray_is_true(seed):
    board, player, ports = case(seed + 1), Player(f"case/{seed + 1}"), []
    chance = random.Random(seed)
    while (before := seen(board, ports)).count > 1:
        ports.append(board.box.port_name(chance.choice(before.unknown_ports)))
    player.tap(" ".join(ports)).solve().press("Review")
    if wasted := re.match(r"Ray (\d+), .* told you nothing new", player.message):
        number = int(wasted[1])
        assert seen(board, ports[:number]).count == seen(board, ports[: number - 1]).count
    if since := re.search(r"after ray (\d+)", player.message):
        then = seen(board, ports[: int(since[1])])
        assert flagged(player, "cleared") <= certain(then, 0)
        assert flagged(player, "needed") <= certain(then, then.count)
    for index, port in enumerate(ports):
        before, after = seen(board, ports[:index]), seen(board, ports[: index + 1])
        player.press(f"Go to ray {index + 1}")
        assert {"event": "shown"} in player.events
        assert "bit" not in player.message
        assert flagged(player, "cleared") == certain(after, 0) - certain(before, 0)
        atoms = certain(after, after.count) - certain(before, before.count)
        assert flagged(player, "needed") == atoms
        for better in flagged(player, "suggested"):
            assert f"A ray from {better} was better" in player.message
            theirs, yours = (
                sum(n * n for n in before.results(board.box.port_named(own)).values())
                / before.count
                for own in (better, port)
            )
            assert theirs < min(yours, after.count)
    for _, expected, _, better in player.block("table")["rows"]:
        assert better == "–" or float(better.split()[-1]) > float(expected)


@pytest.mark.parametrize(
    ("number", "ports", "words", "lesson"),
    [
        (
            1,
            "bottom-F bottom-D top-B right-4 left-2 left-4 right-5",
            "Ray 5, from left-2, told you nothing new: after ray 3, every cell on its way",
            "hits",
        ),
        (
            4,
            "right-2 left-4 left-5 top-E bottom-D left-3 top-C bottom-C",
            "after ray 2, the atom in D1, beside its door, was already certain",
            "reflections",
        ),
        (2, "top-E left-5 top-C right-6", "A ray from left-2 was better: it leaves 3.6", ""),
        (3, "top-B top-D top-E bottom-C right-4 bottom-B", "ray 4 did most: it cut 88", ""),
    ],
)
def test_a_proof_gets_its_most_useful_lesson(number, ports, words, lesson):
    player = Player(f"case/{number}").tap(ports).solve().press("Review")
    assert words in player.message
    assert player.meter["tools"][0]["route"].startswith(f"lessons/{lesson}")
    message = player.message
    assert player.press("Earlier").press("Back to the lesson").message == message


def test_a_hinted_ray_is_no_skill():
    player = Player("case/1").tap("top-A").solve()
    records = {key: text for key, text in player.storage.items() if "records" in key}
    assert "Skill" in player.press("Review").facts()
    hinted = {key: text.replace('"0"', '"0!"') for key, text in records.items()}
    player = Player(player.view["route"].rpartition("-")[0], hinted)
    assert "Skill" not in player.facts()
    assert player.press("Go to ray 1").message.endswith("A hint chose it.")


def test_bits_stay_behind_details():
    view = Player(HARD).tap(PROOF).solve().press("Review").view
    (details,) = [block for block in view["blocks"] if block.get("style") == "folded"]
    assert "bits" in str(details)
    assert not re.search(r"\bbits?\b", str(view).replace(str(details), ""))


def walk(player):
    """Yield at each slide."""
    yield player
    while not any(p.get("label") == "Next" and p["disabled"] for p in parts(player.view)):
        yield player.press("Next")


def atoms_marked(player):
    return {cell for cell, mark in player.board["marks"].items() if mark == "atom"}


def test_a_walk_through_finishes_a_proof_that_the_player_did_not():
    player = give_up(Player(HARD).tap("top-A top-C")).press("How to solve it")
    assert player.message.startswith("Your rays did not prove the answer.")
    assert "top-A" in player.board["known"].keys() - flagged(player, "evidence")
    placed = [atoms_marked(own) for own in walk(player)]
    assert all(map(set.issubset, placed, placed[1:]))
    assert (placed[0], placed[-1]) == (set(), {"C3", "D4", "F6", "H6", "B7"})
    assert player.meter["title"] == "All settled"
    assert player.press("Review").view["title"] == "Review"


def test_a_walk_through_adds_no_ray_to_a_proof_and_keeps_its_place():
    player = Player(HARD).tap(PROOF).solve().press("Review").press("How to solve it")
    assert not flagged(player, "evidence")
    view = player.press("Next").press("Next").press("Next").press("Back").view
    assert (view["route"][-2:], player.reload().view) == ("/2", view)
    assert player.meter["tools"][0]["route"] == "lessons/doorways"


def test_the_solver_offers_a_walk_through_that_says_what_is_not_settled():
    player = Player("solver/6x6-3/top-A=left-4").press("How to solve it")
    assert player.view["route"] == "steps/6x6-3/top-A=left-4"
    *_, last = walk(player)
    assert f"{seen(case(1), ['top-A']).count:,} layouts still fit" in last.message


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
    assert "each is right" in player.message
    assert flagged(player, "suggested") == {"A1", "A6"}


@pytest.mark.parametrize(
    ("route", "words"),
    [
        ("steps", "no rays to explain"),
        ("steps/game/12", "not on this device"),
        ("steps/8x8-5/top-Z=H", "no port"),
        ("steps/8x8-5", "No atom is certain yet"),
        ("steps/5x5-3/top-B=H,top-B=R", "No layout fits"),
        ("steps/5x5-3/top-B=H,top-C=bottom-C,top-A=bottom-A/3", "No layout fits"),
    ],
)
def test_a_walk_through_of_nothing_says_why(route, words):
    assert words in Player(route).text


def test_a_walk_through_says_when_its_budget_runs_out(monkeypatch):
    monkeypatch.setattr("raybox.app.analysis.walkthrough.MOST_STEPS", 20_000)
    assert "too large" in Player("steps/20x12-15/top-F=H,left-6=H,top-K=R/9").message
    player = give_up(Player("free/12x12-6")).press("How to solve it")
    assert "too large to finish the proof" in player.message
