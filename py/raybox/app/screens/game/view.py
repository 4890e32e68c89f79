"""How a game looks. Before the end, the hidden layout is read only to write the board's code."""

from datetime import timedelta

from raybox.app.blocks import (
    actions,
    busy_note,
    button,
    choice,
    link,
    note,
    screen_view,
    title_meter,
)
from raybox.app.drawing import board_view, flag_rays, paths_through, stage
from raybox.app.frame import switch
from raybox.app.protocol.blocks import Block
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import Meter, Note, ScreenView
from raybox.app.scores import unit_name
from raybox.app.screen import World
from raybox.app.screens.game import cards, days, result
from raybox.app.screens.game.state import GameState
from raybox.boards import Board, plain_code
from raybox.coach import disagreeing
from raybox.game import Game, Mark, Stamp
from raybox.phrases import listed, plural
from raybox.rules import Ray

_TOOLS: dict[Mark, str] = {"atom": "Atom", "empty": "Empty", "unsure": "Unsure"}
_BACKUP_DAYS = timedelta(30)
_SLOW_TO_DEAL = 10**9
"""With more layouts than this, dealing takes long enough to say so."""


def view(state: GameState, world: World) -> ScreenView:
    """The whole screen."""
    game, mode, meter = state.game or _stand_in(state), state.mode, _meter(state, world)
    wrong, streak_sentence = _wrong_rays(state, game), days.streak_sentence(state, world)
    if game.is_over:
        shown = stage(result.open_box(game), meter, None)
        shown["result"] = result.card(state, game, world)
    else:
        board = _board(state, game, wrong, world)
        shown = stage(
            board, meter, _note(state, game, streak_sentence, world), *_tools(state, game)
        )
    return screen_view(
        state.route,
        mode.heading(state.slot),
        result.explanation(state, game, world) if game.is_over else None,
        result.details(state, game, world) if game.is_over else None,
        cards.probes(game, wrong),
        cards.this_game(state, game, streak_sentence, world),
        cards.this_board(state, game) if state.game else None,
        subtitle=_subtitle(state, world),
        mode=mode.name,
        picker=f"choose/{mode.name}" if mode.has_picker else "",
        stage=shown,
        game={
            "status": game.status,
            "score": {"value": game.score, "unit": unit_name(game.score, game.scoring.unit)},
            "boardId": plain_code(game.board) if state.game else None,
            "resume": {"do": "tool", "mark": state.tool},
            "wantsBackup": game.status == "solved" and _is_backup_due(world),
        },
    )


def _is_backup_due(world: World) -> bool:
    """A date after tomorrow came from a wrong clock, and says nothing of the backup's age."""
    today = world.now.day
    last = world.profile.setting("backup")
    return not str(today - _BACKUP_DAYS) <= last <= str(today + timedelta(1))


def _stand_in(state: GameState) -> Game:
    """An empty board of the right size, to show while the real one is being dealt."""
    board = Board(state.counter.size, frozenset())
    return Game("", state.slot, state.play.scoring, board, "unique", Stamp(0, 0), 0)


def _subtitle(state: GameState, world: World) -> str:
    if progress := state.mode.progress(world.profile):
        return f"{progress.label}: {progress.done} of {progress.total}"
    return days.subtitle(state, world) or state.counter.size.phrase


def _meter(state: GameState, world: World) -> Meter:
    game = state.game
    is_over = bool(game and game.is_over)
    is_on = bool(game and game.lens) and not is_over
    lens = button("Lens", "lens", icon="lens", pressed=is_on, disabled=is_over)
    if switch(world.profile, "count") == "hidden":
        show = button("Show the count", {"do": "set", "name": "count", "value": "shown"})
        return title_meter("Count hidden", "", {**show, "style": "icon", "icon": "eye"}, lens)
    hide = button("Hide the count", {"do": "set", "name": "count", "value": "hidden"})
    return state.counter.meter(world.findings, {**hide, "style": "icon", "icon": "shut"}, lens)


