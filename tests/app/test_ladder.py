"""The ladder: one rank that fits the player, the next puzzle, and the modes that it replaced."""

from collections import Counter
from math import exp
from random import Random

import pytest

from raybox.app.ui.ladder_progress import strengths
from raybox.chance import Chance
from raybox.coach.effort import RANKS
from raybox.game import Game, Record, Slot, Stamp, begin
from raybox.kinds.codes import puzzle_code, puzzle_of
from raybox.ladder import player as ranks
from raybox.ladder.choosing import Wish, next_variant
from raybox.ladder.collection import entries
from raybox.ladder.moments import IDEAS
from raybox.ladder.player import Progress, entry_in
from raybox.modes import MODES
from raybox.modes.campaign import LEVELS
from raybox.modes.ladder import LADDER_KINDS
from tests.devices import copy_of, give_up, profile_of, restore, sync
from tests.levels import by_hints, game_of, win
from tests.player import CHRISTMAS_NOON, Player, parts
from tests.words import says


def rank_of(player):
    return profile_of(player).ladder_progress().player.rank


def entry_of(player):
    return entry_in(game_of(player).slot)


def onward(player):
    player.now += 60
    return player.press("onward")


def climbed(wins, name="a"):
    player = Player("ladder", name=name)
    for _ in range(wins):
        onward(win(player))
    return player


def record_in(variant, number, status="solved", flags=""):
    slot, moment = Slot("ladder", variant), CHRISTMAS_NOON + number
    code = puzzle_code(MODES["ladder"].puzzle(slot))
    return Record(f"r{number}", slot, code, moment, 0, moment, status, 0, 0, flags, "", "=", "1/1")


def played(count, flags_of=lambda number: "", wish=Wish(), records=()):  # noqa: B008
    """The records of a player who takes each puzzle that is offered."""
    records = list(records)
    for number in range(len(records), len(records) + count):
        variant = next_variant(Progress.of(records, ()), wish)
        records.append(record_in(variant, number, flags=flags_of(number)))
    return records


def test_it_opens_on_a_puzzle_and_a_reload_keeps_that():
    player = Player("ladder")
    assert (player.status, player.view["rank"], entry_of(player).rank) == ("playing", 1, 1)
    route = player.view["route"]
    assert player.reload("ladder").view["route"] == player.reload("continue").view["route"] == route


def test_a_clean_solve_raises_the_rank_a_hint_keeps_it_and_giving_up_lowers_it():
    player = climbed(3)
    high, aim = rank_of(player), entry_of(player).rank
    assert player.view["rank"] == int(high) > 4
    assert says(by_hints(player), "rank_kept")
    assert rank_of(player) == high
    assert entry_of(onward(player)).rank < aim
    assert rank_of(win(player)) > high
    assert rank_of(give_up(onward(player))) < high
    assert player.facts()["rank"].partition(".")[0] == str(player.view["rank"])
    assert player.open("stats").view["rank"] == int(rank_of(player))


def test_a_clean_solve_shows_its_gain_or_says_why_there_is_none():
    player = onward(by_hints(climbed(4)))
    for _ in range(6):
        before, is_near = rank_of(player), entry_of(player).rank >= player.view["rank"] - 1
        is_explained = says(win(player), "too_easy_to_raise")
        assert is_explained == (int(10 * rank_of(player)) == int(10 * before))
        assert not (is_near and is_explained)
        onward(player)
    assert says(win(player.open("ladder/1-1-0")), "too_easy_to_raise")


def test_the_warning_before_a_hint_says_that_the_rank_is_safe():
    player = Player("ladder")
    player.goes_ahead = False
    assert says(player.press("hint").view["dialog"], "hint_is_free")


def test_only_the_first_try_at_a_puzzle_counts():
    player = give_up(climbed(3))
    rank = rank_of(player)
    assert rank_of(win(player.press("again"))) == rank
    assert "rank" not in player.facts()

    player = Player("ladder")
    slot = game_of(player).slot
    give_up(player.open(f"play/{player.board_id}"))
    assert rank_of(win(player.open(str(slot)))) == 1
    assert game_of(onward(player)).slot != slot


