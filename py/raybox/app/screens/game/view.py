"""How a game looks. Before the end, the hidden layout is read only to write the board's code."""

from raybox.app.protocol.blocks import Block
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import GameFacts, Meter, Note, Score, ScreenView, Stage, TallyLine
from raybox.app.runtime.screen import World
from raybox.app.screens.game import cards, days, goals, pinning, ranked, result, sketching
from raybox.app.screens.game.hinting import below_the_hint, hint_stage
from raybox.app.screens.game.promoting import promotion
from raybox.app.screens.game.puzzle_rules import printed_rules, rule_note
from raybox.app.screens.game.state import GameState
from raybox.app.screens.game.tracing import explained
from raybox.app.screens.kinds import screen_of
from raybox.app.ui.blocks import (
    actions,
    busy_note,
    button,
    choice,
    link,
    note,
    screen_view,
    title_meter,
)
from raybox.app.ui.boards import (
    board_view,
    flag_all,
    flag_rays,
    paths_through,
    stage,
    with_seals_and_windows,
)
from raybox.app.ui.challenges import is_newcomer, to_beat
from raybox.app.ui.sketches import Sketched, sketched, summary
from raybox.boards import Board, plain_code
from raybox.drafts.labels import label_of
from raybox.duels.challenge import CHALLENGE_SETTING, waiting_challenge
from raybox.game import Game, Mark, Stamp
from raybox.game.standing import standing
from raybox.messages import Phrase, Words, joined, listed, plural, say, sentences, some_of
from raybox.modes import MODES
from raybox.modes.shared import Shared
from raybox.names import fenced
from raybox.puzzles import WrongCheck
from raybox.rules import Ray, disagreeing
from raybox.text.rays import result_sentence
from raybox.text.scores import cost_sentence, shown_score, unit_name
from raybox.text.sizes import atoms_figure

_TOOLS: dict[Mark, Phrase] = {"atom": say("Atom"), "empty": say("Empty"), "unsure": say("Unsure")}
_LEARN = link(say("Learn to play"), "learn")
_SLOW_TO_DEAL = 10**9
"""With more layouts than this, dealing takes long enough to say so."""


def view(state: GameState, world: World) -> ScreenView:
    """The whole screen."""
    game, mode = state.game or _stand_in(state), state.mode
    screen = screen_of(game.puzzle)
    streak_sentence = days.streak_sentence(state, world)
    stands = world.profile.standing_in(game) if state.game else standing(())
    if game.is_over:
        shown = stage(result.open_box(game), _meter(state, game, world), None)
        shown["board"]["cannotFire"] = not game.rules.allows("fire")
        shown["result"] = result.card(state, game, world)
    else:
        shown = playing_stage(state, game, world)
        shown["tally"]["stake"] = stands.possible
    if state.game:
        shown["printed"] = printed_rules(game.puzzle)
    corner = [*filter(None, [cards.way_to_workshop(state, world)]), *cards.ways_out(state)]
    if goal := game.goal:
        corner = [
            {**goals.way_back(goal), "label": say("Review", id="review"), "icon": "left"},
            *corner,
        ]
    whole = screen_view(
        state.route,
        _heading(state, world),
        result.explanation(state) if game.is_over else None,
        below_the_hint(state, shown["board"], world),
        screen.failure_card(game) if state.game else None,
        pinning.card(state, game),
        cards.this_game(state, game, stands, streak_sentence, world),
        cards.this_board(state, game) if state.game else None,
        subtitle=_subtitle(state, world),
        picker=f"choose/{mode.name}" if mode.has_picker else "",
        stage=shown,
        corner=[] if game.is_over else corner,
        game=game_facts(game, plain_code(game.board) if state.game else None, state.tool),
    )
    return ranked.with_ladder(whole, state, world)


