"""Black Box, the deduction game, with an exact count of the layouts that still fit.

>>> import raybox
>>> box = raybox.Box(8, 8)
>>> layout = box.layout([(0, 0), (0, 2), (7, 2)])
>>> raybox.trace(box, layout, 0) == raybox.HIT
True
>>> raybox.Candidates(box, atoms=5).count
7624512
"""

from raybox import boards, coach, counter, rules
from raybox import library_checks as _is
from raybox.boards import Board, Size, case, puzzle
from raybox.coach import Step, Way
from raybox.counter import Candidates
from raybox.counter.shots import shots as _shots
from raybox.errors import InputError
from raybox.library_checks import checked as _checked
from raybox.rules import BY_POINTS, BY_PROBES, HIT, LOOP, Box, Ray

__version__ = "1.0.0"

best_ray = _checked(coach.best_ray, candidates=_is.some_candidates, costs=_is.some_costs)
board_of = _checked(boards.board_of, code=_is.a_code)
code_of = _checked(boards.code_of, board=_is.a_board_within_limits)
daily = _checked(boards.daily, tier=_is.a_tier)
deal = _checked(boards.deal, kind=_is.a_kind)
explain = _checked(coach.explain, candidates=_is.some_candidates)
look_alikes = _checked(counter.look_alikes, box=_is.a_box)
par = _checked(coach.par, board=_is.a_board, costs=_is.some_costs)
path = _checked(rules.path, box=_is.a_box)
pattern = _checked(rules.pattern, box=_is.a_box)
shots = _checked(_shots, candidates=_is.some_candidates)
trace = _checked(rules.trace, box=_is.a_box)
ways = _checked(coach.ways, candidates=_is.some_candidates)

__all__ = [
    "BY_POINTS",
    "BY_PROBES",
    "HIT",
    "LOOP",
    "Board",
    "Box",
    "Candidates",
    "InputError",
    "Ray",
    "Size",
    "Step",
    "Way",
    "best_ray",
    "board_of",
    "case",
    "code_of",
    "daily",
    "deal",
    "explain",
    "look_alikes",
    "par",
    "path",
    "pattern",
    "puzzle",
    "shots",
    "trace",
    "ways",
]
