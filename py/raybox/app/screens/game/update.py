"""What each tap does in a game."""

from collections.abc import Iterable

from raybox.app.blocks import actions, button, copy, note, question, text
from raybox.app.protocol.intents import Intent, MarkCell
from raybox.app.protocol.replies import Event
from raybox.app.protocol.views import Note
from raybox.app.scores import score_phrase
from raybox.app.screen import Update, World
from raybox.app.screens.game.hinting import asking, shown_page, turned
from raybox.app.screens.game.state import Dealing, GameState
from raybox.app.tasks import task
from raybox.boards import Deal, plain_code
from raybox.errors import InputError
from raybox.game import Game, Mark, apply, begin, marks_move
from raybox.phrases import plural, ray_phrase
from raybox.saves.profile import EARLIER_GAMES
from raybox.work import ready

_WHAT_HAPPENED = {
    "hit": "An atom absorbed the ray.",
    "reflection": "The ray came back out where it went in.",
    "detour": "Both ends now carry the same number.",
}
_ENDINGS: dict[str, Event] = {
    "solved": {"event": "won"},
    "lost": {"event": "lost"},
    "revealed": {"event": "revealed"},
}


def update(state: GameState, intent: Intent, world: World) -> Update[GameState] | None:
    """The app holds taps back until there is a game, so before that only news arrives."""
    game = state.game
    match intent["do"]:
        case "open":
            return _arrive(state, world)
        case "wake":
            state = turned(state, state.page, world)
            return _roll_over(state, world) or _catch_up(state, world)
        case "dismiss":
            return Update(state._replace(question=None))
        case "tool":
            return Update(state._replace(tool=intent["mark"]))
        case "new" if game:
            return _replace_game(state, game, Dealing.new(state.slot, world), world)
        case "take_back":
            return _take_back(state, intent["name"], world)
    if game is None:
        return None
    if rolled := _roll_over(state, world):
        words = "The date has changed, so here is today’s board. That tap was left out."
        return rolled._replace(note=note(words, "warning"))
    if intent["do"] in ("lens", "hint") and not state.allows_aids:
        raise InputError("this game is played without aids")
    after = (
        _on_board(state, game, intent, world)
        or _on_hint(state, game, intent, world)
        or _on_game(state, game, intent, world)
    )
    if after and world.board_in_view not in (None, plain_code(game.board)):
        raise InputError("the board changed before that tap arrived, so it was left out")
    return after


def _on_board(
    state: GameState, game: Game, intent: Intent, world: World
) -> Update[GameState] | None:
    """Taps that fire, mark or change what the board shows."""
    box = game.board.box
    match intent["do"]:
        case "fire":
            return _fire(state, game, box.port_named(intent["port"]), world)
        case "mark":
            return _mark(state, game, intent, world)
        case "paint":
            return _paint(state, game, map(box.cell_named, intent["cells"]), intent["mark"], world)
        case "promote":
            return _paint(state, game, sorted(game.marked("unsure")), "atom", world)
        case "tick":
            return _play(state, game, f"T{box.port_named(intent['port'])}", world)
        case "undo":
            return _play(state, game, "Z", world)._replace(speech="Mark undone")
        case "redo":
            return _play(state, game, "Y", world)._replace(speech="Mark redone")
        case "lens" if not game.scoring.can_fire:
            raise InputError("a logic puzzle needs no lens: the rays shown are enough")
        case "lens":
            count = state.counter.latest(world.findings)
            words = (
                "Each number is a rough estimate of the chance of an atom there, in percent."
                if count and not count.is_exact
                else "Each number is the percentage of fitting layouts with an atom in that cell."
            )
            after_lens = _play(state._replace(question=None), game, "L", world)
            is_news = not game.lens and state.traced is None
            return after_lens._replace(note=note(words) if is_news else None)
        case "test":
            return Update(
                state._replace(is_testing=not state.is_testing, traced=None, question=None)
            )
        case "with_unsure":
            return Update(state._replace(with_unsure=not state.with_unsure))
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
    marks = {cell: mark for cell, mark in page.offer.marks.items() if game.marks.get(cell) != mark}
    state = state._replace(question=None)
    if not marks:
        return Update(state)
    after = _play(state, game, marks_move(marks), world)._replace(speech="Marked")
    empties = list(marks.values()).count("empty")
    if empties in (0, len(marks)):
        return after
    words = plural(
        empties,
        "Marked, with 1 cell that this shows empty. One Undo takes both back.",
        "Marked, with {} cells that this shows empty. One Undo takes them all back.",
    )
    return after._replace(note=note(words))


