import gc
import json
import weakref
from functools import partial
from itertools import count
from math import comb

import pytest

import raybox
from raybox import Board, Size, code_of
from raybox.app import App
from tests.oracle import named
from tests.player import DAY, Player
from tests.words import says


def route_of(kind, atoms):
    size = Size.named(kind)
    return f"play/{code_of(Board(size, named(size.box, atoms)))}"


def without_card(view, title):
    others = [block for block in view["blocks"] if block.get("title") != title]
    assert len(others) == len(view["blocks"]) - 1
    return view | {"blocks": others}


HARD = route_of("hard", "C3 D4 F6 H6 B7")
PROOF = "top-A top-C top-G top-D top-E bottom-A bottom-C right-5 top-F"


def test_a_first_visit_lands_on_a_case_and_offers_the_tutorial():
    player = Player()
    assert (player.view["route"], player.status) == ("case/1", "playing")
    assert player.press("learn").view["route"] == "learn"


def test_the_ray_is_answered_before_the_count():
    player = Player(HARD).tap("top-C", wait=False)
    assert player.board["known"]["top-C"]["kind"] == "hit"
    assert (player.meter["busy"], player.meter["count"]) == (True, "7624512")
    left = raybox.Candidates(raybox.Box(8, 8), 5).observe(2, raybox.HIT).count
    assert (player.send("wake").meter["busy"], player.meter["count"]) == (False, str(left))
    assert f"ruled out {7624512 - left:,}" in player.meter["note"]
    assert says(player.reload().meter["note"], "last_ruled_out")


@pytest.mark.parametrize(("tick", "is_busy"), [(0, False), (0.002, True)])
def test_only_a_quick_count_comes_with_its_ray(tick, is_busy):
    player = Player(HARD)
    player.app, player.is_visible = App(clock=partial(next, count(step=tick))), True
    player.send("start", route=HARD, store=player.storage).tap("top-C top-F", wait=False)
    assert player.board["known"].keys() >= {"top-C", "top-F"}
    assert player.meter["busy"] == player.app.is_awaited == is_busy


def test_one_layout_left_is_said_plainly():
    meter = Player(HARD).tap(PROOF).meter
    assert (meter["count"], meter["proven"]) == ("1", True)
    assert says(meter["note"], "can_be_proven")


def test_a_view_depends_only_on_the_rays_seen():
    """Two Fog boards with different atom counts, through every aid."""
    views, actions = [], ("hint", "hint", "hint", "dismiss", "test")
    for atoms in ("C3 G6 G7", "C3 G6 H8 F8 E7"):
        player = Player(route_of("fog", atoms)).tap("top-C top-B left-1 A5").press("lens")
        seen = [player.press(own).text for own in actions]
        for code in (code_of(player.hidden), player.board_id):
            seen = [text.replace(code, "") for text in seen]
        views.append([without_card(json.loads(text), "Share this board") for text in seen])
        assert not player.offers("export")
    assert views[0] == views[1]


def test_the_lens_tells_certain_cells_from_nearly_certain_ones():
    player = Player(HARD).tap("top-A top-C top-G top-D")
    assert player.board["shares"] is None
    assert {"0", "<1", "100"} <= {share["text"] for share in player.press("lens").board["shares"]}


def test_the_count_can_be_hidden():
    player = Player(HARD).press("set:count:hidden")
    assert "7624512" not in player.reload().text
    assert player.press("set:count:shown").meter["count"] == "7624512"


def test_solving_a_case_counts_it_and_leads_to_the_next():
    player = Player("case/1").tap("top-A top-B").solve()
    assert says(player.view["subtitle"], "cases_solved", done=1, total=12)
    assert player.facts()["score"] == "2"
    assert player.press("onward").view["route"] == "case/2"
    assert says(player.open("choose/case"), "rays", count=2)


def test_starting_a_case_again_clears_it_and_can_be_taken_back():
    player = Player("case/2").tap("top-A C3").press("again")
    assert (player.board["known"], player.board["marks"]) == ({}, {})
    assert player.reload().press("take_back").board["marks"] == {"C3": "atom"}


def test_a_board_seen_before_is_a_replay_by_any_route():
    player = Player("case/1").tap("top-A")
    assert says(player.open(f"play/{code_of(raybox.case(1))}").solve(), "replay")
    assert says(player.open("case/1").press("again").solve(), "replay")
    assert not says(player.open("case/2").press("again").solve(), "replay")


def test_a_look_alike_is_announced():
    player = Player(route_of("easy", "A1 C1 C8"))
    assert says(player, "board_look_alikes")
    assert says(player.tap("C1 A8 C8").press("check"), "yours_look_alike")


def test_a_lost_classic_game_shows_the_answer_and_saves_no_result():
    player = Player("classic/5x5-3")
    wrong = sorted(set(range(25)) - player.hidden.layout)[:3]
    player.tap(" ".join(player.hidden.box.cell_names(wrong))).press("check")
    assert (player.status, len(player.board["atoms"])) == ("lost", 3)
    assert not any("records" in key for key in player.storage)
    assert says(player.press("review"), "guessed_with_left", left="2,300 layouts")
    player.open("classic/5x5-3").press("new").tap("top-A").solve()
    score = player.facts()["score"]
    assert player.open("choose/classic").block("table")["rows"][0] == ["5×5, 3 atoms", "–", score]


def test_a_new_game_can_be_taken_back():
    player = Player("free/easy").tap("top-A")
    first = player.hidden
    assert player.press("new").hidden != first
    assert player.press("take_back").reload().hidden == first


