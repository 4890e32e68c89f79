"""A hint on screen: its card, its board, and turning its pages."""

from raybox.app.hints.first_page import STILL_LOOKING
from raybox.app.hints.pages import Page, Question
from raybox.app.protocol.blocks import Section
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import Meter, Stage
from raybox.app.runtime.screen import World
from raybox.app.screens.game.sketching import sketched_atoms
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import actions, busy_note, button, link, note
from raybox.app.ui.boards import board_view, flag_all, flag_rays, stage
from raybox.app.ui.pager import Pager
from raybox.app.ui.slides import card_below
from raybox.game import Game
from raybox.messages import say

_ATOM_FLAGS = ("needed", "rival", "other", "mistaken", "clash")


def asking(state: GameState, game: Game, world: World) -> GameState:
    """The state with a new hint on its way."""
    question = Question(
        state.counter.candidates,
        game.rules.costs,
        game.open_ports,
        game.marked("atom"),
        game.marked("empty"),
        game.marked("unsure"),
        state.hides_count(world),
        state.told,
        world.findings.of(state.advice),
        sealed=game.puzzle.sealed,
        shots_left=game.shots_left or 0,
        doubted=game.doubted,
        sketched=sketched_atoms(game) - game.marked("atom"),
        pins=game.pins,
    )
    return state._replace(question=question, page=0, is_testing=False, traced=None, aimed=None)


def turned(state: GameState, to: int, world: World) -> GameState:
    """The state at page `to`, or the nearest that there is. What it tells is remembered."""
    pages = world.findings.of(state.hint(world))
    if not pages:
        return state
    state = state._replace(page=Pager(to, len(pages)).at)
    page = pages[state.page]
    if page.offer and page.offer.port is not None:
        state = state._replace(named=state.named | {page.offer.port})
    return state._replace(told=state.told | {page.topic})


def shown_page(state: GameState, world: World) -> Page | None:
    """The page on screen, once the hint is ready."""
    pages = world.findings.of(state.hint(world))
    return pages[Pager(state.page, len(pages)).at] if pages else None


def below_the_hint(state: GameState, board: BoardView, world: World) -> Section | None:
    """The ways, or the layouts, that the page on screen only counts."""
    page = shown_page(state, world)
    return card_below(page.slide, board) if page else None


def hint_stage(state: GameState, game: Game, meter: Meter, world: World) -> Stage:
    """The hint's card stands in for the note and the tools, and the lens steps aside."""
    pages = world.findings.of(state.hint(world)) or []
    page = shown_page(state, world) or STILL_LOOKING
    pager = Pager(state.page, len(pages))
    slide, place = page.slide, min(pager.at + 1, len(pages))
    drawn = {cell for cell, flag in slide.cells.items() if flag in _ATOM_FLAGS}
    aside = (
        ()
        if page.atoms is None
        else game.marked("atom") - page.atoms - drawn - game.puzzle.windows.atoms
    )
    rings = state.question.sketched if state.question else frozenset()
    if page.atoms is not None:
        rings &= page.atoms
    board = board_view(
        game.board.box,
        game.rays,
        marks=game.marks,
        paths=slide.paths,
        ports={**flag_rays(filter(None, [game.doubted]), "doubted"), **slide.ports},
        cells={**flag_all(rings, "needed"), **slide.cells, **flag_all(aside, "aside")},
        numbers=slide.numbers,
        rays_cost=bool(game.open_ports),
        showing=place,
    )
    # The offer keeps clear of where Hint, Next and Check stand, so that no tap too many takes it.
    offer = page.offer.label if page.offer else ""
    buttons = actions(
        button(say("Hint", id="hint_title"), "hint", icon="hint"),
        button(offer or say("Mark it"), "follow", style="primary", disabled=not offer),
        pager.back(style="icon"),
        pager.onward(),
        style="fill",
    )
    words = note(slide.text, "hint") if page is not STILL_LOOKING else busy_note(slide.text, "hint")
    shown = stage(board, meter, words, buttons)
    is_counted = len(pages) > 1 and STILL_LOOKING not in pages
    lesson = link(say("Lesson", id="lesson_link"), slide.lesson, id="lesson")
    shown["hint"] = {
        "title": slide.technique,
        "place": say("{page} of {pages}", page=place, pages=len(pages)) if is_counted else "",
        "actions": [
            *([lesson] if slide.lesson else []),
            button(say("Close the hint"), "dismiss", style="icon", icon="empty"),
        ],
    }
    return shown
