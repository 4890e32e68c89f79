"""The campaign's map: where to go next, and each chapter's lessons and levels."""

from typing import NamedTuple

from raybox.app.protocol.blocks import CampaignMap, Link, MapChapter, MapStop, TileView
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, World
from raybox.app.screens.kinds import screen_of
from raybox.app.screens.lessons.entries import lesson_tile
from raybox.app.screens.lessons.texts import LESSONS
from raybox.app.ui.blocks import actions, link, screen_view
from raybox.app.ui.thumbnails import as_it_ended, as_it_stands, closed_box, drawn
from raybox.app.ui.tiles import place_tile, tiles
from raybox.game import Game, Record, Tally
from raybox.game.standing import standing
from raybox.levels.campaign import CHAPTERS
from raybox.levels.extras import EXTRAS, RETIRED
from raybox.levels.level import Chapter, Level
from raybox.messages import joined, listed, say
from raybox.modes.campaign import (
    COURSE,
    ENDING,
    Campaign,
    Journey,
    chapter_name,
    chapter_of,
    key_to,
    place_of,
    slot_of,
)
from raybox.modes.mode import Example
from raybox.saves import Profile
from raybox.saves.learning import has_finished_lesson
from raybox.text.scores import MEDALS


class Look(NamedTuple):
    """A chapter's colour, and a small board that shows its idea."""

    hue: int
    emblem: Example


LOOKS = (
    Look(250, Example(3, "C3", "top-B")),
    Look(355, Example(3, "B3", "top-B")),
    Look(45, Example(3, "A3 C3", "top-B")),
    Look(150, Example(4, "A3 D3", "top-B")),
    Look(22, Example(3, "B2", "top-A bottom-C")),
    Look(200, Example(3, "A1 C1 B2 A3 C3", "")),
    Look(320, Example(3, "C2", "left-1 left-3")),
    Look(178, Example(3, "A3", "top-B top-C")),
    Look(85, Example(4, "A1 D2 B4", "left-2")),
    Look(280, Example(5, "A1 E1 E5 B5", "left-2")),
)
"""One for each chapter."""
_EXTRAS = Look(230, Example(5, "D1 B4 E5", "left-2"))
_HOW_LEVELS_OPEN = say("Solving a level opens the next three.", id="how_levels_open")


def open_screen(_: str, _world: World) -> Screen[None]:
    """The one page."""
    return Screen(None, view)


def view(_: None, world: World) -> ScreenView:
    """The page opens at the player's place on the map. The next stop is at the top too."""
    profile = world.profile
    ending = place_tile(
        say("The ending"), ENDING, say("Every level is solved"), drawn(_EXTRAS.emblem)
    )
    return screen_view(
        Campaign.name,
        Campaign.title,
        tiles([next_stop(profile) or ending], "hero"),
        _map(profile),
        actions(link(say("Learn to play"), "learn"), link(say("Rules"), "rules")),
        subtitle=Campaign().progress(profile).words,
    )


def next_stop(profile: Profile) -> TileView | None:
    """The next level, or the lesson that opens its chapter. None once all levels are solved."""
    journey = Journey(profile)
    if (level := journey.next) is None:
        return None
    chapter = chapter_of(level)
    lessons = [own for own in chapter.lessons if not has_finished_lesson(profile, own)]
    # The tutorial has just opened the first chapter, so that begins with a level.
    finished = journey.solved | journey.given_up
    is_opening = chapter != CHAPTERS[0] and not any(own.id in finished for own in chapter.levels)
    if lessons and is_opening:
        return {**lesson_tile(lessons[0]), "status": chapter_name(chapter)}
    kind, picture = (
        joined(" · ", Campaign.title, level.puzzle.kind.title),
        drawn(LOOKS[CHAPTERS.index(chapter)].emblem),
    )
    return place_tile(level.name, str(slot_of(level)), place_of(level), picture, kind)


def records_by_level(profile: Profile) -> dict[str, list[Record]]:
    """The results on each level that has any, by its id."""
    records: dict[str, list[Record]] = {}
    for record in profile.records(Campaign.name):
        records.setdefault(record.slot.variant, []).append(record)
    return records


def _map(profile: Profile) -> CampaignMap:
    """The extras follow the last chapter, with each retired level that the player has played."""
    journey, records = Journey(profile), records_by_level(profile)
    started = {game.slot.variant: game for game in profile.games_in_play(Campaign.name)}
    played = (own for own in RETIRED.values() if own.id in records or own.id in started)
    extras = Chapter(say("Extras"), (), (*EXTRAS, *played))
    locked = next((level for level in COURSE if not journey.is_open(level)), None)
    chapters: list[MapChapter] = [
        {
            "label": say("After the end") if chapter is extras else chapter_name(chapter),
            "title": chapter.title,
            "hue": look.hue,
            "emblem": drawn(look.emblem),
            "lessons": [_lesson(name, profile) for name in chapter.lessons],
            "stops": [
                _stop(own, journey, records.get(own.id, []), started.get(own.id))
                for own in chapter.levels
            ],
            "remark": _HOW_LEVELS_OPEN if locked in chapter.levels else "",
        }
        for chapter, look in zip((*CHAPTERS, extras), (*LOOKS, _EXTRAS), strict=True)
    ]
    if journey.is_at_the_end:
        chapters[-1]["lessons"].append(link(say("The ending"), ENDING, icon="flag"))
    return {"type": "map", "chapters": chapters}


def _lesson(name: str, profile: Profile) -> Link:
    title, route = LESSONS[name].title, f"lessons/{name}"
    if has_finished_lesson(profile, name):
        return link(say("Lesson done: {title}", title=title, id="lesson_done"), route, icon="tick")
    return link(say("Lesson: {title}", title=title), route, icon="hint")


def _stop(level: Level, journey: Journey, records: list[Record], game: Game | None) -> MapStop:
    screen = screen_of(level.puzzle)
    stop: MapStop = {
        "label": level.name,
        "speech": listed([level.name, level.puzzle.kind.title], "plain"),
        "route": str(slot_of(level)),
        "state": "next" if level == journey.next else "open",
        "picture": closed_box(level.puzzle.board.box),
    }
    if (medal := standing(records).won) and (best := Tally.of(records).shown):
        stop["state"], stop["medal"] = "solved", medal
        stop["speech"] = listed([level.name, MEDALS[medal]], "plain")
        stop["picture"] = as_it_ended(best) or stop["picture"]
        return stop
    stop["icon"] = screen.icon
    if game:
        stop["status"], stop["picture"] = say("Started", id="level_started"), as_it_stands(game)
        del stop["icon"]
    elif level.id in journey.given_up:
        stop["status"], stop["icon"] = say("Given up", id="level_given_up"), "flag"
    elif not journey.is_open(level):
        stop["state"], stop["route"], stop["icon"] = "ahead", None, "lock"
        stop["status"] = say(
            "Solve “{level}”, or any later level, to open this one.",
            level=key_to(level).name,
            id="locked",
        )
    stop["speech"] = listed(filter(None, [stop["speech"], stop.get("status")]), "plain")
    return stop
