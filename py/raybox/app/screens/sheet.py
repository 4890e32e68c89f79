"""A sheet of logic puzzles to print, with the answers on a page of their own."""

from typing import NamedTuple

from raybox.app.blocks import (
    actions,
    button,
    figures,
    page_button,
    progress,
    screen_view,
    section,
    text,
)
from raybox.app.drawing import board_view
from raybox.app.protocol.blocks import Figure
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.screen import Screen, Update, World
from raybox.app.tasks import Report, Task, reporting_task
from raybox.boards import Board, code_of, making_puzzle
from raybox.modes.logic import Logic
from raybox.work import Work

PUZZLES = 6


class Sheet(NamedTuple):
    """The seed is in the route, so that a link gives the same sheet."""

    level: str
    seed: str

    @property
    def making(self) -> Task[tuple[Board, ...]]:
        """The making of its puzzles."""
        return reporting_task(_making, self.level, self.seed)


def _making(report: Report[tuple[Board, ...]], level: str, seed: str) -> Work[tuple[Board, ...]]:
    boards: tuple[Board, ...] = ()
    for number in range(PUZZLES):
        boards += ((yield from making_puzzle(level, f"{seed} {number}")),)
        report(boards)
    return boards


def open_screen(rest: str, world: World) -> Screen[Sheet]:
    """`rest` is a level, and perhaps a seed."""
    level, _, seed = rest.partition("/")
    state = Sheet(Logic().slot(level or "easy").variant, seed or world.random[:8])
    return Screen(state, view, update, lambda state, _: [state.making])


def update(state: Sheet, intent: Intent, _: World) -> Update[Sheet] | None:
    """Another sheet is another route."""
    return Update(state, go=f"sheet/{state.level}") if intent["do"] == "new" else None


def view(state: Sheet, world: World) -> ScreenView:
    """The puzzles, then their answers."""
    route, title = f"sheet/{state.level}/{state.seed}", f"{state.level.title()} logic puzzles"
    boards = world.findings.of(state.making) or ()
    if len(boards) < PUZZLES:
        bar = progress("Making puzzles", len(boards) / PUZZLES)
        return screen_view(route, title, bar, mode=Logic.name)
    puzzles: list[Figure] = []
    answers: list[Figure] = []
    for number, board in enumerate(boards, 1):
        box, rays = board.box, list(map(board.ray, board.clues))
        puzzles.append({"board": board_view(box, rays), "caption": f"{number}. {code_of(board)}"})
        caption = f"{number}. {' '.join(box.cell_names(board.layout))}"
        answers.append({"board": board_view(box, rays, atoms=board.layout), "caption": caption})
    rules = (
        f"Find the {boards[0].size.atoms_phrase} in each box. An atom straight ahead absorbs a ray "
        "(H). One diagonally ahead turns it away. A ray that comes back, or would turn before "
        "it enters, is marked R. Equal numbers are the two ends of one ray."
    )
    return screen_view(
        route,
        title,
        actions(page_button("Print", "print", style="primary"), button("Another sheet", "new")),
        section("Raybox puzzles", text(rules), figures(puzzles), style="paper"),
        section("Answers", figures(answers), style="paper"),
        mode=Logic.name,
    )
