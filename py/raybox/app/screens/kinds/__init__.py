"""How each kind of puzzle appears on screen. Each has a module of its own name, with a `SCREEN`."""

from importlib import import_module

from raybox.app.screens.kinds.base import KindScreen
from raybox.kinds import KINDS
from raybox.puzzles import Puzzle

SCREENS: dict[str, KindScreen] = {
    name: import_module(f"{__name__}.{name}").SCREEN for name in KINDS
}


def screen_of(puzzle: Puzzle) -> KindScreen:
    """The `KindScreen` for the puzzle's kind."""
    return SCREENS[puzzle.kind.name]


def has_ray_review(puzzle: Puzzle) -> bool:
    """Whether a game is reviewed ray by ray. That review knows of no seals and no windows."""
    return screen_of(puzzle).has_ray_review and not (puzzle.sealed or puzzle.windows)
