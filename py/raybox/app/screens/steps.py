"""How to solve it: the steps of reasoning for some rays, one picture at a time."""

import re
from functools import partial
from typing import NamedTuple

from raybox.app.analysis.live_count import Count
from raybox.app.analysis.walkthrough import Walkthrough, game_task, rays_task
from raybox.app.hints.pages import Page
from raybox.app.protocol.blocks import Section
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import OpenScreen, Screen, Update, World
from raybox.app.runtime.tasks import Task, task
from raybox.app.screens.finished import open_finished
from raybox.app.screens.kinds import screen_of
from raybox.app.ui import blocks
from raybox.app.ui.blocks import actions, link, note, screen_view, section, title_meter
from raybox.app.ui.boards import (
    board_view,
    flag_all,
    flag_rays,
    known_marks,
    layout_figure,
    paths_through,
    stage,
    with_seals_and_windows,
)
from raybox.app.ui.pager import Pager
from raybox.app.ui.slides import Scene, Slide, card_below, slides_of
from raybox.boards import Size
from raybox.drafts.solver import read_entries
from raybox.errors import InputError
from raybox.game import Mark, Record
from raybox.messages import Words, listed, plural, say, sentences, some_of
from raybox.rules import Box
from raybox.text.steps import TRY_CLOSED

_MOST_NAMED = 4
_WORKING = Slide("nudge", say("Thinking"), say("Working out the steps…"))


class Steps(NamedTuple):
    """A walk-through, and the place in it."""

    route: str
    size: Size
    walk: Task[Walkthrough]
    source: tuple[Words, str]
    """The label and the route of the screen that the rays came from."""
    at: int = 0
    record: Record | None = None
    """The game that the rays are from, if they are not the solver's."""

    @property
    def opening(self) -> Task[list[Page]] | None:
        """The pages that the puzzle's kind puts first, such as those that corner a liar."""
        return task(screen_of(own.puzzle).opening_steps, own) if (own := self.record) else None


class _Page(NamedTuple):
    slide: Slide
    marks: dict[int, Mark]
    """What the earlier steps have decided."""
    remark: Words = ""
    is_opening: bool = False
    """Whether it shows the puzzle's clues, and not the rays of the walk-through."""


def open_screen(rest: str, world: World) -> OpenScreen:
    """`rest` is a size and rays as in the solver, or `game/` and a game's id; then the place."""
    route, at = f"steps/{rest}", 0
    if placed := re.fullmatch(r"(?!game/[^/]*$)(.*)/([0-9]{1,4})", rest):
        rest, at = placed[1], int(placed[2])
    if rest.startswith("game/"):
        name = rest.removeprefix("game/")
        return open_finished(
            name, route, say("How to solve it"), partial(_steps_of_game, at), world
        )
    if not rest:
        raise InputError(
            say(
                "there are no rays to explain: finish a game, or enter some in the solver",
                id="nothing_to_explain",
            )
        )
    entries = read_entries(rest)
    back = say("Back to the solver"), f"solver/{entries}"
    return _screen(Steps(f"steps/{entries}", entries.size, rays_task(*entries), back, at))


def _steps_of_game(at: int, record: Record, *_: object) -> OpenScreen:
    """The steps for a finished game."""
    puzzle, back = record.puzzle, (say("Back to the review"), f"review/{record.name}")
    route = f"steps/game/{record.name}"
    return _screen(Steps(route, puzzle.board.size, game_task(record), back, at, record))


def _screen(state: Steps) -> OpenScreen:
    return Screen(state, view, update, lambda state, _: [state.opening, state.walk])


def update(state: Steps, intent: Intent, world: World) -> Update[Steps] | None:
    """Back and Next."""
    if intent["do"] != "step":
        return None
    pager = Pager(state.at, len(_pages(state, world)))
    return Update(state._replace(at=pager.turned(intent["by"])))


def view(state: Steps, world: World) -> ScreenView:
    """The technique above the board, and its words below."""
    walk = world.findings.of(state.walk)
    pages = _pages(state, world)
    pager = Pager(state.at, len(pages))
    at = pager.at
    slide, marks, remark, is_opening = pages[at]
    puzzle, rays = state.record.puzzle if state.record else None, walk.rays if walk else ()
    lie = flag_rays([puzzle.lie], "doubted") if puzzle and puzzle.lie and not is_opening else {}
    if puzzle and (is_opening or puzzle.lie):
        rays = puzzle.clues
    board = board_view(
        state.size.box,
        rays,
        marks=marks,
        paths=slide.paths,
        ports={**lie, **slide.ports},
        cells=slide.cells,
        numbers=slide.numbers,
        showing=at,
    )
    if puzzle:
        board = with_seals_and_windows(board, puzzle)
        board["cannotFire"] = puzzle.rules.rays_are_given
    is_over = pager.is_last and slide is not _WORKING
    way_out = link(*state.source, style="primary")
    onward = way_out if is_over else pager.onward(icon="right", style="primary")
    stepper = actions(pager.back(), onward, style="fill")
    lesson = link(say("Lesson", id="lesson_link"), slide.lesson, id="lesson", icon="hint")
    meter = title_meter(slide.technique, remark, *([lesson] if slide.lesson else []))
    words = blocks.busy_note(slide.text) if slide is _WORKING else note(slide.text, "hint")
    place = state.at if slide is _WORKING else at
    return screen_view(
        f"{state.route}/{place}" if place else state.route,
        say("How to solve it"),
        card_below(slide, board),
        _layouts_left(state.size.box, walk) if walk and pager.is_last else None,
        None if is_over else actions(link(*state.source, icon="left")),
        subtitle=state.size.words,
        stage={**stage(board, meter, words, stepper), "isWordy": True},
    )


