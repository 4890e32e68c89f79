"""What a tap does to a game. Whoever shows the game also stores it: a slot's screen, or a match."""

from collections.abc import Iterable

from raybox.app.protocol.intents import Intent, MarkCell
from raybox.app.protocol.replies import Event
from raybox.app.runtime.screen import Update, World
from raybox.app.screens.game import pinning, sketching
from raybox.app.screens.game.hinting import asking, shown_page, turned
from raybox.app.screens.game.puzzle_rules import WINDOW_RULE, rule_dialog
from raybox.app.screens.game.state import GameState
from raybox.app.screens.kinds import screen_of
from raybox.app.ui.blocks import note
from raybox.game import Game, Mark, apply, marks_move
from raybox.game.play import pin_move, sketch_move
from raybox.game.sketches import Sketch
from raybox.messages import Phrase, listed, plural, say, sentences
from raybox.text.rays import ray_phrase, ray_sentence
from raybox.text.scores import score_phrase

_WHAT_HAPPENED = {
    "hit": say("An atom absorbed the ray.", id="atom_absorbed_ray"),
    "reflection": say("The ray came back out where it went in."),
    "detour": say("Both ends now carry the same number."),
}
_MARKS: dict[Mark | None, Phrase] = {
    "atom": say("atom"),
    "empty": say("empty"),
    "unsure": say("unsure"),
    None: say("no mark"),
}
_EDITS = (
    *("mark", "paint", "promote", "sketch", "undo", "redo"),
    *("follow", "lens", "hint", "test", "pin", "choose"),
)
"""The taps whose effect shows only on the player's own board."""
_ENDINGS: dict[str, Event] = {
    "solved": {"event": "won"},
    "lost": {"event": "lost"},
    "revealed": {"event": "revealed"},
}


def update(state: GameState, game: Game, intent: Intent, world: World) -> Update[GameState] | None:
    """The taps that any game takes."""
    if intent["do"] in _EDITS and screen_of(game.puzzle).has_failed(game):
        return Update(state)
    match intent["do"]:
        case "dismiss":
            return Update(state._replace(question=None, traced=None, aimed=None))
        case "tool":
            return Update(state._replace(tool=intent["mark"]))
        case "check":
            return _check(state, game, world)
        case "reveal":
            return _play(state, game, "G", world)
        case "pause" if game.slot.day and state.mode.is_timed(game.slot):
            return _play(state, game, "P", world)
        case "rule":
            return Update(state, dialog=rule_dialog(game.puzzle))
        case "try_again":
            return _play(state, game, "X", world)
        case "pin" if game.puzzle.shots and not game.is_over:
            if refusal := pinning.refusal(game):
                return Update(state._replace(aimed=None), note=note(refusal, "warning"))
            state = state._replace(traced=None, question=None)
            return _play(state, game, pin_move(game.marked("atom")), world)
        case "choose" if game.pins and not game.is_over:
            marks = pinning.marks_for(game, intent["name"])
            state = state._replace(traced=None, question=None, aimed=None)
            after = _play(state, game, marks_move(marks), world) if marks else Update(state)
            return after._replace(events=[{"event": "shown"}])
        case "doubt":
            port = game.board.box.port_named(intent["port"])
            return _play(state._replace(traced=None), game, f"D{port}", world)
    return (
        _on_sketch(state, game, intent, world)
        or _on_board(state, game, intent, world)
        or _on_hint(state, game, intent, world)
    )


def woken(state: GameState, world: World) -> Update[GameState]:
    """Take up a hint that has been found, and a proof."""
    state, count = turned(state, state.page, world), state.counter.latest(world.findings)
    if state.awaits_proof and state.has_count and count and count.is_proven:
        return Update(state._replace(awaits_proof=False), events=[{"event": "proven"}])
    return Update(state)


def showing(state: GameState, game: Game, world: World) -> GameState:
    """The state with `game` on screen. Hints and tests last only as long as what they are about."""
    before = state.game
    count = state.counter.following(
        game.board.size, game.trusted, world.findings, game.puzzle.windows
    )
    state = state._replace(play=game, counter=count)
    if before is None or (before.id, before.is_over) != (game.id, game.is_over):
        return state._replace(
            is_testing=False,
            aimed=None,
            traced=None,
            question=None,
            named=frozenset(),
            told=frozenset(),
            awaits_proof=False,
        )
    if before.trusted != game.trusted:
        return state._replace(aimed=None, traced=None, question=None, named=frozenset())
    return state if before.marks == game.marks else state._replace(question=None)


