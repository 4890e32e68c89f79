"""Duels by link: a friend's challenge, both runs side by side, and each board's table."""

from collections import Counter

from raybox.app.blocks import button, question
from raybox.app.challenges import NAME_SETTING
from raybox.app.protocol.intents import Intent
from raybox.app.screen import Screen, Update, World
from raybox.app.screens.duel.state import Duel, tasks
from raybox.app.screens.duel.view import view
from raybox.errors import InputError, quoted
from raybox.input_text import plain_name
from raybox.modes import slot_named
from raybox.modes.duel_links import LONGEST_NAME, PAGE, link_of, read_link, routes_in
from raybox.modes.runs import holds_duels, replayed
from raybox.phrases import plural
from raybox.saves.duels import Fate, gathered, with_answer_known

_MOST_PASTED = 1_000_000
_FATES: dict[Fate, tuple[str, str]] = {
    "new": ("{} new result.", "{} new results."),
    "repeated": ("{} was a repeat.", "{} were repeats."),
    "cut": ("{} link was cut or damaged.", "{} links were cut or damaged."),
    "newer": ("{} needs a newer Raybox.", "{} need a newer Raybox."),
    "elsewhere": (
        "{} was for another board, and was left out.",
        "{} were for other boards, and were left out.",
    ),
    "surplus": ("There was no room for {} more.", "There was no room for {} more."),
}


def open_screen(rest: str, world: World) -> Screen[Duel]:
    """`rest` is nothing, `table/` and a slot, or the rest of a duel link."""
    if not rest:
        state = Duel()
    elif rest.startswith("table/"):
        state = Duel(slot := slot_named(rest.removeprefix("table/")))
        if not holds_duels(slot):
            raise InputError(f"{quoted(slot)} does not name one board")
    else:
        run = read_link(f"{PAGE}/{rest}")
        replayed(run)
        state = Duel(run.slot, run)
    return Screen(state, view, update, tasks)


def update(state: Duel, intent: Intent, world: World) -> Update[Duel] | None:
    """A link's result joins its table as the link opens."""
    if intent["do"] == "open" and state.linked:
        profile, fates = gathered(world.profile, [link_of(state.linked)], world.now.seconds)
        full = "This table is full, so that result was left out."
        state = state._replace(report=full if fates["surplus"] else "")
        # A name far down a table leads here too, and the comparison is at the top.
        return Update(state, profile, [{"event": "opened", "keepsPlace": False}])
    if intent["do"] == "give_up" and state.slot:
        words = "Their runs give the answer away, so any game of yours on it will be a replay."
        sure = button("Show the runs", "reveal")
        return Update(state, dialog=question("Did you hide it?", words, "Not yet", sure))
    if intent["do"] == "reveal" and state.slot:
        return Update(state, with_answer_known(world.profile, state.slot))
    if intent["do"] == "submit" and intent["form"] == "results":
        return _paste(state, intent["fields"].get("text", ""), world)
    if intent["do"] == "submit" and intent["form"] == "signature":
        name = plain_name(intent["fields"].get("name", ""))
        if len(name) > LONGEST_NAME:
            raise InputError(f"a name has at most {LONGEST_NAME} characters")
        return Update(state, world.with_setting(NAME_SETTING, name), speech="Name saved")
    return None


def _paste(state: Duel, chat: str, world: World) -> Update[Duel]:
    if len(chat) > _MOST_PASTED:
        raise InputError(f"that is too long: paste at most {_MOST_PASTED:,} characters at once")
    if not (routes := routes_in(chat)):
        raise InputError("there is no duel link in that. Share, on a finished game, makes one")
    profile, fates = gathered(world.profile, routes, world.now.seconds, state.slot)
    report = _report(fates)
    return Update(state._replace(report=report, pastes=state.pastes + 1), profile, speech=report)


def _report(fates: Counter[Fate]) -> str:
    told = (fate for fate in _FATES if fates[fate] or fate == "new")
    return " ".join(plural(fates[fate], *_FATES[fate]) for fate in told)
