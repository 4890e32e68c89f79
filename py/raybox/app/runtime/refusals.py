"""How bad input is answered."""

from raybox.app.protocol.intents import Intent
from raybox.app.runtime.screen import OpenScreen, Screen, Update
from raybox.app.ui.blocks import actions, link, note, screen_view, section, text
from raybox.errors import InputError
from raybox.messages import say


def refusal(screen: OpenScreen, intent: Intent, error: InputError) -> Update[OpenScreen]:
    """The error, told where the player is looking."""
    words = error.sentence
    if intent["do"] == "open":
        return Update(screen, becomes=cannot_open(intent["route"], error))
    if intent["do"] == "submit" or intent["do"] == "file":
        return Update(
            screen, form_error={"do": intent["do"], "form": intent["form"], "text": words}
        )
    return Update(screen, note=note(words, "warning"))


def cannot_open(route: str, error: InputError) -> OpenScreen:
    """The screen that says what is wrong with a route."""
    ways_on = actions(
        link(say("Play a case"), "case", style="primary"), link(say("Type a code"), "friends")
    )
    card = section(say("What went wrong"), text(error.sentence, "error"), ways_on)
    return Screen(
        None, lambda *_: screen_view(route, say("Cannot open that", id="cannot_open"), card)
    )
