"""The one state machine of the tutorial and the lessons: pages, each with something to tap."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from raybox.app.analysis.live_count import LiveCount
from raybox.app.protocol.blocks import Button
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.replies import Event
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, Tasks, Update, World
from raybox.app.runtime.tasks import Task
from raybox.app.ui.blocks import button, note
from raybox.app.ui.pager import Pager
from raybox.boards import Board, Size
from raybox.coach.drills import BOX, fitting_cells
from raybox.coach.failures import both_ends
from raybox.game.sketches import Sketch, drawn, sketch_through, tapped
from raybox.messages import Words, plural, say
from raybox.rules import Layout, Ray
from raybox.saves import Profile


class Exercise(NamedTuple):
    """What a page asks. Every exercise is on `BOX`."""

    board: Board
    target: str = ""
    """The port or the cell to tap, or "check". A page that is only a picture has none."""
    rays: tuple[Ray, ...] = ()
    found: Layout = frozenset()
    """The atoms that are marked at the start."""
    choices: Layout = frozenset()
    """If there are any, only these cells may be tapped."""
    firing: Literal["target", "one more", "any"] = "target"
    """Which ports fire. A ray that is "one more" lasts until the next tap."""
    reminder: Words = ""
    """The answer to a tap that the page has no use for."""
    has_count: bool = False
    can_sketch: bool = False
    ends_course: bool = False

    @property
    def asks_for_a_cell(self) -> bool:
        """Whether the target is a cell. Only a cell's name begins with a capital."""
        return self.target[:1].isupper()


class Course(ABC):
    """The tutorial, or one lesson: what its pages ask, and how they look."""

    pages: int

    def preparing(self, page: int) -> Task[object] | None:
        """The work that finds a page's exercise, if it takes any."""
        return None

    @abstractmethod
    def exercise(self, page: int, world: World) -> Exercise | None:
        """None while it is being found, or if none was."""

    @abstractmethod
    def with_finish_noted(self, world: World) -> Profile:
        """The profile of a player who has finished the course."""

    @abstractmethod
    def view(self, state: Study, world: World) -> ScreenView:
        """The whole screen."""


class Study(NamedTuple):
    """A page of a course, counted from 0, and what has been done on it."""

    course: Course
    page: int
    counter: LiveCount
    furthest: int = 0
    """The pages before this one need not be solved again."""
    fired: tuple[Ray, ...] = ()
    is_done: bool = False
    missed: int | None = None
    """The cell of the last tap, if that was a wrong answer."""
    misses: int = 0
    helps: int = 0
    """The first help gives the method, and the second the answer."""
    sketch: Sketch | None = None
    awaits_proof: bool = False

    @property
    def pager(self) -> Pager:
        """The place in the course."""
        return Pager(self.page, self.course.pages)

    @property
    def help_button(self) -> Button | None:
        """Help is on offer once the learner has missed."""
        label = say("Show me") if self.helps else say("Help", id="help")
        return button(label, "hint") if (self.misses or self.helps) and not self.is_done else None


def open_course(course: Course, page: int, world: World, is_aside: bool = False) -> Screen[Study]:
    """A course at one of its pages."""
    state = _turned_to(Study(course, 0, LiveCount.of(Size(BOX, range(2, 3)))), page, world)
    return Screen(state, course.view, _update, _tasks, is_aside=is_aside)


def _tasks(state: Study, world: World) -> Tasks:
    exercise = state.course.exercise(state.page, world)
    count = state.counter.task if exercise and exercise.has_count else None
    return state.course.preparing(state.page), count


def _update(state: Study, intent: Intent, world: World) -> Update[Study] | None:
    if intent["do"] == "wake" and state.awaits_proof and _is_proven(state, world):
        return Update(state._replace(awaits_proof=False), events=[{"event": "proven"}])
    if intent["do"] == "step":
        state = _turned_to(state, state.pager.turned(intent["by"]), world)
        shown = state.course.exercise(state.page, world)
        is_finished = shown and shown.ends_course and not shown.target
        return Update(state, state.course.with_finish_noted(world) if is_finished else None)
    if intent["do"] not in ("fire", "mark", "sketch", "hint", "check"):
        return None
    exercise = state.course.exercise(state.page, world)
    return (
        _on_tap(state._replace(missed=None), exercise, intent, world) if exercise else Update(state)
    )


