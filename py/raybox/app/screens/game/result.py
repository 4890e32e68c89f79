"""How a finished game looks: the open box, the verdict, and what to do next."""

from raybox.app.protocol.blocks import Action, Fact, Section, Sender
from raybox.app.protocol.boards import BoardView
from raybox.app.protocol.views import ResultCard
from raybox.app.runtime.chores import judged
from raybox.app.runtime.screen import World
from raybox.app.screens.game.state import GameState
from raybox.app.ui.blocks import actions, button, facts, link, section, share, text
from raybox.app.ui.boards import board_view, flag_all, paths_through
from raybox.app.ui.clock import time_taken
from raybox.app.ui.sharing import challenge, table_route
from raybox.boards import code_of
from raybox.coach import Par
from raybox.duels.runs import duel_slot
from raybox.duels.tables import Contest, arrivals_in
from raybox.game import Game, Record, Tally, streak
from raybox.game.records import CANNOT_TELL
from raybox.rules import Layout
from raybox.text.numbers import listed, plural
from raybox.text.scores import AID_NAMES, UNITS, chance_phrase, par_figure, score_phrase

_LOOK_ALIKE = "A look-alike has other atoms, but the same result at every port."
_PAR = "Par is what the best rays cost to prove this very board."
_TITLES = {"solved": "Solved!", "lost": "Not this time", "revealed": "The answer"}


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
    if taken := time_taken(world.profile, record):
        summary += f" Time: {taken}."
    if game.status == "lost" and game.proof != "unique":  # A look-alike may be nearer.
        words = "That is not the answer, so this result is not saved."
    elif game.status == "lost":
        words = plural(
            len(guess - layout),
            "{} atom misplaced, so this result is not saved.",
            "{} atoms misplaced, so this result is not saved.",
        )
    elif game.status == "revealed":
        words = f"You gave up. The box held {listed(game.board.box.cell_names(layout))}."
    elif guess != layout:
        words = f"{summary} Yours is a look-alike."
    else:
        words = summary
    if game.status != "solved" and Tally.of(world.profile.endings_on(game.board)).solved:
        words += " You solved this board in another game."
    review = link("Review", f"review/{record.name}")
    steps = link("How to solve it", f"steps/game/{record.name}")
    return {
        "status": game.status,
        "verdict": record.verdict,
        "title": _TITLES[game.status],
        "figures": _figures(state, game, record, world) if game.status == "solved" else [],
        "text": words,
        "actions": [_share(state, game, record, world), review, steps, _onward(state, game, world)],
    }


def _figures(state: GameState, game: Game, record: Record, world: World) -> list[Fact]:
    figures: dict[str, object] = {UNITS[game.scoring.unit].heading: game.score}
    if record.verdict == "proven" and game.scoring.has_par:
        figures["Par"] = par_figure(world.findings.of(state.par))
    if state.mode.has_streak:
        days = streak(world.profile.records(state.mode.name), world.now).current
        figures |= {"Streak": days} if days else {}
    return facts(figures)["items"]


def _summary(state: GameState, game: Game, record: Record, par: Par | None) -> str:
    """Par is the score of a proof, so only a proof is measured against it."""
    score, is_proven = score_phrase(game.score, game.scoring.unit), record.verdict == "proven"
    sentences = [_against_par(score, game.score, par if is_proven else None)]
    if game.wrong_checks:
        sentences.append(plural(game.wrong_checks, "{} wrong check.", "{} wrong checks."))
    elif game.saw_answer and state.mode.keeps_records:
        sentences.append("You had seen the answer.")
    elif record.odds == CANNOT_TELL:
        sentences.append("The count cannot tell if it was certain.")
    elif not is_proven and (odds := record.known_odds):
        sentences.append(f"Your chance was {chance_phrase(odds)}.")
    if not state.mode.keeps_records:
        return " ".join([*sentences, "Practice leaves no record."])
    if record.is_replay:
        sentences.append("A replay.")
    if aids := [name for letter, name in AID_NAMES.items() if letter in game.aids]:
        sentences.append(f"Aids used: {listed(aids)}.")
    if is_proven and not record.flags:
        sentences.append("A clean first try.")
    return " ".join(sentences)


def _against_par(score: str, points: int, par: Par | None) -> str:
    if par is None:
        return f"{score}."
    name = "par" if par.exact else "estimated par"
    if points > par.score:
        return f"{score}, {points - par.score} over {name}."
    if points < par.score:
        return f"{score}, {par.score - points} under {name}."
    return f"{score}, level with {name}."


def explanation(state: GameState) -> Section | None:
    """What makes the board tick, if its mode can say."""
    closing = state.mode.closing(state.slot)
    return section("What makes it tick", text(closing)) if closing else None


def details(state: GameState, game: Game, world: World) -> Section:
    """The figures."""
    mode = state.mode
    figures: dict[str, object] = {UNITS[game.scoring.unit].heading: game.score}
    if game.scoring.has_par:
        figures["Par"] = par_figure(world.findings.of(state.par))
        figures["Wrong checks"] = game.wrong_checks
    records, remark = world.profile.records(mode.name), ""
    if mode.has_streak:
        figures["Day streak"] = streak(records, world.now).current
    elif mode.keeps_records:
        top = Tally.of(judged(own, world) for own in records if own.slot == game.slot).best
        figures["Your best"] = top.score if top else "–"
        remark = _about_best(top, judged(world.profile.record_of(game), world)) if top else ""
    filed_under = mode.name if mode.keeps_records else game.scoring.name
    stats = link("Statistics", f"stats/{filed_under}", icon="chart")
    is_look_alike = game.status == "solved" and game.marked("atom") != game.board.layout
    notes = game.scoring.has_par and _PAR, remark, is_look_alike and _LOOK_ALIKE
    remarks = (text(words, "quiet") for words in notes if words)
    slot = duel_slot(state.slot, game.board, game.scoring)
    duel = link("Duel a friend", table_route(slot), icon="share") if slot else None
    return section("Result", facts(figures), *remarks, actions(stats, duel))


def _about_best(top: Record, own: Record) -> str:
    """Why the best game is not this one, where that needs saying; or else what kind it is."""
    if own.is_solved and own.is_replay and not top.is_replay:
        return "A replay cannot be your best, since you had seen the board before."
    if not own.is_solved or own.score >= top.score:
        return f"Your best was {top.verdict}." if top.verdict else ""
    if own.odds is None:
        return ""
    if top.verdict == own.verdict:
        return "Your best passes over this game, since it had an aid."
    if own.verdict == "guessed":
        return "Your best passes over this game, since it was a guess."
    return "Your best passes over this game, since a proof ranks first."


def _share(state: GameState, game: Game, record: Record, world: World) -> Sender:
    """A game that cannot be a duel sends only its board."""
    if slot := duel_slot(state.slot, game.board, game.scoring):
        return challenge("Share", slot, record, world.profile, style="icon")
    words = f"Raybox, {game.board.size.phrase}. Can you find the atoms?"
    return share("Share", words, f"play/{code_of(game.board)}", style="icon")


def _onward(state: GameState, game: Game, world: World) -> Action:
    slot = duel_slot(state.slot, game.board, game.scoring)
    if (
        slot
        and state.mode.is_fixed(state.slot)
        and arrivals_in(world.profile, Contest(slot, game.board))
    ):
        return link("Compare", table_route(slot), style="primary")
    if onward := state.mode.after(state.slot, world.profile, world.now.day):
        return link(*onward, style="primary")
    return button("New game", "new", style="primary")
