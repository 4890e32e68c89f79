"""How each phase of a match looks. From the curtain to the check, no view holds the layout."""

from raybox.app.protocol.blocks import Block, Section, Table
from raybox.app.protocol.views import ScreenView, Stage
from raybox.app.runtime.screen import World
from raybox.app.screens.game import cards
from raybox.app.screens.game.hinting import below_the_hint
from raybox.app.screens.game.result import open_box
from raybox.app.screens.game.state import GameState
from raybox.app.screens.game.view import game_facts, playing_stage
from raybox.app.screens.match import terms
from raybox.app.screens.match.state import MatchState
from raybox.app.ui.blocks import (
    actions,
    busy_note,
    button,
    fact,
    link,
    note,
    screen_view,
    section,
    table,
    text,
    title_meter,
)
from raybox.app.ui.boards import board_view, paths_through, stage
from raybox.app.ui.matches import ROUTE, names, round_phrase, standing
from raybox.game import Game
from raybox.matches.keeping import open_matches
from raybox.matches.match import MISPLACED_COST, Match, misplaced, nearest_answer, points
from raybox.messages import Phrase, Words, joined, listed, plural, say, sentences
from raybox.text.rays import ray_sentence
from raybox.text.scores import score_phrase


def view(state: MatchState, world: World) -> ScreenView:
    """The phase that the match has come to, and any other match that is in play."""
    if state.match is None:
        return terms.view(state.terms, world)
    page = _phase(state, state.match, world)
    others = [
        button(
            joined(" · ", standing(own), own.terms.size.words, round_phrase(own)),
            {"do": "take_back", "name": own.id},
        )
        for own in open_matches(world.profile)
        if not own.is_over and own.id != state.match.id
    ]
    if others:
        about = text(say("Tap one to take it up. This match is kept."), "quiet")
        page["blocks"].append(section(say("Other matches"), about, actions(*others)))
    return page


def _phase(state: MatchState, match: Match, world: World) -> ScreenView:
    game = state.game
    if match.is_over:
        return _end(match, is_last=len(open_matches(world.profile)) == 1)
    if game is None:
        return _dealing(match) if state.phase == "dealing" else _hiding(state, match, world)
    if state.seeking:
        return _seeking(state, match, state.seeking, game, world)
    if state.phase == "curtain":
        return _curtain(match)
    shown = _result(match, game) if game.is_over else _watching(state, match, game)
    page = _page(match, say("{seeker} seeks", seeker=_seeker(match), id="seeks"), shown)
    if game.is_over:
        page["game"] = game_facts(game, state.turn_id)
    return page


def _seeker(match: Match) -> str:
    return names(match)[match.seeker]


def _hider(match: Match) -> str:
    return names(match)[1 - match.seeker]


def _page(match: Match, title: Words, shown: Stage, *blocks: Block | None) -> ScreenView:
    blocks = (*blocks, _this_match(match))
    return screen_view(ROUTE, title, *blocks, subtitle=round_phrase(match), stage=shown)


