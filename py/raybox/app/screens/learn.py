"""The tutorial: one rule at a time on open boxes, then a guided deduction on a closed one."""

from typing import NamedTuple

from raybox.app import blocks
from raybox.app.blocks import actions, button, link, note, screen_view, section, text
from raybox.app.drawing import board_view, paths_through, stage
from raybox.app.live_count import LiveCount
from raybox.app.protocol.blocks import Action
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import Meter, ScreenView
from raybox.app.screen import Screen, Update, World
from raybox.boards import Board, Size
from raybox.errors import InputError, quoted
from raybox.rules import Ray

SIZE = Size.of(5, 5, 2)
HIDDEN = "D3 B5"


class Lesson(NamedTuple):
    """Something to tap, and the words before and after."""

    title: str
    atoms: str
    target: str
    """A port, a cell, or "check"."""
    task: str
    outcome: str


LESSONS = (
    Lesson(
        "Fire a ray",
        "",
        "top-C",
        "This box is open and empty. Tap the glowing port, top-C, to fire a ray.",
        "It went straight through. Both ends get the same number: that is a detour.",
    ),
    Lesson(
        "A hit",
        "C3",
        "top-C",
        "Now an atom is in the way. Fire from top-C again.",
        "An atom straight ahead absorbs the ray. The port shows H, for hit.",
    ),
    Lesson(
        "A turn",
        "C3",
        "top-B",
        "Fire just past the atom, from top-B.",
        "An atom diagonally ahead turns the ray away, one cell before it. Try other ports!",
    ),
    Lesson(
        "A reflection",
        "B4 D4",
        "top-C",
        "Fire between these two atoms, from top-C.",
        "With an atom on both diagonals, the ray comes back. The port shows R.",
    ),
    Lesson(
        "At the edge",
        "B1",
        "top-C",
        "This atom sits on the edge. Fire beside it, from top-C.",
        "The ray would turn before it got in, so that is a reflection too.",
    ),
    Lesson(
        "Close the box",
        HIDDEN,
        "top-C",
        "Two atoms are hidden now, and the count says how many layouts fit. Fire from top-C.",
        "It left by left-2, so it turned at C2. Watch how far the count fell.",
    ),
    Lesson(
        "Find the first",
        HIDDEN,
        "D3",
        "It was going down, and turned left at C2. Which cell turned it? Tap D3 to mark it.",
        "Yes: a ray turns away from an atom that is diagonally ahead.",
    ),
    Lesson(
        "Hunt the second",
        HIDDEN,
        "left-5",
        "One atom to go. Fire along the bottom row, from left-5.",
        "A hit, but where? The lens shades each cell by its chance of an atom.",
    ),
    Lesson(
        "Pin it down",
        HIDDEN,
        "left-4",
        "A ray that passes close by tells more. Fire from left-4.",
        "It turned up at A4. Just one layout fits now.",
    ),
    Lesson(
        "Mark it",
        HIDDEN,
        "B5",
        "The ray was going right, and turned up at A4. Mark the cell that turned it.",
        "Both atoms are marked.",
    ),
    Lesson(
        "Check",
        HIDDEN,
        "check",
        "The count is 1, so this is no guess. Press Check.",
        "Solved, and proven. That is the whole game!",
    ),
)
_FIRST_WITH_LENS = 7


class Tutorial(NamedTuple):
    """One step of the tutorial, and what has been done in it."""

    number: int
    counter: LiveCount
    ports: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    is_checked: bool = False

    @property
    def lesson(self) -> Lesson:
        """The step."""
        return LESSONS[self.number]

    @property
    def board(self) -> Board:
        """The step's atoms."""
        return Board(SIZE, frozenset(map(SIZE.box.cell_named, self.lesson.atoms.split())))

    @property
    def rays(self) -> list[Ray]:
        """The rays fired so far."""
        return [self.board.ray(SIZE.box.port_named(name)) for name in self.ports]

    @property
    def is_closed(self) -> bool:
        """Whether the step is on the closed box."""
        return self.lesson.atoms == HIDDEN

    @property
    def is_done(self) -> bool:
        """Whether the player has done what the step asks."""
        return self.is_checked or self.lesson.target in (*self.ports, *self.cells)