def _on_tap(state: Study, exercise: Exercise, intent: Intent, world: World) -> Update[Study]:
    is_asking = exercise.asks_for_a_cell and not state.is_done
    if is_asking and exercise.can_sketch and (sketch := _sketch(state, exercise, intent)):
        is_astray = bool(sketch.points) and not drawn(BOX, sketch).is_complete
        return Update(state._replace(sketch=sketch, misses=state.misses + is_astray))
    if exercise.firing == "one more":
        asked = (ray for ray in state.fired if BOX.port_name(ray.port) == exercise.target)
        state = state._replace(fired=tuple(asked))
    match intent["do"]:
        case "fire" if intent["port"] == exercise.target or exercise.firing != "target":
            return _fire(state, exercise, intent["port"], world)
        case "mark" if is_asking:
            return _answer(state, exercise, BOX.cell_named(intent["cell"]), world)
        case "hint" if is_asking:
            return Update(state._replace(helps=state.helps + 1, sketch=None))
        case "check" if exercise.target == "check":
            return Update(state._replace(is_done=True), events=[{"event": "passed"}])
    needs_reminder = exercise.reminder and not state.is_done and intent["do"] in ("fire", "mark")
    return Update(state, note=note(exercise.reminder, "warning") if needs_reminder else None)


def _sketch(state: Study, exercise: Exercise, intent: Intent) -> Sketch | None:
    """The sketch of the latest ray. A tap on a cell is an answer if it is the right one, or once
    the sketch is whole."""
    if intent["do"] == "fire" or intent["do"] == "sketch":
        port = BOX.port_named(intent["port"])
        ray = next((own for own in both_ends(exercise.rays[-1]) if own.port == port), None)
        cells = map(BOX.cell_named, intent["cells"] if intent["do"] == "sketch" else ())
        return sketch_through(BOX, ray, (divmod(own, BOX.width) for own in cells)) if ray else None
    if intent["do"] != "mark" or intent["cell"] == exercise.target or not state.sketch:
        return None
    if drawn(BOX, state.sketch).is_complete:
        return None
    return tapped(BOX, state.sketch, divmod(BOX.cell_named(intent["cell"]), BOX.width))


def _fire(state: Study, exercise: Exercise, port: str, world: World) -> Update[Study]:
    ray = exercise.board.ray(BOX.port_named(port))
    if ray in state.fired and exercise.has_count:
        return Update(state)
    fired = tuple(dict.fromkeys((*state.fired, ray)))
    state = state._replace(fired=fired, is_done=state.is_done or port == exercise.target)
    event: Event = {"event": "fired", "port": port, "kind": ray.kind}
    return Update(_counted(state, exercise, world), events=[event])


def _answer(state: Study, exercise: Exercise, cell: int, world: World) -> Update[Study]:
    """A cell is judged by the rays alone, so a lucky guess is not told apart from a wrong one."""
    name, fitting = BOX.cell_name(cell), fitting_cells(exercise.found, exercise.rays + state.fired)
    if cell in exercise.found:
        words = say("That atom is found already. Tap the cell of the next one.")
    elif exercise.choices and cell not in exercise.choices:
        words = say("Choose one of the four outlined cells. Which of them can hold an atom?")
    elif not exercise.choices and fitting > {cell}:
        words = plural(
            "It could be in {cell}, but one other cell fits too. Fire a ray to find out.",
            "It could be in {cell}, but {count} other cells fit too. Fire a ray to find out.",
            len(fitting) - 1,
            cell=name,
            id="one_other_cell",
        )
        state = state._replace(misses=state.misses + 1)
    elif name != exercise.target:
        return Update(state._replace(missed=cell, misses=state.misses + 1))
    else:
        state = state._replace(is_done=True, furthest=max(state.furthest, state.page + 1))
        if exercise.ends_course:
            return Update(state, state.course.with_finish_noted(world), [{"event": "passed"}])
        return Update(state, events=[{"event": "marked", "cell": name, "mark": "atom"}])
    return Update(state, note=note(words, "hint"))


def _turned_to(state: Study, page: int, world: World) -> Study:
    state = Study(state.course, page, state.counter, max(page, state.furthest))
    exercise = state.course.exercise(page, world)
    return _counted(state, exercise, world)._replace(awaits_proof=False) if exercise else state


def _counted(state: Study, exercise: Exercise, world: World) -> Study:
    if not exercise.has_count:
        return state
    rays = exercise.rays + state.fired
    counter = state.counter.following(exercise.board.size, rays, world.findings)
    return state._replace(counter=counter, awaits_proof=not _is_proven(state, world))


def _is_proven(state: Study, world: World) -> bool:
    count = state.counter.latest(world.findings)
    return bool(count and count.is_proven)
