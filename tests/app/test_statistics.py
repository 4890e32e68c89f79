"""The trend, the latest games, and the technique to practise."""

from raybox import deal, par
from raybox.app.screens.stats.trend import Group, verdict
from raybox.app.ui.plots import plot
from raybox.backups.item_types import profile_in
from raybox.boards import plain_code
from raybox.game import Record, Slot
from tests.player import CHRISTMAS_NOON, DAY, Player
from tests.words import says


def storage_of(over_par):
    """One proven win a day on one board, each this far over its size's par of 10."""
    board, profile = deal("easy", "trend").board, profile_in({})
    slot, ports = Slot("free", "easy"), " ".join(str(ray.port) for ray in par(board).rays)
    for number, over in enumerate(over_par):
        when = CHRISTMAS_NOON - DAY * (len(over_par) - number)
        game = f"g{number}", slot, plain_code(board), when, 0, when, "solved", 10 + over
        profile = profile.with_record(Record(*game, 0, "", ports, "=", "1/1"))
    return dict(profile.storage.texts)


def test_the_latest_wins_are_weighed_against_par_and_compared():
    player = Player("stats/free", storage_of([9] * 10 + [4, 6] * 10 + [-1, 2] * 10))
    assert says(player, "getting_better")
    gold, par_line = player.block("plot")["series"]
    assert (len(gold["points"]), par_line["name"]) == (40, "Par")
    assert player.block("plot")["label"].endswith("-1, 2, -1, 2.")


def test_a_few_wins_claim_no_trend():
    assert says(Player("stats/free", storage_of([9, 9, 9, 0, 0, 0])), "too_early")


def test_a_change_that_luck_could_make_is_not_named():
    before = Group([True, False] * 5, [0, 6] * 5)
    assert says(verdict(Group([True] * 6 + [False] * 4, [0, 4] * 5), before), "no_clear_change")
    assert str(verdict(Group([True] * 10, [9, 10] * 5), before)) == (
        "Lately, your proofs cost more against par, but more of your wins are proven."
    )


def test_one_page_holds_every_mode_and_its_place_in_the_latest_games_is_in_its_route():
    player = Player("case/1", storage_of([0] * 10)).solve()
    assert player.open("stats/classic").view == player.open("stats").view
    assert [own["label"] for own in player.tiles_to("review/")][:2] == [
        "Case 1 · First light",
        "Free play · Easy",
    ]
    assert (player.facts()["streak"], player.block("calendar")["type"]) == ("0", "calendar")
    assert says(player.action("choose/case"), "cases_solved", done=1)
    older = player.press("step:1").tiles_to("review/")
    assert (len(older), player.view["route"]) == (3, "stats/2")
    assert player.open(older[0]["route"]).open("stats/2").tiles_to("review/") == older


def test_the_technique_comes_from_games_that_gave_trouble():
    player = Player("daily/logic").send("reveal").open("daily/logic/2026-12-21").solve()
    assert says(player.open("stats/daily"), "hardest_step")
    routes = [tile["route"] for tile in (*player.tiles_to("lessons/"), *player.tiles_to("ladder/"))]
    assert routes in (
        ["lessons/ruled-out", "ladder/false-corner"],
        ["lessons/crossing", "ladder/counting"],
    )


def test_a_plot_has_room_for_points_below_zero():
    drawn = plot("", "", [("", "rings", [(1, -3), (2, 6)])])
    assert [label for _, label in drawn["y"]] == ["-3", "0", "3", "6", "9"]
    assert [y for _, y in drawn["series"][0]["points"]] == [0, 0.75]
