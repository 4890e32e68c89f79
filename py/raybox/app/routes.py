"""From a route to its screen. A mode's routes lead to a game; other screens load when visited."""

from importlib import import_module

from raybox.app.blocks import actions, link, screen_view, section, text
from raybox.app.protocol.views import ScreenView
from raybox.app.screen import OpenScreen, Screen, World
from raybox.app.screens import game, welcome
from raybox.errors import InputError, quoted
from raybox.modes import MODES, split_route
from raybox.phrases import sentence

PAGES = (
    *("choose", "duel", "learn", "lessons", "match", "open", "review", "rules"),
    *("sandbox", "settings", "sheet", "solver", "stats", "steps", "today"),
)
"""The modules of `raybox.app.screens` that have a route of their own name."""


def screen_at(route: str, world: World) -> OpenScreen:
    """The screen for a route such as `daily/fog`, or one that says what is wrong with it.

    No route means home, or the welcome if nothing is saved. `continue` is the last board shown.
    """
    name, rest = split_route(route)
    if not name and not world.profile.storage.texts:
        return welcome.open_screen(rest, world)
    if not name:
        name = "today"
    elif name == "continue":
        name, rest = split_route(world.profile.setting("route", next(iter(MODES))))
    try:
        if name in MODES:
            return game.open_slot(MODES[name], rest, world)
        if name not in PAGES:
            raise InputError(f"there is no page {quoted(route)}")
        module = import_module(f"raybox.app.screens.{name}")
        screen: OpenScreen = module.open_screen(rest.lower(), world)
    except InputError as error:
        return Screen((route, str(error)), _cannot_open)
    return screen


def _cannot_open(state: tuple[str, str], _: World) -> ScreenView:
    route, why = state
    ways_on = actions(link("Play a case", "case", style="primary"), link("Type a code", "open"))
    card = section("What went wrong", text(sentence(why), "error"), ways_on)
    return screen_view(route, "Cannot open that", card)
