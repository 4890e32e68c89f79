"""How a finished game looks: the open box, the verdict, and what to do next."""

from raybox.app.protocol.blocks import Action, Fact, Section, Sender
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import ResultCard
from raybox.app.runtime.chores import judged
from raybox.app.runtime.screen import World
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import actions, button, fact, facts, link, section, share, text
from raybox.app.ui.boards import board_view, flag_all, paths_through
from raybox.app.ui.clock import time_sentence, time_taken
from raybox.app.ui.sharing import challenge, table_route
from raybox.boards import code_of
from raybox.coach import Par
from raybox.duels.runs import duel_slot
from raybox.duels.tables import Contest, arrivals_in
from raybox.game import Game, Record, Tally, streak
from raybox.game.records import CANNOT_TELL
from raybox.messages import Phrase, Words, listed, plural, say, sentences
from raybox.rules import Layout
from raybox.text.scores import AID_NAMES, UNITS, chance_phrase, par_figure, score_phrase

_LOOK_ALIKE = say("A look-alike has other atoms, but the same result at every port.")
_PAR = say("Par is what the best rays cost to prove this very board.")
_BEST_WAS = {"proven": say("Your best was proven."), "guessed": say("Your best was guessed.")}
_TITLES = {"solved": say("Solved!"), "lost": say("Not this time"), "revealed": say("The answer")}


def open_box(game: Game, accepted: Layout = frozenset()) -> BoardView:
    """The atoms, the marks beside them, and each fired ray's true path.

    A mark is not shown as wrong if it is in `accepted`, a look-alike that the game is scored by.
    """
    box, layout, guess = game.board.box, game.board.layout, game.marked("atom")
    elsewhere = flag_all(guess - layout, "look-alike" if game.status == "solved" else "wrong")
    elsewhere |= flag_all(guess & accepted - layout, "look-alike")
    return board_view(
        box,
        game.rays,
        marks=dict.fromkeys(guess, "atom"),
        atoms=layout,
        paths=paths_through(box, layout, game.rays),
        cells=elsewhere | flag_all(layout - guess, "missed"),
    )


def card(state: GameState, game: Game, world: World) -> ResultCard:
    """The verdict, in the place of the tools."""
    guess, layout = game.marked("atom"), game.board.layout
    record = judged(world.profile.record_of(game), world)
    summary = _summary(state, game, record, world.findings.of(state.par))
    summary = sentences(summary, time_sentence(time_taken(world.profile, record)))
    if game.status == "lost" and game.proof != "unique":  # A look-alike may be nearer.
        words = say("That is not the answer, so this result is not saved.")
    elif game.status == "lost":
        words = plural(
            "{count} atom misplaced, so this result is not saved.",
            "{count} atoms misplaced, so this result is not saved.",
            len(guess - layout),
            id="lost_unsaved",
        )
    elif game.status == "revealed":
        words = say(
            "You gave up. The box held {names}.", names=listed(game.board.box.cell_names(layout))
        )
    elif guess != layout:
        words = sentences(summary, say("Yours is a look-alike.", id="yours_look_alike"))
    else:
        words = summary
    if game.status != "solved" and Tally.of(world.profile.endings_on(game.board)).solved:
        words = sentences(words, say("You solved this board in another game."))
    review = link(say("Review", id="review"), f"review/{record.name}")
    steps = link(say("How to solve it"), f"steps/game/{record.name}")
    return {
        "status": game.status,
        "verdict": record.verdict,
        "title": _TITLES[game.status],
        "figures": _figures(state, game, record, world) if game.status == "solved" else [],
        "text": words,
        "actions": [_share(state, game, record, world), review, steps, _onward(state, game, world)],
    }


def _figures(state: GameState, game: Game, record: Record, world: World) -> list[Fact]:
    figures = [fact("score", UNITS[game.scoring.unit], game.score)]
    if record.verdict == "proven" and game.scoring.has_par:
        figures.append(fact("par", say("Par"), par_figure(world.findings.of(state.par))))
    records = world.profile.records(state.mode.name) if state.mode.has_streak else []
    if days := streak(records, world.now).current:
        figures.append(fact("streak", say("Streak"), days))
    return figures