def test_the_campaign_sets_where_it_starts_and_no_more():
    player = Player("rules")
    for level in list(LEVELS)[:16]:
        win(player.open(f"campaign/{level}"))
    assert player.open("ladder").view["rank"] == entry_of(player).rank == 3
    rank = rank_of(onward(win(player)))
    assert rank_of(win(player.open("campaign/turned-away"))) == rank


def test_merged_devices_agree_in_any_order():
    one, other = climbed(3), climbed(2, "b")
    give_up(other)
    backups = one.backup(), other.backup()
    both = [Player("rules", name=name) for name in "cd"]
    for device, order in zip(both, (backups, backups[::-1]), strict=True):
        for backup in order:
            restore(device, backup)
    devices = *both, restore(one, backups[1]), restore(other, backups[0])
    assert len({(rank_of(own), own.open("ladder").view["route"]) for own in devices}) == 1


def test_another_tab_shows_the_new_rank():
    player = Player("ladder")
    other = copy_of(player, "b", "stats/ladder")
    sync(win(player), other)
    assert other.view["rank"] == player.view["rank"] > 1


@pytest.mark.parametrize("ranks_per_odds", [1, 1.5, 2])
def test_players_of_fixed_skill_find_their_rank_and_then_solve_four_in_five(ranks_per_odds):
    near, clean, chance = Counter(), [], Random(1)
    for skill in [*RANKS] * 20:
        player = ranks.Player(1, 1)
        for number in range(1, 61):
            rank = round(player.aim)
            is_clean = chance.random() < 1 / (1 + exp((rank - skill) / ranks_per_odds) / 4)
            player = player.after(rank, "clean" if is_clean else "given up")
            near[skill] += number == 12 and abs(int(player.rank) - skill) <= 2
            clean += [is_clean] * (number > 12)
    assert near.total() > 0.8 * 20 * len(RANKS)
    assert min(near.values()) >= 10
    assert 0.75 < sum(clean) / len(clean) < 0.85


def test_a_player_who_takes_hints_instead_of_giving_up_is_given_the_same_puzzles():
    hinting = quitting = ranks.Player(5, 5)
    for number in range(40):
        rank, before = round(hinting.aim), hinting.rank
        hinting = hinting.after(rank, "clean" if number % 5 else "helped")
        quitting = quitting.after(rank, "clean" if number % 5 else "given up")
        assert hinting.aim == quitting.aim
        assert hinting.rank > before if number % 5 else hinting.rank == before


def test_it_mixes_the_kinds():
    kinds = [entry_in(own.slot).kind for own in played(60, lambda n: "H" * (n % 6 == 5))]
    assert set(kinds) == set(LADDER_KINDS)
    assert all(len({*kinds[n : n + 3]}) > 1 for n in range(len(kinds) - 2))


@pytest.mark.cpython_only
def test_no_puzzle_repeats_while_its_rank_has_unseen_ones():
    count = len(entries(1))
    records = played(count + 5, lambda _: "H")
    assert {entry_in(own.slot) for own in records[:count]} == set(entries(1))
    assert len({own.slot for own in records}) == count + 5


@pytest.mark.parametrize("missed", range(4, 9))
def test_an_idea_that_was_missed_comes_back_soon_but_not_at_once(missed):
    ideas = [entry_in(own.slot).idea for own in played(missed + 5, lambda n: "H" * (n == missed))]
    assert ideas[missed] != ideas[missed + 1]
    assert ideas[missed] in ideas[missed + 2 :]


@pytest.mark.parametrize("only", [*LADDER_KINDS, *IDEAS])
def test_one_kind_or_one_idea_can_be_asked_for_and_lasts(only):
    player = Player(f"Ladder/{only.upper()}")
    for _ in range(2):
        assert only in (entry_of(player).kind, entry_of(player).idea)
        assert player.view["route"].endswith(f"/{only}")
        assert says(player.reload(), "your_rank")
        onward(win(player))


def test_easier_and_harder_keep_the_kind_and_cost_nothing():
    player = climbed(4).open("ladder/build")
    rank, aim = rank_of(player), entry_of(player).rank
    assert entry_of(player.press("ladder/easier/build"))[::2][:2] == (aim - 3, "build")
    assert entry_of(player.press("ladder/harder/build"))[::2][:2] == (aim + 3, "build")
    assert rank_of(player) == rank


