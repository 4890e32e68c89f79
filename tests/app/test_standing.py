"""The seal, the result, the tiles, the map and shares tell one story about each board."""

from random import Random

import pytest

from raybox.boards import plain_code
from raybox.coach import finding_par
from raybox.duels.links import read_link
from raybox.formats.tatham import game_id
from raybox.kinds import SHOTS
from raybox.modes.campaign import LEVELS
from raybox.work import finish
from tests.devices import check_wrongly, copy_of, give_up, restore, solve, sync
from tests.levels import game_of, losing_port, uncovered, win
from tests.player import DAY, Player, parts
from tests.words import says

MEDALS = ["none", "silver", "gold"]
FIRE = next(name for name, level in LEVELS.items() if level.kind == "fire")
BOARDS = {
    "case/1": "choose/case",
    "daily/easy/2026-12-25": "today",
    "daily/logic/2026-12-25": "today",
    "daily/lastray/2026-12-25": "today",
    f"campaign/{FIRE}": "campaign",
    "campaign/first-light": "campaign",
    "campaign/alibi": "campaign",
    "campaign/three-doors": "campaign",
}
"""Each route, and the screen that shows its medal."""


class Wary(Player):
    goes_ahead = False


def seal(player):
    return player.view["stage"]["tally"]["stake"]


def medal(player):
    return player.view["stage"]["result"]["medal"]


def medal_shown_for(route, player):
    shown = parts(copy_of(player, "z", BOARDS[route]).view)
    ways = [own for own in shown if own.get("route") == route and "state" in own]
    return ways[-1].get("medal") if ways else None  # The map has no link to a level far ahead.


def _finding_cheap_proof(game):
    if game.puzzle.is_bare:
        return (yield from finding_par(game.board, game.rules.costs, game.rays)).rays
    if game.shots_fired and game.puzzle.shots:
        rays = game.rays
        while ports := SHOTS.winning_ports(game.puzzle, rays):
            rays += (SHOTS.ray(game.puzzle, rays, ports[0]),)
        return rays
    return (yield from game.puzzle.kind.finding_proof(game.puzzle, game.rays))


def prove(player):
    """Up to the right check, which is left to be pressed."""
    box = player.hidden.box
    player.send("dismiss")
    if (game := game_of(player)).puzzle.kind.is_try_lost(game.puzzle, game.rays):
        player.send("try_again")
    game = game_of(player)
    for ray in finish(_finding_cheap_proof(game)):
        player.tap(
            box.port_name(ray.port) if ray.port in game_of(player).open_ports else "", wait=False
        )
    game = game_of(player)
    if game.puzzle.lie and not game.doubted:
        player.send("doubt", port=box.port_name(game.puzzle.lie.port))
    player.send("paint", cells=box.cell_names(game.marked("atom")), mark=None)
    return player.send("paint", cells=box.cell_names(game.answer), mark="atom")


def fire_one(player, chance):
    if ports := sorted(game_of(player).open_ports):
        player.tap(player.hidden.box.port_name(chance.choice(ports)), wait=False)


def play_a_copy(player, chance):
    """The same layout from elsewhere: by its code, or as a game ID with no clues."""
    route, board = player.view["route"], player.hidden
    player.open(f"play/{chance.choice([plain_code(board), game_id(board)])}")
    if player.status == "playing":
        chance.choice([give_up, solve, lambda own: fire_one(own, chance)])(player)
    player.open(route)


def take_back(player, chance):
    if earlier := [own for own in parts(player.view) if own.get("do") == "take_back"]:
        player.send(**chance.choice(earlier))


DEEDS = [
    *[fire_one] * 4,
    *[take_back] * 2,
    play_a_copy,
    lambda player, _: player.send("again"),
    lambda player, _: player.reload(),
    lambda player, _: player.tap("A1"),
    lambda player, _: player.send("lens"),
    lambda player, _: player.send("hint", wait=False).send("dismiss"),
    lambda player, _: player.send("try_again"),
    lambda player, _: player.send("reveal"),
    lambda player, _: player.status == "playing" and check_wrongly(player),
]


