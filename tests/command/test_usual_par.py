from statistics import median_low

import pytest

from benchmarks.usual_par import pars
from raybox.app.analysis.usual_par import USUAL_PARS
from raybox.rules import BY_POINTS, BY_PROBES


@pytest.mark.parametrize("key", [("6x6-3", BY_PROBES), ("5x5-3", BY_POINTS), ("8x8-3", BY_POINTS)])
def test_the_usual_par_is_the_median_of_dealt_boards(key):
    assert USUAL_PARS[key] == median_low(pars(*key))
