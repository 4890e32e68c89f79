import json
from itertools import combinations
from random import Random

import pytest

from raybox import Board, Size, code_of
from raybox.app.runtime.chores import Chores
from raybox.backups.item_types import profile_in
from raybox.boards import Odds, any_board
from raybox.coach import finding_odds, odds
from raybox.counter.estimate import Floor
from raybox.rules import disagreeing
from raybox.work import finish, ready
from tests.app.test_playing import HARD, PROOF, route_of
from tests.player import DAY, Player
from tests.words import says


def result(player):
    return player.view["stage"]["result"]


def shared_text(player):
    return player.shared()["text"]


def prove(player):
    for port in player.hidden.box.ports:
        player.tap(player.hidden.box.port_name(port))
    return player.solve()


def records(player, mode):
    return profile_in(player.storage).records(mode)


def unjudged(storage, **changes):
    """`storage` with every record's odds forgotten, and perhaps another code or other ports."""
    for key in [key for key in storage if "records" in key]:
        document = json.loads(storage[key])
        for row in document["data"]:
            row[12] = None
            row[2], row[10] = changes.get("code", row[2]), changes.get("ports", row[10])
        storage[key] = json.dumps(document)
    return storage


@pytest.mark.parametrize("name", ["4x4-3", "3x4-1-4", "4x4-12"])
def test_the_odds_are_those_of_listing_every_layout(name):
    size, chance = Size.named(name), Random(name)
    every = [frozenset(c) for n in size.atoms for c in combinations(range(size.box.area), n)]
    for fired in (0, 3, 8, 12):
        board = Board(size, chance.choice(every))
        rays = [board.ray(port) for port in chance.sample(size.box.ports, fired)]
        fitting = [layout for layout in every if not disagreeing(size.box, layout, rays)]
        right = [layout for layout in fitting if not board.disagreements(layout)]
        assert finish(finding_odds(board, rays)) == Odds(len(right), len(fitting))


def test_any_number_of_look_alikes_leaves_a_win_proven():
    """Atoms down both sides and along the top and bottom hide the middle from every ray."""
    walls = "B1 D1 F1 A2 G2 A4 G4 A6 G6 B7 D7 F7"
    player = prove(Player(route_of("7x7-15", f"{walls} C3 D4 E5")))
    assert result(player)["verdict"] == "proven"
    assert records(player, "play")[0].known_odds.right > 16


def test_a_big_box_is_guessed_only_if_a_wrong_layout_is_found(monkeypatch):
    board = any_board(Size.named("20x12-15"), "a")
    monkeypatch.setattr(odds, "_FIRST_STEPS", 1000)
    assert str(finish(finding_odds(board, []))) == "~0/1"  # Its look-alikes are not counted.
    monkeypatch.setattr(odds, "surveying", lambda *_, **__: ready(Floor(1, [board.layout])))
    monkeypatch.setattr(odds, "_neighbours", lambda board: [board.layout])
    assert finish(finding_odds(board, [board.ray(0)])) is None


def test_an_answer_typed_in_is_a_guess_and_gets_no_praise():
    player = Player("case/1").solve()
    words = "Your chance was 1 in 7,140."
    assert (result(player)["verdict"], result(player)["text"]) == ("guessed", words)
    assert says(shared_text(player), "i_guessed", score="0 rays")
    assert player.open("choose/case").block("tiles")["items"][0]["medal"] == "none"
    assert says(player.open("stats/case"), "guessed_at", odds="1 in 7,140")


def test_a_proof_is_proven_in_a_game_and_in_practice():
    player = Player(HARD).tap(PROOF).solve()
    assert result(player)["verdict"] == "proven"
    assert says(shared_text(player), "i_proved")
    player.press("review").press("step:-1").press("step:-1").press("practise").solve()
    assert (
        result(player)["verdict"],
        says(result(player)["text"], "right_in_fitting", right=1, fitting=2),
    ) == ("guessed", True)


def test_nothing_is_claimed_before_the_verdict_is_known():
    player = Player(HARD).tap(f"{PROOF} C3 D4 F6 H6 B7").send("check", wait=False)
    assert result(player)["verdict"] is None
    assert not says(player, "clean")


def test_no_screen_says_clean_after_a_wrong_check_or_giving_up():
    player = Player("case/2").press("give_up").press("reveal")
    prove(player.open("case/1").tap("A1 A2 A3").press("check").tap("A1 A2 A3"))
    assert (result(player)["verdict"], says(player, "wrong_checks", count=1)) == ("guessed", True)
    for route in ("case/1", "case/2", "choose/case", "choose/classic"):
        assert not any(word in player.open(route).text.lower() for word in ("clean", "first tr"))


def test_old_wins_are_judged_in_the_background_newest_first():
    player = Player("case/1").solve()
    player.now += 40 * DAY
    prove(player.open("case/2"))
    profile = profile_in(unjudged(player.storage))
    queue = finish(Chores.at_start(profile).scan.function(profile.storage))
    assert [record.slot.variant for record in queue] == ["2", "1"]
    later = Player("rules", player.storage)
    assert [record.verdict for record in records(later, "case")] == ["guessed", "proven"]
    assert later.reload().writes == []


def test_wins_from_another_tab_or_a_backup_are_judged():
    storage = unjudged(Player("case/1").solve().storage)
    (key,) = [key for key in storage if "records" in key]
    tab = Player("rules").send("stored", key=key, text=storage[key])
    assert records(tab, "case")[0].odds == "1/7140"
    backup = Player("case/1").solve().backup()
    assert '"1/7140"' in backup
    other = Player(name="b").restore(backup.replace('"1/7140"', "null"))
    assert records(other, "case")[0].odds == "1/7140"


@pytest.mark.parametrize("damage", [{"code": "DJ2EHGR7HA"}, {"ports": "99"}])
def test_a_record_that_cannot_be_played_through_is_neither(damage):
    player = Player("stats/case", unjudged(Player("case/1").solve().storage, **damage))
    assert [record.odds for record in records(player, "case")] == ["?"]
    assert len(player.latest_games()) == 1


def test_a_move_starts_no_chore():
    player = Player("case/1").solve().open("case/2")
    assert not player.tap("C3", wait=False).app.is_busy


def test_statistics_count_a_puzzle_in_tries_and_a_closed_box_in_points():
    player = Player("campaign/staircase")
    player.open(f"play/{code_of(player.hidden)}").solve().open(HARD).tap(PROOF).solve()
    assert player.latest_games() == ["14 points · par 15", "1 try"]
