"""One lesson: its worked pictures, and then drills for as long as the learner likes."""

from typing import Literal, NamedTuple, cast

from raybox.app.protocol.blocks import Action, Link
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import Note, ScreenView
from raybox.app.runtime.screen import Screen, Update, World
from raybox.app.runtime.tasks import Task, task
from raybox.app.screens.lessons import pictures
from raybox.app.screens.lessons.course import Lesson
from raybox.app.ui.blocks import (
    actions,
    busy_note,
    button,
    link,
    note,
    screen_view,
    section,
    text,
    title_meter,
)
from raybox.app.ui.boards import board_view, stage
from raybox.app.ui.pager import Pager
from raybox.coach.drills import BOX, ROUND, Drill, Technique, finding_drill
from raybox.levels.campaign import CHAPTERS
from raybox.levels.level import Chapter
from raybox.messages import Words, joined, say
from raybox.modes.campaign import Campaign, Journey, chapter_name, slot_of
from raybox.saves.learning import with_lesson_finished

LAST_PAGE = 9999


class Study(NamedTuple):
    """A page of a lesson, counted from 0, and what has been tried on it."""

    lesson: Lesson
    page: int
    furthest: int
    """Drills before this page need not be solved again."""
    showing: Literal["question", "miss", "tip", "answer", "solved"] = "question"
    cell: int = 0
    """The latest answer."""
    misses: int = 0
    had_tip: bool = False

    @property
    def number(self) -> int:
        """Which drill the page has, from 0. It is negative on a worked picture."""
        return self.page - len(self.lesson.pictures)

    @property
    def dealing(self) -> Task[Drill | None] | None:
        """The task that finds the page's drill."""
        technique = cast(Technique, self.lesson.name)
        return task(finding_drill, technique, self.number) if self.number >= 0 else None

    @property
    def pager(self) -> Pager:
        """Drills go on without end."""
        return Pager(self.page, LAST_PAGE if self.lesson.praise else len(self.lesson.pictures))

    @property
    def chapter(self) -> Chapter:
        """The chapter that the lesson opens."""
        return next(own for own in CHAPTERS if self.lesson.name in own.lessons)


def open_lesson(lesson: Lesson, page: int) -> Screen[Study]:
    """A lesson at one of its pages."""
    return Screen(Study(lesson, page, page), view, update, lambda state, _: [state.dealing])


def update(state: Study, intent: Intent, world: World) -> Update[Study] | None:
    """A tap on a cell answers the drill."""
    drill = world.findings.of(state.dealing)
    match intent["do"]:
        case "step":
            page = state.pager.turned(intent["by"])
            state = Study(state.lesson, page, max(page, state.furthest))
            return (
                _finished(state, world)
                if state.pager.is_last and state.number < 0
                else Update(state)
            )
        case "fire" | "mark" | "hint" | "check" if not drill or state.showing == "solved":
            return Update(state)
        case "mark" if drill:
            return _answer(state, drill, BOX.cell_named(intent["cell"]), world)
        case "hint":
            return Update(
                state._replace(showing="answer" if state.had_tip else "tip", had_tip=True)
            )
        case "fire" | "check":
            words = say("These rays are all that you need. Tap a cell to answer.")
            return Update(state._replace(showing="question"), note=note(words, "hint"))
    return None


def _finished(state: Study, world: World) -> Update[Study]:
    return Update(state, with_lesson_finished(world.profile, state.lesson.name, world.now.seconds))


def _answer(state: Study, drill: Drill, cell: int, world: World) -> Update[Study]:
    if cell == drill.answer:
        solved = state._replace(showing="solved", furthest=max(state.furthest, state.page + 1))
        return Update(solved) if state.number < ROUND - 1 else _finished(solved, world)
    if cell in drill.given:
        words = say("That atom is found already. Tap the cell of the next one.")
    elif drill.choices and cell not in drill.choices:
        words = say("Choose one of the four outlined cells. Which of them can hold an atom?")
    else:
        return Update(state._replace(showing="miss", cell=cell, misses=state.misses + 1))
    return Update(state._replace(showing="question"), note=note(words, "hint"))