def _wrong_rays(state: GameState, game: Game) -> list[Ray]:
    """The rays to flag as disagreeing with the marks."""
    guess = game.marked("atom")
    if state.is_testing:
        return disagreeing(game.board.box, guess, game.rays)
    return [game.witness] if game.witness and guess == game.refuted else []


def _board(state: GameState, game: Game, wrong: list[Ray], world: World) -> BoardView:
    box, guess = game.board.box, game.marked("atom")
    hint = world.findings.of(state.hint(world))
    paths = [
        path
        for ray in (game.rays if state.is_testing else ())
        for path in paths_through(box, guess, [ray], "disagrees" if ray in wrong else "plain")
    ]
    ticked = flag_rays((ray for ray in game.rays if ray.port in game.ticked), "ticked")
    return board_view(
        box,
        game.rays,
        marks=game.marks,
        shares=state.counter.shares(world.findings) if game.lens else None,
        paths=paths,
        ports=ticked | flag_rays(wrong, "disagrees") | (hint.ports if hint else {}),
        cells=hint.cells if hint else None,
        rays_cost=game.scoring.can_fire,
    )


def _note(state: GameState, game: Game, streak_sentence: str, world: World) -> Note:
    if hint := world.findings.of(state.hint(world)):
        return note(hint.text, "hint")
    if state.shows_hint:
        search = world.findings.of(state.advice)
        return busy_note("Weighing the rays…", "hint", search.done if search else None)
    if state.is_testing:
        return _test_result(game)
    if not state.game and game.board.size.layouts > _SLOW_TO_DEAL:
        return busy_note("Dealing, and looking for a proof…")
    if streak_sentence:
        words = f"{streak_sentence} Find {game.board.size.atoms_phrase}."
        today = days.link_to_today(state, world)
        return note(words, "plain", today) if today else note(words)
    return _what_to_do(game, world)


def _what_to_do(game: Game, world: World) -> Note:
    box, atoms = game.board.box, game.board.size.atoms_phrase
    marked = len(game.marked("atom"))
    if marked in game.board.atoms:
        return note(f"{marked} marked, {atoms} hidden. Check when you are sure.")
    if marked:
        return note(f"{marked} marked, {atoms} hidden.")
    if not game.scoring.can_fire:
        return note(f"These rays fit just one layout of {atoms}. Tap cells to mark it.")
    if game.rays:
        return note(f"Tap a cell to mark an atom, or fire again. {atoms} hidden.")
    if not (world.profile.setting("learned") or world.profile.has_records):
        ways = link("Learn in 3 minutes", "learn"), link("Rules", "rules")
        return note(f"Find {atoms}: tap the edge to fire a ray. New here?", "plain", *ways)
    start = f"Find {atoms}. Tap a port on the edge to fire a ray."
    if max(box.width, box.height) > 12:
        return note(f"{start} Drag the box if it does not all fit.")
    return note(start)


def _test_result(game: Game) -> Note:
    box = game.board.box
    if not game.rays:
        return note("Fire a ray, and its path through your marks will be drawn.", "hint")
    names = [box.port_name(ray.port) for ray in disagreeing(box, game.marked("atom"), game.rays)]
    if not names:
        return note("Your marks explain every ray so far.", "good")
    some = listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"])
    rays = plural(len(names), "{} ray", "{} rays")
    return note(f"Your marks do not explain {rays}: {some}.", "warning")


def _tools(state: GameState, game: Game) -> list[Block]:
    marks = (
        button(label, {"do": "tool", "mark": mark}, icon=mark, pressed=mark == state.tool)
        for mark, label in _TOOLS.items()
    )
    history = actions(
        button("Undo", "undo", style="icon", icon="undo", disabled=not game.undo),
        button("Redo", "redo", style="icon", icon="redo", disabled=not game.redo),
    )
    main = actions(
        button("Hint", "hint", icon="hint"),
        button("Test my marks", "test", pressed=state.is_testing),
        button("Check", "check", style="primary"),
        style="fill",
    )
    return [choice("Mark cells as", marks), history, main]
