"""Black Box, the deduction game, with an exact count of the layouts that still fit.

>>> import raybox
>>> box = raybox.Box(8, 8)
>>> layout = box.layout([(0, 0), (0, 2), (7, 2)])
>>> raybox.trace(box, layout, 0) == raybox.HIT
True
>>> raybox.Candidates(box, atoms=5).count
7624512
"""

from raybox.boards import Board, Size, board_of, case, code_of, daily, deal, puzzle
from raybox.coach import Step, Way, best_ray, explain, par, ways
from raybox.counter import Candidates, look_alikes
from raybox.errors import InputError
from raybox.rules import BY_POINTS, BY_PROBES, HIT, LOOP, Box, Ray, path, pattern, trace

__version__ = "1.0.0"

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
    "trace",
    "ways",
]