def _on_game(
    state: GameState, game: Game, intent: Intent, world: World
) -> Update[GameState] | None:
    """Taps that end, restart or export the game."""
    match intent["do"]:
        case "check":
            return _check(state, game, world)
        case "give_up":
            sure = button("Show the answer", "reveal")
            dialog = question("Give up?", "This ends the game.", "Keep playing", sure)
            return Update(state, dialog=dialog)
        case "reveal":
            return _play(state, game, "G", world)
        case "again":
            same = task(ready, Deal(game.board, game.proof))
            return _replace_game(state, game, Dealing(same, game.scoring, world.random), world)
        case "export":
            return _export(state, game)
    return None


def _arrive(state: GameState, world: World) -> Update[GameState]:
    """Remember the slot that has come on screen."""
    slot, now = state.slot, world.now
    # Tomorrow's visit should land on tomorrow's board.
    route = str(slot._replace(day=None)) if slot.day == now.day else state.route
    profile = world.with_setting("route", route)
    if state.mode.has_picker:
        profile = profile.with_setting(slot.mode, slot.variant, now.seconds)
    left = world.profile.games(slot)[:1] if isinstance(state.play, Dealing) else []
    offer = _offer_to_take_back(left[0]) if left else None
    return Update(state._replace(was_todays=slot.day == now.day), profile, note=offer)


def _offer_to_take_back(game: Game) -> Note | None:
    back = button("Take it back", {"do": "take_back", "name": game.id})
    return note("This replaced a game in play.", "plain", back) if game.is_in_play else None


def _roll_over(state: GameState, world: World) -> Update[GameState] | None:
    """Today's board, if the one on screen has lost that place before anything was done on it."""
    if not state.was_todays or state.slot.day == world.now.day:
        return None
    if any(game and game.is_begun for game in (state.game, *world.profile.games(state.slot)[:1])):
        return None
    slot = state.slot._replace(day=world.now.day)
    route = str(slot) if state.route == str(state.slot) else state.route
    count = state.counter.following(state.counter.size, (), world.findings)
    state = GameState(slot, route, Dealing.new(slot, world), count, state.tool)
    if saved := world.profile.games(slot):
        state = showing(state, saved[0], world)
    return _arrive(state, world)._replace(events=[{"event": "replaced"}], speech="Today’s board")


def _catch_up(state: GameState, world: World) -> Update[GameState]:
    """Take up a board that has been dealt, what another tab has stored, and a proof."""
    if isinstance(state.play, Dealing):
        deal = world.findings.of(state.play.task)
        return _begin(state, state.play, deal, world) if deal else Update(state)
    if games := world.profile.games(state.slot):
        # Stay with this game, unless nothing was done in it and another tab has begun one.
        same = _as_stored(state.play, games)
        state = showing(state, same if same.is_begun else games[0], world)
    count = state.counter.latest(world.findings)
    if state.awaits_proof and state.allows_aids and count and count.is_proven:
        return Update(state._replace(awaits_proof=False), events=[{"event": "proven"}])
    return Update(state)


def _as_stored(game: Game, stored: list[Game]) -> Game:
    """The latest form of `game` in its slot. A finished game stays with its own ending."""
    copies = [own for own in stored if own.id == game.id]
    if game.is_over:
        copies = [own for own in copies if own.moves == game.moves]
    return copies[0] if copies else game


def _begin(state: GameState, dealing: Dealing, deal: Deal, world: World) -> Update[GameState]:
    now = world.now
    is_replay = not state.mode.keeps_records
    game = Game(
        dealing.random[:10], state.slot, dealing.scoring, *deal, now, now.seconds, is_replay
    )
    game = begin(world.profile.with_hindsight(begin(game)), dealing.moves)
    if not dealing.is_saved:
        return Update(showing(state, game, world))
    after, left = _keeping(state, game, world), world.profile.games(state.slot)
    kept = {own.id for own in (after.profile or world.profile).games(state.slot)}
    if any(own.is_in_play and own.id not in kept for own in left):
        words = f"Only {EARLIER_GAMES} earlier games are kept here, so the oldest has gone."
        offer = _offer_to_take_back(left[0])
        return after._replace(note=note(words, "warning", *(offer["links"] if offer else ())))
    return after