def check_a_win(player, route):
    is_first = not player.app._world.profile.endings_on(player.hidden)
    promised, best_before = seal(player), medal_shown_for(route, player) or "none"
    promised = min(promised, seal(prove(player)), key=MEDALS.index)  # Its rays may pass par.
    assert seal(player) == promised
    assert seal(copy_of(player, "y", route)) == promised
    assert medal(player.press("check")) == medal(player.reload()) == promised
    assert medal_shown_for(route, player) == max(promised, best_before, key=MEDALS.index)
    shared = player.shared()
    if is_first:
        assert ["🥈" in shared["text"], "🥇" in shared["text"]] == [
            promised == m for m in MEDALS[1:]
        ]
    table = copy_of(player, "x", f"duel/table/{route}")
    assert read_link(table.shared()["route"]).play == read_link(shared["route"]).play
    return promised


@pytest.mark.cpython_only
@pytest.mark.parametrize("route", BOARDS)
def test_after_any_history_the_seal_is_the_medal_on_every_screen(route):
    chance, paid = Random(route), set()
    for length in (0, 1, 2, 3, 4, 6, 8, 10, 12, 14):
        first = Player(route).tap("B1 B1" if chance.random() < 0.5 else "")
        devices = [first, copy_of(first, "b", route)]
        for _ in range(length):
            chance.shuffle(devices)
            player, other = devices
            player.now = other.now = player.now + chance.randrange(3)
            before = game_of(uncovered(player)), player.status == "playing" and seal(player)
            if (draw := chance.random()) < 0.15:
                uncovered(restore(player, other.backup()).open(route))
            elif draw < 0.3:
                sync(player, other)
            else:
                chance.choice(DEEDS)(player, chance)
            if before[1] and game_of(player).id == before[0].id and player.status == "playing":
                assert MEDALS.index(seal(player)) <= MEDALS.index(before[1])
        for player in map(uncovered, devices):
            player.now += 60
            paid.add(
                check_a_win(player if player.status == "playing" else player.send("again"), route)
            )
    assert {"gold", "silver"} <= paid


def test_a_restore_that_has_seen_more_of_the_board_turns_the_seal_silver():
    ours, theirs = Player("case/1").tap("top-A"), Player("case/1", name="b").tap("top-B")
    ours.now += 1
    assert seal(ours.tap("top-C").restore(theirs.backup()).open("case/1")) == "silver"
    assert (seal(ours.tap("top-B")), medal(win(ours))) == ("silver", "silver")


@pytest.mark.parametrize(("ray", "left"), [("", "gold"), ("top-A", "gold"), ("top-B", "silver")])
def test_a_game_that_is_taken_back_keeps_gold_unless_the_other_showed_more(ray, left):
    player = Player("case/1").tap("top-A").press("again").tap(ray).press("take_back")
    assert (seal(player), medal(win(player))) == (left, left)


def test_start_again_asks_whenever_it_would_cost_the_gold():
    player = Wary("case/1").tap("A1").press("again")
    assert (player.view["dialog"], seal(player)) == (None, "gold")
    assert says(player.tap("top-A").press("again"), "restart_is_a_replay")
    assert (seal(player.press("dismiss")), "top-A" in player.board["known"]) == ("gold", True)
    assert (seal(player.press("again").press("go_ahead")), player.board["known"]) == ("silver", {})
    assert player.tap("top-B").press("again").view["dialog"] is None
    assert player.open("case/2").press("lens").press("go_ahead").open("case/3").tap("top-A")
    assert says(player.press("again"), "restart_is_a_replay")


def test_the_seal_turns_silver_as_soon_as_a_try_is_lost():
    player = Player("daily/lastray/2026-12-25")
    assert (seal(player.tap(losing_port(player))), says(player, "try_is_lost")) == ("silver", True)
    assert medal(win(player.press("try_again"))) == "silver"


def test_the_picture_of_a_failed_try_takes_no_marks():
    player = Player("campaign/three-doors").tap("B2 left-5")
    assert (seal(player), says(player, "not_told_apart")) == ("silver", True)
    player.tap("A1").send("paint", cells=["C1"], mark="empty").send("undo").send("hint")
    assert says(player, "not_told_apart")
    assert player.press("try_again").board["marks"] == {"B2": "atom"}
    assert not game_of(player).aids


@pytest.mark.parametrize("route", ["campaign/first-light", "case/1", "daily/easy/2026-12-25"])
def test_a_win_after_giving_up_is_silver_everywhere(route):
    player = win(give_up(Player(route)).press("again"))
    assert medal(player) == medal_shown_for(route, player) == "silver"


