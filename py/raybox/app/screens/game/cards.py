"""The cards below a game's board: its rays, its rules, and the ways to share it."""

from raybox.app.protocol.blocks import Action, Link, Section
from raybox.app.runtime.screen import World
from raybox.app.screens.game.days import link_to_today
from raybox.app.screens.game.puzzle_rules import rules_of
from raybox.app.screens.game.state import GameState
from raybox.app.screens.game.tracing import explained
from raybox.app.screens.kinds import has_ray_review, screen_of
from raybox.app.ui.blocks import actions, button, copy, link, page_button, section, text
from raybox.app.ui.boards import RayRows, ray_list
from raybox.boards import code_of
from raybox.boards.codes import grouped
from raybox.duels.runs import duel_slot
from raybox.game import Game, Record
from raybox.game.standing import Standing
from raybox.kinds.codes import puzzle_code
from raybox.messages import Words, plural, say, sentences
from raybox.modes.shared import Shared, printed_route, shared_slot
from raybox.rules import Ray

GIVE_UP = button(say("Give up"), "give_up", icon="flag")

_PROOFS = {
    "unique": say("This board has exactly one answer.", id="one_answer"),
    "look-alikes": say(
        "This board has look-alikes: other layouts with the same results. Any of them wins.",
        id="board_look_alikes",
    ),
    "unknown": say("This board is too large to prove unique. A look-alike counts as solved."),
}


def rays_fired(game: Game, wrong: list[Ray]) -> Section | None:
    """Each ray and its cost. Those in `wrong` disagree with the marks, and those that agree are
    ticked off."""
    if not game.rays:
        return None
    box, rules = game.board.box, game.rules
    builder, rows = RayRows(box, game.rays), []
    agreeing = [] if game.is_over else explained(game)
    for ray in game.rays:
        if ray == game.doubted:
            remark: Words = say("called false")
        elif ray in wrong:
            remark = say("disagrees")
        elif rules.has_par:
            remark = say("free") if ray.port in game.free else f"+{rules.costs.of(*ray)}"
        else:
            remark = ""
        is_ticked = ray.port in game.ticked or ray in agreeing
        rows.append(builder.row(ray, note=remark, ticked=is_ticked))
    return section(say("Rays"), ray_list(rows))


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
) -> Section:
    """How the game is scored, what is proven of its board, and the ways to other games on it."""
    mode, slot = state.mode, state.slot
    can_repeat = game.is_over and (mode.is_fixed(slot) or mode.restart_label)
    earlier = [
        own
        for own in world.profile.games(slot)
        if own.is_in_play and (game.is_over or own.id != game.id)
    ]
    take_back = [
        button(
            plural(
                "Take back game with {count} ray",
                "Take back game with {count} rays",
                len(own.rays),
                id="take_back_game",
            ),
            {"do": "take_back", "name": own.id},
        )
        for own in earlier
        if state.game
    ]
    own_rules = [] if game.is_over else [rule.sentence for rule in rules_of(game.puzzle)]
    told: list[Words] = []
    if not game.is_over:
        told += [*own_rules, *screen_of(game.puzzle).scoring(game.rules)]
    if state.par:
        told.append(say("Par is a good score here, and no medal depends on it."))
    if game.wrong_checks and not (game.is_over or game.rules.counts_tries):
        told.append(
            plural(
                "So far: {count} wrong check.",
                "So far: {count} wrong checks.",
                game.wrong_checks,
                id="wrong_checks_so_far",
            )
        )
    if not (mode.keeps_records or game.is_over):
        told.append(say("Practice leaves no record.", id="practice_note"))
    elif stands.is_replay and not game.is_over:
        told.append(say("You have seen this board before, so this is a replay.", id="seen_before"))
    elif mode.keeps_records and shares_another_result(game, stands):
        told.append(say("Sharing sends your first result on this board.", id="shares_first"))
    if streak_sentence:
        told.append(streak_sentence)
    if (
        state.game
        and game.puzzle.kind.hides_a_layout
        and (game.is_over or not mode.hides_proof(slot))
    ):
        told.append(_PROOFS[game.proof])
    return section(
        say("This game"),
        text(sentences(*told), "quiet"),
        actions(
            button(say("Play again"), "again") if can_repeat else None,
            button(say("Show the rule"), "rule") if own_rules else None,
            link(say("Change it in the workshop"), f"workshop/game/{game.id}")
            if game.is_over
            else None,
            *take_back,
            link_to_today(state, world),
        ),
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
