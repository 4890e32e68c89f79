"""A game screen with a stopwatch round it.

The page sends `wake` every second while a view says that it is ticking, and each intent adds the
time since the one before. So the time stops by itself once the screen is left or the page closed.
"""

from typing import NamedTuple

from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView, Stage
from raybox.app.runtime.screen import Screen, Update, World
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import actions, button, note, title_meter
from raybox.app.ui.boards import board_view, stage
from raybox.app.ui.clock import clock_figure
from raybox.app.ui.frame import switch
from raybox.game import Game
from raybox.messages import joined, say
from raybox.saves.times import MOST_SECONDS, Time, clock_of

_GAPS = range(5 * 60 + 1)
"""Any other number of seconds between two intents means a sleep or a change of clock."""


class Timed(NamedTuple):
    """The game screen, and the stopwatch's last reading."""

    screen: Screen[GameState]
    read_at: int | None = None
    """None while it stands still."""
    seconds: int = 0
    """Each window adds to its own reading, so that two side by side do not count double."""
    has_ticked: bool = False
    """The first gap counts as one second, since it includes the wait for the engine and board."""
    ran_at: int | None = None
    """When it last ran."""


def timed(screen: Screen[GameState]) -> Screen[Timed]:
    """`screen`, with the time taken."""
    return Screen(
        Timed(screen),
        _view,
        _update,
        lambda state, world: state.screen.wanted(world),
        lambda state: state.screen.takes_taps,
        lambda state, world: state.screen.foreseen(world),
    )


def _first_try(screen: Screen[GameState], world: World) -> Game | None:
    """The game to time. A replay has no time, since its board was seen before."""
    game = screen.state.game
    return (
        game if game and not (game.is_over or world.profile.standing_in(game).is_replay) else None
    )


def _kept_past_midnight(state: Timed, world: World) -> GameState:
    """A puzzle that is being thought about stays, marked or not. Its route gains its date."""
    own = state.screen.state
    is_running = state.ran_at is not None and world.now.seconds - state.ran_at in _GAPS
    if is_running and own.was_todays and own.slot.day != world.now.day:
        return own._replace(was_todays=False, route=str(own.slot))
    return own


def _update(state: Timed, intent: Intent, world: World) -> Update[Timed] | None:
    before = _first_try(state.screen, world)
    if before and before.is_paused and intent["do"] not in ("open", "wake", "pause"):
        return None
    after = state.screen.update(_kept_past_midnight(state, world), intent, world)
    if after is None:
        return None
    screen, now = state.screen._replace(state=after.state), world.now.seconds
    profile = after.profile or world.profile
    gap = 0 if state.read_at is None else now - state.read_at
    if before and (day := before.slot.day):
        spent = gap if state.has_ticked else min(gap, 1)
        seconds = min(state.seconds + (spent if spent in _GAPS else 0), MOST_SECONDS)
        profile = profile.with_time(Time(day, clock_of(before.slot), seconds))
        if (ended := after.state.game) and ended.is_over and ended.id == before.id:
            profile = profile.with_time(Time(day, ended.id, profile.seconds_so_far(before.slot)))
    game = _first_try(screen, world._replace(profile=profile))
    following = Timed(screen, ran_at=state.ran_at)
    if game and world.is_visible and not game.is_paused:
        has_ticked = state.has_ticked or gap > 0
        following = Timed(screen, now, profile.seconds_so_far(game.slot), has_ticked, now)
    return after.at(following)._replace(profile=profile)


def _view(state: Timed, world: World) -> ScreenView:
    view, game = state.screen.viewed(world), _first_try(state.screen, world)
    if not game:
        return view
    if switch(world.profile, "timer") == "on":
        seconds = world.profile.seconds_so_far(game.slot)
        tally, time = view["stage"]["tally"], clock_figure(seconds)
        tally["aim"] = (
            joined(" · ", tally["aim"], time) if tally["aim"] else say("time {time}", time=time)
        )
    if game.is_paused:
        covered: Stage = {**_covered(game), "tally": view["stage"]["tally"]}
        return {**view, "stage": covered, "blocks": [], "corner": []}
    view["game"]["isTicking"] = True
    view["corner"] = [button(say("Pause"), "pause", icon="pause"), *view["corner"]]
    return view


def _covered(game: Game) -> Stage:
    """The box with no marker and no mark on it."""
    board = board_view(game.board.box)
    board["cannotFire"] = True
    resume = button(say("Resume"), "pause", icon="play", style="primary")
    words = note(say("The clock has stopped, and the board is covered.", id="paused"))
    return stage(board, title_meter(say("Paused")), words, actions(resume, style="fill"))
