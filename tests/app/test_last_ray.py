"""Last ray on screen: tries, failures, hints, duels and saves."""

import pytest

from raybox.kinds import SHOTS
from tests.devices import copy_of, give_up, mark_only, restore, sync
from tests.levels import by_hints, game_of, losing_port, win
from tests.player import DAY, Player, parts
from tests.words import said, says

TUESDAY, FRIDAY = "daily/lastray/2026-12-22", "daily/lastray"
EXAMPLE = "play/{code}/lastray1"


def fail(player):
    while game_of(player).shots_left:
        player.tap(losing_port(player))
    return player


def result(player):
    return player.view["stage"]["result"]


def test_a_first_try_wins_gold_and_a_streak_day():
    player = win(Player(FRIDAY))
    assert (result(player)["medal"], result(player)["verdict"]) == ("gold", "proven")
    assert player.facts() == {"score": "1", "streak": "1"}
    assert player.board["atoms"] == sorted(player.board["marks"], key=lambda own: own[::-1])


def test_a_failure_shows_two_layouts_that_fit_with_the_shot_through_each():
    player = fail(Player(TUESDAY))
    game, (one, other, *_) = game_of(player), player.block("figures")["items"]
    assert says(player, "not_told_apart")
    assert one["board"]["atoms"] != other["board"]["atoms"]
    for board in (one["board"], other["board"]):
        layout = frozenset(map(game.board.box.cell_named, board["atoms"]))
        assert game.rays == tuple(game.board._replace(layout=layout).ray(p) for p, _ in game.rays)
        assert len(board["paths"]) == 1
    assert len(player.board["paths"]) == 2
    assert not player.offers("check")


def test_another_try_has_the_shots_back_and_wins_silver():
    player = fail(Player(FRIDAY))
    assert says(player, "first_went_wrong")
    player.press("try_again").reload()
    assert says(player, "shots_left", count=2)
    assert (result(win(player))["medal"], result(player)["verdict"]) == ("silver", "proven")
    assert player.facts()["score"] == "2"


def test_a_guess_cannot_win_and_no_shot_is_spare():
    player = Player(TUESDAY)
    game = game_of(player)
    mark_only(player, game.board.box.cell_names(game.board.layout)).press("check")
    assert says(player, "no_guessing")
    spare = game.board.box.port_name(
        max(game_of(fail(player)).board.box.ports, key=_unknown(player))
    )
    assert says(player.tap(spare), "no_shot_left")
    assert (player.status, player.view["game"]["score"]["value"]) == ("playing", 1)


def _unknown(player):
    return lambda port: not game_of(player).ray_at(port)


def test_the_lens_is_off_and_the_count_is_on():
    player = Player(TUESDAY)
    assert not player.offers("lens")
    assert player.send("lens").board["shares"] is None
    assert int(player.meter["count"]) in range(3, 7)


@pytest.mark.parametrize("route", [TUESDAY, FRIDAY, "Daily/LastRay/2026-12-20"])
def test_hints_alone_win_at_the_first_try(route):
    player = by_hints(Player(route))
    assert (result(player)["medal"], player.facts()["score"]) == ("silver", "1")


def test_a_hint_after_a_wrong_first_shot_offers_another_try():
    player = Player(FRIDAY)
    assert by_hints(player.tap(losing_port(player))).facts()["score"] == "2"


def test_giving_up_names_a_winning_shot():
    player = Player(TUESDAY)
    game = game_of(player)
    port = SHOTS.winning_ports(game.puzzle, game.rays)[0]
    assert game.board.box.port_name(port) in said(give_up(player), "way_to_win")[0]["ports"]


def test_the_week_rises_from_one_shot_to_three():
    player = Player("today", now=Player().now + 2 * DAY)
    days = [
        said(player.open(f"daily/lastray/2026-12-{day}"), "shots_left") for day in range(21, 28)
    ]
    assert [own[0]["count"] for own in days] == [1, 1, 1, 2, 2, 2, 3]


@pytest.mark.parametrize("route", [FRIDAY, "ladder/shots"])
def test_fewer_tries_win_a_duel_and_the_shared_line_spoils_nothing(route):
    friend = win(fail(Player(route, name="f")).press("try_again"))
    sent = friend.shared()
    assert says(sent, "tries", count=2)
    assert not any(side in sent["text"] for side in ("top-", "bottom-", "left-", "right-"))
    player = Player(sent["route"])
    assert not any(part.get("known") or part.get("paths") for part in parts(player.view))
    assert game_of(player.press("take_turn")).board == game_of(friend).board
    assert game_of(player).puzzle.kind is SHOTS
    assert "1 to 2" in win(player).press("compare").block("text")["text"]


def test_a_link_to_a_board_that_takes_other_shots_is_refused():
    code = Player(FRIDAY).board_id
    assert says(Player(EXAMPLE.format(code=code)), "unsound")
    assert says(Player(EXAMPLE.format(code="DJ2EHGR7HB")), "too_many_fit")


def test_a_restore_keeps_the_tries_and_never_adds_shots():
    player = Player(FRIDAY).tap("A1")
    other = copy_of(player, "b", FRIDAY)
    fail(fail(other).press("try_again")).press("try_again").tap(losing_port(other))
    player.tap(losing_port(player, 1))
    for _ in range(2):
        restore(player, other.backup()).open(FRIDAY).tap("B1")
        assert (game_of(player).score, game_of(player).shots_left) == (3, 1)


def test_another_tab_follows_a_new_try():
    player = fail(Player(FRIDAY))
    other = copy_of(player, "b", FRIDAY)
    sync(player.press("try_again"), other)
    assert says(other, "shots_left", count=2)


def test_statistics_count_tries_and_lead_to_the_way_to_win():
    player = win(Player(TUESDAY))
    game_id = game_of(player).id
    assert player.action("review")["route"] != player.action("steps")["route"]
    assert player.latest_games() == ["1 try"]
    assert says(player.open(f"review/{game_id}"), "why_shot_works")
