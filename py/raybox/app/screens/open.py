"""Open a board from a code, a link, a game ID or a save file."""

from raybox.app.blocks import actions, field, file_picker, form, link, screen_view, section, text
from raybox.app.forms import file_data
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.screen import Screen, Update, World
from raybox.app.screens.game import open_board
from raybox.input_text import decode
from raybox.modes import MODES, split_route
from raybox.modes.shared import Shared, shared_slot, split_rules
from raybox.sources import MOST_BYTES, opened, route_in


def open_screen(_: str, _world: World) -> Screen[None]:
    """The one page."""
    return Screen(None, view, update)


def update(_: None, intent: Intent, world: World) -> Update[None] | None:
    """Go to what was typed or picked."""
    if intent["do"] == "submit" and intent["form"] == "board":
        return _open(intent["fields"]["text"], world)
    if intent["do"] == "file" and intent["form"] == "save":
        return _open(decode(file_data(intent, MOST_BYTES, "a save")), world)
    return None


def _open(source: str, world: World) -> Update[None]:
    route = route_in(source)
    # A code's link is read here, so that a typo in it is reported beside the form.
    if route and split_route(route)[0] != Shared.name:
        return Update(None, go=route)
    board, moves = opened(source)
    slot = shared_slot(board, split_rules(split_route(route or "")[1])[1])
    if not moves:
        return Update(None, go=str(slot))
    return Update(None, go=open_board(slot, board, MODES[slot.mode].scoring_of(slot), moves, world))


def view(_: None, _world: World) -> ScreenView:
    """A form and a file picker."""
    return screen_view(
        "open",
        "Open a board",
        section(
            "From a friend",
            text("Type a code in any letter case, or paste their whole message.", "quiet"),
            form("board", "Open", field("text", "Code, link or game ID", "line")),
            actions(link("Add many results at once", "duel")),
        ),
        section(
            "From Simon Tatham’s Black Box",
            text("Paste a game ID, a random seed or a web link above, or pick a save file."),
            file_picker("save", "Open a save file", MOST_BYTES),
        ),
    )
