"""How the duel pages look. Until a table is open, it shows only names, scores and verdicts."""

from collections.abc import Sequence

from raybox.app.protocol.blocks import Action, Block, Section, Text
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.chores import judged
from raybox.app.runtime.screen import World
from raybox.app.screens.duel.comparison import ray_by_ray, side_by_side
from raybox.app.screens.duel.judging import Entrant, places, winner
from raybox.app.screens.duel.state import Duel, compared_run, listing
from raybox.app.ui import blocks
from raybox.app.ui.blocks import actions, button, field, form, link, screen_view, section, text
from raybox.app.ui.clock import seconds_taken, shown_time, time_sentence
from raybox.app.ui.pager import list_page
from raybox.app.ui.sharing import board_title, challenge, outcome, own_name, shown_name, table_route
from raybox.app.ui.tiles import place_tile, tiles
from raybox.duels.links import PAGE, link_of
from raybox.duels.runs import Run, duel_slot, replayed, rules_at, scoring_at
from raybox.duels.tables import Listing, Table, table_of
from raybox.game import Record, Slot, Unit, WrongCheck
from raybox.messages import Phrase, Words, listed, plural, say, sentences, some_of
from raybox.modes import MODES
from raybox.modes.shared import Shared
from raybox.names import LONGEST_NAME
from raybox.text.scores import ENDINGS, STAR_NOTE, UNITS, remarks_on, starred, verdict_name

_TRUST = say(
    "Links rest on trust. Scores are worked out from the moves, but nothing shows who made "
    "them, or whether they had seen the answer."
)
_NAMED = 3


def view(state: Duel, world: World) -> ScreenView:
    """The whole screen."""
    if state.contest is None:
        return _all_tables(state, world)
    table = table_of(world.profile, state.contest)
    other = compared_run(state, table)
    sides = [_own_side(table.own, world)] if table.own else []
    sides += [_side(other, table, world)] if other else []
    compares = table.is_open and other is not None
    naming = _naming(world) if table.own or not table.is_open else None
    delete = button(say("Delete this table"), {"do": "discard", "name": str(table.slot)})
    return screen_view(
        link_of(state.linked) if state.linked else table_route(state.contest.slot),
        say("Duel", id="duel"),
        _report(state),
        _standing(table, sides, world) if table.is_open else _your_turn(table.slot, sides),
        None if own_name(world.profile) else naming,
        side_by_side(sides) if compares else None,
        ray_by_ray(sides, world) if compares and scoring_at(table.slot).has_par else None,
        _ranking(table, world) if len(table.others) > 1 else None,
        _pasting(state),
        naming if own_name(world.profile) else None,
        actions(link(say("All duels"), PAGE), delete if table.others else None),
        subtitle=board_title(table.slot),
    )


def _own_side(record: Record, world: World) -> Entrant:
    seconds = seconds_taken(world.profile, record)
    return Entrant(say("You"), judged(record, world), seconds, shown_time(world.profile, seconds))


def _side(run: Run, table: Table, world: World) -> Entrant:
    record = judged(replayed(run, table.board), world)
    return Entrant(shown_name(run), record, run.seconds, shown_time(world.profile, run.seconds))


def _report(state: Duel) -> Text | None:
    return text(state.report, "status") if state.report else None


def _your_turn(slot: Slot, sides: list[Entrant]) -> Section:
    scoring, words, helps = scoring_at(slot), say("Your turn."), []
    for who, record, _, time in sides:
        words = sentences(outcome(who, record, scoring), time_sentence(time), words)
        helps = remarks_on(record)
    return section(
        say("A challenge"),
        text(words, "lead"),
        text(say("With help: {names}.", names=listed(helps))) if helps else None,
        text(_rules(slot)),
        actions(
            link(say("Take your turn"), str(slot), id="take_turn", style="primary"),
            button(say("I hid this board"), "give_up") if slot.mode == Shared.name else None,
        ),
        text(say("Their run stays hidden until you finish."), "quiet") if sides else None,
    )


def _rules(slot: Slot) -> Phrase:
    scoring, mode = scoring_at(slot), MODES[slot.mode]
    ranking = {
        Unit.SLIPS: say(
            "The rays are already fired, and each wrong check is a slip. No slip wins; then no "
            "hint; then fewer slips."
        ),
        Unit.PROBES: say("A proof beats a guess; then no lens or hint; then fewer probes."),
        Unit.POINTS: say("A proof beats a guess; then no lens or hint; then fewer points."),
    }
    return sentences(
        say("Find {atoms}.", atoms=mode.size(slot).atoms_words),
        ranking[scoring.unit],
        say("Time breaks a tie.") if mode.is_timed(slot) else None,
        say("You get one check.") if scoring.wrong_check is WrongCheck.ENDS_THE_GAME else None,
        None if scoring.allows("hint") else say("Aids are off."),
    )