@pytest.mark.parametrize("route", ["daily/logic", "daily/lastray", "daily/fog"])
def test_an_answer_seen_by_a_game_id_is_seen_whatever_the_clues(route):
    player = Player(route)
    board = player.hidden
    told_exactly = board.size._replace(atoms=range(len(board.layout), len(board.layout) + 1))
    give_up(player.open(f"play/{game_id(board._replace(size=told_exactly))}")).open(route)
    assert (seal(player), says(player, "saw_answer_no_streak")) == ("silver", True)
    assert (medal(win(player)), "streak" in player.facts()) == ("silver", False)


def test_a_board_with_an_uncommon_range_of_atoms_is_still_the_same_board():
    player = Player("daily/easy")
    board = player.hidden
    vague = board._replace(size=board.size._replace(atoms=range(2, 8)))
    assert seal(give_up(player.open(f"play/{plain_code(vague)}")).open("daily/easy")) == "silver"


def test_levels_that_share_a_layout_by_chance_are_two_boards():
    by_layout = {}
    for level in LEVELS.values():
        by_layout.setdefault((level.puzzle.board.box, level.puzzle.board.layout), []).append(
            level.id
        )
    twins = [names for names in by_layout.values() if len(names) > 1]
    assert twins
    for one, other, *_ in twins:
        assert seal(give_up(Player(f"campaign/{one}")).open(f"campaign/{other}")) == "gold"


@pytest.mark.parametrize("is_same_game", [False, True])
@pytest.mark.parametrize("is_ours", [False, True])
def test_a_win_stays_on_screen_whichever_side_it_came_from(is_same_game, is_ours):
    winner = Player("daily/hard").tap("top-A")
    half = Player(
        "daily/hard", dict(winner.storage) if is_same_game else {}, winner.now + 9, name="b"
    )
    half.tap("left-3 B2")
    result = winner.tap("top-C").solve().shared()
    player, other = (winner, half) if is_ours else (half, winner)
    assert player.restore(other.backup()).open("daily/hard").shared() == result
    assert not says(player.open("today"), "in_play")
    player.open("daily/hard").press("take_back").reload()
    assert (player.board["marks"], seal(player)) == ({"B2": "atom"}, "silver")


def clear_out(player):
    """Finish enough other boards to push out every finished game."""
    for days in range(24):
        player.now += 60
        give_up(player.open(f"daily/easy/2026-11-{days + 1:02}"))
    return player


@pytest.mark.cpython_only
def test_a_finished_board_that_was_cleared_out_opens_on_its_result():
    player, results = Player("rules"), {}
    one_of_each_kind = {level.kind: f"campaign/{level.id}" for level in reversed(LEVELS.values())}
    for route in one_of_each_kind.values():
        results[route] = win(player.open(route)).view["stage"]
    for route, play in {
        "campaign/three-doors": lambda: win(player.tap("left-5").press("try_again")),
        "daily/hard/2026-12-01": lambda: solve(check_wrongly(player.press("lens").tap("top-A"))),
        "daily/fog/2026-12-01": lambda: give_up(player.tap("top-A B2")),
        "play/AJ0X09WX/classic": lambda: check_wrongly(player),
    }.items():
        player.open(route)
        results[route] = play().view["stage"]
    clear_out(player)
    for route, before in results.items():
        assert f"raybox:games:v4:{route}" not in player.storage
        stage = uncovered(player.reload(route)).view["stage"]
        assert stage["board"] == before["board"]
        for part in ("status", "medal", "figures", "text"):
            assert stage["result"][part] == before["result"][part]
        assert seal(player.press("again")) == "silver"


@pytest.mark.cpython_only
def test_clearing_out_takes_nothing_from_a_board_that_was_only_seen():
    shared = f"play/{Player('campaign/staircase').board_id}"
    player = clear_out(Player("daily/logic").open(shared).open("daily/hard").press("lens"))
    player.now += DAY
    assert player.reload("daily/logic/2026-12-25").solve().facts()["streak"] == "1"
    assert (medal(player), seal(player.open(shared))) == ("gold", "gold")


@pytest.mark.cpython_only
def test_a_win_that_was_cleared_out_stays_ahead_of_a_half_played_copy():
    player = Player("daily/hard").tap("top-A")
    backup = player.backup()
    clear_out(player.solve()).restore(backup)
    assert player.open("daily/hard/2026-12-25").status == "solved"
    assert not says(player.open("today"), "in_play")