def showing(state: GameState, game: Game, world: World) -> GameState:
    """The state with `game` on screen. Hints and tests last only as long as what they are about."""
    before = state.game
    count = state.counter.following(game.board.size, game.rays, world.findings)
    state = state._replace(play=game, counter=count)
    if before is None or (before.id, before.is_over) != (game.id, game.is_over):
        return state._replace(
            is_testing=False,
            traced=None,
            question=None,
            named=frozenset(),
            told=frozenset(),
            awaits_proof=False,
        )
    if before.rays != game.rays:
        return state._replace(traced=None, question=None, named=frozenset())
    return state if before.marks == game.marks else state._replace(question=None)


def _keeping(state: GameState, game: Game, world: World) -> Update[GameState]:
    if state.guest_mode:
        return Update(showing(state, game, world))
    profile = world.profile.with_game(game, world.now.seconds)
    return Update(showing(state, _as_stored(game, profile.games(game.slot)), world), profile)


def _play(state: GameState, game: Game, move: str, world: World) -> Update[GameState]:
    after = apply(game, move)
    if after is game:
        return Update(state)
    if game.slot.day and not game.has_started:
        after = after._replace(started=world.now)  # The streak goes by the first real move.
    if after.rays != game.rays:
        count = state.counter.latest(world.findings)
        state = state._replace(awaits_proof=not (count and count.is_proven))
    events = [_ENDINGS[after.status]] if after.is_over else []
    return _keeping(state, after, world)._replace(events=events)


def _fire(state: GameState, game: Game, port: int, world: World) -> Update[GameState]:
    box = game.board.box
    if game.ray_at(port) and not game.is_over:
        traced = None if port == state.traced else port
        return Update(state._replace(traced=traced, is_testing=False, question=None))
    if known := game.ray_at(port):
        return Update(state, note=note(f"Already known, at no cost. {ray_phrase(box, known)}."))
    if game.is_over:
        return Update(state)
    ray = game.board.ray(port)
    move = f"B{port}" if port in state.named else f"F{port}"
    return _play(state, game, move, world)._replace(
        events=[{"event": "fired", "port": box.port_name(port), "kind": ray.kind}],
        note=note(f"{ray_phrase(box, ray)}. {_WHAT_HAPPENED[ray.kind]}"),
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
    names = [game.board.box.cell_name(cell) for cell in marks]
    return _play(state, game, marks_move(marks), world)._replace(
        events=[{"event": "marked", "cell": names[-1], "mark": mark}],
        speech=f"{', '.join(names)}: {mark or 'no mark'}",
    )


def _check(state: GameState, game: Game, world: World) -> Update[GameState]:
    after = _play(state._replace(question=None, traced=None), game, "C", world)
    checked, scoring = after.state.game, game.scoring
    if checked is None or checked.is_over:
        return after
    cost = score_phrase(scoring.wrong_check_cost, scoring.unit)
    verdict = f"Not right: {cost} added." if scoring.wrong_check_cost else "Not right yet."
    if checked.witness:
        why = f"Your marks do not explain {ray_phrase(game.board.box, checked.witness)}."
    else:
        why = "It costs nothing, but your result will note it."
    return after._replace(events=[{"event": "refuted"}], note=note(f"{verdict} {why}", "error"))


def _replace_game(
    state: GameState, game: Game, dealing: Dealing, world: World
) -> Update[GameState]:
    count = state.counter.following(game.board.size, (), world.findings)
    is_todays = state.slot.day == world.now.day
    state = GameState(state.slot, state.route, dealing, count, state.tool, was_todays=is_todays)
    return Update(state, events=[{"event": "replaced"}], note=_offer_to_take_back(game))


def _take_back(state: GameState, game_id: str, world: World) -> Update[GameState]:
    for game in world.profile.games(state.slot):
        if game.id == game_id and not game.is_over:
            return _keeping(state, game, world)._replace(
                events=[{"event": "replaced"}],
                note=note("You are back in that game. The other one is kept."),
            )
    return Update(state)


def _export(state: GameState, game: Game) -> Update[GameState]:
    from raybox.boards.tatham import game_id  # Its hashing is slow to import.

    exported = game_id(game.board)
    about = text("Black Box in Simon Tatham’s Portable Puzzle Collection opens this ID.")
    copier = actions(copy("Copy ID", exported))
    return Update(
        state, dialog={"title": "Game ID", "blocks": [about, text(exported, "code"), copier]}
    )
