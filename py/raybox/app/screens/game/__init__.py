"""A game in any mode. `state` says what it holds, `update` what taps do, `view` how it looks."""

from raybox.app.analysis.live_count import LiveCount
from raybox.app.runtime.screen import OpenScreen, Screen, World
from raybox.app.runtime.tasks import task
from raybox.app.screens.game.revisit import Revisit, is_revisit, open_revisit
from raybox.app.screens.game.state import Dealing, GameState, ahead, tasks
from raybox.app.screens.game.timing import timed
from raybox.app.screens.game.update import update
from raybox.app.screens.game.view import view
from raybox.game import Slot
from raybox.game.play import Goal
from raybox.modes import MODES, Mode
from raybox.modes.mode import proven
from raybox.modes.shared import Shared
from raybox.puzzles import Puzzle


def open_slot(mode: Mode, rest: str, world: World) -> OpenScreen:
    """The current game of the slot that a route means, or else a new one."""
    slot, route = mode.find(rest, world.profile, world.now.day)
    mode = MODES[slot.mode]  # A retired mode may lead to another.
    current = _open_current(mode, slot, route, world)
    if not is_revisit(slot, world):
        return current
    afresh = Dealing.new(slot, world)._replace(result=None, is_saved=True)
    fresh = _screen(GameState(slot, route, afresh, LiveCount.of(mode.size(slot))), world)
    return open_revisit(Revisit(slot, current, fresh))


def _open_current(mode: Mode, slot: Slot, route: str, world: World) -> OpenScreen:
    saved = world.profile.games(slot)
    if saved and (mode.is_trusted or saved[0].is_begun):
        game = saved[0]
        count = LiveCount.of(game.board.size, game.trusted, game.puzzle.windows)
        return _screen(GameState(slot, route, game, count), world)
    return open_new(mode, slot, route, world)


def open_new(mode: Mode, slot: Slot, route: str, world: World) -> OpenScreen:
    """A new game in `slot`. One that was in play there can be taken back."""
    return _screen(
        GameState(slot, route, Dealing.new(slot, world), LiveCount.of(mode.size(slot))), world
    )


def open_puzzle(
    slot: Slot, puzzle: Puzzle, moves: tuple[str, ...], world: World, goal: Goal | None = None
) -> OpenScreen:
    """A new game of `puzzle` that begins with `moves`."""
    dealing = Dealing(task(proven, puzzle), puzzle, world.random, moves, goal=goal)
    return _screen(GameState(slot, str(slot), dealing, LiveCount.of(puzzle.board.size)), world)


def _screen(state: GameState, world: World) -> OpenScreen:
    """A maker's trial of their own puzzle is an aside, so that the workshop keeps its Undo."""
    is_trial = state.mode.name == Shared.name and world.profile.has_built(state.play.puzzle.board)
    screen = Screen(
        state, view, update, tasks, lambda state: state.game is not None, ahead, is_trial
    )
    return timed(screen) if state.mode.is_timed(state.slot) else screen
