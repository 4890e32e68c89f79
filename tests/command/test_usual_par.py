"""Each par is what Raybox's best rays achieve on nine boards in ten."""

import pytest

from benchmarks.usual_par import closed_box
from raybox import deal, par
from raybox.ladder.collection import entries
from raybox.modes.campaign import LEVELS
from raybox.puzzles.par import USUAL_PARS
from raybox.rules import BY_POINTS, BY_PROBES
from tools.pars import fair_par, level_par


@pytest.mark.parametrize("key", [("6x6-3", BY_PROBES), ("5x5-3", BY_POINTS), ("8x8-3", BY_POINTS)])
def test_a_sizes_par_is_reached_on_about_nine_other_boards_in_ten(key):
    size, costs = key
    assert USUAL_PARS[key] == fair_par(closed_box(*key))
    scores = [par(deal(size, f"other {n}").board, costs).score for n in range(60)]
    assert sum(score <= USUAL_PARS[key] for score in scores) >= 50


@pytest.mark.parametrize(
    "level", [own for own in LEVELS.values() if own.par], ids=lambda own: own.id
)
def test_a_levels_par_comes_from_the_boards_that_it_might_have_been(level):
    assert level.par == level_par(level.puzzle)


@pytest.mark.parametrize("rank", [3, 9])
def test_a_ladder_puzzles_par_does_not_depend_on_its_answer(rank):
    sealed = [own.puzzle() for own in entries(rank) if own.kind == "sealed"]
    assert [own.par for own in sealed] == list(map(fair_par, sealed)) != []
