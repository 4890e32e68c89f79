"""A finished level that the player comes back to: a closed box, until they ask for the answer."""

from typing import NamedTuple

from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import OpenScreen, Screen, Update, World
from raybox.app.ui.blocks import actions, button, link, note, screen_view, title_meter
from raybox.app.ui.boards import board_view, known_marks, stage, with_seals_and_windows
from raybox.game import Slot
from raybox.game.standing import standing
from raybox.messages import say, sentences
from raybox.modes import MODES
from raybox.text.scores import MEDALS

_SHOWING_THE_ANSWER = ("review", "steps", "practice", "lessons")


class Revisit(NamedTuple):
    """A slot, and the two screens that it leads to."""

    slot: Slot
    answer: OpenScreen
    fresh: OpenScreen


def is_revisit(slot: Slot, world: World) -> bool:
    """Whether the slot's game is over, and the player has been away from its answer since."""
    profile = world.profile
    if not MODES[slot.mode].hides_old_answers:
        return False
    games = profile.games(slot)
    if not (games[0].is_over if games else profile.result_in(slot)):
        return False
    if world.came_from.partition("/")[0] in _SHOWING_THE_ANSWER:
        return profile.setting("route") != str(slot)
    return world.came_from not in ("", str(slot)) or profile.setting("route") != str(slot)


def open_revisit(state: Revisit) -> OpenScreen:
    """The offer."""
    return Screen(state, _view, _update)


def _update(state: Revisit, intent: Intent, world: World) -> Update[Revisit] | None:
    match intent["do"]:
        case "open" if world.profile.setting("route") == str(state.slot):
            # A reload shows the result of the last board, which would now give the answer away.
            return Update(state, world.with_setting("route", state.slot.mode))
        case "reveal":
            return Update(state, becomes=state.answer)
        case "again" | "mark" | "fire":
            return Update(state, becomes=state.fresh)
    return None


def _view(state: Revisit, world: World) -> ScreenView:
    slot, mode = state.slot, MODES[state.slot.mode]
    puzzle = mode.puzzle(slot)
    won = standing([own for own in world.profile.records(mode.name) if own.slot == slot]).won
    board = board_view(puzzle.board.box, puzzle.clues, marks=known_marks(puzzle.windows))
    board = {**with_seals_and_windows(board, puzzle), "cannotFire": True}
    if won:
        words = say(
            "You have solved this level. Playing it again cannot lower your medal.",
            id="solved_before",
        )
    else:
        words = sentences(
            say("You gave up on this level.", id="gave_up_before"),
            say("A later try wins silver at best."),
        )
    choices = actions(
        button(say("Show the answer"), "reveal"),
        button(say("Play again"), "again", style="primary"),
        style="fill",
    )
    meter = title_meter(
        MEDALS["none"] if won else say("Given up", id="level_given_up"),
        say("Your medal: {medal}", medal=MEDALS[won]) if won and won != "none" else "",
        link(say("To the map"), mode.name),
    )
    return screen_view(
        str(slot),
        mode.heading(slot),
        subtitle=mode.subheading(slot, world.profile),
        stage=stage(board, meter, note(words), choices),
    )
