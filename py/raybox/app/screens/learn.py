"""The tutorial as a course: what each of its steps asks, and how that looks."""

from functools import cache

from raybox.app.protocol.blocks import Action
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import Meter, Note, ScreenView
from raybox.app.runtime.screen import Screen, World
from raybox.app.screens.lessons.study import Course, Exercise, Study, open_course
from raybox.app.screens.lessons.tutorial_steps import ALONE, HIDDEN, SIZE, STEPS
from raybox.app.ui import blocks
from raybox.app.ui.blocks import actions, button, link, note, screen_view, section, text
from raybox.app.ui.boards import board_view, paths_through, stage
from raybox.app.ui.misses import miss
from raybox.app.ui.sketches import sketched
from raybox.app.ui.slides import Slide
from raybox.boards import Board, Size
from raybox.duels.challenge import waiting_challenge
from raybox.errors import InputError, quoted
from raybox.game import Mark
from raybox.game.sketches import drawn
from raybox.messages import say, sentences
from raybox.saves import Profile

_WITH_LENS = 8
"""The lens shows while this many steps are done. Any later, it would give an answer away."""
_WITH_SKETCH = 9
"""The step that teaches sketching, counted from 0."""
_NO_MISS = Slide("rival", "", "")


def route_of(number: int) -> str:
    """The route of a step, counted from 0."""
    return f"learn/{number + 1}" if number else "learn"


def open_screen(rest: str, world: World) -> Screen[Study]:
    """`rest` is a step, counted from 1; by default, the first."""
    steps = [str(index + 1) for index in range(len(STEPS))]
    if rest and rest not in steps:
        raise InputError(
            say(
                "the tutorial has steps 1 to {count}, and no step {text}",
                count=len(STEPS),
                text=quoted(rest),
                id="no_such_step",
            )
        )
    return open_course(_TUTORIAL, steps.index(rest or "1"), world)


@cache
def _exercise(page: int) -> Exercise:
    """In the guided deduction, each step starts from the taps of those before it."""
    step, box = STEPS[page], SIZE.box
    is_alone, is_guided = step.atoms == ALONE, step.atoms == HIDDEN
    layout = frozenset(map(box.cell_named, step.atoms.split()))
    board = Board(Size.of(5, 5, 1) if is_alone else SIZE, layout)
    earlier = [own.target for own in STEPS[:page] if is_guided and own.atoms == HIDDEN]
    return Exercise(
        board,
        step.target,
        tuple(board.ray(box.port_named(name)) for name in earlier if "-" in name),
        frozenset(box.cell_named(name) for name in earlier if "-" not in name),
        firing="any" if is_alone else "target" if is_guided else "one more",
        reminder=sentences(say("Not that one.", id="not_that_one"), step.task),
        has_count=is_alone or is_guided,
        can_sketch=page == _WITH_SKETCH,
        ends_course=is_alone,
    )


class _Tutorial(Course):
    pages = len(STEPS)

    def exercise(self, page: int, world: World) -> Exercise:
        return _exercise(page)

    def with_finish_noted(self, world: World) -> Profile:
        return world.with_setting("learned", "yes")

    def view(self, state: Study, world: World) -> ScreenView:
        page, exercise = state.page, _exercise(state.page)
        steps = blocks.progress(
            say("Step {step} of {steps}", step=page + 1, steps=len(STEPS)),
            (page + state.is_done) / len(STEPS),
        )
        meter: Meter = blocks.title_meter(STEPS[page].title)
        meter = state.counter.meter(world.findings) if exercise.has_count else meter
        failing = None
        if state.missed is not None:
            failing = miss(
                SIZE.box, exercise.found, state.missed, (exercise.rays + state.fired)[::-1]
            )
        run = waiting_challenge(world.profile)
        skip = link(say("Skip to a game"), str(run.slot) if run else "continue", id="continue")
        leave = actions(skip, link(say("Read the rules"), "rules"))
        board, ways_on = _box(state, failing, world), actions(*_ways_on(state, world), style="fill")
        return screen_view(
            route_of(page),
            say("Learn"),
            section(
                say("In your own time"),
                text(say("You can come back here from the Campaign tab.")),
                leave,
            ),
            subtitle=say("Three minutes, hands on"),
            stage=stage(board, meter, _words(state, failing, meter), ways_on, steps),
        )