def _on_sketch(
    state: GameState, game: Game, intent: Intent, world: World
) -> Update[GameState] | None:
    """A drag from a marker, and the taps that an open sketch takes."""
    box = game.board.box
    if intent["do"] == "mark" and sketching.is_tap_on_ring(state, game, intent):
        after = _mark(state, game, {**intent, "mark": "atom"}, world)
        return after._replace(state=sketching.closed_if_marked(after.state))
    if sketch := sketching.sketch_after(state, game, intent):
        drag = (intent["port"], *intent["cells"]) if intent["do"] == "sketch" else ()
        goes_on = 0 < len(state.dragged) < len(drag) and drag[: len(state.dragged)] == state.dragged
        state = state._replace(traced=sketch.ray.port, is_testing=False, question=None)
        after = _play(state, game, sketch_move(box, sketch, has_undo=not goes_on), world)
        has_begun = goes_on or after.state.game is not game
        return after._replace(state=after.state._replace(dragged=drag if has_begun else ()))
    if (sketch := sketching.open_sketch(state, game)) is None:
        return None
    if intent["do"] == "mark" and "mark" not in intent and sketch.points:
        words = say("A ray goes straight between turns. Tap a cell in line with its end.")
        return Update(state, note=note(words, "warning"))
    if intent["do"] not in ("clear", "follow"):
        return None
    closed, removal = state._replace(traced=None), sketch_move(box, Sketch(sketch.ray))
    if intent["do"] == "clear":
        return _play(closed, game, removal, world)
    if not sketching.can_keep(game, sketch):
        return Update(state)
    if marks := sketching.marks_of(game, sketch):
        removal = f"{marks_move(marks)}+{removal}"
    words = say("Marked. One Undo brings the sketch back.")
    after = _play(closed, game, removal, world)
    return after if after.events else after._replace(note=note(words))


def _on_board(
    state: GameState, game: Game, intent: Intent, world: World
) -> Update[GameState] | None:
    """Taps that fire, mark or change what the board shows."""
    box = game.board.box
    match intent["do"]:
        case "fire":
            port = box.port_named(intent["port"])
            if pinning.aims_first(game) and port in game.open_ports - {state.aimed}:
                return Update(
                    state._replace(aimed=port, traced=None, question=None, is_testing=False)
                )
            return _fire(state, game, port, world)
        case "mark":
            return _mark(state, game, intent, world)
        case "paint":
            return _paint(state, game, map(box.cell_named, intent["cells"]), intent["mark"], world)
        case "promote":
            return _paint(state, game, sorted(game.marked("unsure")), "atom", world)
        case "undo":
            return _play(state, game, "Z", world)._replace(speech=say("Undone"))
        case "redo":
            return _play(state, game, "Y", world)._replace(speech=say("Redone"))
        case "lens":
            game.rules.insist_on("lens")
            count = state.counter.latest(world.findings)
            words = (
                say("Each number is a rough estimate of the chance of an atom there, in percent.")
                if count and not count.is_exact
                else say(
                    "Each number is the percentage of fitting layouts with an atom in that cell.",
                    id="lens_explained",
                )
            )
            after_lens = _play(state._replace(question=None), game, "L", world)
            is_news = not game.lens and state.traced is None
            return after_lens._replace(note=note(words) if is_news else None)
        case "test":
            return Update(
                state._replace(
                    is_testing=not state.is_testing, traced=None, question=None, aimed=None
                )
            )
    return None


def _on_hint(
    state: GameState, game: Game, intent: Intent, world: World
) -> Update[GameState] | None:
    """Taps that ask for a hint, turn its pages, or act on it."""
    match intent["do"]:
        case "hint" if state.question:
            pages = world.findings.of(state.hint(world)) or []
            return Update(turned(state, (state.page + 1) % max(len(pages), 1), world))
        case "hint":
            game.rules.insist_on("hint")
            return _play(asking(state, game, world), game, "H", world)
        case "step":
            return Update(turned(state, state.page + intent["by"], world))
        case "follow":
            return _follow(state, game, world)
    return None


