"""Lessons in deduction: their list at `lessons`, and each at `lessons/NAME`."""

from raybox.app.protocol.blocks import TileView
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import OpenScreen, Screen, World
from raybox.app.screens.lessons.course import LESSONS
from raybox.app.screens.lessons.entries import lesson_tile, rules_tile, tutorial_tile
from raybox.app.screens.lessons.lesson import LAST_PAGE, open_lesson, way_back
from raybox.app.ui.blocks import actions, progress, screen_view, section, text
from raybox.app.ui.tiles import tiles
from raybox.errors import InputError, quoted
from raybox.messages import say
from raybox.saves.learning import has_finished_lesson


def open_screen(rest: str, _: World) -> OpenScreen:
    """`rest` is empty, or a lesson's name, perhaps with a page counted from 1."""
    if not rest:
        return Screen(None, _list)
    name, _slash, page = rest.partition("/")
    lesson = next((own for own in LESSONS if own.name == name), None)
    if lesson is None:
        raise InputError(say("there is no lesson {text}", text=quoted(name)))
    page = page or "1"
    if not (page.isdecimal() and len(page) <= len(str(LAST_PAGE)) and int(page)):
        raise InputError(say("the lesson has no page {text}", text=quoted(page)))
    return open_lesson(lesson, int(page) - 1)


def _list(_: None, world: World) -> ScreenView:
    to_do = [own for own in LESSONS if not has_finished_lesson(world.profile, own.name)]
    lessons: list[TileView] = [
        {
            **lesson_tile(index),
            "status": say("Finished")
            if lesson not in to_do
            else say("Start here")
            if lesson == to_do[0]
            else "",
            "state": "solved" if lesson not in to_do else "begun" if lesson == to_do[0] else "new",
        }
        for index, lesson in enumerate(LESSONS)
    ]
    done = len(LESSONS) - len(to_do)
    return screen_view(
        "lessons",
        say("Lessons"),
        tiles([tutorial_tile(), rules_tile()], "rows"),
        section(
            say("From rays to atoms"),
            text(say("Each lesson shows one way to reason, and then lets you try it."), "quiet"),
            progress(
                say(
                    "{done} of {total} finished",
                    done=done,
                    total=len(LESSONS),
                    id="lessons_finished",
                ),
                done / len(LESSONS),
            ),
            tiles(lessons, "rows"),
            actions(way_back(world)),
            style="open",
        ),
        subtitle=say("Learn to deduce"),
    )
