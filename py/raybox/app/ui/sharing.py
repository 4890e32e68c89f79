"""A result in words that spoil nothing, and the message that sends it."""

from typing import Unpack

from raybox.app.protocol.blocks import Action, Look, Sender
from raybox.app.ui.blocks import button, share
from raybox.app.ui.clock import seconds_taken, time_sentence, time_taken
from raybox.drafts.labels import label_of
from raybox.duels.links import PAGE, link_of
from raybox.duels.runs import Play, Run, duel_slot
from raybox.game import Record, Slot
from raybox.messages import Phrase, Words, dated, joined, listed, say, sentences
from raybox.modes import MODES
from raybox.modes.daily import PUZZLE
from raybox.names import LONGEST_NAME, fenced, plain_name
from raybox.puzzles import Rules
from raybox.saves import Profile
from raybox.text.scores import remarks_on, score_phrase

NAME_SETTING = "duelname"
ASKED_SETTING = "nameasked"
NAMELESS = say("A friend")
_MOST_SQUARES = 24
_LAST_SIGNS = {"gold": "🥇", "silver": "🥈"}


def table_route(slot: Slot) -> str:
    """Where a board's results are compared."""
    return f"{PAGE}/table/{slot}"


def own_name(profile: Profile) -> str:
    """The name that goes with the owner's results, if they gave one."""
    return plain_name(profile.setting(NAME_SETTING))[:LONGEST_NAME]


def shown_name(run: Run) -> Words:
    """What a run's player is called."""
    return fenced(run.name) or NAMELESS


def board_title(slot: Slot, profile: Profile) -> Phrase:
    """Such as "Daily · Hard, 25 December 2026". A puzzle that a player made has its title."""
    mode = MODES[slot.mode]
    about = dated(slot.day) if slot.day else mode.size(slot).words
    kind = mode.about_slot(slot) if slot.day and slot.variant == PUZZLE else None
    board = joined(" · ", mode.heading(slot), kind)
    if title := label_of(profile, slot).title:
        board = say("“{title}”", title=fenced(title))
    return say("{board}, {date_or_size}", board=board, date_or_size=about)


def outcome(name: Words, record: Record, rules: Rules) -> Phrase:
    """How a friend's game ended. A win is only "solved" until its verdict is known."""
    score = score_phrase(record.score, rules.unit)
    if record.status == "revealed":
        return say("{name} gave up on this.", name=name)
    if record.status == "lost":
        return say("{name} got this wrong.", name=name, id="friend_lost")
    if not rules.has_par:
        return say("{name} solved this in {score}.", name=name, score=score)
    if record.verdict == "proven":
        return say("{name} proved this in {score}.", name=name, score=score, id="friend_proved")
    if record.verdict == "guessed":
        return say("{name} guessed this in {score}.", name=name, score=score, id="friend_guessed")
    return say("{name} solved this in {score}.", name=name, score=score)


def _own_outcome(record: Record, rules: Rules) -> Phrase:
    score = score_phrase(record.score, rules.unit)
    if not record.is_solved:
        return say("I got this wrong.") if record.status == "lost" else say("I gave up on this.")
    if not rules.has_par:
        return say("I solved this in {score}.", score=score)
    if record.verdict == "proven":
        return say("I proved this in {score}.", score=score, id="i_proved")
    if record.verdict == "guessed":
        return say("I guessed this in {score}.", score=score, id="i_guessed")
    return say("I solved this in {score}.", score=score)


def _squares(record: Record, rules: Rules) -> str:
    """Purple for each ray, or for each atom of a puzzle; red for a wrong check; then the ending."""
    paid = sum(not is_free for _, is_free in record.fired())
    purple = record.board.atoms[0] if rules.rays_are_given else paid
    squares = "🟪" * min(purple, _MOST_SQUARES) + "🟥" * min(record.wrong_checks, _MOST_SQUARES)
    return squares + ("🟩" if record.is_solved else "⬛") + _LAST_SIGNS.get(record.medal or "", "")


def with_name_prompt(sender: Sender, profile: Profile) -> Action:
    """`sender`, or the first time a button like it that asks for a name."""
    if own_name(profile) or profile.setting(ASKED_SETTING):
        return sender
    style = sender.get("style", "plain")
    return button(sender["label"], "sign", id=sender["id"], icon="share", style=style)


def result_sender(
    label: Words, slot: Slot, record: Record, profile: Profile, **look: Unpack[Look]
) -> Sender:
    """Sends the owner's `record` as a run in `slot`, or by its own rules if those differ.

    The odds and the kinds of ray are left out, since each tells something of the board.
    """
    if MODES[slot.mode].outline(slot)._replace(board=record.board) != record.puzzle:
        slot = duel_slot(record.slot, record.puzzle) or slot
    rules = record.puzzle.rules
    seconds = seconds_taken(profile, record) if slot == record.slot else 0
    helps, par = remarks_on(record), record.shown_par
    result = sentences(
        _own_outcome(record, rules),
        say("Par is {par}.", par=par, id="par_is") if par else None,
        say("I had help: {names}.", names=listed(helps), id="had_help") if helps else None,
        time_sentence(time_taken(profile, record)),
    )
    words = joined(
        "\n",
        say("Raybox {board}", board=board_title(slot, profile)),
        _squares(record, rules),
        result,
    )
    return share(
        label, words, link_of(Run(slot, own_name(profile), Play.of(record), seconds)), **look
    )