def open_screen(rest: str, world: World) -> Screen[Tutorial]:
    """`rest` is a step, counted from 1; by default, the first."""
    steps = [str(index + 1) for index in range(len(LESSONS))]
    if rest and rest not in steps:
        raise InputError(f"the tutorial has steps 1 to {len(LESSONS)}, and no step {quoted(rest)}")
    state = _turned_to(Tutorial(0, LiveCount.of(SIZE)), steps.index(rest or "1"), world)
    return Screen(state, view, update, lambda state, _: [state.counter.task])


def update(state: Tutorial, intent: Intent, world: World) -> Update[Tutorial] | None:
    """On an open box any port may be tried. Otherwise only the step's own tap counts."""
    target = state.lesson.target
    match intent["do"]:
        case "step":
            return Update(_turned_to(state, state.number + intent["by"], world))
        case "fire" if intent["port"] == target or not state.is_closed:
            ports = (*(port for port in state.ports if port != intent["port"]), intent["port"])
            return Update(_counted(state._replace(ports=ports), world))
        case "mark" if intent["cell"] == target:
            return Update(state._replace(cells=(*state.cells, target)))
        case "check" if target == "check":
            return Update(state._replace(is_checked=True), world.with_setting("learned", "yes"))
        case "fire" | "mark" | "check":
            words = note(f"Not that one. {state.lesson.task}", "warning")
            return Update(state, note=None if state.is_done else words)
    return None


def _turned_to(state: Tutorial, index: int, world: World) -> Tutorial:
    """On the closed box, each step starts from the taps of those before it."""
    state = Tutorial(min(max(index, 0), len(LESSONS) - 1), state.counter)
    earlier = [own.target for own in LESSONS[: state.number] if own.atoms == HIDDEN]
    ports = tuple(name for name in earlier if "-" in name)
    cells = tuple(name for name in earlier if name not in ports)
    return _counted(state._replace(ports=ports, cells=cells), world)


def _counted(state: Tutorial, world: World) -> Tutorial:
    rays = state.rays if state.is_closed else []
    return state._replace(counter=state.counter.following(SIZE, rays, world.findings))


def view(state: Tutorial, world: World) -> ScreenView:
    """The box, the step's words, and the way on."""
    lesson, index, is_done = state.lesson, state.number, state.is_done
    onward: Action
    if lesson.target != "check":
        onward = button("Next", {"do": "step", "by": 1}, style="primary", disabled=not is_done)
    elif is_done:
        onward = link("Play a case", "case", style="primary")
    else:
        onward = button("Check", "check", style="primary")
    back = button("Back", {"do": "step", "by": -1}, icon="left", disabled=not index)
    words = note(lesson.outcome, "good") if is_done else note(lesson.task, "hint")
    steps = blocks.progress(f"Step {index + 1} of {len(LESSONS)}", (index + is_done) / len(LESSONS))
    meter: Meter = (
        state.counter.meter(world.findings) if state.is_closed else blocks.title_meter(lesson.title)
    )
    leave = actions(link("Skip to a game", "case"), link("Read the rules", "rules"))
    return screen_view(
        f"learn/{index + 1}" if index else "learn",
        "Learn",
        section("In your own time", text("You can come back here from the menu."), leave),
        subtitle="Three minutes, hands on",
        stage=stage(_box(state, world), meter, words, actions(back, onward, style="fill"), steps),
    )


def _box(state: Tutorial, world: World) -> BoardView:
    box, layout, rays = SIZE.box, state.board.layout, state.rays
    is_open = not state.is_closed or state.is_checked
    has_lens = state.number + state.is_done > _FIRST_WITH_LENS and not is_open
    shown = board_view(
        box,
        rays,
        marks={box.cell_named(name): "atom" for name in state.cells},
        atoms=layout if is_open else None,
        shares=state.counter.shares(world.findings) if has_lens else None,
        paths=paths_through(box, layout, rays) if is_open else (),
        showing=state.number,
    )
    shown["flags"] = {} if state.is_done else {state.lesson.target: "suggested"}
    return shown
