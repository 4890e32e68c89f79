"""The cards below a game's board: the ways to other games on it, and to share it."""

from raybox.app.protocol.blocks import Action, Link, Section
from raybox.app.runtime.screen import World
from raybox.app.screens.game.days import link_to_today
from raybox.app.screens.game.medals import PROOFS
from raybox.app.screens.game.puzzle_rules import rules_of
from raybox.app.screens.game.state import GameState
from raybox.app.screens.kinds import has_ray_review
from raybox.app.ui.blocks import actions, button, copy, link, page_button, section, text
from raybox.app.ui.thumbnails import as_it_stands
from raybox.boards import code_of
from raybox.boards.codes import grouped
from raybox.duels.runs import duel_slot
from raybox.game import Game, Record, Stamp
from raybox.game.standing import Standing
from raybox.kinds.codes import puzzle_code
from raybox.messages import Words, dated, joined, plural, say, sentences
from raybox.modes.shared import Shared, printed_route, shared_slot

GIVE_UP = button(say("Give up"), "give_up", icon="flag")


def ways_out(state: GameState) -> list[Action]:
    """The header's buttons for leaving a game in play: new game or restart, and give up."""
    mode = state.mode
    if not mode.is_fixed(state.slot):
        return [button(say("New game"), "new", icon="new"), GIVE_UP]
    if mode.restart_label:
        return [button(mode.restart_label, "again", icon="again"), GIVE_UP]
    return [GIVE_UP]


def way_to_workshop(state: GameState, world: World) -> Link | None:
    """The way back, for a maker who is trying their own puzzle."""
    is_trial = state.mode.name == Shared.name and world.way_back.startswith("workshop")
    return link(say("Workshop"), world.way_back, id="workshop", icon="left") if is_trial else None


def this_game(
    state: GameState, game: Game, stands: Standing, streak_sentence: Words, world: World
) -> Section | None:
    """What is unusual about the game, and the ways to other games on its board. Often nothing."""
    mode, slot = state.mode, state.slot
    earlier = [
        own
        for own in (world.profile.games(slot) if state.game else ())
        if own.is_in_play and (game.is_over or own.id != game.id)
    ]
    told = [streak_sentence] if streak_sentence else []
    # That a board has one answer goes without saying, unless that was kept secret during play.
    is_news = game.is_over if mode.hides_proof(slot) else game.proof != "unique"
    if is_news and game.puzzle.kind.hides_a_layout:
        told.append(PROOFS[game.proof])
    if mode.keeps_records and shares_another_result(game, stands):
        told.append(say("Sharing sends your first result on this board.", id="shares_first"))
    has_rule = not game.is_over and any(rules_of(game.puzzle))
    can_repeat = game.is_over and (mode.is_fixed(slot) or mode.restart_label)
    ways = actions(
        button(say("Play again"), "again") if can_repeat else None,
        button(say("Show the rule"), "rule") if has_rule else None,
        link(say("Change it in the workshop"), f"workshop/game/{game.id}")
        if game.is_over
        else None,
        *(_take_back(own, world) for own in earlier),
        link_to_today(state, world),
    )
    words = text(sentences(*told), "quiet") if told else None
    return section(say("This game"), words, ways) if words or ways["items"] else None


def _take_back(game: Game, world: World) -> Action:
    """A picture of how it stands, and when it was left, tell one earlier game from another."""
    label = plural(
        "Take back game with {count} ray",
        "Take back game with {count} rays",
        len(game.rays),
        id="take_back_game",
    )
    marked = plural("{count} atom marked", "{count} atoms marked", len(game.marked("atom")))
    hours, minutes = divmod((game.touched // 60 + world.now.zone) % (24 * 60), 60)
    left = dated(Stamp(game.touched, world.now.zone).day, "short day")
    about = joined(" · ", marked, joined(" ", left, f"{hours}:{minutes:02}"))
    return button(
        label, {"do": "take_back", "name": game.id}, about=about, picture=as_it_stands(game)
    )


def shares_another_result(game: Game, stands: Standing) -> bool:
    """Whether Share sends an earlier result than that of `game`."""
    return bool(game.is_over and stands.first and stands.first.ending != Record.of(game, 0).ending)


def this_board(state: GameState, game: Game) -> Section:
    """The board's code, link and game ID, folded away until they are wanted."""
    puzzle, board = game.puzzle, game.board
    code = code_of(board) if puzzle.is_bare else grouped(puzzle_code(puzzle))
    # A game ID holds only a layout, and its length tells how many atoms there are.
    can_export = (game.is_over or len(board.atoms) == 1) and board.atoms[0] < board.box.area
    can_export &= has_ray_review(puzzle)
    route = printed_route(duel_slot(state.slot, puzzle) or shared_slot(puzzle))
    return section(
        say("Share this board", id="share_board"),
        text(
            say(
                "A friend gets the same board, without your rays or marks. A link keeps the rules."
            ),
            "quiet",
        ),
        text(code, "code"),
        actions(
            copy(say("Copy code"), code),
            copy(say("Copy link", id="copy_link"), route=route),
            button(say("Export game ID"), "export") if can_export else None,
            page_button(say("Print"), "print"),
        ),
        style="folded",
    )
