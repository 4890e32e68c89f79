"""Every kind of puzzle keeps one contract, and no code opens as a puzzle that it is not."""

from itertools import islice

import pytest

from raybox import Board, Size, board_of, code_of
from raybox.boards.codes import wrapped
from raybox.errors import InputError
from raybox.kinds import BUILD, FIRE, KINDS, LIAR, READ, SEALED, SHOTS
from raybox.kinds.codes import puzzle_code, puzzle_of
from raybox.modes.campaign import LEVELS
from raybox.work import finish
from tests import oracle
from tests.conformance import PARTS, conforms, made, route_of
from tests.devices import give_up, profile_of
from tests.levels import game_of, losing_port, win
from tests.player import Player
from tests.words import says

LAST_RAY_WITH_NO_SUFFIX = "play/YAPZ7-00JAJ-DVE7"
RELEASED_CODES = {
    "eyewitness": "XM6YF8264MG4W0EF0206JCJ6",
}


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_is_made_written_hinted_saved_merged_and_duelled(kind, part):
    conforms(KINDS[kind], part)


@pytest.mark.parametrize(("level", "code"), RELEASED_CODES.items())
def test_a_code_keeps_its_puzzle(level, code):
    assert (puzzle_code(LEVELS[level].puzzle), puzzle_of(code)) == (code, LEVELS[level].puzzle)


@pytest.mark.cpython_only
def test_every_level_is_sound_and_comes_back_from_its_code():
    for level in LEVELS.values():
        assert puzzle_of(puzzle_code(level.puzzle)) == level.puzzle
        assert finish(level.puzzle.kind.finding_fault(level.puzzle)) is None


def is_sound_by_brute_force(puzzle):
    (box, atoms), clues = puzzle.board.size, puzzle.clues

    def fits(rays, most=2, totals=atoms):
        return list(islice(oracle.every_fit(box, totals, rays, *puzzle.windows), most))

    if puzzle.kind is LIAR:
        return sum(len(fits([own for own in clues if own != ray])) for ray in clues) == 1
    if puzzle.kind is BUILD:
        return not fits(clues, totals=range(atoms[0]))
    if puzzle.kind is SHOTS:
        layouts = fits(clues, None)
        return len(layouts) <= 300 and oracle.fewest_shots(box, layouts)[0] == puzzle.shots
    fired = () if puzzle.kind is READ else set(box.ports) - puzzle.sealed
    return len(fits([*clues, *map(puzzle.board.ray, fired)])) == 1


def spoiled(puzzle):
    """With one clue fewer, or one more side sealed."""
    for ray in set(puzzle.clues) - {puzzle.lie}:
        yield puzzle.with_clues(set(puzzle.clues) - {ray})
    for side in range(4) if puzzle.rules.has_par else ():
        yield puzzle._replace(sealed=frozenset(range(20)) - {*range(5 * side, 5 * side + 3)})


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.cpython_only
def test_soundness_is_as_brute_force_finds_it(kind):
    puzzles = [made(KINDS[kind], "plain", seed) for seed in range(3)]
    puzzles += [own for puzzle in puzzles for own in spoiled(puzzle)]
    verdicts = [finish(own.kind.finding_fault(own)) is None for own in puzzles]
    assert verdicts == list(map(is_sound_by_brute_force, puzzles))
    assert set(verdicts) == {True, False}


def test_a_last_ray_whose_link_lost_its_suffix_opens_as_last_ray():
    player = Player(LAST_RAY_WITH_NO_SUFFIX)
    assert (game_of(player).puzzle.kind, player.meter["count"]) == (SHOTS, "6")
    assert puzzle_of(player.view["route"].removeprefix("play/")) == game_of(player).puzzle
    known = player.tap(losing_port(player)).board["known"]
    assert player.reload(LAST_RAY_WITH_NO_SUFFIX).board["known"] == known


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (lambda: next(spoiled(made(LIAR))), "not_sound"),
        (lambda: made(SEALED)._replace(sealed=frozenset(range(1, 20))), "ports_leave_several"),
        (lambda: made(SHOTS)._replace(shots=3), "unsound"),
        (lambda: made(BUILD).with_clues([]), "fewer_atoms_do"),
    ],
)
def test_a_link_to_an_unsound_puzzle_is_refused_with_the_cause(puzzle, cause):
    player = Player(route_of(puzzle()))
    assert says(player.view["title"], "cannot_open")
    assert says(player, cause)
    assert not profile_of(player).current_games("play")


def test_a_link_to_a_huge_last_ray_is_refused_at_once():
    route = "play/YQJMP-BT3FV-8TD6W-H2W2G-A8010-T02SG-6K2PZ/lastray2"
    assert says(Player("rules").send("open", wait=False, route=route), "too_large_to_check")


def test_clues_that_are_neither_a_logic_puzzle_nor_a_last_ray_are_refused():
    board = Board(Size.named("hard"), frozenset(range(20, 25)), (0,))
    assert says(Player(f"play/{code_of(board)}"), "several_fit")


@pytest.mark.parametrize(
    "head_and_tail",
    [
        ("K0", ""),
        ("FZ", ""),
        ("F0", ""),
        ("F2", "Q00"),
        ("M6", ""),
        ("T8", ""),
        ("F2", "WZZ"),
        ("F2", "P"),
    ],
)
def test_a_code_with_parts_that_its_kind_cannot_have_is_refused(head_and_tail):
    head, tail = head_and_tail
    with pytest.raises(InputError, match="newer version"):
        puzzle_of(wrapped(head, "AJ0X09WX", tail))


def test_the_library_reads_the_board_in_a_whole_puzzles_code():
    assert board_of(puzzle_code(made(FIRE))) == made(FIRE).board


def test_a_record_has_the_rays_that_the_player_saw():
    liar = win(Player("campaign/white-lie"))
    shots = Player("campaign/two-shots")
    puzzle = LEVELS["two-shots"].puzzle
    ports = sorted(game_of(shots).open_ports)
    port = next(own for own in ports if puzzle.rays_after([own])[-1] != puzzle.board.ray(own))
    give_up(shots.tap(puzzle.board.box.port_name(port)))
    for player in (liar, shots):
        (record,) = profile_of(player).records("campaign")
        assert record.rays() == game_of(player).rays
        assert record.rays() != tuple(record.board.ray(port) for port, _ in record.fired())


def test_practice_keeps_its_levels_rules_and_its_task_through_a_reload_and_a_backup():
    player = Player("campaign/your-own-ray").tap("top-A").solve().press("review").press("again")
    view = player.reload().view
    assert view["stage"]["tally"]["par"] == LEVELS["your-own-ray"].par
    assert says(player, "your_task")
    assert Player("rules", name="b").restore(player.backup()).reload("practice").view == view


def test_a_ray_that_is_called_false_is_not_confirmed():
    player = Player("campaign/white-lie").tap("top-C").press("doubt")
    assert says(player.message, "mark_the_rest", port="top-C")