def _summary(state: GameState, game: Game, record: Record, par: Par | None) -> Phrase:
    """Par is the score of a proof, so only a proof is measured against it."""
    score, is_proven = score_phrase(game.score, game.scoring.unit), record.verdict == "proven"
    told = [_against_par(score, game.score, par if is_proven else None)]
    if game.wrong_checks:
        told.append(
            plural(
                "{count} wrong check.",
                "{count} wrong checks.",
                game.wrong_checks,
                id="wrong_checks",
            )
        )
    elif game.saw_answer and state.mode.keeps_records:
        told.append(say("You had seen the answer.", id="seen_answer"))
    elif record.odds == CANNOT_TELL:
        told.append(say("The count cannot tell if it was certain."))
    elif not is_proven and (odds := record.known_odds):
        told.append(say("Your chance was {odds}.", odds=chance_phrase(odds), id="your_chance"))
    if not state.mode.keeps_records:
        return sentences(*told, say("Practice leaves no record.", id="practice_note"))
    if record.is_replay:
        told.append(say("A replay.", id="replay"))
    if used := [name for letter, name in AID_NAMES.items() if letter in game.aids]:
        aids = listed(used)
        told.append(say("Aids used: {aids}.", aids=aids, id="aids_used"))
    if is_proven and not record.flags:
        told.append(say("A clean first try.", id="clean"))
    return sentences(*told)


def _against_par(score: Phrase, points: int, par: Par | None) -> Phrase:
    if par is None:
        return say("{score}.", score=score)
    by = abs(points - par.score)
    if not by:
        return (
            say("{score}, level with par.", score=score)
            if par.exact
            else say("{score}, level with estimated par.", score=score)
        )
    if points > par.score:
        return (
            say("{score}, {by} over par.", score=score, by=by)
            if par.exact
            else say("{score}, {by} over estimated par.", score=score, by=by)
        )
    return (
        say("{score}, {by} under par.", score=score, by=by)
        if par.exact
        else say("{score}, {by} under estimated par.", score=score, by=by)
    )


def explanation(state: GameState) -> Section | None:
    """What makes the board tick, if its mode can say."""
    closing = state.mode.closing(state.slot)
    return section(say("What makes it tick"), text(closing)) if closing else None


def details(state: GameState, game: Game, world: World) -> Section:
    """The figures."""
    mode = state.mode
    figures = [fact("score", UNITS[game.scoring.unit], game.score)]
    if game.scoring.has_par:
        figures.append(fact("par", say("Par"), par_figure(world.findings.of(state.par))))
        figures.append(fact("wrong_checks", say("Wrong checks"), game.wrong_checks))
    records = world.profile.records(mode.name)
    remark: Words = ""
    if mode.has_streak:
        figures.append(fact("streak", say("Day streak"), streak(records, world.now).current))
    elif mode.keeps_records:
        top = Tally.of(judged(own, world) for own in records if own.slot == game.slot).best
        figures.append(fact("best", say("Your best"), top.score if top else "–"))
        remark = _about_best(top, judged(world.profile.record_of(game), world)) if top else ""
    filed_under = mode.name if mode.keeps_records else game.scoring.name
    stats = link(say("Statistics"), f"stats/{filed_under}", icon="chart")
    is_look_alike = game.status == "solved" and game.marked("atom") != game.board.layout
    notes = game.scoring.has_par and _PAR, remark, is_look_alike and _LOOK_ALIKE
    remarks = (text(words, "quiet") for words in notes if words)
    slot = duel_slot(state.slot, game.board, game.scoring)
    duel = link(say("Duel a friend"), table_route(slot), icon="share") if slot else None
    return section(say("Result"), facts(*figures), *remarks, actions(stats, duel))


def _about_best(top: Record, own: Record) -> Words:
    """Why the best game is not this one, where that needs saying; or else what kind it is."""
    if own.is_solved and own.is_replay and not top.is_replay:
        return say(
            "A replay cannot be your best, since you had seen the board before.",
            id="replay_never_best",
        )
    if not own.is_solved or own.score >= top.score:
        return _BEST_WAS[top.verdict] if top.verdict else ""
    if own.odds is None:
        return ""
    if top.verdict == own.verdict:
        return say("Your best passes over this game, since it had an aid.")
    if own.verdict == "guessed":
        return say("Your best passes over this game, since it was a guess.", id="best_passes_over")
    return say("Your best passes over this game, since a proof ranks first.")


def _share(state: GameState, game: Game, record: Record, world: World) -> Sender:
    """A game that cannot be a duel sends only its board."""
    if slot := duel_slot(state.slot, game.board, game.scoring):
        return challenge(say("Share"), slot, record, world.profile, style="icon")
    words = say("Raybox, {size}. Can you find the atoms?", size=game.board.size.words)
    return share(say("Share"), words, f"play/{code_of(game.board)}", style="icon")


def _onward(state: GameState, game: Game, world: World) -> Action:
    slot = duel_slot(state.slot, game.board, game.scoring)
    if (
        slot
        and state.mode.is_fixed(state.slot)
        and arrivals_in(world.profile, Contest(slot, game.board))
    ):
        return link(say("Compare"), table_route(slot), id="compare", style="primary")
    if onward := state.mode.after(state.slot, world.profile, world.now.day):
        return link(*onward, id="onward", style="primary")
    return button(say("New game"), "new", style="primary")
