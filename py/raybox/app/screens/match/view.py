"""How each phase of a match looks. From the curtain to the check, no view holds the layout."""

from raybox.app.protocol.blocks import Action, Block, Section, Table
from raybox.app.protocol.views import ScreenView, Stage
from raybox.app.runtime.screen import World
from raybox.app.screens.game import cards
from raybox.app.screens.game.result import open_box
from raybox.app.screens.game.state import GameState
from raybox.app.screens.game.view import game_facts, playing_stage, wrong_rays
from raybox.app.screens.match import terms
from raybox.app.screens.match.state import MatchState
from raybox.app.ui.blocks import (
    actions,
    busy_note,
    button,
    facts,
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
from raybox.text.numbers import listed, plural, ray_phrase
from raybox.text.scores import score_phrase


def view(state: MatchState, world: World) -> ScreenView:
    """The phase that the match has come to, and any other match that is in play."""
    if state.match is None:
        return terms.view(state.terms, world)
    page = _phase(state, state.match, world)
    others = [
        button(
            f"{standing(own)} · {own.terms.size.phrase} · {round_phrase(own)}",
            {"do": "take_back", "name": own.id},
        )
        for own in open_matches(world.profile)
        if not own.is_over and own.id != state.match.id
    ]
    if others:
        about = text("Tap one to take it up. This match is kept.", "quiet")
        page["blocks"].append(section("Other matches", about, actions(*others)))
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
    page = _page(match, f"{_seeker(match)} seeks", shown, _this_match(match))
    if game.is_over:
        page["game"] = game_facts(game, state.turn_id)
    return page


def _seeker(match: Match) -> str:
    return names(match)[match.seeker]


def _hider(match: Match) -> str:
    return names(match)[1 - match.seeker]


def _page(match: Match, title: str, shown: Stage, *blocks: Block) -> ScreenView:
    return screen_view(ROUTE, title, *blocks, subtitle=round_phrase(match), stage=shown)


def _scoreboard(match: Match) -> Table:
    scores = [match.score(turn) for turn in range(match.turns)]
    cells = ["–" if score is None else str(score) for score in scores]
    rows = [[str(turn // 2 + 1), *cells[turn : turn + 2]] for turn in range(0, match.turns, 2)]
    return table("Scores", ["Round", *names(match)], [*rows, ["Total", *map(str, match.totals)]])


def _this_match(match: Match, give_up: Action | None = None) -> Section:
    ways_out = actions(give_up, button("Abandon match", "abandon"))
    return section("This match", _scoreboard(match), text(terms.RULES, "quiet"), ways_out)


def _dealing(match: Match) -> ScreenView:
    size = match.terms.size
    shown = stage(board_view(size.box), title_meter(size.phrase), busy_note("Raybox is hiding…"))
    return _page(match, f"{_hider(match)} hides", shown, _this_match(match))


def _hiding(state: MatchState, match: Match, world: World) -> ScreenView:
    size, proof = match.terms.size, world.findings.of(state.proof)
    if state.proof is None:
        words = note(f"Tap cells to place {size.atoms_phrase}.")
    elif proof is None:
        words = busy_note("Looking for look-alikes…")
    elif proof == "unique":
        words = note("This layout has no look-alike. Once hidden, it cannot be changed.", "good")
    else:
        has = "has" if proof == "look-alikes" else "may have"
        words = note(
            f"This layout {has} a look-alike, which no ray tells apart. It counts as right.",
            "warning",
        )
    remark = "Raybox sees only its rays’ results"
    meter = title_meter(
        f"{len(state.placed)} of {size.atoms_phrase}",
        remark if match.terms.is_solo else f"{_seeker(match)}, look away",
    )
    buttons = actions(
        button("Clear", "clear", disabled=not state.placed),
        button("Hide them", "hide", style="primary", disabled=state.proof is None),
        style="fill",
    )
    shown = stage(board_view(size.box, atoms=state.placed), meter, words, buttons)
    return _page(match, f"{_hider(match)} hides", shown, _this_match(match))


def _curtain(match: Match) -> ScreenView:
    card = section(
        f"Pass the device to {_seeker(match)}",
        text(f"{_hider(match)} has hidden {match.terms.size.atoms_phrase}."),
        actions(button("Start seeking", "seek", style="primary"), style="fill"),
    )
    return screen_view(ROUTE, "Hand over", card, _this_match(match), subtitle=round_phrase(match))


def _seeking(
    state: MatchState, match: Match, seeking: GameState, game: Game, world: World
) -> ScreenView:
    shown = playing_stage(seeking, game, world)
    if not seeking.has_count:
        shown["meter"] = title_meter("No aids", standing(match))
    rays = cards.rays_fired(game, wrong_rays(seeking, game))
    this_match = _this_match(match, button("Give up", "give_up"))
    page = _page(match, f"{_seeker(match)} seeks", shown, rays, this_match)
    page["game"] = game_facts(game, state.turn_id, seeking.tool)
    return page


def _watching(state: MatchState, match: Match, game: Game) -> Stage:
    box, layout = game.board.box, game.board.layout
    paths = paths_through(box, layout, game.rays[:-1], "faint")
    paths += paths_through(box, layout, game.rays[-1:])
    last = f"{ray_phrase(box, game.rays[-1])}." if game.rays else "Raybox cannot see your atoms."
    has_answer = "C" in state.planned
    words = f"{last} Raybox is ready to answer." if has_answer else last
    next_move = button(
        "See its answer" if has_answer else "Next ray", {"do": "step", "by": 1}, style="primary"
    )
    return stage(
        board_view(box, game.rays, atoms=layout, paths=paths),
        title_meter(f"{score_phrase(game.score, game.scoring.unit)} so far", standing(match)),
        note(words) if state.planned else busy_note(words),
        actions(next_move, style="fill"),
    )


def _result(match: Match, game: Game) -> Stage:
    wrong = misplaced(game)
    if game.status == "revealed":
        title, words = "The answer", "Giving up counts every atom as misplaced."
    elif wrong:
        title, words = "Not quite", plural(wrong, "{} atom misplaced.", "{} atoms misplaced.")
        if (nearest := nearest_answer(game)) != game.board.layout:
            right = listed(game.board.box.cell_names(nearest - game.board.layout))
            words += f" A look-alike has {right}, so that counts as right."
    elif game.marked("atom") == game.board.layout:
        title, words = "Solved!", f"{_seeker(match)} found every atom."
    else:
        title, words = "Solved!", "The answer is a look-alike, which counts as right."
    onward = "Final score" if match.turn + 1 == match.turns else "Swap roles"
    figures = {"For rays": game.score, "Penalty": MISPLACED_COST * wrong, "Points": points(game)}
    shown = stage(
        open_box(game, nearest_answer(game)), title_meter(_lead(match), standing(match)), None
    )
    shown["result"] = {
        "status": game.status,
        "verdict": None,
        "title": title,
        "figures": facts(figures)["items"],
        "text": words,
        "actions": [button(onward, "go_on", style="primary")],
    }
    return shown


def _lead(match: Match) -> str:
    """Totals compare only once both players have sought equally often."""
    if match.seeker == 0:
        return "Half-way through the round"
    leader = _leader(match)
    if leader and match.turn + 1 == match.turns:
        return f"{leader} wins"
    return f"{leader} is ahead" if leader else "A tie"


def _leader(match: Match) -> str | None:
    first, second = match.totals
    return None if first == second else names(match)[0 if first < second else 1]


def _end(match: Match, is_last: bool) -> ScreenView:
    winner, (low, high) = _leader(match), sorted(match.totals)
    if winner:
        words = plural(high - low, "By {} point.", "By {} points.")
    else:
        words = plural(low, "{} point each.", "{} points each.")
    label = "New match" if is_last else "Next match"
    again = button(label, {"do": "discard", "name": match.id}, style="primary")
    card = section(
        f"{winner} wins" if winner else "It is a tie",
        text(words),
        _scoreboard(match),
        actions(link("Done", "today"), again, style="fill"),
    )
    return screen_view(ROUTE, "Final score", card, subtitle=match.terms.size.phrase)
