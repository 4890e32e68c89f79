"""What a game says of its date: whether its board is today's, and whether it earns a day."""

from raybox.app.protocol.blocks import Link
from raybox.app.runtime.screen import World
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import link
from raybox.game.streaks import can_earn_a_day
from raybox.messages import Words, dated, joined, say


def subtitle(state: GameState, world: World) -> Words:
    """The board's date, if it has one."""
    day = state.slot.day
    if day is None or state.game is None:
        return ""
    if day == world.now.day:
        return joined(" · ", dated(day, "short day"), state.counter.size.atoms_words)
    return joined(
        " · ",
        say("Past board", id="past_board") if day < world.now.day else say("Future board"),
        dated(day, "short day"),
    )


def streak_sentence(state: GameState, world: World) -> Words:
    """What a win does for the streak. Nothing needs saying of a first try at today's board."""
    game, day = state.game, state.slot.day
    if not (game and day and state.mode.has_streak) or game.status == "revealed":
        return ""
    if game.saw_answer or (state.saw_answer_since and not game.is_over):
        return say("You saw the answer, so this earns no streak day.", id="saw_answer_no_streak")
    started = game.started if game.has_started else world.now
    if not can_earn_a_day(day, started):
        return say("This past board does not count for your streak.", id="past_board_no_streak")
    if started.day < day:
        return say("Its streak day is the day that you start it.")
    return (
        ""
        if day == world.now.day
        else say("This board still counts for your streak.", id="board_still_counts")
    )


def link_to_today(state: GameState, world: World) -> Link | None:
    """The way from another day's board to today's."""
    slot, today = state.slot, world.now.day
    if state.game is None or slot.day in (None, today):
        return None
    return link(say("Today’s board"), str(slot._replace(day=today)), id="todays_board")
