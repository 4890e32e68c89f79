"""Home: the puzzle of the day, one thing to do next, today's boards, and the streak."""

from collections.abc import Iterator
from datetime import timedelta

from raybox.app.analysis.all_records import reading_records
from raybox.app.protocol.blocks import BackupAdvice, Block, TileView
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, Update, World
from raybox.app.runtime.tasks import task
from raybox.app.screens.campaign import next_stop
from raybox.app.screens.lessons.entries import tutorial_tile
from raybox.app.ui.blocks import actions, button, link, note, screen_view, section
from raybox.app.ui.challenges import challenge_tile, is_newcomer
from raybox.app.ui.matches import continuing_match
from raybox.app.ui.ranks import ladder_tile
from raybox.app.ui.thumbnails import as_it_stands, days_in_a_row, drawn, unplayed
from raybox.app.ui.tiles import place_tile, tiles, tiles_of_day
from raybox.duels.challenge import CHALLENGE_SETTING, waiting_challenge
from raybox.game import Game, Slot
from raybox.messages import dated, joined, plural, say
from raybox.modes import MODES, Mode, split_route
from raybox.modes.daily import PUZZLE, Daily
from raybox.modes.ladder import Ladder
from raybox.saves import Profile

_RESULTS_WORTH_A_BACKUP = 5
_QUIET_DAYS = timedelta(30)
_PUT_OFF = "backupputoff"
"""The setting that holds the date on which the advice to back up was last declined."""


def open_screen(_: str, _world: World) -> Screen[None]:
    """The one page."""
    return Screen(None, view, update, ahead=lambda _, world: [task(reading_records, world.profile)])


def update(_: None, intent: Intent, world: World) -> Update[None] | None:
    """The advice to back up can be put off, and a challenge dismissed. Its table stays."""
    if intent["do"] == "discard" and intent["name"] == CHALLENGE_SETTING:
        duels = link(say("Friends"), "friends")
        words = say("The challenge is dismissed. You can still find it under Friends.")
        return Update(
            None, world.with_setting(CHALLENGE_SETTING, ""), note=note(words, "plain", duels)
        )
    if intent["do"] == "dismiss":
        return Update(None, world.with_setting(_PUT_OFF, str(world.now.day)))
    return None


def view(_: None, world: World) -> ScreenView:
    """It fits a small phone's screen."""
    boards, (puzzle, *others) = tiles_of_day(MODES[Daily.name], world.now.day, world.profile)
    first = _first_things(puzzle, world)
    is_suggested = any(ladder_tile() in own["items"] for own in first if own["type"] == "tiles")
    ladder: TileView = {**ladder_tile(), "about": say("At your own rank")}
    streak = _streak(MODES[Daily.name], world)
    rows = tiles([*others, None if is_suggested else ladder, streak], "rows")
    return screen_view(
        "today",
        say("Today"),
        *first,
        section(say("Today’s boards", id="todays_boards"), tiles(boards), rows, style="open"),
        _backup_advice(world),
        subtitle=dated(world.now.day),
    )


def _first_things(puzzle: TileView, world: World) -> list[Block]:
    """The puzzle of the day leads until it is solved, unless a challenge or the tutorial waits.

    A challenge takes the place of a suggestion, but never of a match or a game in play.
    """
    profile, run = world.profile, waiting_challenge(world.profile)
    shown = puzzle["route"], str(run.slot) if run else None
    in_play = next((own for own in _in_play(profile) if own["route"] not in shown), None)
    if run:
        dismiss = button(say("Dismiss the challenge"), {"do": "discard", "name": CHALLENGE_SETTING})
        rest = tiles([in_play, puzzle], "rows")
        return [
            tiles([challenge_tile(run, world.profile)], "hero"),
            actions(dismiss, style="chips"),
            rest,
        ]
    other = in_play or next(_suggestions(profile))
    is_over = profile.result_in(Slot(Daily.name, PUZZLE, world.now.day))
    first, second = (other, puzzle) if is_over or is_newcomer(profile) else (puzzle, other)
    return [tiles([first], "hero"), tiles([second], "rows")]


def _in_play(profile: Profile) -> Iterator[TileView]:
    yield from continuing_match(profile)
    if game := profile.latest_in_play():
        yield _continuing(game)


def _suggestions(profile: Profile) -> Iterator[TileView]:
    """The likeliest first. There is always one."""
    if is_newcomer(profile):
        yield tutorial_tile()
    if last_played := MODES.get(split_route(profile.setting("route"))[0]):
        if isinstance(last_played, Ladder):
            yield ladder_tile()
        yield from _up_next(last_played, profile)
    if stop := next_stop(profile):
        yield stop
    yield ladder_tile()


def _up_next(mode: Mode, profile: Profile) -> Iterator[TileView]:
    if slot := mode.up_next(profile):
        done = mode.progress(profile)
        about = done.words if done else mode.size(slot).words
        yield place_tile(mode.heading(slot), str(slot), about, drawn(mode.example))


def _continuing(game: Game) -> TileView:
    slot = game.slot
    about = dated(slot.day, "short day") if slot.day else game.board.size.words
    if game.rules.has_par:
        status = plural("{count} ray fired", "{count} rays fired", len(game.rays), id="rays_fired")
    else:
        status = plural("{count} atom marked", "{count} atoms marked", len(game.marked("atom")))
    mode = MODES[slot.mode]
    picture = unplayed(game.board.size) if mode.is_timed(slot) else as_it_stands(game)
    about = joined(" · ", mode.heading(slot), about)
    return place_tile(say("Continue", id="continue"), str(slot), about, picture, status)


def _streak(mode: Mode, world: World) -> TileView:
    days = world.profile.streak(mode.name, world.now)
    if days.current:
        label = plural(
            "{count} day in a row", "{count} days in a row", days.current, id="days_in_a_row"
        )
        about = plural("Longest: {count} day", "Longest: {count} days", days.longest)
    else:
        label, about = say("Start a streak"), say("Solve one board a day")
    return place_tile(label, f"choose/{mode.name}", about, days_in_a_row(days.current))


def _backup_advice(world: World) -> BackupAdvice | None:
    """Only when there is something to lose, and not within a month of a backup or a refusal.

    A date after tomorrow came from a wrong clock, and says nothing of how long ago that was.
    """
    profile, today = world.profile, world.now.day
    earliest, latest = str(today - _QUIET_DAYS), str(today + timedelta(1))
    if any(earliest <= profile.setting(name) <= latest for name in ("backup", _PUT_OFF)):
        return None
    if not profile.has_records_for(_RESULTS_WORTH_A_BACKUP):
        return None
    ways = button(say("Save a backup file"), "backup"), button(say("Not now"), "dismiss")
    return {"type": "backup_advice", "actions": list(ways)}
