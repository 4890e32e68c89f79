"""How a finished game looks: the open box, the verdict, and what to do next."""

from raybox.app.analysis.judging import entrant, own_entrant, own_place
from raybox.app.protocol.blocks import Action, Fact, Section, Sender
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import ResultCard
from raybox.app.runtime.chores import judged
from raybox.app.runtime.screen import World
from raybox.app.screens.game import goals, ranked
from raybox.app.screens.game.cards import shares_another_result, way_to_workshop
from raybox.app.screens.game.state import GameState
from raybox.app.screens.kinds import screen_of
from raybox.app.ui.blocks import button, fact, link, section, share, text
from raybox.app.ui.boards import flag_all, opened_view
from raybox.app.ui.clock import time_taken
from raybox.app.ui.sharing import result_sender, table_route, with_name_prompt
from raybox.boards import code_of
from raybox.duels.runs import duel_slot
from raybox.duels.tables import Table
from raybox.game import Game, Record
from raybox.game.records import CANNOT_TELL
from raybox.messages import Phrase, listed, plural, say, sentences
from raybox.modes.cases import Cases
from raybox.modes.ladder import Ladder, route_for, wish_in
from raybox.modes.shared import Shared
from raybox.rules import Layout
from raybox.text.scores import AID_NAMES, MEDALS, UNITS, chance_phrase, score_phrase, shown_score

_TITLES = {"lost": say("Not this time"), "revealed": say("The answer")}


def open_box(game: Game, accepted: Layout = frozenset()) -> BoardView:
    """The atoms, the marks beside them, and each fired ray's true path.

    A mark is not shown as wrong if it is in `accepted`, a look-alike that the game is scored by.
    """
    layout, guess = game.answer, game.marked("atom")
    elsewhere = flag_all(guess - layout, "look-alike" if game.status == "solved" else "wrong")
    elsewhere |= flag_all(guess & accepted - layout, "look-alike")
    cells = elsewhere | flag_all(layout - guess, "missed")
    return opened_view(game.puzzle, layout, game.rays, dict.fromkeys(guess, "atom"), cells)


def card(state: GameState, game: Game, world: World) -> ResultCard:
    """The medal, the figures and the reason, each said once, in the place of the tools."""
    record = judged(world.profile.record_of(game), world)
    review = link(say("Review", id="review"), f"review/{record.name}")
    steps = link(say("How to solve it"), f"steps/game/{record.name}")
    first, last = _ways_on(state, game, world)
    is_solved = game.status == "solved"
    words = _of_a_win(state, game, record) if is_solved else _of_a_loss(game, world)
    closing = "" if isinstance(state.mode, Cases) else state.mode.closing(state.slot)
    of_rank = ranked.rank_sentence(record, world)
    if closing or of_rank:
        is_explained = record.medal == "gold" or (of_rank and not record.is_over_par)
        words = sentences(closing, None if is_explained else words, of_rank)
    if table := state.friends_table(world):
        words = sentences(_against_friends(table, world), words)
        steps = link(say("Compare"), table_route(table.slot), id="compare")
    if goal := game.goal:
        words, last = (
            sentences(goals.verdict(goal, game, world), words),
            _as_main(goals.way_back(goal)),
        )
    figures = _figures(state, game, record, world) if is_solved else []
    return {
        "status": game.status,
        "verdict": record.verdict if screen_of(game.puzzle).has_proof else None,
        "medal": record.medal,
        "title": MEDALS[record.medal or "none"] if is_solved else _TITLES[game.status],
        "figures": [*figures, *filter(None, [ranked.rank_fact(record, world)])],
        "text": words,
        "actions": [first, review, steps, last],
    }


def _figures(state: GameState, game: Game, record: Record, world: World) -> list[Fact]:
    figures = [fact("score", UNITS[game.rules.unit], shown_score(game.score, game.rules.unit))]
    if par := record.par or state.par:
        figures.append({**fact("par", say("Par"), par), "par": par})
    if time := time_taken(world.profile, record):
        figures.append(fact("time", say("Time"), time))
    if state.mode.has_streak and (days := world.profile.streak(state.mode.name, world.now).current):
        figures.append(fact("streak", say("Streak"), days))
    return figures


def _of_a_loss(game: Game, world: World) -> Phrase:
    guess, layout = game.marked("atom"), game.board.layout
    if not game.puzzle.kind.hides_a_layout:
        words = sentences(say("You gave up."), screen_of(game.puzzle).after_giving_up(game))
    elif game.status == "revealed":
        names = listed(game.board.box.cell_names(layout))
        words = say("You gave up. The box held {names}.", names=names)
    elif game.proof != "unique":  # A look-alike may be nearer.
        words = say("That is not the answer, so this result is not saved.")
    else:
        words = plural(
            "{count} atom misplaced, so this result is not saved.",
            "{count} atoms misplaced, so this result is not saved.",
            len(guess - layout),
            id="lost_unsaved",
        )
    has_solved = world.profile.standing_in(game).won
    return sentences(words, say("You solved this board in another game.") if has_solved else None)


