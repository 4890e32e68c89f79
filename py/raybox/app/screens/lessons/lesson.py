"""A lesson as a course: its worked pictures, and then drills for as long as the learner likes."""

from typing import cast

from raybox.app.protocol.blocks import Action, Link
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import Note, ScreenView
from raybox.app.runtime.screen import World
from raybox.app.runtime.tasks import Task, task
from raybox.app.screens.lessons import pictures
from raybox.app.screens.lessons.study import Course, Exercise, Study
from raybox.app.screens.lessons.value import Lesson
from raybox.app.ui.blocks import (
    actions,
    busy_note,
    link,
    note,
    screen_view,
    section,
    text,
    title_meter,
)
from raybox.app.ui.boards import board_view, stage
from raybox.boards import Board, Size
from raybox.coach.drills import BOX, ROUND, Drill, Technique, finding_drill
from raybox.levels.campaign import CHAPTERS
from raybox.messages import Words, joined, say
from raybox.modes.campaign import Campaign, Journey, chapter_name, slot_of
from raybox.saves import Profile
from raybox.saves.learning import with_lesson_finished

LAST_PAGE = 9999
_SIZE = Size(BOX, range(1, 5))


class LessonCourse(Course):
    """A lesson whose levels are its drills has only pictures."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._chapter = next(own for own in CHAPTERS if lesson.name in own.lessons)
        self._first_drill = len(lesson.pictures)
        self.pages = LAST_PAGE if lesson.praise else self._first_drill

    def preparing(self, page: int) -> Task[Drill | None] | None:
        technique, number = cast(Technique, self._lesson.name), page - self._first_drill
        return task(finding_drill, technique, number) if number >= 0 else None

    def exercise(self, page: int, world: World) -> Exercise | None:
        if page < self._first_drill:
            return Exercise(Board(_SIZE, frozenset()), ends_course=page == self.pages - 1)
        if (drill := world.findings.of(self.preparing(page))) is None:
            return None
        return Exercise(
            Board(_SIZE, drill.layout),
            BOX.cell_name(drill.answer),
            drill.rays,
            drill.given,
            drill.choices,
            reminder=say("These rays are all that you need. Tap a cell to answer."),
            ends_course=page - self._first_drill >= ROUND - 1,
        )

    def with_finish_noted(self, world: World) -> Profile:
        return with_lesson_finished(world.profile, self._lesson.name, world.now.seconds)

    def view(self, state: Study, world: World) -> ScreenView:
        """The board, its words and the way on, which fit a phone together."""
        lesson, route = self._lesson, f"lessons/{self._lesson.name}"
        board, words = self._shown(state, world)
        board["showing"] = state.page + LAST_PAGE * state.misses
        meter = title_meter(*self._place(state), self._way_out(world, say("Skip")))
        ways_on = actions(*self._ways_on(state, world), style="fill")
        to_the_map = actions(link(say("To the map"), Campaign.name))
        return screen_view(
            f"{route}/{state.page + 1}" if state.page else route,
            lesson.title,
            section(say("The method"), text(lesson.tip), to_the_map),
            subtitle=joined(" · ", say("Lesson", id="lesson_link"), chapter_name(self._chapter)),
            stage={**stage(board, meter, words, ways_on), "isWordy": True},
        )

    def _way_out(self, world: World, onward: Words) -> Link:
        """To the very screen that opened the lesson, or else on to its chapter's levels."""
        if not _is_from_a_board(world):
            level = Journey(world.profile).first_in(self._chapter)
            return link(onward, str(slot_of(level)), id="to_levels")
        labels = {
            "review": say("Back to review"),
            "steps": say("Back to steps"),
            "match": say("Back to match"),
        }
        label = labels.get(world.way_back.partition("/")[0], say("Back to game"))
        return link(label, world.way_back, id="back")

    def _place(self, state: Study) -> tuple[Words, Words]:
        drill, your_turn = state.page - self._first_drill + 1, say("Your turn", id="your_turn")
        if drill < 1:
            return say("Example"), say(
                "Picture {picture} of {pictures}",
                picture=state.page + 1,
                pictures=self._first_drill,
            )
        if drill > ROUND:
            return your_turn, say("Extra drill {number}", number=drill - ROUND)
        if drill == ROUND and state.is_done:
            return say("Well done"), say("Lesson finished")
        return your_turn, say("Drill {drill} of {drills}", drill=drill, drills=ROUND, id="drill")

    def _shown(self, state: Study, world: World) -> tuple[BoardView, Note]:
        lesson, dealing = self._lesson, self.preparing(state.page)
        if dealing is None:
            board, words = pictures.worked(lesson.pictures[state.page])
            return board, note(words, "hint")
        if not world.findings.is_done(dealing):
            return board_view(BOX), busy_note(say("Setting up a drill."))
        if (drill := world.findings.of(dealing)) is None:
            words = say("No drill was found this time. Go on to the next.", id="no_drill_found")
            return board_view(BOX), note(words, "warning")
        if state.missed is not None:
            board, words = pictures.missed(lesson, drill, state.missed)
            return board, note(words, "warning")
        helped = (pictures.asked, pictures.tipped, pictures.shown)[min(state.helps, 2)]
        board, words = (pictures.solved if state.is_done else helped)(lesson, drill)
        return board, note(words, "good" if state.is_done else "hint")

    def _ways_on(self, state: Study, world: World) -> list[Action | None]:
        pager, exercise = state.pager, self.exercise(state.page, world)
        if exercise and exercise.ends_course and (state.is_done or not exercise.target):
            onward, names = self._way_out(world, say("To the levels")), self._chapter.lessons
            later = names[names.index(self._lesson.name) + 1 :]
            if later and not _is_from_a_board(world):
                onward = link(say("Next lesson"), f"lessons/{later[0]}")
            more = pager.onward(say("One more")) if state.is_done else None
            return [pager.back(), more, {**onward, "id": "onward", "style": "primary"}]
        has_none = not exercise and world.findings.is_done(self.preparing(state.page))
        may_go_on = state.page < max(self._first_drill, state.furthest) or has_none
        label = say("Try it") if state.page == self._first_drill - 1 else say("Next", id="next")
        on = pager.onward(label, style="primary", disabled=not may_go_on)
        return [pager.back(), state.help_button, on]


def _is_from_a_board(world: World) -> bool:
    return world.way_back.partition("/")[0] not in ("continue", "learn")
