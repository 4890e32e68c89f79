"""The workshop: its verdicts, "Finish it", its drafts, and a puzzle's way to a friend and back."""

import pytest

from raybox import Board, Box, Size
from raybox.drafts.design import Design, read_design
from raybox.drafts.labels import Label
from raybox.duels.invitations import Invitation, read_invitation
from raybox.kinds import BUILD, KINDS, LIAR, READ
from raybox.modes.campaign import LEVELS
from raybox.modes.shared import shared_slot
from raybox.pasted.sources import opened
from raybox.puzzles import Puzzle
from tests import oracle
from tests.app.test_kinds import is_sound_by_brute_force
from tests.conformance import PARTS, made, route_of
from tests.devices import give_up, profile_of
from tests.levels import by_hints, game_of, win
from tests.player import Player
from tests.words import said, says

RELEASED_INVITATION = "made/1/xm6yf79p26aef0b0ctsg5/j5xgkidpmyqhi2dfonssaztjmjzquqleme26af4b"
"""It must always open."""
ATOMS = "B2 E2 C5 E5"
TRY_ATOMS, TRY_RAYS = "5x5 A1 B1 E2", "top-A top-C bottom-E bottom-C left-1"


def making(kind, atoms=ATOMS):
    return Player("workshop").press("choose_kind").press(f"part:kind:{kind}").tap(atoms)


def finished(player, way="easier"):
    return player.press("finish_it").press(f"finish:{way}")


def design_of(player):
    return player.app._screen.state.design


def rank_in(player):
    return said(player.meter["title"], "ranked")[0]["rank"]


def flagged(player, flag):
    return {place for place, own in player.board["flags"].items() if own == flag}


def other_layout(player):
    """The layout that the dashes and rings stand for."""
    names = set(player.board["atoms"]) - flagged(player, "moved") | flagged(player, "other")
    return oracle.named(design_of(player).box, " ".join(names))


def advised_to_the_end(player):
    while suggested := flagged(player, "suggested"):
        player.tap(suggested.pop())
    return player


@pytest.mark.parametrize("kind", KINDS)
def test_a_puzzle_of_each_kind_is_finished_sent_solved_reviewed_and_answered(kind):
    ada = finished(making(kind))
    puzzle = design_of(ada).puzzle
    assert (puzzle.kind.name, sorted(ada.board["atoms"])) == (kind, sorted(ATOMS.split()))
    assert is_sound_by_brute_force(puzzle)
    message = ada.send_puzzle("The kite", "Ada")

    ben = Player("open", name="b").submit(
        "board", text=f"{message['text']}\nx.org/#/{message['route']}"
    )
    assert (ben.block("welcome")["name"], ben.block("welcome")["board"]["atoms"]) == (
        "The kite",
        None,
    )
    assert says(ben, "made_by", name="Ada")
    assert game_of(ben.press("take_turn")).puzzle == puzzle
    reply = by_hints(ben).shared()
    assert (ben.status, ben.view["title"], "The kite" in reply["text"]) == (
        "solved",
        "The kite",
        True,
    )
    assert not says(ben.press("review"), "cannot_open")

    assert says(ada.open(reply["route"]), "hider_not_ranked")
    assert "The kite" in ada.view["subtitle"]
    assert says(ada.open("workshop"), "replies", count=1)
    assert len(ada.press("table").rows("ranking")) == 1


def test_the_count_follows_each_tap_and_a_second_layout_really_fits():
    player = making("read").tap("top-A")
    while player.action("send_puzzle")["disabled"]:
        puzzle = design_of(player).puzzle
        fitting = oracle.fitting(*puzzle.board.size, puzzle.clues)
        assert says(player.meter["title"], "layouts_fit_title", count=len(fitting))
        assert other_layout(player) in set(fitting) - {puzzle.board.layout}
        player.tap(*flagged(player, "suggested"))
    assert len(oracle.fitting(*puzzle.board.size, design_of(player).puzzle.clues)) == 1
    assert says(player.meter["title"], "one_answer_title")


