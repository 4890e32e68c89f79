"""A sheet of the ladder's puzzles to print, with the answers on a page of their own.

Its route lists its puzzles, so a link always gives the same sheet. Earlier releases made their
sheets from seeds, and those links give the same puzzles as they did then.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from raybox.app.protocol.blocks import Figure, Section
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, Update, World
from raybox.app.runtime.tasks import Report, Task, reporting_task, task
from raybox.app.ui.blocks import (
    actions,
    button,
    figures,
    link,
    page_button,
    progress,
    screen_view,
    section,
    text,
)
from raybox.app.ui.boards import board_view, paths_through
from raybox.boards import making_puzzle
from raybox.boards.codes import grouped
from raybox.chance import Chance
from raybox.coach.effort import RANKS
from raybox.errors import InputError, quoted
from raybox.kinds import LIAR, READ
from raybox.kinds.codes import puzzle_code, puzzle_on
from raybox.ladder.collection import Entry, entries
from raybox.messages import Words, joined, say
from raybox.modes.retired import LOGIC
from raybox.puzzles import Puzzle
from raybox.rules import Box, Layout, Ray, trace
from raybox.work import Work, ready

PUZZLES = 6

_RANKS_OF_LEVELS = {"easy": 3, "medium": 7, "hard": 12}
"""For the links of earlier releases."""

_EXAMPLES = (
    ("C3", "top-C", say("H: an atom straight ahead absorbs the ray.")),
    ("C3", "top-B", say("Equal numbers: a ray’s ends. An atom on the diagonal turns it.")),
    ("A3 C3", "top-B", say("R: atoms on both diagonals send the ray back.")),
    ("C1", "top-B", say("R: an atom on the edge, next to the way in, sends it back too.")),
)
"""The atoms, the port and the caption of each."""

Puzzles = tuple[Puzzle, ...]


class Sheet(NamedTuple):
    """A sheet's route, and the work that gives its puzzles."""

    route: str
    rank: int
    name: Words
    making: Task[Puzzles]


def open_screen(rest: str, world: World) -> Screen[Sheet]:
    """`rest` is a rank and perhaps its puzzles' numbers, or a level and perhaps its seeds."""
    is_listed = rest.startswith("seeds")
    first, _, more = rest.removeprefix("seeds").removeprefix("/").partition("/")
    if not is_listed and (first.isdecimal() or not first):
        own = first or str(round(world.profile.ladder_progress().player.aim))
        state = _from_collection(_number_in(own, RANKS), more, world)
    elif more or is_listed:
        state = _from_seeds(rest, LOGIC.slot(first).variant, more)
    else:
        state = _from_collection(_RANKS_OF_LEVELS[LOGIC.slot(first).variant], "", world)
    return Screen(state, view, update, lambda state, _: [state.making])


def _number_in(text: str, allowed: range) -> int:
    if text not in map(str, allowed):
        raise InputError(say("a sheet has no rank or puzzle {text}", text=quoted(text)))
    return int(text)


def _listed_in(text: str) -> list[str]:
    if len(parts := text.split("-")) != PUZZLES or not all(parts):
        raise InputError(
            say("this link to a sheet does not list {puzzles} puzzles", puzzles=PUZZLES)
        )
    return parts


def _suits_paper(entry: Entry) -> bool:
    """Paper cannot fire a ray, or draw one as the atoms move. Nor does it show windows."""
    return entry.kind in (READ.name, LIAR.name) and not entry.puzzle().windows


def _from_collection(rank: int, numbers: str, world: World) -> Sheet:
    every = entries(rank)
    if numbers:
        chosen = [every[_number_in(n, range(1, len(every) + 1)) - 1] for n in _listed_in(numbers)]
    else:
        shuffled = Chance(world.random).choose(every, len(every))
        chosen = list(islice(filter(_suits_paper, shuffled), PUZZLES))
    if unsuited := [own.id for own in chosen if not _suits_paper(own)]:
        raise InputError(say("a sheet has no rank or puzzle {text}", text=quoted(unsuited[0])))
    route = f"sheet/{rank}/{'-'.join(str(own.number) for own in chosen)}"
    puzzles = task(ready, tuple(own.puzzle() for own in chosen))
    return Sheet(route, rank, say("Rank {rank}", rank=rank), puzzles)


