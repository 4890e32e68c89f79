"""A game in its slot: dealing it, storing it, replacing it, and the change of date."""

from contextlib import suppress

from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import Note
from raybox.app.runtime.refusals import cannot_open
from raybox.app.runtime.screen import Update, World
from raybox.app.runtime.tasks import task
from raybox.app.screens.game import days, medals, playing, ranked, result
from raybox.app.screens.game.playing import showing
from raybox.app.screens.game.puzzle_rules import first_meeting
from raybox.app.screens.game.state import Dealing, GameState
from raybox.app.screens.sender_name import answer_name_prompt
from raybox.app.ui.blocks import actions, button, copy, note, question, text
from raybox.boards import plain_code
from raybox.errors import InputError
from raybox.game import Game, Slot, begin
from raybox.game.copies import taken_back
from raybox.game.endings import game_from
from raybox.game.standing import with_standing_noted
from raybox.messages import say, sentences
from raybox.modes.ladder import Ladder
from raybox.modes.retired import Retired
from raybox.modes.shared import Shared, shared_slot
from raybox.puzzles import Dealt
from raybox.saves.profile import EARLIER_GAMES
from raybox.work import ready


def update(state: GameState, intent: Intent, world: World) -> Update[GameState] | None:
    """The app holds taps back until there is a game, so before that only news arrives."""
    game = state.game
    match intent["do"]:
        case "open":
            return _arrive(state, world)
        case "wake":
            return _roll_over(state, world) or _catch_up(state, world)
        case "new" if isinstance(state.mode, Retired):
            return Update(state, go=Ladder.name)
        case "new" if game:
            return _replace_game(state, game, Dealing.new(state.slot, world), world)
        case "take_back":
            return _take_back(state, intent["name"], world)
    if game is None:
        return None
    is_for_the_board = intent["do"] not in ("dismiss", "tool", "scoring")
    if is_for_the_board and (rolled := _roll_over(state, world)):
        words = say(
            "The date has changed, so here is today’s board. That tap was left out.",
            id="date_changed",
        )
        return rolled._replace(note=note(words, "warning"))
    after = (
        medals.warning(state, game, intent, world)
        or _play(state, game, intent, world)
        or _on_game(state, game, intent, world)
    )
    if after and is_for_the_board and world.board_in_view not in (None, plain_code(game.board)):
        raise InputError(
            say(
                "the board changed before that tap arrived, so it was left out",
                id="board_changed",
            )
        )
    return medals.heeded(after, intent, world) if after and state.is_warned else after


def _on_game(
    state: GameState, game: Game, intent: Intent, world: World
) -> Update[GameState] | None:
    """Taps that only a game in a slot takes."""
    match intent["do"]:
        case "give_up":
            sure = button(say("Show the answer"), "reveal")
            streak = say("This board will earn no streak day.") if state.mode.has_streak else None
            can_repeat = state.mode.is_fixed(state.slot) and state.mode.keeps_records
            later = say("A later try wins silver at best.") if can_repeat else None
            later = ranked.GIVING_UP_COSTS if ranked.is_ranked(state, world) else later
            dialog = question(
                say("Give up?"),
                sentences(say("This ends the game.", id="ends_game"), streak, later),
                say("Keep playing"),
                sure,
            )
            return Update(state, dialog=dialog)
        case "again":
            same = task(ready, Dealt(game.puzzle, game.proof))
            return _replace_game(state, game, Dealing(same, game.puzzle, world.random), world)
        case "scoring":
            return Update(state, dialog=medals.behind_the_seal(state, game, world))
        case "export":
            return _export(state, game)
    if game.is_over:
        return answer_name_prompt(
            state,
            intent,
            world,
            lambda own: result.sender(state, game, world._replace(profile=own)),
        )
    return None


def _arrive(state: GameState, world: World) -> Update[GameState]:
    """Remember the slot that has come on screen."""
    slot, now = state.slot, world.now
    # Tomorrow's visit should land on tomorrow's board.
    route = str(slot._replace(day=None)) if slot.day == now.day else state.route
    profile = world.with_setting("route", route)
    if state.mode.has_picker:
        profile = profile.with_setting(slot.mode, slot.variant, now.seconds)
    if isinstance(state.mode, Shared) and profile.has_built(board := state.mode.puzzle(slot).board):
        profile = profile.with_answer_known(board)  # It can be sent from here too.
    left = world.profile.games(slot)[:1] if isinstance(state.play, Dealing) else []
    offer = _offer_to_take_back(left[0]) if left and state.mode.keeps_records else None
    is_first = isinstance(state.play, Dealing) and not (left or state.play.result)
    rules = first_meeting(slot, state.play.puzzle, profile) if is_first else None
    return Update(state._replace(was_todays=slot.day == now.day), profile, note=offer, dialog=rules)


def _offer_to_take_back(game: Game) -> Note | None:
    back = button(say("Take it back"), {"do": "take_back", "name": game.id})
    return note(say("This replaced a game in play."), "plain", back) if game.is_in_play else None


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
    return _arrive(state, world)._replace(
        events=[{"event": "replaced"}], speech=say("Today’s board")
    )


