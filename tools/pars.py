"""Work out a par: what Raybox's best rays achieve on nine boards in ten that look like this one."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from math import ceil

from raybox.boards import Board
from raybox.chance import Chance
from raybox.coach import advising
from raybox.puzzles import Puzzle
from raybox.rules import Ray, symmetries
from raybox.work import finish

BOARDS = 200
_SHARE = 0.9


def fair_par(puzzle: Puzzle) -> int:
    """It depends on what the player is shown, and not on the answer or which way up the box is."""
    shown = puzzle._replace(board=Board(puzzle.board.size, puzzle.windows.atoms), par=0)
    turned = map(shown.mirrored, symmetries(shown.board.box))
    scores = best_scores(
        min(turned, key=lambda own: (sorted(own.sealed), sorted(own.windows.cells)))
    )
    return scores[ceil(_SHARE * len(scores)) - 1]


def level_par(puzzle: Puzzle) -> int:
    """Everyone plays a level's one board. If that is the tenth board, on which even the best rays
    miss par, then par rises to what they take, or nobody could expect the gold."""
    return max(fair_par(puzzle), len(finish(puzzle.kind.finding_evidence(puzzle))))


@cache
def best_scores(shown: Puzzle) -> list[int]:
    """What Raybox takes on the same boards every time, lowest first."""
    costs, open_ports = shown.rules.costs, set(shown.board.box.ports) - shown.sealed

    @cache  # Games begin alike.
    def best_port(rays: tuple[Ray, ...]) -> int | None:
        seen = shown.candidates(rays)
        among = open_ports.intersection(seen.unknown_ports) if shown.sealed else None
        best = finish(advising(seen, costs, among=among)).best
        return best.port if best else None

    def score(board: Board) -> int:
        rays: tuple[Ray, ...] = ()
        while (port := best_port(rays)) is not None:
            rays += (board.ray(port),)
        return sum(costs.of(*ray) for ray in rays)

    return sorted(map(score, islice(_boards_like(shown), BOARDS)))


def _boards_like(shown: Puzzle) -> Iterator[Board]:
    """Random boards that agree with the windows, and that have one answer."""
    size, (atoms, empties) = shown.board.size, shown.windows
    chance, free = Chance(f"par {size}"), sorted(set(range(size.box.area)) - atoms - empties)
    while True:
        (count,) = chance.choose(size.atoms, 1)
        board = Board(size, atoms | frozenset(chance.choose(free, count - len(atoms))))
        if not finish(shown.kind.finding_fault(shown._replace(board=board))):
            yield board
