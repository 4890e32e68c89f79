"""A result in words that spoil nothing, and the message that sends it."""

from typing import Unpack

from raybox.app.protocol.blocks import Look, Sender
from raybox.app.ui.blocks import share
from raybox.app.ui.clock import seconds_taken, time_sentence, time_taken
from raybox.duels.links import PAGE, link_of
from raybox.duels.runs import Play, Run
from raybox.game import Record, Scoring, Slot
from raybox.messages import Phrase, Words, dated, joined, listed, plural, say, sentences
from raybox.modes import MODES
from raybox.names import LONGEST_NAME, fenced, plain_name
from raybox.saves import Profile
from raybox.text.scores import remarks_on, score_phrase

NAME_SETTING = "duelname"
NAMELESS = say("A friend")


def table_route(slot: Slot) -> str:
    """Where a board's results are compared."""
    return f"{PAGE}/table/{slot}"


def own_name(profile: Profile) -> str:
    """The name that goes with the owner's results, if they gave one."""
    return plain_name(profile.setting(NAME_SETTING))[:LONGEST_NAME]


def shown_name(run: Run) -> Words:
    """What a run's player is called."""
    return fenced(run.name) or NAMELESS


def board_title(slot: Slot) -> Phrase:
    """Such as "Daily · Hard, 25 December 2026"."""
    mode = MODES[slot.mode]
    return listed(
        [mode.heading(slot), dated(slot.day) if slot.day else mode.size(slot).words], "plain"
    )


def outcome(name: Words, record: Record, scoring: Scoring) -> Phrase:
    """How a friend's game ended. A win is only "solved" until its verdict is known."""
    score = score_phrase(record.score, scoring.unit)
    if record.status == "revealed":
        return say("{name} gave up on this.", name=name)
    if record.status == "lost":
        return say("{name} got this wrong.", name=name, id="friend_lost")
    if scoring.is_puzzle and record.score:
        return say("{name} solved this with {score}.", name=name, score=score)
    if scoring.is_puzzle:
        return say("{name} solved this with no slips.", name=name)
    if record.verdict == "proven":
        return say("{name} proved this in {score}.", name=name, score=score, id="friend_proved")
    if record.verdict == "guessed":
        return say("{name} guessed this in {score}.", name=name, score=score, id="friend_guessed")
    return say("{name} solved this in {score}.", name=name, score=score)


def _own_outcome(record: Record, scoring: Scoring) -> Phrase:
    score = score_phrase(record.score, scoring.unit)
    if not record.is_solved:
        return say("I got this wrong.") if record.status == "lost" else say("I gave up on this.")
    if scoring.is_puzzle and record.score:
        return say("I solved this with {score}.", score=score)
    if scoring.is_puzzle:
        return say("I solved this with no slips.")
    if record.verdict == "proven":
        return say("I proved this in {score}.", score=score, id="i_proved")
    if record.verdict == "guessed":
        return say("I guessed this in {score}.", score=score, id="i_guessed")
    return say("I solved this in {score}.", score=score)


def _what_it_took(record: Record, scoring: Scoring) -> Phrase:
    helps = remarks_on(record)
    if scoring.is_puzzle:
        return say("I used help ({aids}).", aids=listed(helps)) if helps else say("I used no aids.")
    parts = [plural("{count} ray", "{count} rays", len(record.fired()), id="rays")]
    if record.wrong_checks:
        parts.append(plural("{count} wrong check", "{count} wrong checks", record.wrong_checks))
    parts.append(say("help ({aids})", aids=listed(helps)) if helps else say("no aids"))
    return say("It took {things}.", things=listed(parts))


def challenge(
    label: Words, slot: Slot, record: Record, profile: Profile, **look: Unpack[Look]
) -> Sender:
    """Sends the owner's `record` as a run in `slot`, whose rules must be those of its game.

    Par, the odds and the kinds of ray are left out, since each tells something of the board.
    """
    scoring = MODES[slot.mode].scoring_of(slot)
    seconds = seconds_taken(profile, record) if slot == record.slot else 0
    result = sentences(
        _own_outcome(record, scoring),
        _what_it_took(record, scoring) if record.is_solved else None,
        time_sentence(time_taken(profile, record)),
    )
    words = joined("\n", say("Raybox {board}", board=board_title(slot)), result)
    return share(
        label, words, link_of(Run(slot, own_name(profile), Play.of(record), seconds)), **look
    )
