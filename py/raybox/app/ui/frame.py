"""What every screen has round it: the tabs, the switches, warnings, and the last tap's answer."""

from typing import NamedTuple

from raybox.app.protocol.intents import Switch
from raybox.app.protocol.views import Dialog, FormError, Note, Notice, ScreenView, View
from raybox.app.ui.blocks import link, page_button
from raybox.messages import Phrase, Words, say
from raybox.modes import MODES, split_route
from raybox.modes.campaign import Campaign
from raybox.saves import Profile

_UNDER_PLAY = ("choose", "friends", "duel", "match", "sheet", "workshop", "solver")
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
    """The first words of the routes that belong to it. It leads to the first."""


_TABS = (
    _Tab(say("Today"), "daily", ("today",)),
    _Tab(say("Play"), "classic", _UNDER_PLAY),
    _Tab(Campaign.title, "map", (Campaign.name, "ending", "lessons", "learn", "rules")),
    _Tab(say("Stats"), "chart", ("stats", "review", "steps")),
)


class Answer(NamedTuple):
    """What the last tap was told. The next tap clears it."""

    note: Note | None = None
    dialog: Dialog | None = None
    speech: Words = ""
    form_error: FormError | None = None


def switch(profile: Profile, name: Switch) -> str:
    """How a switch is set."""
    return profile.setting(name, _DEFAULTS[name])


def tab_after(route: str, before: str) -> str:
    """The tab to light on coming to `route`: its own page's, or else the one that was lit before.
    When the page has just loaded there was none, and the route decides."""
    page, rest = split_route(route)
    is_a_tab = page in (tab.pages[0] for tab in _TABS) and (not rest or page == "stats")
    if before and not is_a_tab:
        return before
    return next(
        (tab.pages[0] for tab in _TABS if page in tab.pages), "choose" if page in MODES else ""
    )


def framed(screen: ScreenView, profile: Profile, answer: Answer, tab: str = "") -> View:
    """The whole view. `tab` is the route of the tab to light, if that is not the screen's own."""
    lit = tab or tab_after(screen["route"], "")
    view: View = {
        **screen,
        "language": _LANGUAGE_CODE,
        "languageChoice": switch(profile, "language"),
        "tabs": [
            link(own.label, own.pages[0], icon=own.icon, current=own.pages[0] == lit)
            for own in _TABS
        ],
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
