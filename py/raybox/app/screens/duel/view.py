"""How the duel pages look. Until a table is open, it shows only names, scores and verdicts."""

from raybox.app import blocks
from raybox.app.blocks import actions, button, field, form, link, screen_view, section, text
from raybox.app.challenges import (
    NAMELESS,
    board_title,
    challenge,
    outcome,
    own_name,
    shown_name,
    table_route,
)
from raybox.app.chores import judged
from raybox.app.protocol.blocks import Action, Section
from raybox.app.protocol.views import ScreenView
from raybox.app.scores import STAR_NOTE, UNITS, remarks_on, starred, verdict_name
from raybox.app.screen import World
from raybox.app.screens.duel.comparison import ENDINGS, Side, ray_by_ray, side_by_side
from raybox.app.screens.duel.state import Duel, rival
from raybox.app.tiles import place_tile, tiles
from raybox.game import Record, Slot, Unit, WrongCheck
from raybox.modes import MODES
from raybox.modes.duel_links import LONGEST_NAME, PAGE, link_of
from raybox.modes.runs import Run, duel_slot, replayed, scoring_at
from raybox.modes.shared import Shared
from raybox.phrases import listed, plural
from raybox.saves.duels import Table, table_at, tables

_TRUST = (
    "Links rest on trust. Scores are worked out from the moves, but nothing shows who made them, "
    "or whether they had seen the answer."
)
_NAMED = 3


def view(state: Duel, world: World) -> ScreenView:
    """The whole screen."""
    if state.slot is None:
        return _all_tables(state, world)
    table = table_at(world.profile, state.slot)
    other = rival(state, table)
    sides = [("You", judged(table.own, world))] if table.own else []
    sides += [(shown_name(other), judged(replayed(other), world))] if other else []
    compares = table.is_open and other is not None
    naming = _naming(world) if table.own or not table.is_open else None
    return screen_view(
        link_of(state.linked) if state.linked else table_route(state.slot),
        "Duel",
        _standing(table, sides, world) if table.is_open else _your_turn(state.slot, sides),
        None if own_name(world) else naming,
        side_by_side(sides) if compares else None,
        ray_by_ray(sides, world) if compares and scoring_at(state.slot).can_fire else None,
        _ranking(table, world) if len(table.others) > 1 else None,
        _pasting(state),
        naming if own_name(world) else None,
        actions(link("All duels", PAGE)),
        subtitle=board_title(state.slot),
    )


def _your_turn(slot: Slot, sides: list[Side]) -> Section:
    scoring, words, helps = scoring_at(slot), "Your turn.", []
    for who, record in sides:
        words = f"{outcome(who, record, scoring)} Your turn."
        helps = remarks_on(record)
    return section(
        "A challenge",
        text(words, "lead"),
        text(f"With help: {listed(helps)}.") if helps else None,
        text(_rules(slot)),
        actions(
            link("Take your turn", str(slot), style="primary"),
            button("I hid this board", "give_up") if slot.mode == Shared.name else None,
        ),
        text("Their run stays hidden until you finish.", "quiet") if sides else None,
    )


def _rules(slot: Slot) -> str:
    scoring = scoring_at(slot)
    sentences = [f"Find {MODES[slot.mode].size(slot).atoms_phrase}."]
    if scoring.unit is Unit.SLIPS:
        sentences.append("The rays are already fired, and each wrong check is a slip.")
    else:
        sentences.append(f"A proof beats a guess, and then fewer {UNITS[scoring.unit].many} win.")
    if scoring.wrong_check is WrongCheck.ENDS_THE_GAME:
        sentences.append("You get one check.")
    if not MODES[slot.mode].allows_aids(slot):
        sentences.append("Aids are off.")
    return " ".join(sentences)


def _has_same_rules(record: Record, slot: Slot) -> bool:
    own, asked = ((scoring_at(s)[1:], MODES[s.mode].allows_aids(s)) for s in (record.slot, slot))
    return own == asked


