"""What every screen has round it: the tabs, the switches, warnings, and the last tap's answer."""

from typing import NamedTuple

from raybox.app.protocol.blocks import Link
from raybox.app.protocol.intents import Switch
from raybox.app.protocol.views import Dialog, FormError, Note, Notice, ScreenView, View
from raybox.app.ui.blocks import link, page_button
from raybox.messages import Phrase, Words, say
from raybox.modes import MODES, split_route
from raybox.modes.campaign import Campaign
from raybox.saves import Profile

_UNDER_PLAY = ("choose", "match", "sheet", "workshop", "solver")
_LANGUAGE_CODE = Phrase(lambda language: language.code)
_DEFAULTS: dict[Switch, str] = {
    "language": "system",
    "theme": "system",
    "count": "shown",
    "aim": "off",
    "sound": "on",
    "vibration": "on",
    "timer": "on",
}


class _Tab(NamedTuple):
    label: Words
    icon: str
    pages: tuple[str, ...]
    """The first words of the routes that light it. It leads to the first."""


class Answer(NamedTuple):
    """What the last tap was told. The next tap clears it."""

    note: Note | None = None
    dialog: Dialog | None = None
    speech: Words = ""
    form_error: FormError | None = None


def switch(profile: Profile, name: Switch) -> str:
    """How a switch is set."""
    return profile.setting(name, _DEFAULTS[name])


def framed(screen: ScreenView, profile: Profile, answer: Answer) -> View:
    """The whole view."""
    view: View = {
        **screen,
        "language": _LANGUAGE_CODE,
        "languageChoice": switch(profile, "language"),
        "tabs": _tabs(screen),
        "theme": switch(profile, "theme"),
        "aim": switch(profile, "aim"),
        "sound": switch(profile, "sound"),
        "vibration": switch(profile, "vibration"),
        "notices": _notices(profile),
        "dialog": answer.dialog,
        "formError": answer.form_error,
        "speech": answer.speech,
    }
    if answer.note and "stage" in view:
        view["stage"] = {**view["stage"], "note": answer.note}
    elif answer.note:
        words, links = answer.note["text"], answer.note["links"]
        view["notices"].append({"id": "answer", "text": words, "actions": links})
    return view


def _tabs(screen: ScreenView) -> list[Link]:
    page, _ = split_route(screen["route"])
    tabs = (
        _Tab(say("Today"), "daily", ("today",)),
        _Tab(
            say("Play"), "classic", (*_UNDER_PLAY, *(own for own in MODES if own != Campaign.name))
        ),
        _Tab(Campaign.title, "map", (Campaign.name, "ending", "lessons", "learn", "rules")),
        _Tab(say("Stats"), "chart", ("stats", "review")),
    )
    return [link(tab.label, tab.pages[0], icon=tab.icon, current=page in tab.pages) for tab in tabs]


def _notices(profile: Profile) -> list[Notice]:
    notices: list[Notice] = []
    if profile.storage.newer:
        words = say(
            "Some saved data is from a newer version of Raybox and was left untouched. "
            "Until you update, what you play in its place is not saved."
        )
        notices.append(
            {"id": "newer", "text": words, "actions": [page_button(say("Update"), "update")]}
        )
    if not set(profile.damaged_keys) <= set(profile.setting("damage").split()):
        words = say(
            "A damaged save was set aside. Everything else has loaded.", id="damage_set_aside"
        )
        notices.append(
            {"id": "damaged", "text": words, "actions": [link(say("See it"), "settings")]}
        )
    return notices