def test_a_puzzle_in_play_waits_at_the_ladder():
    player = Player("ladder/harder").tap("A1")
    slot = game_of(player).slot
    assert game_of(player.reload("ladder")).slot == slot


@pytest.mark.parametrize("rest", ["0-1-0", "21-1-0", "1-999-0", "1-1-8", "1-1", "nonsense"])
def test_an_unknown_puzzle_or_wish_is_named(rest):
    assert says(Player(f"ladder/{rest}"), "no_such_puzzle")


@pytest.mark.parametrize("kind", LADDER_KINDS)
def test_a_new_kind_comes_once_with_its_sentence_and_picture(kind):
    player = Player(f"ladder/{kind}")
    assert [block["type"] for block in player.view["dialog"]["blocks"]][:2] == ["text", "figures"]
    assert onward(win(player)).view["dialog"] is None
    level = next(own for own in LEVELS.values() if own.kind == kind)
    assert win(Player(f"campaign/{level.id}")).open(f"ladder/{kind}").view["dialog"] is None


@pytest.mark.cpython_only
@pytest.mark.parametrize("rank", RANKS)
def test_hints_alone_solve_a_puzzle_of_each_rank_and_its_moment_is_told(rank):
    chance = Chance(f"hints {rank}")
    (entry,) = chance.choose(entries(rank), 1)
    player = by_hints(Player(f"ladder/{entry.id}-{chance.below(8)}"))
    assert (player.status, game_of(player).wrong_checks) == ("solved", 0)
    closing = str(MODES["ladder"].closing(game_of(player).slot))
    assert player.view["stage"]["result"]["text"].startswith(closing)
    assert closing or rank < 4


def test_a_puzzle_can_be_duelled():
    friend = climbed(2, "f")
    player = win(Player(win(friend).shared()["route"]).press("take_turn"))
    assert game_of(player).puzzle == game_of(friend).puzzle
    assert player.offers("compare")


def test_progress_shows_the_climb_and_the_strong_and_weak_ideas():
    player = climbed(4)
    weak = entry_of(player).idea
    progress = profile_of(give_up(player)).ladder_progress()
    for route in ("stats/ladder", "choose/ladder"):
        heights = [y for _, y in player.open(route).block("plot")["series"][0]["points"]]
        assert heights[:5] == sorted(set(heights[:5]))
        assert heights[5] < heights[4]
    bars = {own["route"]: own["done"] for own in parts(player.view) if "done" in own}
    assert min(bars, key=bars.get) == f"ladder/{weak}"
    assert len(bars) == sum(bool(own.played) for own in strengths(progress))


def with_endless_game(route, code, moves):
    """A player with a game that an earlier release dealt."""
    slot, now = Slot(*route.split("/")), Stamp(CHRISTMAS_NOON, 0)
    game = begin(Game("old", slot, puzzle_of(code), "unique", now, now.seconds), moves)
    profile = profile_of(Player("rules")).with_game(game, now.seconds)
    return Player("rules", dict(profile.storage.texts))


@pytest.mark.parametrize(
    ("route", "level"), [("puzzle/easy", "staircase"), ("lastray/medium", "bank-shot")]
)
def test_an_endless_route_leads_to_its_game_in_play_and_then_to_the_ladder(route, level):
    mode = route.partition("/")[0]
    player = with_endless_game(route, puzzle_code(LEVELS[level].puzzle), ["E0"])
    assert player.open("today").suggested == player.open(mode).view["route"] == route
    assert game_of(copy_of(player, "b", route).press("new")).slot.mode == "ladder"
    assert game_of(onward(win(player))).slot.mode == "ladder"
    assert game_of(player.open(route)).slot.mode == "ladder"
    assert player.open(f"choose/{mode}").view["route"] == "choose/ladder"
    (way,) = player.open("stats").tiles_to("review/")
    assert player.open(way["route"]).board["columns"]
    assert not any(name in way["label"] for name in ("Easy", "Medium", "Hard"))