def _pages(state: Steps, world: World) -> list[_Page]:
    size, walk = state.size, world.findings.of(state.walk)
    if walk is None:
        return [_Page(_WORKING, {})]
    marks, first = known_marks(walk.known), world.findings.of(state.opening) or []
    opening = [_Page(page.slide, marks, is_opening=True) for page in first]
    screen = screen_of(state.record.puzzle) if state.record else None
    start = _opening(size, walk)
    pages = [
        _Page(start._replace(text=screen.steps_opening or start.text) if screen else start, marks)
    ]
    for number, step in enumerate(walk.steps, 1):
        remark = say("Step {step} of {steps}", step=number, steps=len(walk.steps))
        if walk.end == "working":
            remark = say("Step {step}", step=number)
        pages += (_Page(slide, marks, remark) for slide in slides_of(size.box, step))
        decided = step.atoms | step.empties
        marks = {**marks, **{cell: "atom" if cell in step.atoms else "empty" for cell in decided}}
    placed = frozenset(cell for cell, mark in marks.items() if mark == "atom")
    rest: list[Scene] = []
    if screen and state.record and isinstance(walk.end, Count):
        rest = screen.closing_steps(state.record, placed)
    pages += (_Page(slide, marks | dict.fromkeys(atoms, "atom")) for slide, _, atoms in rest)
    pages += [] if rest else [_Page(_ending(size.box, walk), marks)]
    has_steps = rest or walk.steps or walk.is_unfinished or walk.end == "working"
    return opening + (pages if has_steps else pages[1:])


def _opening(size: Size, walk: Walkthrough) -> Slide:
    if walk.is_unfinished:
        words = say(
            "This box is too large to finish the proof for you. These are your own rays.",
            id="too_large_to_prove",
        )
        return Slide("nudge", say("The rays"), words)
    if not walk.added:
        words = (
            say(
                "Find {atoms} from these rays and the marked cells, with the easiest step first.",
                atoms=size.atoms_words,
            )
            if walk.known
            else say(
                "Find {atoms} from these rays alone, with the easiest step first.",
                atoms=size.atoms_words,
            )
        )
        return Slide("nudge", say("The rays"), words)
    ports = [size.box.port_words(ray.port) for ray in walk.added]
    names = some_of(ports, _MOST_NAMED - 1)
    why = (
        say("You fired no ray.")
        if walk.added == walk.rays
        else say("Your rays did not prove the answer.", id="did_not_prove")
    )
    added = plural(
        "One ray is added here to finish the proof: {names}.",
        "{count} rays are added here to finish the proof: {names}.",
        len(ports),
        names=names,
    )
    return Slide("nudge", say("The rays"), sentences(why, added), flag_rays(walk.added, "evidence"))


def _ending(box: Box, walk: Walkthrough) -> Slide:
    """Whether everything is settled."""
    count = walk.end
    if count == "working":
        return _WORKING
    atoms = box.cell_names(walk.known.atoms.union(*(step.atoms for step in walk.steps)))
    if not isinstance(count, Count):
        shown = (
            say("The steps so far hold, but more may follow.")
            if walk.steps
            else say("No step was found.")
        )
        return Slide(
            "conclusion",
            say("Cut short"),
            sentences(say("This is too large to work through.", id="too_large_to_explain"), shown),
        )
    if not count.layouts:
        words = (
            say("No layout fits these rays and cells. The solver shows why.")
            if walk.known
            else say("No layout fits these rays. The solver shows why.", id="none_fits")
        )
        return Slide("conclusion", say("No answer"), words)
    if count.layouts == 1 and any(step.is_try for step in walk.steps):
        paths = paths_through(box, frozenset(map(box.cell_named, atoms)), walk.rays)
        return Slide("conclusion", say("All settled", id="all_settled"), TRY_CLOSED, paths=paths)
    if count.layouts == 1:
        return Slide(
            "conclusion",
            say("All settled", id="all_settled"),
            say(
                "No other layout fits. The answer is {names}.",
                names=listed(atoms),
                id="no_other_layout",
            ),
        )
    if count.is_proven:
        differing = [cell for cell, layouts in enumerate(count.lens) if 0 < layouts < count.layouts]
        words = sentences(
            plural(
                "Just {count} layout is left.",
                "{count} layouts are left, and they differ only in the lit cells.",
                count.layouts,
                id="layouts_left",
            ),
            say("No ray can tell them apart, so each is right.", id="all_look_alike"),
        )
        return Slide(
            "conclusion",
            say("Only look-alikes are left"),
            words,
            {},
            flag_all(differing, "suggested"),
        )
    placed = (
        say("Only the marked atoms are certain.")
        if atoms
        else say("No atom is certain yet.", id="none_certain")
    )
    words = sentences(
        placed,
        plural(
            "{count} layout still fits, so it takes more rays.",
            "{count} layouts still fit, so it takes more rays.",
            count.layouts,
            id="still_fit",
        ),
    )
    return Slide("conclusion", say("Not settled yet"), words)


def _layouts_left(box: Box, walk: Walkthrough) -> Section | None:
    if not isinstance(walk.end, Count) or len(walk.end.few) < 2:
        return None
    pictures = blocks.figures((layout_figure(box, own) for own in walk.end.few), is_small=True)
    return section(
        plural("The layout that fits", "The {count} layouts that fit", len(walk.end.few)), pictures
    )
