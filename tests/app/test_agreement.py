"""One fact has one figure: after any history, every screen tells the same."""

from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.devices import check_wrongly, give_up, solve
from tests.player import Player, parts
from tests.words import said, says

BOARDS = ("case/1", "case/2", "classic/5x5-3", "daily/easy/2026-12-25", "play/AJ0X09WX/classic")
DEEDS = {"solve": solve, "give up": give_up, "check wrongly": check_wrongly}


def tile(player, route, screen):
    """The last, since the tile that continues a game comes first and has the same route."""
    *_, own = (
        p for p in parts(player.open(screen).view) if p.get("route") == route and "state" in p
    )
    return own


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(BOARDS), st.sampled_from(list(DEEDS))), max_size=8))
@example([("case/1", "give up"), ("case/1", "solve")])
@example([("daily/easy/2026-12-25", "give up"), ("daily/easy/2026-12-25", "solve")])
@example([("play/AJ0X09WX/classic", "check wrongly"), ("play/AJ0X09WX/classic", "give up")])
@pytest.mark.cpython_only
def test_every_screen_agrees_with_what_happened(history):
    player, wins, kept = Player("rules"), Counter(), Counter()
    for route, deed in history:
        player.now += 60
        if player.open(route).status != "playing":
            player.send("new")
        status = DEEDS[deed](player).status
        wins[route] += status == "solved"
        kept[route] += status == "solved" or (status != "playing" and "classic" not in route)
        assert (says(player, "lost_unsaved")) == (status == "lost")

    listed = player.latest_games()
    assert says(player, "no_games_yet") == (not kept.total())
    assert (len(listed), len(said(listed, "gave_up"))) == (kept.total(), (kept - wins).total())
    for route in BOARDS[:-1]:
        chooser = f"choose/{route.partition('/')[0]}"
        assert ("medal" in tile(player, route, chooser)) == bool(wins[route])

    cases, daily = sum(bool(wins[f"case/{n}"]) for n in (1, 2)), "daily/easy/2026-12-25"
    assert says(player.open("choose/case"), "cases_solved", done=cases, total=12)
    assert says(
        player.open("choose/daily"),
        "day_solved",
        date="25 December 2026",
        solved=min(wins[daily], 1),
    )
    assert ("medal" in tile(player, daily, "today")) == bool(wins[daily])
    status = tile(player, "choose/classic", "choose")["status"]
    assert int(status.split()[0] if status else 0) == wins["classic/5x5-3"]


def test_deal_offers_to_take_back_the_game_that_it_replaced_and_the_picker_shows_it():
    player = Player("free/9x9-2").solve().press("new").tap("top-A")
    code = player.board_id
    assert says(tile(player, "free/9x9-2", "choose/free")["status"], "in_play")
    assert player.submit("size", width="9", height="9", atoms="2").board_id != code
    assert player.press("take_back").board_id == code


def test_a_game_in_play_that_must_make_room_is_mentioned():
    player = Player("free/4x4-2")
    told = [says(player.tap("top-A").press("new").message, "oldest_game_gone") for _ in range(8)]
    assert told == [False] * 7 + [True]
