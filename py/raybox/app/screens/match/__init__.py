"""Two players, one device. Every phase has the one route, so history holds none to go back to."""

from raybox.app.runtime.screen import Screen, World
from raybox.app.screens.match.state import MatchState, ahead, is_ready, opening, tasks
from raybox.app.screens.match.update import update
from raybox.app.screens.match.view import view


def open_screen(_: str, world: World) -> Screen[MatchState]:
    """The match in progress, or else the way to start one."""
    return Screen(opening(world), view, update, tasks, is_ready, ahead)