def view(state: Study, world: World) -> ScreenView:
    """The board, its words and the way on, which fit a phone together."""
    lesson = state.lesson
    board, words = _shown(state, world)
    board["showing"] = state.page + LAST_PAGE * state.misses
    meter = title_meter(*_place(state), _way_out(state, world, say("Skip")))
    return screen_view(
        f"lessons/{lesson.name}/{state.page + 1}" if state.page else f"lessons/{lesson.name}",
        lesson.title,
        section(
            say("The method"), text(lesson.tip), actions(link(say("To the map"), Campaign.name))
        ),
        subtitle=joined(" · ", say("Lesson", id="lesson_link"), chapter_name(state.chapter)),
        stage={
            **stage(board, meter, words, actions(*_ways_on(state, world), style="fill")),
            "isWordy": True,
        },
    )


def _way_out(state: Study, world: World, onward: Words) -> Link:
    """To the very screen that opened the lesson, or else on to its chapter's levels."""
    if world.way_back == "continue":
        level = Journey(world.profile).first_in(state.chapter)
        return link(onward, str(slot_of(level)), id="to_levels")
    labels = {
        "review": say("Back to review"),
        "steps": say("Back to steps"),
        "match": say("Back to match"),
    }
    label = labels.get(world.way_back.partition("/")[0], say("Back to game"))
    return link(label, world.way_back, id="back")


def _place(state: Study) -> tuple[Words, Words]:
    if state.number < 0:
        return say("Example"), say(
            "Picture {picture} of {pictures}",
            picture=state.page + 1,
            pictures=len(state.lesson.pictures),
        )
    if state.number >= ROUND:
        return say("Your turn", id="your_turn"), say(
            "Extra drill {number}", number=state.number - ROUND + 1
        )
    if state.number == ROUND - 1 and state.showing == "solved":
        return say("Well done"), say("Lesson finished")
    return say("Your turn", id="your_turn"), say(
        "Drill {drill} of {drills}", drill=state.number + 1, drills=ROUND, id="drill"
    )


def _shown(state: Study, world: World) -> tuple[BoardView, Note]:
    lesson, drill = state.lesson, world.findings.of(state.dealing)
    if state.number < 0:
        board, words = pictures.worked(lesson.pictures[state.page])
        return board, note(words, "hint")
    if drill is None and world.findings.is_done(state.dealing):
        return board_view(BOX), note(
            say("No drill was found this time. Go on to the next.", id="no_drill_found"), "warning"
        )
    if drill is None:
        return board_view(BOX), busy_note(say("Setting up a drill."))
    if state.showing == "miss":
        board, words = pictures.missed(lesson, drill, state.cell)
        return board, note(words, "warning")
    draw = {
        "question": pictures.asked,
        "tip": pictures.tipped,
        "answer": pictures.shown,
        "solved": pictures.solved,
    }[state.showing]
    board, words = draw(lesson, drill)
    return board, note(words, "good" if state.showing == "solved" else "hint")


def _ways_on(state: Study, world: World) -> list[Action]:
    pager, names = state.pager, state.chapter.lessons
    back, is_solved = pager.back(), state.showing == "solved"
    if (is_solved and state.number >= ROUND - 1) or (pager.is_last and state.number < 0):
        onward = _way_out(state, world, say("To the levels"))
        if world.way_back == "continue" and (later := names[names.index(state.lesson.name) + 1 :]):
            onward = link(say("Next lesson"), f"lessons/{later[0]}")
        more = [pager.onward(say("One more"))] if is_solved else []
        return [back, *more, {**onward, "id": "onward", "style": "primary"}]
    has_none = world.findings.is_done(state.dealing) and not world.findings.of(state.dealing)
    may_go_on = state.number < 0 or state.page < state.furthest or has_none
    label = say("Try it") if state.number == -1 else say("Next", id="next")
    ways: list[Action] = [back, pager.onward(label, style="primary", disabled=not may_go_on)]
    if (state.misses or state.had_tip) and not is_solved:
        ways.insert(1, button(say("Show me") if state.had_tip else say("Help", id="help"), "hint"))
    return ways
