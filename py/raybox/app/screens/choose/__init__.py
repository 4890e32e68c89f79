"""The pickers: each mode's boards, with how the player has done on them."""

import re
from datetime import date
from typing import NamedTuple

from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import OpenScreen, Screen, Update, World
from raybox.app.screens.choose import ladder, play_menu
from raybox.app.screens.choose.picker_cards import picker_cards
from raybox.app.screens.game import open_new
from raybox.app.ui.blocks import actions, link, screen_view, text
from raybox.app.ui.forms import size_from
from raybox.boards import date_named
from raybox.errors import InputError, quoted
from raybox.messages import say
from raybox.modes import Mode, mode_named
from raybox.modes.ladder import Ladder
from raybox.modes.retired import Retired


class Picker(NamedTuple):
    """A mode, and the date that its route asks for."""

    mode: Mode
    day: date | None


def open_screen(rest: str, _: World) -> OpenScreen:
    """`rest` is a mode, and perhaps a date or a month. With none, the modes are listed."""
    if not rest:
        return Screen(None, play_menu.view)
    name, _slash, dated = rest.partition("/")
    mode = mode_named(name)
    if isinstance(mode, Ladder | Retired):
        return Screen(None, ladder.view)
    if not mode.has_picker:
        raise InputError(say("there is no mode {text}", text=quoted(name)))
    if re.fullmatch(r"\d{4}-\d\d", dated):
        dated += "-01"
    return Screen(Picker(mode, date_named(dated) if dated else None), view, update)


def update(state: Picker, intent: Intent, world: World) -> Update[Picker] | None:
    """The one form deals a size of the player's own. A date's boards are at the top."""
    if intent["do"] == "open" and state.day:
        return Update(state, events=[{"event": "shown"}])
    if intent["do"] == "submit" and intent["form"] == "size":
        slot = state.mode.slot(str(size_from(intent)))
        return Update(state, go=open_new(state.mode, slot, str(slot), world))
    return None


def view(state: Picker, world: World) -> ScreenView:
    """The mode's cards, and the way to its statistics."""
    mode, cards = state.mode, picker_cards(state.mode, state.day, world)
    about = text(mode.about, "lead") if mode.about and not mode.has_streak else None
    stats = actions(link(say("Statistics and history"), "stats", icon="chart"))
    route = f"choose/{mode.name}/{state.day}" if state.day else f"choose/{mode.name}"
    return screen_view(route, mode.title, about, *cards, stats)