def _standing(table: Table, sides: list[Side], world: World) -> Section:
    """Who is ahead, and the ways to answer."""
    scoring, reply = scoring_at(table.slot), None
    if table.own:
        own = sides[0][1]
        is_fair = _has_same_rules(own, table.slot)
        slot = table.slot if is_fair else duel_slot(own.slot, own.board, scoring_at(own.slot))
        label = "Send your reply" if table.others else "Send your result"
        reply = challenge(label, slot, own, world, style="primary") if slot else None
    if not table.others:
        words = "No friend’s result is here yet."
    elif not table.own:
        who, record = sides[0]
        words = outcome(who, record, scoring)
    elif not is_fair:
        words = "You played this board by other rules, so the scores do not compare."
    else:
        words = _winner(*sides)
    hide = link("Hide a board in return" if table.others else "Hide a board", "sandbox/hide")
    return section("Result", text(words, "lead"), actions(reply, hide))


def _place(record: Record) -> tuple[int, ...]:
    """Lower is better."""
    return (0, *record.rank) if record.is_solved else (1,)


def _winner(own: Side, other: Side) -> str:
    if any(record.is_solved and record.odds is None for _, record in (own, other)):
        return "Checking both runs…"
    them = "a friend" if other[0] == NAMELESS else other[0]
    if _place(own[1]) == _place(other[1]):
        if own[1].is_solved:
            return f"A draw with {them}."
        return f"The box beat both you and {them}."
    won, lost = sorted((own[1], other[1]), key=_place)
    words = f"You beat {them}" if won is own[1] else f"{other[0]} beat you"
    if not lost.is_solved:
        return f"{words}."
    if lost.is_replay != won.is_replay:
        return f"{words}: a first try beats a replay."
    if (won.verdict, lost.verdict) == ("proven", "guessed") and won.score >= lost.score:
        return f"{words}: a proof beats a guess."
    if lost.flags and not won.flags and won.score >= lost.score:
        return f"{words}, by using no aids."
    return f"{words}, {won.score} to {lost.score}."


def _ranking(table: Table, world: World) -> Section:
    entries: list[tuple[str | Action, Record]] = [
        (link(shown_name(run), link_of(run)), judged(replayed(run), world)) for run in table.others
    ]
    if table.own and _has_same_rules(table.own, table.slot):
        entries.insert(0, ("You", judged(table.own, world)))
    entries.sort(key=lambda entry: _place(entry[1]))
    places = [_place(record) for _, record in entries]
    rows = [
        [
            str(places.index(place) + 1),
            who,
            starred(record.score, record) if record.is_solved else "–",
            verdict_name(record) or ENDINGS[record.status],
        ]
        for (who, record), place in zip(entries, places, strict=True)
    ]
    head = ["#", "Player", UNITS[scoring_at(table.slot).unit].heading, "Verdict"]
    has_stars = any(record.flags and record.is_solved for _, record in entries)
    return section(
        "Everyone",
        blocks.table("Results for this board", head, rows),
        text(STAR_NOTE, "quiet") if has_stars else None,
    )


def _pasting(state: Duel) -> Section:
    chat = field("text", "Paste links, or a whole chat", "lines")
    return section(
        "Add results",
        form("results", "Add them", chat, version=state.pastes),
        text(state.report) if state.report else None,
        text(_TRUST, "quiet"),
    )


def _naming(world: World) -> Section:
    name = own_name(world)
    about = "It goes with each result that you share." if name else "Optional: friends will see it."
    label = f"Name, up to {LONGEST_NAME} characters"
    return section(
        "Your name",
        form("signature", "Save name", field("name", label, "short", name), version=name),
        text(about, "quiet"),
    )


def _all_tables(state: Duel, world: World) -> ScreenView:
    boards = [
        place_tile(
            board_title(rivals[0].run.slot),
            table_route(rivals[0].run.slot),
            _players([run for run, _ in rivals]),
            "share",
            plural(len(rivals), "{} result", "{} results"),
        )
        for rivals in tables(world.profile)
    ]
    how = "Finish any game and tap Share. A friend plays the same board, and sends their run back."
    start = actions(
        link("Play the daily", "daily", style="primary"), link("Hide a board", "sandbox/hide")
    )
    return screen_view(
        PAGE,
        "Duels",
        tiles(boards, "rows") if boards else section("Start a duel", text(how), start),
        _pasting(state),
        _naming(world),
    )


def _players(runs: list[Run]) -> str:
    more = [f"{len(runs) - _NAMED} more"] if len(runs) > _NAMED else []
    return listed([*map(shown_name, runs[:_NAMED]), *more])
