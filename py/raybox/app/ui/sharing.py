"""A result in words that spoil nothing, and the message that sends it."""

from typing import Unpack

from raybox.app.protocol.blocks import Look, Sender
from raybox.app.ui.blocks import share
from raybox.app.ui.clock import seconds_taken, time_taken
from raybox.duels.links import PAGE, link_of
from raybox.duels.runs import Play, Run
from raybox.game import Record, Scoring, Slot
from raybox.modes import MODES
from raybox.names import LONGEST_NAME, fenced, plain_name
from raybox.saves import Profile
from raybox.text.numbers import date_phrase, listed, plural
from raybox.text.scores import remarks_on, score_phrase

NAME_SETTING = "duelname"
NAMELESS = "A friend"


def table_route(slot: Slot) -> str:
    """Where a board's results are compared."""
    return f"{PAGE}/table/{slot}"


def own_name(profile: Profile) -> str:
    """The name that goes with the owner's results, if they gave one."""
    return plain_name(profile.setting(NAME_SETTING))[:LONGEST_NAME]


def shown_name(run: Run) -> str:
    """What a run's player is called."""
    return fenced(run.name) or NAMELESS


def board_title(slot: Slot) -> str:
    """Such as "Daily · Hard, 25 December 2026"."""
    mode = MODES[slot.mode]
    return f"{mode.heading(slot)}, {date_phrase(slot.day) if slot.day else mode.size(slot).phrase}"


def outcome(who: str, record: Record, scoring: Scoring) -> str:
    """How a game ended. A win is only "solved" until its verdict is known."""
    if record.status == "revealed":
        return f"{who} gave up on this."
    if record.status == "lost":
        return f"{who} got this wrong."
    if scoring.is_puzzle:
        slips = score_phrase(record.score, scoring.unit) if record.score else "no slips"
        return f"{who} solved this with {slips}."
    verb = {"proven": "proved", "guessed": "guessed", None: "solved"}[record.verdict]
    return f"{who} {verb} this in {score_phrase(record.score, scoring.unit)}."


def message(slot: Slot, record: Record, scoring: Scoring) -> str:
    """Par, the odds and the kinds of ray are left out, since each tells something of the board."""
    sentences = [outcome("I", record, scoring)]
    if record.is_solved:
        parts = []
        if not scoring.is_puzzle:
            parts.append(plural(len(record.fired()), "{} ray", "{} rays"))
        if not scoring.is_puzzle and record.wrong_checks:
            parts.append(plural(record.wrong_checks, "{} wrong check", "{} wrong checks"))
        helps = remarks_on(record)
        parts.append(f"help ({listed(helps)})" if helps else "no aids")
        sentences.append(
            f"It took {listed(parts)}." if not scoring.is_puzzle else f"I used {parts[0]}."
        )
    return f"Raybox {board_title(slot)}\n{' '.join(sentences)}"


def challenge(
    label: str, slot: Slot, record: Record, profile: Profile, **look: Unpack[Look]
) -> Sender:
    """Sends the owner's `record` as a run in `slot`, whose rules must be those of its game."""
    words = message(slot, record, MODES[slot.mode].scoring_of(slot))
    if taken := time_taken(profile, record):
        words += f" Time: {taken}."
    seconds = seconds_taken(profile, record) if slot == record.slot else 0
    return share(
        label, words, link_of(Run(slot, own_name(profile), Play.of(record), seconds)), **look
    )
