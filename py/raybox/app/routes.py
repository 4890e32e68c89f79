"""From a route to its screen. A mode's routes lead to a game; other screens load when visited."""

from importlib import import_module

from raybox.app.runtime.refusals import cannot_open
from raybox.app.runtime.screen import OpenScreen, World
from raybox.app.screens import game, welcome
from raybox.errors import InputError, quoted
from raybox.messages import say
from raybox.modes import MODES, split_route
from raybox.pasted.links import plain_route

PAGES = (
    *("campaign", "choose", "duel", "ending", "learn", "lessons", "match", "review"),
    *("made", "rules", "settings", "sheet", "solver", "stats", "steps", "today", "workshop"),
)
"""The modules of `raybox.app.screens` that have a route of their own name."""
_OTHER_NAMES = {
    ("friends", ""): ("duel", ""),
    ("open", ""): ("duel", ""),
    ("lessons", ""): ("campaign", ""),
    ("choose", "campaign"): ("campaign", ""),
    ("sandbox", ""): ("workshop", "paths"),
    ("sandbox", "hide"): ("workshop", "hide"),
    ("workshop", "solver"): ("solver", ""),
}


def screen_at(route: str, world: World) -> OpenScreen:
    """The screen for a route such as `daily/fog`, or one that says what is wrong with it.

    No route means home, or the welcome if nothing is saved. `continue` is the last board shown.
    """
    name, rest = split_route(plain_route(route))
    if not name and not world.profile.storage.texts:
        return welcome.open_screen(rest, world)
    if not name:
        name = "today"
    elif name == "continue":
        name, rest = split_route(world.profile.setting("route", next(iter(MODES))))
    name, rest = _OTHER_NAMES.get((name, rest.lower()), (name, rest))
    try:
        if name in MODES and (rest or name not in PAGES):
            return game.open_slot(MODES[name], rest, world)
        if name not in PAGES:
            raise InputError(say("there is no page {text}", text=quoted(route), id="no_such_page"))
        module = import_module(f"raybox.app.screens.{name}")
        screen: OpenScreen = module.open_screen(rest.lower(), world)
    except InputError as error:
        return cannot_open(route, error)
    return screen
