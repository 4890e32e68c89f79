"""What is placed in the sandbox, and its text in a draft. To have built a board is to know it."""

from typing import NamedTuple

from raybox.boards import Board, Size
from raybox.boards.board import ATOMS
from raybox.game import Game
from raybox.rules import Box, Layout
from raybox.saves import Profile

SANDBOX = "sandbox"


class Placement(NamedTuple):
    """Atoms in a box. Unlike a board, it may have none."""

    box: Box
    layout: Layout
    tells_range: bool = False
    """Whether a friend is told only a range of atoms."""

    def __str__(self) -> str:
        text = " ".join([str(self.box), *self.box.cell_names(self.layout)])
        return f"{text} range" if self.tells_range else text


def read_placement(saved: str) -> Placement:
    """From a draft's text, such as `8x8 C3 F4`, which may end in `range`."""
    sides, *names = saved.removesuffix(" range").split() or [""]
    box = Size.named(f"{sides}-1").box
    return Placement(
        box, frozenset(map(box.cell_named, names[: ATOMS[-1]])), saved.endswith(" range")
    )


def has_built(profile: Profile, board: Board) -> bool:
    """Whether the player placed these atoms in the sandbox."""
    texts = {str(Placement(board.box, board.layout, tells_range)) for tells_range in (False, True)}
    return not texts.isdisjoint(profile.drafts(SANDBOX))


def with_hindsight(profile: Profile, game: Game) -> Game:
    """`game`, noted as a replay if the player has built its board, or met it in another game."""
    if has_built(profile, game.board):
        game = game._replace(replay=True, saw_answer=True)
    return profile.with_other_games_in_mind(game)