def playing_stage(state: GameState, game: Game, world: World) -> Stage:
    """The board of a game that is not over, with its count and its tools or hint."""
    meter, screen = _meter(state, game, world), screen_of(game.puzzle)
    if screen.has_failed(game) and (failed := screen.failure_stage(game, meter)):
        return _with_score(failed, game, state.par)
    if state.question:
        return _with_score(hint_stage(state, game, meter, world), game, state.par)
    box, tools = game.board.box, _tools(state, game)
    sketch, stored = sketching.open_sketch(state, game), sketching.shown_sketches(state, game)
    is_sketching = bool(sketch and sketch.points)
    sketches = sketched(box, stored, game.trusted, game.marks, game.board.atoms[-1], state.traced)
    board = _board(state._replace(traced=None) if is_sketching else state, game, sketches, world)
    if sketches.clash and (sketches.concerns(box, sketch) if sketch else not state.is_testing):
        words = note(sketches.clash, "warning")
    elif sketch and is_sketching:
        words = note(summary(box, sketch), "hint")
    else:
        words = _note(state, game, days.streak_sentence(state, world), world)
    if sketch:
        tools = sketching.tools(game, sketch, tools[-1])
    elif state.aimed is not None:
        tools = [pinning.grouped(game, state.aimed)]
    shown = stage(board, meter, words, *tools)
    board["canSketch"] = True
    if _has_one_check(game):
        shown["caution"] = say("It is final", id="final_check")
    return _with_score(shown, game, state.par)


def game_facts(game: Game, board_id: str | None, tool: Mark = "atom") -> GameFacts:
    """What the page needs to know. It sends `board_id` back with each tap."""
    return {
        "status": game.status,
        "score": _score(game),
        "boardId": board_id,
        "resume": {"do": "tool", "mark": tool},
    }


def _with_score(shown: Stage, game: Game, par: int | None) -> Stage:
    shown["board"] = with_seals_and_windows(shown["board"], game.puzzle)
    shown["board"]["cannotFire"] = not game.rules.allows("fire") or game.shots_left == 0
    shown["tally"] = _tally(game, par)
    return shown


def _stand_in(state: GameState) -> Game:
    """An empty board of the right size, to show while the real one is being dealt."""
    puzzle = state.play.puzzle._replace(board=Board(state.counter.size, frozenset()))
    return Game("", state.slot, puzzle, "unique", Stamp(0, 0), 0)


def _heading(state: GameState, world: World) -> Words:
    if title := label_of(world.profile, state.slot).title:
        return fenced(title)
    if isinstance(state.mode, Shared):
        puzzle = state.play.puzzle
        if puzzle.is_bare and world.profile.has_built(puzzle.board):
            return say("Your own board", id="own_board")
    return state.mode.heading(state.slot)


def _subtitle(state: GameState, world: World) -> Words:
    is_challenge = world.profile.setting(CHALLENGE_SETTING) == str(state.slot)
    if is_challenge and state.game and (run := waiting_challenge(world.profile)):
        return to_beat(run, state.game.puzzle)
    if maker := label_of(world.profile, state.slot).maker:
        return joined(" · ", say("By {name}", name=fenced(maker)), state.counter.size.words)
    own = state.mode.subheading(state.slot, world.profile)
    return own or days.subtitle(state, world) or state.counter.size.words


def _score(game: Game) -> Score:
    unit = game.rules.unit
    value, name = shown_score(game.score, unit), unit_name(game.score, unit)
    return {"value": value, "unit": name, "isOrdinal": not game.rules.has_par}


def _tally(game: Game, par: int | None) -> TallyLine:
    size = game.board.size
    atoms = atoms_figure(size.atoms)
    return {
        "score": _score(game),
        "aim": say("par {par}", par=par, id="par") if par else _shots_left(game),
        "par": par,
        "marked": len(game.marked("atom")),
        "hidden": plural("of {range} atom", "of {range} atoms", size.atoms[-1], range=atoms),
    }


def _shots_left(game: Game) -> Words:
    if game.shots_left is None:
        return ""
    return plural("{count} shot left", "{count} shots left", game.shots_left, id="shots_left")


def _has_one_check(game: Game) -> bool:
    return game.rules.wrong_check is WrongCheck.ENDS_THE_GAME


