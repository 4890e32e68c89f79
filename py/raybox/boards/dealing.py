"""Deal boards from a seed, and prove that they have one answer.

A seed keeps the board that the *first dealer*, that of the first release, proved unique for it.
That dealer tried each draw with the ray-by-ray walk, and stopped at the first one where it found
no look-alike, proven or not. So a draw with a look-alike can always be passed over. A draw that
is merely hard to prove gets that same walk first, until the first dealer is known to have stopped.
"""

from contextlib import suppress
from typing import Literal, NamedTuple

from raybox.boards.board import Board, Size
from raybox.chance import Chance
from raybox.counter import all_rays, finding_look_alikes
from raybox.counter.cells import suits_cells
from raybox.counter.proof import moving_one_atom, walking_to_look_alike
from raybox.work import OverBudgetError, Work, finish, within

PROOF_STEPS = 400_000
"""The budget for one proof. On an 8x8 tier, a proof takes a few hundred steps."""

DEAL_STEPS = 4_000_000
"""Once a deal has taken this many steps, it settles for a layout that is not proven unique."""

_STEPS_PER_DRAW = 80_000
"""What a deal gives the cell search for one draw, or a tenth of its steps so far if that is more.
It is small because boards that are cheap to prove are also cheap to count late in a game."""

_FIRST_DEALERS_PROOF_STEPS = 400_000
_FIRST_DEALERS_STEPS = 1_000_000
_STEPS_PER_TRY = 2_000
"""These three say where the first dealer stopped, so they must never change."""

Proof = Literal["unique", "look-alikes", "unknown"]


class Deal(NamedTuple):
    """A board, and what is proven about its look-alikes."""

    board: Board
    proof: Proof


class _Trial:
    """The attempts to prove one board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        rays = all_rays(board.box, board.layout)
        self.suits_cells = suits_cells(board.box, board.atoms[-1], rays)
        self.proof: Proof = "unknown"
        self.steps = 0
        self.steps_of_walk = 0

    def searching(self, budget: int) -> Work[None]:
        """Try the quick ways: moving one atom, and the cell search if that suits the board."""
        box, layout, atoms = self._board.box, self._board.layout, self._board.atoms
        if (yield from self._counted(moving_one_atom(box, layout))):
            self.proof = "look-alikes"
        elif self.suits_cells:
            yield from self._settling(budget, finding_look_alikes(box, layout, atoms, 1))

    def walking(self) -> Work[None]:
        """If that left the question open, try just as the first dealer did."""
        if self.proof == "unknown":
            board, before = self._board, self.steps
            walk = walking_to_look_alike(board.box, board.layout, board.atoms)
            yield from self._settling(_FIRST_DEALERS_PROOF_STEPS, walk)
            self.steps_of_walk = self.steps - before

    def _settling(self, budget: int, search: Work[object]) -> Work[None]:
        with suppress(OverBudgetError):
            found = yield from self._counted(within(budget, search))
            self.proof = "look-alikes" if found else "unique"

    def _counted(self, work: Work[object]) -> Work[object]:
        while True:
            try:
                steps = next(work)
            except StopIteration as stop:
                return stop.value
            self.steps += steps
            yield steps


def proving(board: Board) -> Work[Proof]:
    """Find out whether `board` has a look-alike, within the budget."""
    trial = _Trial(board)
    yield from trial.searching(PROOF_STEPS)
    yield from trial.walking()
    return trial.proof


def _chance_and_atom_count(size: Size, seed: str) -> tuple[Chance, int]:
    chance = Chance(f"{size} {seed}")
    return chance, size.atoms[chance.below(len(size.atoms))]


def any_board(size: Size, seed: str) -> Board:
    """The seed's first layout, whether or not it has a look-alike."""
    chance, atoms = _chance_and_atom_count(size, seed)
    return Board(size, frozenset(chance.choose(range(size.box.area), atoms)))


def dealing(size: Size, seed: str) -> Work[Deal]:
    """Draw layouts until one is proven unique, or the budget runs out."""
    chance, atoms = _chance_and_atom_count(size, seed)
    spent = 0
    first_dealer_has = _FIRST_DEALERS_STEPS  # At most: it may have taken more steps than we see.
    undecided: Deal | None = None
    while True:
        board = Board(size, frozenset(chance.choose(range(size.box.area), atoms)))
        trial = _Trial(board)
        yield from trial.searching(max(_STEPS_PER_DRAW, spent // 10))
        if first_dealer_has >= 0 or not trial.suits_cells:
            yield from trial.walking()
        dealt = Deal(board, trial.proof)
        if trial.proof == "unique":
            return dealt
        spent += trial.steps + _STEPS_PER_TRY
        first_dealer_has -= trial.steps_of_walk + _STEPS_PER_TRY
        if trial.proof == "unknown":
            undecided, first_dealer_has = undecided or dealt, -1
        if first_dealer_has < 0 and spent > DEAL_STEPS:
            return undecided or dealt


def deal(kind: str | Size, seed: str) -> Deal:
    """Deal a board of a tier or size. The same seed gives the same board everywhere.

    >>> board, proof = deal("easy", "hello")
    >>> len(board.layout), proof
    (3, 'unique')
    """
    return finish(dealing(kind if isinstance(kind, Size) else Size.named(str(kind)), str(seed)))