def _scoreboard(match: Match) -> Table:
    scores = [match.score(turn) for turn in range(match.turns)]
    cells = ["–" if score is None else str(score) for score in scores]
    rows = [[str(turn // 2 + 1), *cells[turn : turn + 2]] for turn in range(0, match.turns, 2)]
    return table(
        say("Scores"),
        [say("Round"), *names(match)],
        [*rows, [say("Total"), *map(str, match.totals)]],
    )


def _this_match(match: Match) -> Section:
    ways_out = actions(button(say("Abandon match"), "abandon"))
    return section(say("This match"), _scoreboard(match), text(terms.RULES, "quiet"), ways_out)


def _dealing(match: Match) -> ScreenView:
    size = match.terms.size
    shown = stage(
        board_view(size.box), title_meter(size.words), busy_note(say("Raybox is hiding…"))
    )
    return _page(match, say("{hider} hides", hider=_hider(match), id="hides"), shown)


def _hiding(state: MatchState, match: Match, world: World) -> ScreenView:
    size, proof = match.terms.size, world.findings.of(state.proof)
    if state.proof is None:
        words = note(say("Tap cells to place {atoms}.", atoms=size.atoms_words))
    elif proof is None:
        words = busy_note(say("Looking for look-alikes…"))
    elif proof == "unique":
        words = note(
            say(
                "This layout has no look-alike. Once hidden, it cannot be changed.",
                id="no_look_alike",
            ),
            "good",
        )
    elif proof == "look-alikes":
        words = note(
            say(
                "This layout has a look-alike, which no ray tells apart. It counts as right.",
                id="hidden_look_alike",
            ),
            "warning",
        )
    else:
        words = note(
            say("This layout may have a look-alike, which no ray tells apart. It counts as right."),
            "warning",
        )
    remark = say("Raybox sees only its rays’ results")
    meter = title_meter(
        say("{placed} of {atoms}", placed=len(state.placed), atoms=size.atoms_words),
        remark if match.terms.is_solo else say("{seeker}, look away", seeker=_seeker(match)),
    )
    buttons = actions(
        button(say("Clear"), "clear", disabled=not state.placed),
        button(say("Hide them"), "hide", style="primary", disabled=state.proof is None),
        style="fill",
    )
    shown = stage(board_view(size.box, atoms=state.placed), meter, words, buttons)
    return _page(match, say("{hider} hides", hider=_hider(match), id="hides"), shown)


def _curtain(match: Match) -> ScreenView:
    card = section(
        say("Pass the device to {seeker}", seeker=_seeker(match), id="pass_device"),
        text(
            say(
                "{hider} has hidden {atoms}.",
                hider=_hider(match),
                atoms=match.terms.size.atoms_words,
            )
        ),
        actions(button(say("Start seeking"), "seek", style="primary"), style="fill"),
    )
    return screen_view(
        ROUTE,
        say("Hand over", id="hand_over"),
        card,
        _this_match(match),
        subtitle=round_phrase(match),
    )


def _seeking(
    state: MatchState, match: Match, seeking: GameState, game: Game, world: World
) -> ScreenView:
    shown = playing_stage(seeking, game, world)
    if not seeking.has_count:
        shown["meter"] = title_meter(say("No help"), standing(match))
    page = _page(
        match,
        say("{seeker} seeks", seeker=_seeker(match), id="seeks"),
        shown,
        below_the_hint(seeking, shown["board"], world),
    )
    page["corner"] = [cards.GIVE_UP]
    page["game"] = game_facts(game, state.turn_id, seeking.tool)
    return page


def _watching(state: MatchState, match: Match, game: Game) -> Stage:
    box, layout = game.board.box, game.board.layout
    paths = paths_through(box, layout, game.rays[:-1], "faint")
    paths += paths_through(box, layout, game.rays[-1:])
    last = ray_sentence(box, game.rays[-1]) if game.rays else say("Raybox cannot see your atoms.")
    has_answer = "C" in state.planned
    words = sentences(last, say("Raybox is ready to answer.")) if has_answer else last
    next_move = button(
        say("See its answer") if has_answer else say("Next ray"),
        {"do": "step", "by": 1},
        style="primary",
    )
    return stage(
        board_view(box, game.rays, atoms=layout, paths=paths),
        title_meter(
            say("{score} so far", score=score_phrase(game.score, game.rules.unit)),
            standing(match),
        ),
        note(words) if state.planned else busy_note(words),
        actions(next_move, style="fill"),
    )


def _result(match: Match, game: Game) -> Stage:
    wrong = misplaced(game)
    if game.status == "revealed":
        title, words = say("The answer"), say("Giving up counts every atom as misplaced.")
    elif wrong:
        title, words = (
            say("Not quite"),
            plural("{count} atom misplaced.", "{count} atoms misplaced.", wrong),
        )
        if (nearest := nearest_answer(game)) != game.board.layout:
            cells = listed(game.board.box.cell_names(nearest - game.board.layout))
            words = sentences(
                words, say("A look-alike has {cells}, so that counts as right.", cells=cells)
            )
    elif game.marked("atom") == game.board.layout:
        title, words = say("Solved!"), say("{seeker} found every atom.", seeker=_seeker(match))
    else:
        title, words = say("Solved!"), say("The answer is a look-alike, which counts as right.")
    onward = say("Final score") if match.turn + 1 == match.turns else say("Swap roles")
    figures = [
        fact("rays", say("For rays"), game.score),
        fact("penalty", say("Penalty"), MISPLACED_COST * wrong),
        fact("score", say("Points"), points(game)),
    ]
    shown = stage(
        open_box(game, nearest_answer(game)), title_meter(_lead(match), standing(match)), None
    )
    shown["result"] = {
        "status": game.status,
        "verdict": None,
        "medal": None,
        "title": title,
        "figures": figures,
        "text": words,
        "actions": [button(onward, "go_on", style="primary")],
    }
    return shown


def _lead(match: Match) -> Phrase:
    """Totals compare only once both players have sought equally often."""
    if match.seeker == 0:
        return say("Half-way through the round")
    leader = _leader(match)
    if (winner := leader) and match.turn + 1 == match.turns:
        return say("{winner} wins", winner=winner, id="wins")
    return (
        say("{leader} is ahead", leader=leader, id="ahead")
        if leader
        else say("A tie", id="tie_title")
    )


def _leader(match: Match) -> str | None:
    first, second = match.totals
    return None if first == second else names(match)[0 if first < second else 1]


def _end(match: Match, is_last: bool) -> ScreenView:
    winner, (low, high) = _leader(match), sorted(match.totals)
    if winner:
        words = plural("By {count} point.", "By {count} points.", high - low, id="wins_by")
    else:
        words = plural("{count} point each.", "{count} points each.", low)
    label = say("New match") if is_last else say("Next match")
    again = button(label, {"do": "discard", "name": match.id}, style="primary")
    card = section(
        say("{winner} wins", winner=winner, id="wins") if winner else say("It is a tie", id="tie"),
        text(words),
        _scoreboard(match),
        actions(link(say("Done"), "today"), again, style="fill"),
    )
    return screen_view(ROUTE, say("Final score"), card, subtitle=match.terms.size.words)