def test_no_tap_waits_for_the_verdict_and_nothing_is_sent_without_one():
    player = finished(making("read")).tap("A6", wait=False)
    assert ("A6" in player.board["atoms"], player.action("send_puzzle")["disabled"]) == (True, True)
    assert says(player.send("send_puzzle", wait=False).message, "only_sound")
    assert player.send("submit", form="puzzle", fields={}).effects == []


def test_spare_clues_are_those_that_brute_force_can_do_without():
    player = finished(making("read")).press("cell_tool:window").tap("A6")
    player.tap(
        next(
            port
            for port in ("top-A", "top-B", "top-C", "top-F")
            if port not in player.board["known"]
        )
    )
    puzzle = design_of(player).puzzle
    spare = [
        ray
        for ray in puzzle.clues
        if is_sound_by_brute_force(puzzle.with_clues(set(puzzle.clues) - {ray}))
    ]
    ports = {puzzle.board.box.port_name(port) for ray in spare for port in ray.ports}
    assert flagged(player, "spare") == ports | {"A6"}
    assert not player.action("send_puzzle")["disabled"]


def test_a_puzzle_that_needs_a_try_says_so_and_can_be_sent():
    player = Player("workshop").submit("board", text=TRY_ATOMS).tap(TRY_RAYS)
    assert says(player.message, "needs_try")
    assert player.send_puzzle()["route"].startswith("made/")


def test_a_lie_is_chosen_by_taps_and_another_liar_is_shown():
    player = advised_to_the_end(making("read").tap("top-A"))
    player.press("choose_kind").press("part:kind:liar").press("port_tool:lie").tap("right-6")
    assert says(player.tap("bottom-F").message, "lie_is_true")
    player.press("result:hit")
    assert (player.board["known"]["right-6"]["kind"], flagged(player, "doubted")) == (
        "hit",
        {"right-6"},
    )
    while says(player.meter["title"], "layouts_fit_title"):
        player.tap(*flagged(player, "suggested"))
    puzzle = design_of(player).puzzle
    assert says(player.meter["title"], "two_liars")
    suspect = puzzle.board.box.port_named(min(flagged(player, "disagrees")))
    others = [ray for ray in puzzle.clues if suspect not in ray.ports]
    assert other_layout(player) in oracle.fitting(*puzzle.board.size, others)
    assert finished(player).board["known"]["right-6"]["kind"] == "hit"


def test_a_lie_that_the_atoms_make_true_cannot_be_sent():
    player = making("liar", "B2").press("port_tool:lie").tap("top-F").press("result:hit").tap("F4")
    assert says(player.meter["title"], "no_lie")
    assert player.action("send_puzzle")["disabled"]


def test_a_build_shows_a_way_with_fewer_atoms():
    player = making("build").tap("top-A")
    assert says(player.meter["title"], "fewer_will_do")
    assert other_layout(player) == oracle.named(Box(6, 6), "B2")


def test_a_last_ray_says_the_shots_that_it_takes_and_offers_them():
    player = finished(making("shots").press("set_up").press("part:shots:2"))
    player.press("set_up").press("part:shots:1")
    assert says(player.meter["title"], "takes_shots", shots="2 shots")
    assert player.action("send_puzzle")["disabled"]
    assert not player.press("part:shots:2").action("send_puzzle")["disabled"]


def test_a_seal_that_hides_the_answer_is_pointed_out():
    player = making("sealed", "C3")
    ports = [f"{side}-{at}" for side in ("top", "bottom") for at in "ABCDEF"]
    player.tap(
        " ".join(ports + [f"{side}-{row}" for side in ("left", "right") for row in "123456"])
    )
    assert says(player.meter["title"], "layouts_fit_title", count=36)
    assert says(player.message, "unseal")
    assert is_sound_by_brute_force(design_of(advised_to_the_end(player)).puzzle)


@pytest.mark.parametrize("kind", ["read", "liar", "build", "shots"])
def test_harder_is_harder_and_undo_brings_back_the_easier(kind):
    player = finished(making(kind))
    easier, rank = design_of(player), rank_in(player)
    assert rank_in(finished(player, "harder")) > rank
    assert design_of(player.press("undo")) == easier