def _of_a_win(state: GameState, game: Game, record: Record) -> Phrase:
    """Why the medal is what it is."""
    told: list[Phrase] = []
    if record.medal == "gold":
        clean = say("A first try, with no help.", id="clean")
        told.append(
            say("Within par, at the first try and with no help.", id="clean")
            if record.par
            else clean
        )
    elif game.wrong_checks and game.rules.counts_tries:
        told.append(say("Gold is for a first try."))
    elif game.wrong_checks:
        told.append(
            say("A wrong check costs the medal.")
            if game.rules.rays_are_given
            else plural(
                "{count} wrong check, so no medal.",
                "{count} wrong checks, so no medal.",
                game.wrong_checks,
                id="wrong_checks",
            )
        )
    elif record.odds == CANNOT_TELL:
        told.append(say("The count cannot tell if it was certain."))
    elif record.verdict == "guessed" and not game.saw_answer and (odds := record.known_odds):
        told.append(say("Your chance was {odds}.", odds=chance_phrase(odds), id="your_chance"))
    if record.is_over_par and record.verdict == "proven":
        over = score_phrase(record.score - record.par, game.rules.unit)
        told.append(say("That is {score} over par.", score=over, id="over_par"))
    if not state.mode.keeps_records:
        told.append(say("Practice leaves no record.", id="practice_note"))
    elif game.saw_answer:
        told.append(say("You had seen the answer.", id="seen_answer"))
    elif record.is_replay:
        told.append(say("You had seen this board before.", id="replay"))
    if used := [name for letter, name in AID_NAMES.items() if letter in game.aids]:
        told.append(say("You had help: {names}.", names=listed(used), id="aids_used"))
    if game.marked("atom") != game.answer:
        told.append(
            say("Your layout gives the same rays, so it is right too.", id="yours_look_alike")
        )
    return sentences(*told)


def explanation(state: GameState) -> Section | None:
    """What makes a case tick. That is too long for its result, where a puzzle says it."""
    closing = state.mode.closing(state.slot) if isinstance(state.mode, Cases) else ""
    return section(say("What makes it tick"), text(closing)) if closing else None


def sender(state: GameState, game: Game, world: World) -> Sender:
    """The Share button. It sends the first result, or just the board if no duel is possible."""
    slot = duel_slot(state.slot, game.puzzle)
    if slot and (first := world.profile.standing_in(game).first):
        return result_sender(say("Share"), slot, judged(first, world), world.profile, style="icon")
    words = say("Raybox, {size}. Can you find the atoms?", size=game.board.size.words)
    return share(say("Share"), words, f"play/{code_of(game.board)}", style="icon")


def _ways_on(state: GameState, game: Game, world: World) -> tuple[Action, Action]:
    """The first button and the main one. On a board that a friend sent, that is the reply."""
    profile, sends = world.profile, sender(state, game, world)
    onward: Action = button(say("New game"), "new")
    if after := state.mode.after(state.slot, profile, world.now.day):
        if isinstance(state.mode, Ladder):
            after = after._replace(route=route_for(wish_in(state.route)))
        onward = link(*after, id="onward")
    if way_back := way_to_workshop(state, world):
        onward = {**way_back, "label": say("Back to the workshop")}
    if duel_slot(state.slot, game.puzzle) is None:
        return sends, _as_main(onward)
    is_earlier = shares_another_result(game, profile.standing_in(game))
    label = say("Send first result") if is_earlier else say("Send your reply")
    reply = with_name_prompt({**sends, "label": label, "style": "primary"}, profile)
    if state.friends_table(world) or (
        isinstance(state.mode, Shared) and not profile.has_built(game.board)
    ):
        if after and not way_back:  # Beside the reply, there is room for just one word.
            onward["label"] = say("Next", id="next")
        return onward, reply
    return with_name_prompt(sends, profile), _as_main(onward)


def _against_friends(table: Table, world: World) -> Phrase | None:
    if not (table.own and table.own.puzzle == table.puzzle):
        return None
    own = own_entrant(table.own, world)
    return (
        own_place(own, [entrant(run, table, world) for run in table.others])
        if own.is_ranked
        else None
    )


def _as_main(action: Action) -> Action:
    main = action.copy()
    main["style"] = "primary"
    return main
