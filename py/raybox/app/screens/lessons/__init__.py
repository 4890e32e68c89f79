"""Lessons in deduction: their list at `lessons`, and each at `lessons/NAME`."""

from raybox.app.protocol.blocks import TileView
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import OpenScreen, Screen, World
from raybox.app.screens.lessons.course import LESSONS
from raybox.app.screens.lessons.lesson import LAST_PAGE, open_lesson
from raybox.app.ui.blocks import actions, link, progress, screen_view, section, text
from raybox.app.ui.tiles import place_tile, tiles
from raybox.errors import InputError, quoted
from raybox.saves.learning import has_finished_lesson


def open_screen(rest: str, _: World) -> OpenScreen:
    """`rest` is empty, or a lesson's name, perhaps with a page counted from 1."""
    if not rest:
        return Screen(None, _list)
    name, _slash, page = rest.partition("/")
    lesson = next((own for own in LESSONS if own.name == name), None)
    if lesson is None:
        raise InputError(f"there is no lesson {quoted(name)}")
    page = page or "1"
    if not (page.isdecimal() and len(page) <= len(str(LAST_PAGE)) and int(page)):
        raise InputError(f"the lesson has no page {quoted(page)}")
    return open_lesson(lesson, int(page) - 1)


def _list(_: None, world: World) -> ScreenView:
    to_do = [own for own in LESSONS if not has_finished_lesson(world.profile, own.name)]
    lessons: list[TileView] = [
        {
            "label": f"{number}. {lesson.title}",
            "route": f"lessons/{lesson.name}",
            "about": lesson.about,
            "status": "Finished"
            if lesson not in to_do
            else "Start here"
            if lesson == to_do[0]
            else "",
            "state": "solved" if lesson not in to_do else "begun" if lesson == to_do[0] else "new",
        }
        for number, lesson in enumerate(LESSONS, 1)
    ]
    basics = (
        place_tile("Learn to play", "learn", "Three minutes, hands on", "free"),
        place_tile("Rules", "rules", "With diagrams", "eye"),
    )
    done = len(LESSONS) - len(to_do)
    return screen_view(
        "lessons",
        "Lessons",
        tiles(basics, "rows"),
        section(
            "From rays to atoms",
            text("Each lesson shows one way to reason, and then lets you try it.", "quiet"),
            progress(f"{done} of {len(LESSONS)} finished", done / len(LESSONS)),
            tiles(lessons, "rows"),
            actions(link("Back to game", "continue")),
            style="open",
        ),
        subtitle="Learn to deduce",
    )