def test_finishing_keeps_the_makers_own_rays_and_windows():
    player = making("read").tap("top-A left-3").press("cell_tool:window").tap("F6")
    for way in ("easier", "harder"):
        assert {"top-A", "left-3"} <= set(finished(player, way).board["known"])
        assert player.board["windows"] == ["F6"]


def test_atoms_that_no_rays_can_prove_show_their_look_alike_and_a_window_mends_them():
    player = finished(Player("workshop").submit("board", text="8x8 A1 C1 C8"))
    assert says(player.meter["title"], "cannot_finish")
    assert (flagged(player, "moved"), flagged(player, "other")) == ({"A1"}, {"A8"})
    assert player.press("windows").board["windows"] == ["A1"]
    assert is_sound_by_brute_force(design_of(player).puzzle)


def test_every_edit_is_saved_and_finishing_often_pushes_out_no_draft():
    player = (
        making("read", "A1").press("clear").tap(ATOMS).press("choose_kind").press("part:kind:liar")
    )
    player.press("cell_tool:window").tap("A6").press("set_up").press("part:fog:1-0")
    for way in ("easier", "harder", "easier"):
        finished(player, way).submit("title", title=f" Zoë’s; a,b/c {way} ")
    design = design_of(player)
    assert design_of(player.reload()) == design
    assert (design.title, len(profile_of(player).drafts("sandbox"))) == ("Zoë’s; a,b/c easier", 2)


def test_a_sent_puzzle_stays_in_the_list_when_it_is_changed():
    player = finished(making("read"))
    player.send_puzzle("First")
    sent = design_of(player)
    (tile,) = player.press("cell_tool:window").tap("A6").saved_work
    assert (tile["label"], design_of(player.open(tile["route"]))) == ("First", sent)


def test_both_tabs_list_the_same_work():
    player = making("read").press("solver").tap("top-A").press("result:hit")
    assert [tile["route"].split("/")[0] for tile in player.saved_work] == ["workshop"]
    assert [tile["route"] for tile in player.press("workshop").saved_work] == [
        "solver/8x8-5/top-A=H"
    ]


def test_a_smaller_box_keeps_the_clues_that_it_has_ports_for():
    player = making("read", "B2").tap("top-A bottom-B top-F").press("set_up").press("part:side:4")
    assert set(player.board["known"]) == {"top-A", "left-1", "bottom-B"}


def test_a_trial_leads_back_with_undo_as_it_was():
    player = finished(making("read"))
    win(player.press("try").press("take_turn")).press("workshop")
    assert player.press("undo").board["known"] == {}


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_finished_puzzle_opens_in_the_workshop_as_it_was(kind, part):
    puzzle = made(KINDS[kind], part)
    player = Player(route_of(puzzle))
    route = f"workshop/game/{game_of(player.tap('A1')).id}"
    assert says(Player(route, dict(player.storage)), "not_on_device")
    again = design_of(give_up(player).press(route)).puzzle
    assert again._replace(rules=puzzle.rules, par=puzzle.par) == puzzle
    assert not player.action("send_puzzle")["disabled"]


def test_every_level_comes_back_from_a_drafts_text():
    for level in LEVELS.values():
        assert read_design(str(Design.of(level.puzzle))).outline.clues == level.puzzle.clues
        assert read_design(str(Design.of(level.puzzle))) == Design.of(level.puzzle)


def test_a_title_has_at_most_30_characters_and_stays_text():
    ada = finished(making("read")).press("send_puzzle").submit("puzzle", title="x" * 31, name="")
    assert says(ada.view["formError"], "title_too_long")
    assert (ada.effects, bool(ada.view["dialog"])) == ([], True)
    for title in ("<b>{name}</b> %2F", "#/play/DJ2EH-GR7HB", "#/duel/1/x", "é" * 30, "🧩"):
        message = ada.send_puzzle(title)
        ben = Player("open").submit("board", text=f"{message['text']}\nx.org/#/{message['route']}")
        assert ben.press("take_turn").view["title"] == title