def _meter(state: GameState, game: Game, world: World) -> Meter:
    if game.rules.rays_are_given:
        return _puzzle_meter(state, game)
    if not state.has_count:
        return title_meter(
            say("Find the atoms"), say("No count and no hints in this game", id="no_aids")
        )
    if game.is_over:  # The result says whether it was a proof.
        return {**state.counter.meter(world.findings), "note": "", "proven": False}
    aids = [button(say("Lens"), "lens", icon="lens", pressed=state.shows_lens)]
    aids = aids if game.rules.allows("lens") else []
    aids += [pinning.pin_button(game)] if game.puzzle.shots and game.open_ports else []
    pinned = pinning.tally(state, game, world) if pinning.aims_first(game) else ""
    if state.hides_count(world):
        show = button(say("Show the count"), {"do": "set", "name": "count", "value": "shown"})
        return title_meter(
            say("Count hidden"), pinned, {**show, "style": "icon", "icon": "eye"}, *aids
        )
    hide = button(say("Hide the count"), {"do": "set", "name": "count", "value": "hidden"})
    meter = state.counter.meter(world.findings, {**hide, "style": "icon", "icon": "shut"}, *aids)
    if not meter["proven"] and (
        game.puzzle.windows or (game.rules.counts_tries and not game.shots_fired)
    ):
        meter["note"] = say("An exact count", id="exact_count")
    meter["note"] = pinned or meter["note"]
    if (fits := world.findings.of(state.fits(world))) is not None:
        words = plural(
            "{count} fits your marks", "{count} fit your marks", fits, id="fit_your_marks"
        )
        meter["note"] = words if fits else say("None fits your marks")
        meter["speech"] = sentences(meter["speech"], say("{remark}.", remark=meter["note"]))
    return meter


def _puzzle_meter(state: GameState, game: Game) -> Meter:
    done = len(game.rays) if game.status == "solved" else len(explained(game))
    title = screen_of(game.puzzle).explained_title(game, done)
    remark = "" if game.is_over else say("Tap a ray’s end to follow or sketch it")
    return title_meter(title if state.game else game.puzzle.kind.title, remark)


def _drawn_rays(state: GameState, game: Game) -> list[Ray]:
    """The rays that are drawn through the marks. A detour runs from the end that was tapped."""
    draws_all = screen_of(game.puzzle).draws_every_ray
    if state.traced is not None and (ray := game.ray_from(state.traced)):
        return [ray] if game.marked("atom") or draws_all else []
    return list(game.trusted) if state.is_testing or draws_all else []


def _wrong_rays(state: GameState, game: Game) -> list[Ray]:
    """The rays to flag as disagreeing with the marks."""
    if drawn := _drawn_rays(state, game):
        ports = flag_rays(disagreeing(game.board.box, game.marked("atom"), drawn), "disagrees")
        return [ray for ray in game.rays if ray.port in ports]
    return [game.witness] if game.witness and game.marked("atom") == game.refuted else []


def _board(state: GameState, game: Game, sketches: Sketched, world: World) -> BoardView:
    box, guess = game.board.box, game.marked("atom")
    failing = flag_rays(_wrong_rays(state, game), "disagrees")
    likely = world.findings.of(state.likely_ways(world))
    paths = [
        path
        for ray in _drawn_rays(state, game)
        for path in paths_through(
            box, guess, [ray], "disagrees" if ray.port in failing else "plain"
        )
    ]
    doubted = flag_rays(filter(None, [game.doubted]), "doubted")
    aimed = flag_all([] if state.aimed is None else [state.aimed], "suggested")
    ticked = [*explained(game), *(ray for ray in game.rays if ray.port in game.ticked)]
    return board_view(
        box,
        game.rays,
        marks=game.marks,
        shares=state.counter.shares(world.findings) if state.shows_lens else None,
        paths=[
            *(likely.paths if likely else ()),
            *paths,
            *sketches.paths,
            *pinning.aimed_paths(state, game),
        ],
        ports=flag_rays(ticked, "ticked") | failing | sketches.ports | doubted | aimed,
        cells=sketches.cells,
        numbers=sketches.numbers,
        rays_cost=bool(game.open_ports) and not pinning.aims_first(game),
    )


def _note(state: GameState, game: Game, streak_sentence: Words, world: World) -> Note:
    if state.is_testing:
        return _test_result(state, game)
    if state.traced is not None and (ray := game.ray_from(state.traced)):
        return _traced_result(state, game, ray, world)
    if not state.game and game.board.size.layouts > _SLOW_TO_DEAL:
        return busy_note(say("Dealing, and looking for a proof…"))
    if pinned := pinning.pin_note(state, game, world):
        return pinned
    if goal := game.goal:
        return goals.goal_note(goal, game, world)
    if not game.rules.counts_tries and (offer := promotion(game)):
        return offer
    mode = MODES.get(state.slot.mode)  # A match is no mode.
    if own := rule_note(game, mode.introduction(state.slot) if mode else ""):
        return own
    if streak_sentence:
        is_unfired = game.rules.has_par and not game.rays
        words = sentences(streak_sentence, cost_sentence(game.rules.unit) if is_unfired else None)
        way = days.link_to_today(state, world)
        if is_newcomer(world.profile) and not game.is_begun:
            way = _LEARN
        return note(words, "plain", way) if way else note(words)
    return _what_to_do(game, world)


