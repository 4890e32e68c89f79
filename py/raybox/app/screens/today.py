"""Home: the game to continue, today's boards, the streak, and what to try next."""

from collections.abc import Iterator
from datetime import timedelta

from raybox.app.protocol.blocks import BackupAdvice, Section, TileView
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, Update, World
from raybox.app.screens.lessons.course import LESSONS
from raybox.app.ui.blocks import button, screen_view, section, text
from raybox.app.ui.matches import continuing_match
from raybox.app.ui.tiles import place_tile, slot_tile, tiles, tiles_of_day
from raybox.game import Game, Tally, streak
from raybox.messages import dated, joined, plural, say
from raybox.modes import MODES, Mode
from raybox.saves import Profile
from raybox.saves.learning import has_finished_lesson
from raybox.text.scores import STAR_NOTE

_RESULTS_WORTH_A_BACKUP = 5
_QUIET_DAYS = timedelta(30)
_PUT_OFF = "backupputoff"
"""The setting that holds the date on which the advice to back up was last declined."""


def open_screen(_: str, _world: World) -> Screen[None]:
    """The one page."""
    return Screen(None, view, update)


def update(_: None, intent: Intent, world: World) -> Update[None] | None:
    """The advice to back up can be put off."""
    if intent["do"] == "dismiss":
        return Update(None, world.with_setting(_PUT_OFF, str(world.now.day)))
    return None


def view(_: None, world: World) -> ScreenView:
    """The likeliest next step stands first, and largest."""
    game = _latest_in_play(world.profile)
    steps = [*([_continuing(game, world)] if game else []), *_next_steps(game, world.profile)]
    steps = [*continuing_match(world.profile), *steps]
    first, later = steps[:1], steps[1:]
    return screen_view(
        "today",
        say("Today"),
        tiles(first, "hero") if first else None,
        _todays_boards(world),
        section(say("Up next"), tiles(later, "rows"), style="open") if later else None,
        _backup_advice(world),
        subtitle=dated(world.now.day),
    )


def _latest_in_play(profile: Profile) -> Game | None:
    games = (game for name in MODES for game in profile.current_games(name) if game.is_in_play)
    return max(games, key=lambda game: game.touched, default=None)


def _continuing(game: Game, world: World) -> TileView:
    slot = game.slot
    about = dated(slot.day) if slot.day else game.board.size.words
    if not game.scoring.is_puzzle:
        status = plural("{count} ray fired", "{count} rays fired", len(game.rays), id="rays_fired")
    else:
        status = plural("{count} atom marked", "{count} atoms marked", len(game.marked("atom")))
    heading = MODES[slot.mode].heading(slot)
    return place_tile(
        say("Continue", id="continue"), str(slot), joined(" · ", heading, about), "play", status
    )


def _next_steps(in_play: Game | None, profile: Profile) -> Iterator[TileView]:
    if not (profile.setting("learned") or profile.has_records):
        yield place_tile(say("Learn to play"), "learn", say("Three minutes, hands on"), "free")
    for mode in MODES.values():
        slot = mode.up_next(profile)
        if slot and not (in_play and in_play.slot == slot):
            done = mode.progress(profile)
            status = done.words if done else ""
            yield place_tile(
                mode.heading(slot), str(slot), mode.size(slot).words, mode.icon, status
            )
    for number, lesson in enumerate(LESSONS, 1):
        if not has_finished_lesson(profile, lesson.name):
            label = joined(" · ", say("Lesson {lesson}", lesson=number), lesson.title)
            yield place_tile(label, f"lessons/{lesson.name}", lesson.about, "hint")
            break


def _todays_boards(world: World) -> Section:
    profile, today = world.profile, world.now.day
    boards, has_star = [], False
    for mode in MODES.values():
        for tile in tiles_of_day(mode, today):
            records = [own for own in profile.records(mode.name, today) if own.slot == tile.slot]
            boards.append(slot_tile(tile, records, profile))
            has_star |= bool((top := Tally.of(records).best) and top.flags)
    streaks = (_streak(mode, world) for mode in MODES.values() if mode.has_streak)
    return section(
        say("Today’s boards", id="todays_boards"),
        tiles(boards),
        text(STAR_NOTE, "quiet") if has_star else None,
        tiles(streaks, "rows"),
        style="open",
    )


def _streak(mode: Mode, world: World) -> TileView:
    days = streak(world.profile.records(mode.name), world.now)
    if days.current:
        label = plural(
            "{count} day in a row", "{count} days in a row", days.current, id="days_in_a_row"
        )
        about = plural(
            "Your longest is {count} day.", "Your longest is {count} days.", days.longest
        )
    else:
        label, about = say("Start a streak"), say("Solve any one of today’s boards.")
    return place_tile(label, f"choose/{mode.name}", about, mode.icon)


def _backup_advice(world: World) -> BackupAdvice | None:
    """Only when there is something to lose, and not within a month of a backup or a refusal.

    A date after tomorrow came from a wrong clock, and says nothing of how long ago that was.
    """
    profile, today = world.profile, world.now.day
    earliest, latest = str(today - _QUIET_DAYS), str(today + timedelta(1))
    if any(earliest <= profile.setting(name) <= latest for name in ("backup", _PUT_OFF)):
        return None
    if sum(len(profile.records(name)) for name in MODES) < _RESULTS_WORTH_A_BACKUP:
        return None
    ways = button(say("Save a backup file"), "backup"), button(say("Not now"), "dismiss")
    return {"type": "backup_advice", "actions": list(ways)}