def _standing(table: Table, sides: list[Entrant], world: World) -> Section:
    """Who is ahead, and the ways to answer."""
    scoring, reply = scoring_at(table.slot), None
    if table.own:
        own = sides[0].record
        is_fair = rules_at(own.slot) == rules_at(table.slot)
        slot = table.slot if is_fair else duel_slot(own.slot, own.board, scoring_at(own.slot))
        label = say("Send your reply") if table.others else say("Send your result")
        reply = challenge(label, slot, own, world.profile, style="primary") if slot else None
    if not table.others:
        words = say("No friend’s result is here yet.", id="no_friends_yet")
    elif not table.own:
        words = outcome(sides[0].name, sides[0].record, scoring)
    elif not is_fair:
        words = say("You played this board by other rules, so the scores do not compare.")
    else:
        words = winner(*sides)
    hide = link(
        say("Hide a board in return") if table.others else say("Hide a board"), "sandbox/hide"
    )
    has_replayed = table.others and len(world.profile.endings_on(table.board)) > 1
    first = (
        text(say("Your first try on this board is the one that counts.")) if has_replayed else None
    )
    return section(say("Result"), text(words, "lead"), first, actions(reply, hide))


def _ranking(table: Table, world: World) -> Section:
    entries: list[tuple[Words | Action, Entrant]] = [
        (link(shown_name(run), link_of(run)), _side(run, table, world)) for run in table.others
    ]
    if table.own and rules_at(table.own.slot) == rules_at(table.slot):
        entries.insert(0, (say("You"), _own_side(table.own, world)))
    sides = [side for _, side in entries]
    has_times = any(side.time for side in sides)

    def row(place: int, who: Words | Action, side: Entrant) -> list[Words | Action]:
        if not side.record.is_solved:
            return [str(place), who, "–", ENDINGS[side.record.status]]
        how = (side.time or "–") if has_times else verdict_name(side.record) or ENDINGS["solved"]
        return [str(place), who, starred(side.record.score, side.record), how]

    placed = zip(places(sides), entries, strict=True)
    ranked = sorted(placed, key=lambda own: (own[0], not own[1][1].seconds))
    unit = UNITS[scoring_at(table.slot).unit]
    head: list[Words] = ["#", say("Player"), unit, say("Time") if has_times else say("Verdict")]
    has_stars = any(side.record.flags and side.record.is_solved for side in sides)
    return section(
        say("Everyone", id="everyone"),
        blocks.table(
            say("Results for this board", id="ranking"),
            head,
            (row(n, *entry) for n, entry in ranked),
        ),
        text(STAR_NOTE, "quiet") if has_stars else None,
    )


def _pasting(state: Duel) -> Section:
    chat = field("text", say("Paste links, or a whole chat"), "lines")
    return section(
        say("Add results"),
        form("results", say("Add them"), chat, version=state.pastes),
        text(_TRUST, "quiet"),
    )


def _naming(world: World) -> Section:
    name = own_name(world.profile)
    about = (
        say("It goes with each result that you share.", id="name_saved")
        if name
        else say("Optional: friends will see it.")
    )
    label = say("Name, up to {longest_name} characters", longest_name=LONGEST_NAME)
    return section(
        say("Your name"),
        form("signature", say("Save name"), field("name", label, "short", name), version=name),
        text(about, "quiet"),
    )


def _all_tables(state: Duel, world: World) -> ScreenView:
    found = world.findings.of(listing(state, world))
    tables = found if isinstance(found, list) else state.tables
    if tables is None:
        shown: list[Block] = [
            blocks.progress(say("Reading the tables"), found if isinstance(found, float) else None)
        ]
    else:
        shown = _page_of(tables, state.page) if tables else [_how_to_start()]
    return screen_view(PAGE, say("Duels"), _report(state), *shown, _pasting(state), _naming(world))


def _how_to_start() -> Section:
    how = say(
        "Finish any game and tap Share. A friend plays the same board, and sends their run back."
    )
    start = (
        link(say("Play the daily"), "daily", style="primary"),
        link(say("Hide a board"), "sandbox/hide"),
    )
    return section(say("Start a duel"), text(how), actions(*start))


def _page_of(tables: Sequence[Listing], page: int) -> list[Block]:
    shown, pages = list_page(tables, page)
    boards = [
        place_tile(
            board_title(slots[0]),
            table_route(slots[0]),
            some_of([shown_name(own.run) for own in arrivals], _NAMED),
            "share",
            plural("{count} result", "{count} results", len(arrivals), id="results"),
        )
        for slots, arrivals in shown
    ]
    return [tiles(boards, "rows"), pages]