def _catch_up(state: GameState, world: World) -> Update[GameState]:
    """Take up a board that has been dealt, what another tab has stored, and a proof."""
    if isinstance(state.play, Dealing):
        dealt = world.findings.of(state.play.task)
        if isinstance(dealt, InputError):
            return Update(state, becomes=cannot_open(state.route, dealt))
        if dealt and not state.mode.is_trusted and dealt.puzzle != state.play.puzzle:
            return _in_own_slot(state, shared_slot(dealt.puzzle), world)
        return _begin(state, state.play, dealt, world) if dealt else Update(state)
    if games := world.profile.games(state.slot):
        # Stay with this game, unless nothing was done in it and another tab has begun one.
        same = _as_stored(state.play, games)
        state = showing(state, same if same.is_begun else games[0], world)
    return playing.woken(state, world)


def _in_own_slot(state: GameState, slot: Slot, world: World) -> Update[GameState]:
    """A code turned out to be part of another puzzle's, so that puzzle is played in its slot."""
    state = GameState(slot, str(slot), Dealing.new(slot, world), state.counter)
    if saved := world.profile.games(slot):
        state = showing(state, saved[0], world)
    return _arrive(state, world)


def _as_stored(game: Game, stored: list[Game]) -> Game:
    """The latest form of `game` in its slot. A finished game stays with its own ending."""
    copies = [own for own in stored if own.id == game.id]
    if game.is_over:
        copies = [own for own in copies if own.moves == game.moves]
    return copies[0] if copies else game


def _begin(state: GameState, dealing: Dealing, dealt: Dealt, world: World) -> Update[GameState]:
    now = world.now
    if dealing.result:
        with suppress(InputError):  # A record that fits no game leaves the board to be played anew.
            return Update(showing(state, game_from(dealing.result, dealt.proof), world))
    is_replay = not state.mode.keeps_records
    game = Game(
        dealing.random[:10], state.slot, *dealt, now, now.seconds, is_replay, goal=dealing.goal
    )
    stands = world.profile.standing_in(begin(game))
    game = begin(
        game._replace(replay=stands.is_replay, saw_answer=stands.saw_answer), dealing.moves
    )
    if not dealing.is_saved:
        return Update(showing(state, game, world))
    after, left = _keeping(state, game, world), world.profile.games(state.slot)
    kept = {own.id for own in (after.profile or world.profile).games(state.slot)}
    if state.mode.keeps_records and any(own.is_in_play and own.id not in kept for own in left):
        words = say(
            "Only {earlier_games} earlier games are kept here, so the oldest has gone.",
            earlier_games=EARLIER_GAMES,
            id="oldest_game_gone",
        )
        offer = _offer_to_take_back(left[0])
        return after._replace(note=note(words, "warning", *(offer["links"] if offer else ())))
    return after


def _keeping(state: GameState, game: Game, world: World) -> Update[GameState]:
    profile = world.profile.with_game(game, world.now.seconds)
    return Update(showing(state, _as_stored(game, profile.games(game.slot)), world), profile)


def _play(state: GameState, game: Game, intent: Intent, world: World) -> Update[GameState] | None:
    noted = with_standing_noted(game, world.profile.standing_in(game))
    after = playing.update(state, noted, intent, world)
    if after and intent["do"] == "fire" and game.goal:
        after = after._replace(note=None)  # The line of words says how the task stands.
    if after is None or (moved := after.state.game) is None or moved is game:
        return after
    if game.slot.day:
        moved = moved._replace(started=days.start_of(game, world.now))
    kept = _keeping(after.state, moved, world)
    return after._replace(state=kept.state, profile=kept.profile)


def _replace_game(
    state: GameState, game: Game, dealing: Dealing, world: World
) -> Update[GameState]:
    count = state.counter.following(game.board.size, (), world.findings)
    is_todays = state.slot.day == world.now.day
    state = GameState(state.slot, state.route, dealing, count, state.tool, was_todays=is_todays)
    return Update(state, events=[{"event": "replaced"}], note=_offer_to_take_back(game))


def _take_back(state: GameState, game_id: str, world: World) -> Update[GameState]:
    games = world.profile.games(state.slot)
    for game in games:
        if game.id == game_id and not game.is_over:
            taken = with_standing_noted(taken_back(game, games), world.profile.standing_in(game))
            return _keeping(state, taken, world)._replace(
                events=[{"event": "replaced"}],
                note=note(say("You are back in that game. The other one is kept.")),
            )
    return Update(state)


def _export(state: GameState, game: Game) -> Update[GameState]:
    from raybox.formats.tatham import game_id  # Its hashing is slow to import.

    exported = game_id(game.board)
    about = text(say("Black Box in Simon Tatham’s Portable Puzzle Collection opens this ID."))
    copier = actions(copy(say("Copy ID"), exported))
    return Update(
        state, dialog={"title": say("Game ID"), "blocks": [about, text(exported, "code"), copier]}
    )
