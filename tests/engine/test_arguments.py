"""Likely mistakes with the library, and what each is told."""

import pickle
import re
from datetime import date

import pytest

import raybox
from raybox import Board, Box, Candidates, InputError, Size

BOARD = raybox.case(1)
BOX, LAYOUT = BOARD.box, BOARD.layout
DEAL = raybox.deal("4x4-1", "1")
SEEN = Candidates(BOX, 1).observe(0, raybox.HIT)

MISTAKES = [
    (raybox.best_ray, (SEEN, "points"), "raybox.BY_POINTS"),
    (raybox.best_ray, (BOARD,), "Candidates(box, atoms)"),
    (raybox.board_of, (None,), "must be text"),
    (raybox.board_of, (BOARD,), "code_of"),
    (raybox.case, ("1",), "from 1 to 12"),
    (raybox.code_of, (DEAL,), "pass deal(...).board"),
    (raybox.code_of, (Board("easy", LAYOUT),), "Size.named"),
    (raybox.code_of, (Board(BOARD.size, None),), "layout must be"),
    (raybox.code_of, (Board(BOARD.size, [[0, 0]]),), "from 0 to 35"),
    (raybox.code_of, (Board(BOARD.size, LAYOUT, (-1,)),), "0 to 23"),
    (raybox.code_of, (Board(Size(Box(40, 40), range(3, 4)), LAYOUT),), "past the limits"),
    (raybox.daily, (None, date(2026, 1, 1)), '"easy"'),
    (raybox.daily, ("easy", "2026-01-01"), "must be a date"),
    (raybox.deal, (Size(8, 8), "1"), "Size.of"),
    (raybox.deal, (Size(BOX, 3), "1"), "Size.of"),
    (raybox.deal, (BOX, "1"), "8x8-5"),
    (raybox.explain, (BOARD,), "Candidates(box, atoms)"),
    (raybox.look_alikes, (BOARD, LAYOUT), "pass its .box"),
    (raybox.look_alikes, (BOX, LAYOUT, "3"), "a number or a rising range"),
    (raybox.par, (DEAL,), "pass deal(...).board"),
    (raybox.par, ("AJ0X0-9WX",), "board_of(code)"),
    (raybox.par, (BOARD, None), "raybox.BY_POINTS"),
    (raybox.path, (BOX, LAYOUT, "top-A"), "box.port_named"),
    (raybox.pattern, (BOX, [(0, 0)]), "box.layout"),
    (raybox.pattern, (None, LAYOUT), "Box(width, height)"),
    (raybox.puzzle, (None, "1"), "the levels are"),
    (raybox.shots, (BOARD,), "Candidates(box, atoms)"),
    (raybox.shots, (SEEN, "2"), "a whole number"),
    (raybox.trace, ((8, 8), LAYOUT, 0), "Box(width, height)"),
    (raybox.ways, (None, 0), "Candidates(box, atoms)"),
    (raybox.ways, (SEEN, "top-A"), "box.port_named"),
    (Box, ("8", 8), "whole number"),
    (BOX.cell_name, (36,), "from 0 to 35"),
    (BOX.cell_name, (-1,), "from 0 to 35"),
    (BOX.cell_name, ((0, 0),), "from 0 to 35"),
    (BOX.cell_named, (None,), "no cell"),
    (BOX.cell_names, (3,), "needs a layout"),
    (BOX.cell_names, (BOARD,), "from 0 to 35"),
    (BOX.cells, (BOARD,), "box.layout"),
    (BOX.check_layout, ({36},), "box.layout"),
    (BOX.check_port, (24,), "0 to 23"),
    (BOX.column_name, (6,), "from 0 to 5"),
    (BOX.entry, (None,), "0 to 23"),
    (BOX.holds, ("C", 3), "numbers"),
    (BOX.layout, (["C3"],), "box.cell_named"),
    (BOX.port_at, (2, 2), "no port"),
    (BOX.port_at, (-1, -1), "no port"),
    (BOX.port_at, ("top", 1), "no port"),
    (BOX.port_name, (24,), "0 to 23"),
    (BOX.port_words, (24,), "0 to 23"),
    (BOX.port_named, (3,), "no port"),
    (BOARD.disagreements, (["E2"],), "box.layout"),
    (BOARD.ray, ("top-A",), "box.port_named"),
    (Size.named, (None,), "8x8-5"),
    (Size.of, (8, 8, 5.0), "whole numbers"),
    (Size.of, (8, 8, range(3, 6)), "whole numbers"),
    (Candidates, ((8, 8), 5), "must be a Box"),
    (SEEN.observe, (0, "H"), "HIT or a port"),
    (SEEN.observe_all, (None,), "(port, result) pairs"),
    (SEEN.observe_all, (raybox.Ray(0, 0),), "(port, result) pairs"),
    (SEEN.outcomes, (24,), "0 to 23"),
    (SEEN.results, ("top-A",), "box.port_named"),
]


@pytest.mark.parametrize(("call", "arguments", "advice"), MISTAKES)
def test_a_likely_mistake_is_told_what_was_meant(call, arguments, advice):
    with pytest.raises(InputError, match=re.escape(advice)):
        call(*arguments)


def test_every_public_function_has_a_mistake_in_the_table():
    functions = {name for name in raybox.__all__ if name.islower()}
    methods = {name for name, own in vars(Box).items() if callable(own) and name[0] != "_"}
    assert functions | methods <= {call.__name__ for call, _, _ in MISTAKES}


def test_arguments_given_by_name_are_checked_too():
    with pytest.raises(InputError, match="BY_POINTS"):
        raybox.par(costs="points", board=BOARD)


def test_a_public_function_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(raybox.par)) is raybox.par
