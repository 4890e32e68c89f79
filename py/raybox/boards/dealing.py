"""Deal boards from a seed, and prove that they have one answer."""

from typing import Literal, NamedTuple

from raybox.boards.board import Board, Size
from raybox.chance import Chance
from raybox.counter import finding_look_alikes
from raybox.work import OverBudgetError, Work, finish, within

PROOF_STEPS = 400_000
"""The budget for one proof. On an 8x8 tier, a proof takes a few hundred steps."""

DEAL_STEPS = 1_000_000
"""Once a deal has taken this many steps, it accepts a layout that has look-alikes."""

_STEPS_PER_TRY = 2_000

Proof = Literal["unique", "look-alikes", "unknown"]


class Deal(NamedTuple):
    """A board, and what is proven about its look-alikes."""

    board: Board
    proof: Proof


def proving(board: Board) -> Work[Proof]:
    """Find out whether `board` has a look-alike, within the budget."""
    search = finding_look_alikes(board.box, board.layout, board.atoms, 1)
    try:
        return "look-alikes" if (yield from within(PROOF_STEPS, search)) else "unique"
    except OverBudgetError:
        return "unknown"


def _chance_and_atom_count(size: Size, seed: str) -> tuple[Chance, int]:
    chance = Chance(f"{size} {seed}")
    return chance, size.atoms[chance.below(len(size.atoms))]


def any_board(size: Size, seed: str) -> Board:
    """The seed's first layout, whether or not it has a look-alike."""
    chance, atoms = _chance_and_atom_count(size, seed)
    return Board(size, frozenset(chance.choose(range(size.box.area), atoms)))


def dealing(size: Size, seed: str) -> Work[Deal]:
    """Draw layouts until one has no look-alike, or the budget runs out."""
    chance, atoms = _chance_and_atom_count(size, seed)
    spent = 0
    while True:
        board = Board(size, frozenset(chance.choose(range(size.box.area), atoms)))
        work = proving(board)
        try:
            while True:
                spent += (steps := next(work))
                yield steps
        except StopIteration as stop:
            proof: Proof = stop.value
        spent += _STEPS_PER_TRY
        if proof != "look-alikes" or spent > DEAL_STEPS:
            return Deal(board, proof)


def deal(kind: str | Size, seed: str) -> Deal:
    """Deal a board of a tier or size. The same seed gives the same board everywhere.

    >>> board, proof = deal("easy", "hello")
    >>> len(board.layout), proof
    (3, 'unique')
    """
    return finish(dealing(kind if isinstance(kind, Size) else Size.named(str(kind)), str(seed)))