_TUTORIAL = _Tutorial()


def _words(state: Study, failing: Slide | None, meter: Meter) -> Note:
    step = STEPS[state.page]
    if state.is_done:
        return note(step.outcome, "good")
    if failing:
        return note(failing.text, "warning")
    if state.sketch and drawn(SIZE.box, state.sketch).is_complete:
        words = say("The ring shows the atom that this turn needs. Tap it to mark it.")
        return note(words, "hint")
    if state.sketch and state.sketch.points:
        words = say("From there it cannot reach its other end. Tap the cell in line with both.")
        return note(words, "warning")
    if state.sketch:
        words = say("Now tap the cell where it turned: it is in line with both markers.")
        return note(words, "hint")
    if step.atoms == ALONE and meter["type"] == "count" and meter["proven"]:
        return note(say("Just one layout fits now. Tap the cell that holds the atom."), "hint")
    return note(step.clue if state.helps else step.task, "hint")


def _ways_on(state: Study, world: World) -> list[Action | None]:
    pager, exercise = state.pager, _exercise(state.page)
    if exercise.ends_course and state.is_done:
        route = world.profile.setting("route")
        start = say("Start the campaign", id="start_campaign"), "campaign"
        label, onward = (say("Back to your board"), "continue") if route else start
        if run := waiting_challenge(world.profile):
            label, onward = say("Take the challenge"), str(run.slot)
        other = None if onward == "campaign" else link(*start)
        return [other, link(label, onward, id="play", style="primary")]
    on = pager.onward(style="primary", disabled=pager.is_last or not state.is_done)
    if exercise.target == "check" and not state.is_done:
        on = button(say("Check"), "check", style="primary")
    return [pager.back(), None if exercise.ends_course and state.helps else state.help_button, on]


def _box(state: Study, failing: Slide | None, world: World) -> BoardView:
    """A closed box shows a wrong answer's ray, or the true one once help or the answer has come."""
    exercise, box, wrong = _exercise(state.page), SIZE.box, failing or _NO_MISS
    layout, rays, is_alone = (
        exercise.board.layout,
        exercise.rays + state.fired,
        exercise.ends_course,
    )
    is_open = not exercise.has_count or (state.is_done and (is_alone or exercise.target == "check"))
    is_explained = exercise.asks_for_a_cell and not is_alone and (state.helps or state.is_done)
    traced = rays if is_open else rays[-1:] if is_explained else ()
    answer = [box.cell_named(exercise.target)] if exercise.asks_for_a_cell and state.is_done else []
    marks: dict[int, Mark] = dict.fromkeys([*exercise.found, *answer], "atom")
    has_lens = state.page + state.is_done == _WITH_LENS
    shown = board_view(
        box,
        rays,
        marks=marks,
        atoms=layout if is_open else None,
        shares=state.counter.shares(world.findings) if has_lens else None,
        paths=wrong.paths or paths_through(box, layout, traced),
        ports=wrong.ports,
        cells=wrong.cells,
        showing=state.page + len(STEPS) * state.misses,
    )
    if exercise.can_sketch and not state.is_done:
        shown["canSketch"] = True
        if state.sketch and state.sketch.points and not failing:
            own = sketched(box, [state.sketch], (), marks, SIZE.atoms[-1], state.sketch.ray.port)
            shown["paths"] = own.paths
            if drawn(box, state.sketch).is_complete:  # The rings of a stray one would mislead.
                shown["flags"] |= {box.cell_name(cell): flag for cell, flag in own.cells.items()}
        else:
            shown["flags"][box.port_name(rays[-1].port)] = "evidence"
    is_pointed_at = not exercise.asks_for_a_cell or (state.helps > 1 and not is_alone)
    if is_pointed_at and not state.is_done:
        shown["flags"][exercise.target] = "suggested"
    return shown