def test_a_title_travels_in_a_backup_and_is_no_draft():
    ben = Player(RELEASED_INVITATION).press("take_turn").tap("A1")
    other = Player(name="b").restore(ben.backup()).open(ben.view["route"])
    assert (other.view["title"], other.view["subtitle"][:6]) == ("One of these fibs", "By Ada")
    assert other.open("workshop").saved_work == []


def test_a_link_to_a_7x7_puzzle_is_short():
    player = Player("workshop").submit("board", text="7x7 F1 E2 B4 A5 A7")
    player = finished(player.press("choose_kind").press("part:kind:liar"))
    assert len(player.send_puzzle("The kite", "Ada")["route"]) <= 64


def test_a_link_reads_the_same_however_a_chat_treats_it():
    link, puzzle = RELEASED_INVITATION, opened(f"#/{RELEASED_INVITATION}").puzzle
    assert (puzzle.kind, read_invitation(link).label) == (LIAR, ("One of these fibs", "Ada"))
    for damaged in (link.upper(), f"{link}.", f"{link}thanks", f"{link}?utm_source=chat"):
        assert Player(damaged).view["route"] == link
    assert opened(f"see https://x.org/#/{link[:30]}\n{link[30:]} now").puzzle == puzzle
    for end in range(5, len(link)):
        assert says(Player(link[:end]), "link_is_cut")


def invitation_to(puzzle, title=""):
    return Player(Invitation(shared_slot(puzzle), Label(title)).route)


def test_a_link_is_not_trusted():
    unsound = invitation_to(made(READ).with_clues(made(READ).clues[1:]), "Mine")
    assert (says(unsound, "several_fit"), unsound.storage) == (True, {})
    huge = Puzzle(
        BUILD, Board(Size.named("12x12-8"), frozenset(range(8)), (0,)), BUILD.rule_sets[0]
    )
    assert says(invitation_to(huge), "too_large_to_check")
    assert invitation_to(made(READ), "\u202e" + "x" * 99).block("welcome")["name"] == "x" * 30


def test_the_workshop_refuses_what_a_link_would():
    player = Player("workshop").submit("board", text="8x8 A1 C2 E3 G4 B6 D7 F8")
    assert says(player.press("choose_kind").press("part:kind:build").message, "too_large_to_check")
    assert says(finished(player).message, "too_large_to_check")
    player.press("choose_kind").press("part:kind:read").press("cell_tool:window")
    player.tap(" ".join(Box(8, 8).cell_names(range(64))), wait=False).send("wake")
    assert says(player.message, "code_too_long")


@pytest.mark.parametrize("kind", ["read", "build"])
@pytest.mark.cpython_only
def test_six_atoms_in_8x8_can_be_sent_and_solved_by_hints(kind):
    player = Player("workshop").submit("board", text="8x8 B4 A5 D6 B7 D7 E7")
    finished(player.press("choose_kind").press(f"part:kind:{kind}"))
    assert by_hints(Player(player.send_puzzle()["route"]).press("take_turn")).status == "solved"


@pytest.mark.parametrize(
    "draft",
    [
        "2x2 A1 A2 B2;kind=liar,window=A1,window=A2,window=B2,lie=top-A=R",
        "8x8 F1 H3 E4 C5 C7;kind=liar,lie=bottom-A=left-6",
    ],
)
@pytest.mark.cpython_only
def test_hints_corner_a_liar_that_is_the_only_ray_or_one_of_very_many(draft):
    design = read_design(draft)
    puzzle = design._replace(shown=frozenset(() if design.windows else design.box.ports)).puzzle
    assert by_hints(invitation_to(puzzle).press("take_turn")).status == "solved"


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("kind", KINDS)
def test_the_steps_of_any_finished_puzzle_end_on_its_answer(kind, part):
    player = win(Player(route_of(made(KINDS[kind], part))))
    game = game_of(player)
    player.open(f"steps/game/{game.id}")
    while player.offers("step:1"):
        player.press("step:1")
    assert says(player, "is_built" if kind == "build" else "all_settled")
    atoms = {cell for cell, mark in player.board["marks"].items() if mark == "atom"}
    assert atoms == set(game.board.box.cell_names(game.answer))
