"""What a level's closing line says holds on every board that it can stand under."""

import pytest

from raybox.coach import way_in
from raybox.formats.notation import ray_text
from raybox.kinds import SHOTS
from raybox.kinds.fire import open_rays
from raybox.rules import HIT, Ray, disagreeing, looked_at, trace
from tests import oracle
from tests.engine.test_levels import LEVELS, fits

pytestmark = pytest.mark.cpython_only


def course(level_id, port, atoms=None):
    """A ray's end, the cells where it turns, and the atoms that it meets."""
    box, layout = LEVELS[level_id].puzzle.board.box, LEVELS[level_id].puzzle.board.layout
    layout, port = oracle.named(box, atoms) if atoms else layout, box.port_named(port)
    way = way_in(box, layout, Ray(port, trace(box, layout, port)))
    turns = " ".join(f"{chr(ord('A') + column)}{row + 1}" for row, column in way.turns)
    return ray_text(box, way.ray).partition("=")[2], turns, " ".join(box.cell_names(way.atoms))


def layouts(level, rays):
    return {" ".join(level.puzzle.board.box.cell_names(own)) for own in fits(level, rays, None)}


def winners(level_id):
    puzzle = LEVELS[level_id].puzzle
    return set(map(puzzle.board.box.port_name, SHOTS.winning_ports(puzzle, puzzle.clues)))


def ends(level_id, port):
    """The shot's end for each suspect, which is an atom that only some layouts have."""
    level = LEVELS[level_id]
    every = layouts(level, level.puzzle.clues)
    certain = set.intersection(*(set(own.split()) for own in every))
    return {min(set(own.split()) - certain): course(level_id, port, own)[0] for own in every}


@pytest.mark.parametrize(
    ("level_id", "port", "end", "turns", "atoms"),
    [
        ("second-turn", "top-B", "right-1", "B1", "A2"),
        ("second-turn", "right-3", "left-4", "B3 B4", "A2 C5"),
        ("not-so-fast", "top-D", "left-4", "D3 C3 C4", "B2 E4 D5"),
        ("dominoes", "right-5", "bottom-F", "F5", "E4"),
        ("dominoes", "right-2", "right-3", "F2 F3", "E1 E4"),
        ("dominoes", "bottom-D", "bottom-C", "D5 C5", "B4 E4"),
        ("dominoes", "left-3", "left-2", "A3 A2", "B1 B4"),
        ("both-ends", "bottom-D", "left-3", "D5 B5 B3", "C2 E4 A6"),
        ("four-posts", "top-D", "H", "D4 B4", "B1 A5 E5"),
        ("four-posts", "right-4", "H", "F4", "F1 E5"),
        ("four-posts", "right-6", "bottom-F", "F6", "E5"),
        ("four-posts", "bottom-C", "H", "C2 E2", "B1 F1 E5"),
        ("sidestep", "bottom-D", "left-5", "D5", "E4"),
        ("sidestep", "top-D", "bottom-B", "D3 B3", "A2 E4"),
        ("bends-ahead", "right-2", "right-3", "F2 F3", "E1 E4"),
        ("double-duty", "top-E", "right-2", "E2", "D3"),
        ("double-duty", "bottom-C", "bottom-B", "C4 B4", "A3 D3"),
        ("short-staffed", "right-3", "R", "", "F4"),
        ("short-staffed", "right-5", "R", "", "F4"),
        ("short-staffed", "top-A", "R", "", "B1"),
        ("short-staffed", "top-E", "R", "", "D1"),
        ("short-staffed", "bottom-C", "R", "", "B1 D1"),
        ("on-loan", "bottom-A", "left-2", "A2", "B1"),
        ("on-loan", "right-4", "right-5", "G4 G5", "F3 F6"),
        ("on-loan", "left-6", "left-4", "C6 C4", "D3 D7"),
        ("on-loan", "top-E", "R", "", "D3 F3"),
        ("periscope", "bottom-E", "left-2", "E4 C4 C2", "D1 F3 B5"),
        ("grapevine", "left-4", "right-2", "C4 C3 D3 D2", "C1 B2 E4 D5"),
        ("twice-bitten", "top-C", "right-3", "C3 B3 B2 E2 E3", "A1 F1 A4 D4"),
        ("last-light", "right-3", "left-3", "F3 F5 B5 B3", "C2 E2 A6 G6"),
        ("last-light", "bottom-B", "H", "B7", "A6 D7"),
        ("last-light", "bottom-F", "H", "F7", "G6 D7"),
    ],
)
def test_a_ray_takes_the_course_that_its_line_tells(level_id, port, end, turns, atoms):
    assert course(level_id, port) == (end, turns, atoms)


def test_sweep_has_four_hits_and_no_ray_that_turns_twice():
    puzzle = LEVELS["sweep"].puzzle
    box, layout, rays = puzzle.board.box, puzzle.board.layout, open_rays(puzzle)
    assert sum(ray.result == HIT for ray in rays) == 4
    shapes = {way_in(box, layout, ray).shape for ray in rays}
    assert shapes == {"corner", "direct hit", "straight across"}


def test_b5_turns_the_zigzag_and_stops_a_ray_however_thrift_is_built():
    for layout in layouts(LEVELS["thrift"], LEVELS["thrift"].puzzle.clues):
        assert course("thrift", "top-C", layout) == ("bottom-D", "C4 D4", "E3 B5")
        assert course("thrift", "right-5", layout) == ("H", "", "B5")


def test_the_stowaway_is_in_the_only_cell_that_no_ray_sees():
    puzzle = LEVELS["stowaway"].puzzle
    box, layout = puzzle.board.box, puzzle.board.layout
    seen = set().union(*(looked_at(box, layout, ray.port) for ray in puzzle.clues))
    assert set(range(box.area)) - seen == oracle.named(box, "B4")
    assert not disagreeing(box, layout & seen, puzzle.clues)


def test_only_one_ray_of_grapevine_tells_c1_from_d1():
    level = LEVELS["grapevine"]
    port = level.puzzle.board.box.port_named("left-4")
    others = [ray for ray in open_rays(level.puzzle) if port not in ray.ports]
    assert layouts(level, others) == {"C1 B2 E4 D5", "D1 B2 E4 D5"}


def test_any_shot_off_row_2_wins_one_shot():
    box = LEVELS["one-shot"].puzzle.board.box
    assert set(map(box.port_name, box.ports)) - winners("one-shot") == {"left-2", "right-2"}


def test_column_a_wins_three_doors_from_either_end():
    assert winners("three-doors") == {"top-A", "bottom-A"}
    assert ends("three-doors", "top-A") == {"B4": "left-3", "B5": "left-4", "D5": "bottom-A"}
    assert ends("three-doors", "bottom-A") == {"B4": "left-5", "B5": "R", "D5": "top-A"}


def test_four_suspects_turn_the_shot_down_the_middle_and_f5_stops_it():
    found = ends("down-the-middle", "left-5")
    assert winners("down-the-middle") == {"left-5"}
    assert found.pop("F5") == "H"
    assert len(set(found.values()) - {"H", "R", "right-5"}) == len(found) == 4


def test_each_suspect_of_line_up_gives_its_own_result():
    found = ends("line-up", "right-2")
    assert winners("line-up") == {"right-2"}
    assert set(found) == {"D1", "E2", "D3", "E3", "F3", "G3"}
    assert len(set(found.values())) == 6


def test_b2_bends_either_first_shot_of_bank_shot_if_nothing_is_in_the_way():
    assert winners("bank-shot") == {"right-3", "bottom-C"}
    assert course("bank-shot", "right-3", "B2 E5") == ("bottom-C", "C3", "B2")
