"""Gold is earned, par is one figure, and the screens keep to few words."""

import json
import re

import pytest

import raybox
from tests.devices import check_wrongly, restore, solve
from tests.levels import game_of
from tests.player import Player, parts
from tests.words import says

HARD = "play/DJ2EHGR7HB"
PROOF = "top-A top-C top-G top-D top-E bottom-A bottom-C right-5 top-F"
ATOMS = "C3 D4 F6 H6 B7"


class Wary(Player):
    goes_ahead = False


def medal(player):
    result = player.view["stage"]["result"]
    return result["medal"], result["verdict"]


def test_only_a_first_proof_with_no_help_is_gold():
    assert medal(Player(HARD).tap(PROOF).press("test").solve()) == ("gold", "proven")
    assert medal(Player(HARD).tap(PROOF).press("lens").solve()) == ("silver", "proven")
    hinted = Player(HARD).tap(PROOF).press("hint").press("dismiss")
    assert medal(hinted.solve()) == ("silver", "proven")
    again = Player(HARD).solve().press("again")
    assert medal(again.tap(PROOF).solve()) == ("silver", "proven")
    assert medal(Player(HARD).tap("top-A").solve()) == ("none", "guessed")
    assert medal(solve(check_wrongly(Player(HARD).tap(PROOF)))) == ("none", "guessed")


@pytest.mark.parametrize("deed", ["lens", "hint", "check"])
def test_the_warning_comes_before_the_cost_until_the_player_goes_ahead(deed):
    player = Wary(HARD).tap(ATOMS).press(deed)
    assert says(player.view["dialog"], "medal_rule")
    assert medal(player.press("dismiss").tap(PROOF).press("check")) == ("gold", "proven")
    assert player.reload("case/1").press("lens").offers("go_ahead")
    assert player.press("go_ahead").view["stage"]["tally"]["stake"] == "silver"
    assert player.reload("case/2").view["stage"]["tally"]["stake"] == "gold"
    assert player.press("lens").board["shares"]


def test_a_warning_that_a_queued_tap_swept_away_comes_again():
    assert Wary(HARD).press("lens").tap("A1").press("lens").offers("go_ahead")


def test_a_proof_is_not_warned_of_unless_that_would_give_away_a_hidden_count():
    assert Wary(HARD).tap(PROOF).solve().status == "solved"
    assert Wary(HARD).press("set:count:hidden").tap(PROOF).solve().offers("go_ahead")


def test_par_is_the_same_before_during_and_after():
    player = Player("case/2")
    assert raybox.par(player.hidden, raybox.BY_PROBES).score == 3
    assert player.view["stage"]["tally"]["par"] == 7
    assert player.tap("top-A").solve().facts()["par"] == "7"
    assert player.press("review").facts()["par"] == "7"
    assert says(player, "raybox_took", score="3")
    assert "par 7" in player.latest_games()[0]


@pytest.mark.parametrize("route", ["daily/easy", "daily/easy/2026-12-01", "classic", HARD])
def test_the_cost_of_a_ray_is_in_view_before_the_first(route):
    assert says(Player(route).message, "ray_cost")


def test_a_review_has_at_most_three_buttons_beside_its_pager():
    player = Player(HARD).tap(PROOF).solve().press("review")
    for _ in range(3):
        shown = parts([player.view["stage"], player.view["blocks"]])
        ids = [own["id"] for own in shown if own.get("type") in ("button", "link")]
        assert len([own for own in ids if not own.startswith("step:")]) == 3
        player.press("step:-1")


def test_the_dropped_words_are_on_no_screen():
    def dropped(view):
        shown = (own for own in parts(view) if own.get("title") != "Details")
        details = [own for own in parts(view) if own.get("title") == "Details"]
        hidden = {id(inner) for own in details for inner in parts(own)}
        texts = (v for own in shown if id(own) not in hidden for v in own.values())
        words = " ".join(own for own in texts if getattr(own, "phrase", None))
        return re.findall(r"(?i)\b(?:probe|slip|tier|aid|bit|luck|skill|best-ray)s?\b", words)

    player, met = Player("rules"), []
    for route in ("case/1", "play/YFTJN-80J1S-DD4", "daily/easy"):
        met += dropped(player.open(route).tap("top-A").press("hint").view)
        met += dropped(player.send("dismiss").solve().view) + dropped(player.press("review").view)
    pages = "today choose choose/free rules match sandbox stats/case duel/table/case/2"
    pages += " stats/ladder choose/ladder"
    assert met + [word for own in pages.split() for word in dropped(player.open(own).view)] == []


def fire_every_port(player):
    while ports := game_of(player).open_ports:
        player.tap(player.hidden.box.port_name(min(ports)))
    return player


@pytest.mark.parametrize("route", ["daily/easy", "case/1", "classic/5x5-3", "campaign/sweep"])
def test_the_seal_turns_silver_when_par_is_passed_and_so_does_the_medal(route):
    player = Player(route)
    while ports := game_of(player).open_ports:
        tally = player.tap(player.hidden.box.port_name(min(ports))).view["stage"]["tally"]
        assert (tally["stake"] == "gold") == (tally["score"]["value"] <= tally["par"])
    assert player.solve().view["stage"]["result"]["medal"] == "silver"
    assert says(player, "over_par")
    assert says(player.shared()["text"], "par_is", par=tally["par"])
    assert not says(player.press("review"), "did_most")


def test_a_size_with_no_par_needs_only_a_proof_for_gold():
    player = fire_every_port(Player("free/4x4-2")).solve()
    assert player.view["stage"]["result"]["medal"] == "gold"


def test_a_gold_that_was_won_before_it_needed_par_stays_through_every_merge():
    player = fire_every_port(Player("case/1")).solve()
    newer, (key,) = player.backup(), [key for key in player.storage if "records" in key]
    document = json.loads(player.storage[key])
    assert document["data"][0].pop() == 7
    older = Player("case/1", {**player.storage, key: json.dumps(document)})
    for device in (older, Player(name="b").restore(older.backup()), player.restore(older.backup())):
        assert restore(device, newer).open("case/1").view["stage"]["result"]["medal"] == "gold"


def test_the_rules_of_scoring_are_behind_the_seal_and_not_under_the_board():
    player = Player("daily/easy").tap("top-A")
    assert not says(player, "medal_rule")
    assert not any(part.get("type") == "rays" for part in parts(player.view))
    assert says(player.scoring(), "medal_rule", score="10 points")