def _follow(state: GameState, game: Game, world: World) -> Update[GameState]:
    page = shown_page(state, world)
    if not (page and page.offer):
        return Update(state)
    if page.offer.port is not None:
        return _fire(state, game, page.offer.port, world)
    if page.offer.move:
        return _play(state, game, page.offer.move, world)
    marks = {cell: mark for cell, mark in page.offer.marks.items() if game.marks.get(cell) != mark}
    state = state._replace(question=None)
    if not marks:
        return Update(state)
    after = _play(state, game, marks_move(marks), world)._replace(speech=say("Marked"))
    empties = list(marks.values()).count("empty")
    if after.events or empties in (0, len(marks)):
        return after
    words = plural(
        "Marked, with {count} cell that this shows empty. One Undo takes both back.",
        "Marked, with {count} cells that this shows empty. One Undo takes them all back.",
        empties,
        id="marked_with_empties",
    )
    return after._replace(note=note(words))


def _fire(state: GameState, game: Game, port: int, world: World) -> Update[GameState]:
    box = game.board.box
    if game.ray_at(port) and not game.is_over:
        traced = None if port == state.traced else port
        return Update(state._replace(traced=traced, is_testing=False, question=None, aimed=None))
    if known := game.ray_at(port):
        return Update(
            state,
            note=note(
                sentences(
                    say("Already known, at no cost.", id="already_known"),
                    ray_sentence(box, known),
                )
            ),
        )
    if game.is_over:
        return Update(state)
    after = _play(state, game, f"B{port}" if port in state.named else f"F{port}", world)
    ray = (after.state.game or game).rays[-1]
    words = sentences(ray_sentence(box, ray), _WHAT_HAPPENED[ray.kind])
    return after._replace(
        events=[{"event": "fired", "port": box.port_name(port), "kind": ray.kind}],
        note=None if game.rules.counts_tries else note(words),  # The view says how a try stands.
    )


def _mark(state: GameState, game: Game, intent: MarkCell, world: World) -> Update[GameState]:
    cell, wanted = game.board.box.cell_named(intent["cell"]), intent.get("mark", state.tool)
    return _paint(state, game, [cell], None if game.marks.get(cell) == wanted else wanted, world)


def _paint(
    state: GameState, game: Game, cells: Iterable[int], mark: Mark | None, world: World
) -> Update[GameState]:
    """Give all the cells one mark, in one move."""
    marks = {cell: mark for cell in cells if game.marks.get(cell) != mark}
    if game.is_over or not marks:
        return Update(state)
    windows = game.puzzle.windows.atoms | game.puzzle.windows.empties
    if not (marks := {cell: mark for cell in marks if cell not in windows}):
        return Update(state, note=note(WINDOW_RULE))
    names = [game.board.box.cell_name(cell) for cell in marks]
    after = _play(state, game, marks_move(marks), world)
    return after._replace(
        events=[{"event": "marked", "cell": names[-1], "mark": mark}, *after.events],
        speech=say("{cells}: {mark}", cells=listed(names, "plain"), mark=_MARKS[mark]),
    )


def _check(state: GameState, game: Game, world: World) -> Update[GameState]:
    after = _play(state._replace(question=None, traced=None), game, "C", world)
    checked, rules = after.state.game, game.rules
    if checked is None or checked.is_over:
        return after
    cost = score_phrase(rules.wrong_check_cost, rules.unit)
    verdict = (
        say("Not right. That costs {cost}.", cost=cost, id="points_added")
        if rules.wrong_check_cost and rules.has_par
        else say("Not right yet.")
    )
    if checked.witness and checked.witness not in game.rays:
        ray = ray_phrase(game.board.box, checked.witness)
        why = say("Here is a free ray that your marks do not explain: {ray}.", ray=ray)
    elif checked.witness:
        why = say(
            "Your marks do not explain {ray}.", ray=ray_phrase(game.board.box, checked.witness)
        )
    else:
        why = say("Follow each ray through your marks, or fire another.")
    return after._replace(
        events=[{"event": "refuted"}], note=note(sentences(verdict, why), "error")
    )


def _play(state: GameState, game: Game, move: str, world: World) -> Update[GameState]:
    after, state = apply(game, move), state._replace(dragged=(), aimed=None)
    if after is game:
        return Update(state)
    if after.marks != game.marks and screen_of(after.puzzle).is_won_unchecked(after):
        after = apply(after, "C")
    if after.rays != game.rays:
        count = state.counter.latest(world.findings)
        state = state._replace(awaits_proof=not (count and count.is_proven))
    events = [_ENDINGS[after.status]] if after.is_over else []
    return Update(showing(state, after, world), events=events)