def test_the_daily_board_follows_the_local_date():
    boards = [Player("daily/fog", zone=zone).hidden for zone in (-600, 0, 780)]
    assert boards[0] == boards[1] != boards[2]


@pytest.mark.parametrize(("hours", "zone"), [(13, 0), (1, 780), (0, -780)])
def test_midnight_or_a_new_time_zone_ends_no_daily_game(hours, zone):
    player = Player("daily/easy").tap("top-A")
    board = player.hidden
    player.now, player.zone = player.now + 3600 * hours, zone
    assert player.tap("top-B").reload().hidden == board
    assert player.solve().facts()["streak"] == "1"


def test_the_next_visit_gets_the_next_daily_and_the_streak_grows():
    player = Player("daily/easy/2026-12-25").solve()
    player.now += DAY
    assert player.reload("continue").view["subtitle"].startswith("26 Dec 2026")
    assert player.solve().facts()["streak"] == "2"
    days = player.open("choose/daily").block("calendar")["items"]
    assert [(day["solved"], bool(day["route"])) for day in days[23:27]] == [
        *((0, True), (1, True), (1, True), (0, False))
    ]


def test_a_shared_result_spoils_nothing():
    player = Player("daily/fog").tap("top-A left-3").solve()
    shared = player.shared()
    assert "\n🟪🟪🟩\n" in shared["text"]
    secrets = [*player.board["atoms"], "top-A", "left-3", "atoms"]
    assert not any(secret in shared["text"] for secret in secrets)
    assert shared["route"].startswith("duel/1/daily/fog/2026-12-25/")


def test_taps_wait_for_a_board_that_is_being_dealt():
    player = Player().send("open", wait=False, route="free/20x12-15")
    assert player.board_id is None
    assert player.meter["count"] == str(comb(240, 15))
    player.tap("C3 top-A C4 C3", wait=False)
    while player.board_id is None:
        player.work()
    assert (player.board["marks"], "top-A" in player.board["known"]) == ({"C4": "atom"}, True)
    assert says(player.scoring(), "one_answer")


def test_a_big_box_shows_an_estimate_and_drops_it_for_the_next_ray():
    atoms = "B2 F2 K3 P2 S4 C6 H6 M5 Q7 E9 J9 N10 R10 B11 G12"
    player = Player(route_of("20x12-15", atoms)).press("lens").tap("top-F top-K left-6", wait=False)
    while player.meter["busy"]:
        player.work()
    assert (player.meter["figure"][0], player.meter["exact"]) == ("≈", False)
    assert says(player.meter["note"], "between")
    assert not {"0", "100"} & {share["text"] for share in player.board["shares"]}
    assert player.tap("top-P", wait=False).meter["busy"]


@pytest.mark.cpython_only
def test_a_count_is_shown_even_when_the_one_before_it_is_out_of_reach():
    meter = Player("solver/12x12-6/top-F=H,left-6=H,right-4=H,top-C=bottom-C").meter
    assert (meter["exact"], says(meter["note"], "exact_count")) == (True, True)


def test_leaving_a_screen_frees_its_work_at_once():
    player = Player(route_of("12x12-6", "B2 F2 K3 C6 H6 E9")).tap("top-F left-6", wait=False)
    player.work()
    left = weakref.ref(player.app._screen.state.counter.candidates)
    gc.disable()
    try:
        player.open("rules")
        assert left() is None
    finally:
        gc.enable()


def test_a_tap_meant_for_another_board_is_left_out():
    player = Player("case/1").send("fire", port="top-A", board_id="ANOTHER")
    assert (player.board["known"], says(player.message, "board_changed")) == ({}, True)


def test_a_puzzle_is_solved_without_firing_and_its_code_keeps_the_clues():
    player = Player("play/YFTJN-80J1S-DD4")
    known, free = player.board["known"], raybox.Candidates(*player.hidden.size)
    port = free.observe_all(map(player.hidden.ray, player.hidden.clues)).unknown_ports[0]
    assert says(player.tap(free.box.port_name(port)).message, "no_more_rays")
    assert Player(f"play/{player.board_id}").board["known"] == known
    assert says(player.solve().press("review"), "clue_leaves", left="1 layout")


def test_a_custom_size_is_dealt_or_refused_with_its_cause():
    player = Player("choose/free").submit("size", width="21", height="4", atoms="3")
    assert says(player.view["formError"]["text"], "box_past_limits", least=2, most=20)
    player.submit("size", width=" 4", height="4", atoms="10 to 12")
    assert (player.view["route"], player.status) == ("free/4x4-10-12", "playing")


@pytest.mark.parametrize(
    ("route", "cause"),
    [
        ("case/13", "no_such_case"),
        ("classic/9x9-5", "no_such_size"),
        ("daily/fog/2027-01-01", "not_out_yet"),
        ("daily/fog/2026-02-30", "not_a_day"),
        ("play/DJ2EH-GR7HA", "typo"),
        ("review/nothing", "not_on_device"),
        ("solver/8x8-5/top-Z=H", "no_such_port"),
        ("practice", "no_such_page"),
    ],
)
def test_a_bad_route_says_what_is_wrong(route, cause):
    assert says(Player(route), cause)


def test_statistics_tell_proofs_from_guesses():
    player = Player(HARD).tap(PROOF).solve().open(route_of("easy", "A1 C1 C8")).solve()
    player.open(route_of("easy", "A1 C2 C8")).press("give_up").press("reveal").open("stats/play")
    assert [says(own, "guessed_at") for own in player.latest_games()] == [False, True, False]
    assert says(player, "within_par", within=1, wins=1)  # A guess with no ray is no firing.
    assert says(player, "too_early")