def _what_to_do(game: Game, world: World) -> Note:
    atoms, marked = game.board.size.atoms_words, len(game.marked("atom"))
    hollow = say("A ray’s end turns hollow when your marks explain it.") if explained(game) else ""
    if marked in game.board.atoms and _has_one_check(game):
        return note(
            say(
                "You have one check, and a wrong one ends the game. Be sure first.",
                id="only_one_check",
            ),
            "warning",
        )
    if marked in game.board.atoms:
        return note(sentences(say("Check when you are sure."), hollow))
    if marked > game.board.atoms[-1]:
        return note(
            say("That is too many marks for {atoms}. Tap one to take it away.", atoms=atoms)
        )
    if marked:
        return note(sentences(say("Mark the other atoms, then check."), hollow))
    if game.rays and not game.rules.rays_are_given:
        words = say("Tap a cell to mark an atom, or fire again.")
    elif game.rules.rays_are_given:
        words = say("These rays fit just one layout of {atoms}. Tap cells to mark it.", atoms=atoms)
    else:
        words = sentences(say("Tap an arrow to fire a ray."), cost_sentence(game.rules.unit))
    if is_newcomer(world.profile):
        return note(words, "plain", _LEARN)
    return note(words)


def _traced_result(state: GameState, game: Game, ray: Ray, world: World) -> Note:
    box, guess = game.board.box, game.marked("atom")
    port, is_wrong = box.port_words(ray.port), bool(disagreeing(box, guess, [ray]))
    agrees = say("{port} agrees with your marks.", port=port)
    if (likely := world.findings.of(state.likely_ways(world))) and likely.shares:
        shares = listed(likely.shares, "plain")
        words = sentences(
            say("Your marks do not explain {port} yet.", port=port) if is_wrong else agrees,
            plural(
                "Likeliest way: {shares}.",
                "Likeliest ways: {shares}.",
                len(likely.shares),
                shares=shares,
            ),
        )
    elif not guess:
        known = say("Already known.", id="already_known") if game.open_ports else None
        words = sentences(known, result_sentence(box, ray))
    elif is_wrong:
        failing = screen_of(game.puzzle).disagreement(box, guess, ray)
        words = sentences(say("Say your marks are right."), failing)
    else:
        words = sentences(
            result_sentence(box, ray), say("That agrees with your marks.", id="agrees")
        )
    return note(words, "plain" if not guess else "warning" if is_wrong else "good")


def _test_result(state: GameState, game: Game) -> Note:
    box = game.board.box
    if not game.rays:
        return note(say("Fire a ray, and its path through your marks will be drawn."), "hint")
    names = [
        box.port_words(ray.port) for ray in disagreeing(box, game.marked("atom"), game.trusted)
    ]
    if not names:
        return note(say("Your marks explain every ray that is shown."), "good")
    words = plural(
        "Your marks do not explain {count} ray: {ports}.",
        "Your marks do not explain {count} rays: {ports}.",
        len(names),
        ports=some_of(names, 3),
    )
    return note(words, "warning")


def _tools(state: GameState, game: Game) -> list[Block]:
    marks = (
        button(label, {"do": "tool", "mark": mark}, icon=mark, pressed=mark == state.tool)
        for mark, label in _TOOLS.items()
    )
    history = actions(
        {**sketching.UNDO, "disabled": not game.undo},
        button(say("Redo"), "redo", style="icon", icon="redo", disabled=not game.redo),
    )
    main = actions(
        button(say("Hint", id="hint_title"), "hint", icon="hint")
        if game.rules.allows("hint")
        else None,
        None
        if screen_of(game.puzzle).draws_every_ray
        else button(say("Test my marks"), "test", pressed=state.is_testing),
        screen_of(game.puzzle).main_button(game),
        style="fill",
    )
    return [choice(say("Mark cells as"), marks), history, main]
