"""The tiles that lead to the tutorial and each lesson."""

from raybox.app.protocol.blocks import TileView
from raybox.app.screens.lessons.texts import LESSONS
from raybox.app.ui.thumbnails import drawn
from raybox.app.ui.tiles import place_tile
from raybox.messages import say
from raybox.modes.mode import Example

_EXAMPLES = {
    "doorways": Example(5, "C1", "top-B top-C top-D"),
    "corners": Example(5, "D4", "top-C"),
    "two-turns": Example(5, "D4 A4", "top-C"),
    "reflections": Example(5, "B4 D4", "top-C"),
    "hits": Example(5, "C4", "top-C left-4"),
    "ruled-out": Example(5, "B2 E4", "top-D left-5"),
    "crossing": Example(5, "C3", "top-B bottom-D"),
    "what-is-left": Example(5, "C3 E5", "top-A left-1 top-D"),
    "choosing-rays": Example(5, "D2", "left-2 left-1"),
    "building": Example(5, "D3 A4", "top-C right-3 bottom-A"),
    "liars": Example(5, "D3", "top-C right-4 left-5"),
}
_ANY = Example(5, "D1 B4 E5", "left-2")


def tutorial_tile() -> TileView:
    """The way to the tutorial."""
    return place_tile(say("Learn to play"), "learn", say("Three minutes, hands on"), drawn(_ANY))


def lesson_tile(name: str) -> TileView:
    """The way to a lesson."""
    lesson = LESSONS[name]
    label = say("Lesson: {title}", title=lesson.title)
    return place_tile(label, f"lessons/{name}", lesson.about, drawn(_EXAMPLES[name]))