def _from_seeds(rest: str, level: str, text: str) -> Sheet:
    is_listed = rest.startswith("seeds/")
    seeds = _listed_in(text) if is_listed else [f"{text} {n}" for n in range(PUZZLES)]
    making = reporting_task(_making, level, tuple(seeds))
    rank = _RANKS_OF_LEVELS[level]
    return Sheet(f"sheet/{rest}", rank, say("About rank {rank}", rank=rank), making)


def _making(report: Report[Puzzles], level: str, seeds: tuple[str, ...]) -> Work[Puzzles]:
    puzzles: Puzzles = ()
    for seed in seeds:
        puzzles += (puzzle_on((yield from making_puzzle(level, seed))),)
        report(puzzles)
    return puzzles


def update(state: Sheet, intent: Intent, _: World) -> Update[Sheet] | None:
    """Another sheet is another route."""
    return Update(state, go=f"sheet/{state.rank}") if intent["do"] == "new" else None


def view(state: Sheet, world: World) -> ScreenView:
    """The ranks, the puzzles, then their answers."""
    title, puzzles = say("Puzzle sheet"), world.findings.of(state.making) or ()
    chips = (link(str(own), f"sheet/{own}", current=own == state.rank) for own in RANKS)
    ranks = text(say("Rank"), "label"), actions(*chips, style="chips")
    if len(puzzles) < PUZZLES:
        bar = progress(say("Making puzzles"), len(puzzles) / PUZZLES)
        return screen_view(state.route, title, *ranks, bar)
    return screen_view(
        state.route,
        title,
        *ranks,
        actions(
            page_button(say("Print"), "print", style="primary"), button(say("Another sheet"), "new")
        ),
        _puzzle_page(state.name, puzzles),
        _answer_page(puzzles),
    )


def _puzzle_page(name: Words, puzzles: Puzzles) -> Section:
    aim = say(
        "Find the atoms hidden in each numbered box. Rays were fired in from the edge, "
        "and the circles show what became of them:"
    )
    boxes: list[Figure] = [
        {"board": board_view(own.board.box, own.clues), "caption": _caption(number, own)}
        for number, own in enumerate(puzzles, 1)
    ]
    return section(
        say("Raybox puzzles: {level}", level=name),
        text(say("Name"), "label"),
        text(aim),
        figures((_example(*example) for example in _EXAMPLES), is_small=True),
        figures(boxes),
        style="paper",
    )


def _caption(number: int, puzzle: Puzzle) -> Words:
    code = f"{number}. {grouped(puzzle_code(puzzle))}"
    liar = say("one ray is false") if puzzle.lie else None
    return joined(" · ", code, puzzle.board.size.atoms_words, liar)


def _answer_page(puzzles: Puzzles) -> Section:
    answers = []
    for number, puzzle in enumerate(puzzles, 1):
        (box, _), layout, clues = puzzle.board
        lie = puzzle.lie
        caption = joined(
            " · ",
            f"{number}. {' '.join(box.cell_names(layout))}",
            say("{port} is false", port=box.port_words(lie.port)) if lie else None,
        )
        true = (port for port in clues if not lie or port != lie.port)
        answers.append(_traced(box, layout, true, caption))
    return section(say("Answers", id="answers"), figures(answers), style="paper")


def _example(atoms: str, port: str, caption: Words) -> Figure:
    box = Box(4, 4)
    layout = frozenset(map(box.cell_named, atoms.split()))
    return _traced(box, layout, [box.port_named(port)], caption)


def _traced(box: Box, layout: Layout, ports: Iterable[int], caption: Words) -> Figure:
    """An open box, with the path of the ray from each of `ports`."""
    rays = [Ray(port, trace(box, layout, port)) for port in ports]
    board = board_view(box, rays, atoms=layout, paths=paths_through(box, layout, rays))
    return {"board": board, "caption": caption}
