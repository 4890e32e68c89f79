"""Lessons in deduction, each at `lessons/NAME`. They open the campaign's chapters."""

from raybox.app.runtime.screen import OpenScreen, World
from raybox.app.screens.lessons.course import LESSONS
from raybox.app.screens.lessons.lesson import LAST_PAGE, open_lesson
from raybox.errors import InputError, quoted
from raybox.messages import say


def open_screen(rest: str, _: World) -> OpenScreen:
    """`rest` is a lesson's name, perhaps with a page counted from 1."""
    name, _slash, page = rest.partition("/")
    if (lesson := LESSONS.get(name)) is None:
        raise InputError(say("there is no lesson {text}", text=quoted(name)))
    page = page or "1"
    is_number = page.isdecimal() and len(page) <= len(str(LAST_PAGE))
    if not (is_number and 1 <= int(page) <= (LAST_PAGE if lesson.praise else len(lesson.pictures))):
        raise InputError(say("the lesson has no page {text}", text=quoted(page)))
    return open_lesson(lesson, int(page) - 1)
