"""Views that the build makes ahead, for the shell to paint while Python is loading."""

from raybox.app.blocks import screen_view
from raybox.app.frame import Answer, framed
from raybox.app.protocol.views import View
from raybox.app.routes import screen_at
from raybox.app.screen import World
from raybox.game import Stamp
from raybox.modes import MODES
from raybox.saves import Profile, Storage

BLANK = "*"
"""In place of a route: the view for any route that has none of its own."""


def first_views() -> dict[str, View]:
    """The first screens, the rules, and each mode's empty boards, before any task has run."""
    world = World(Profile(Storage({})), Stamp(0, 0))
    routes = ["", "continue", "learn", "rules"]
    for mode in MODES.values():
        if mode.has_picker:
            routes += [mode.name, *(f"{mode.name}/{variant}" for variant in mode.variants)]
    screens = {route: screen_at(route, world).viewed(world) for route in routes}
    screens[BLANK] = screen_view("", "")
    return {
        route: {**framed(screen, world.profile, Answer()), "route": route}
        for route, screen in screens.items()
    }
