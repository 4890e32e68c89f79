"""How the duel pages look. Until a table is open, it shows only names, scores and verdicts."""

from collections.abc import Sequence

from raybox.app.analysis.judging import Entrant, entrant, own_entrant, own_place, places
from raybox.app.protocol.blocks import Action, Block, Section, Sender, Text, Welcome
from raybox.app.protocol.blocks import Table as TableBlock
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.chores import judged
from raybox.app.runtime.screen import World
from raybox.app.screens.duel import pasting
from raybox.app.screens.duel.comparison import ray_by_ray, side_by_side
from raybox.app.screens.duel.state import Duel, compared_run, counts_rays, listing
from raybox.app.screens.kinds import screen_of
from raybox.app.ui import blocks
from raybox.app.ui.blocks import actions, button, field, form, link, screen_view, section, text
from raybox.app.ui.boards import board_view
from raybox.app.ui.challenges import challenger, is_newcomer
from raybox.app.ui.clock import time_sentence
from raybox.app.ui.matches import match_tile
from raybox.app.ui.pager import list_page
from raybox.app.ui.sharing import (
    board_title,
    outcome,
    own_name,
    result_sender,
    shown_name,
    table_route,
    with_name_prompt,
)
from raybox.app.ui.thumbnails import unplayed
from raybox.app.ui.tiles import place_tile, tiles
from raybox.duels.links import link_of
from raybox.duels.runs import Run
from raybox.duels.tables import Listing, Table, table_of
from raybox.game import Slot
from raybox.game.play import SAW_ANSWER
from raybox.messages import Phrase, Words, listed, plural, say, sentences, some_of
from raybox.modes import MODES
from raybox.modes.shared import Shared
from raybox.names import LONGEST_NAME
from raybox.pasted.sources import MOST_BYTES
from raybox.puzzles import Unit, WrongCheck
from raybox.saves import Profile
from raybox.text.scores import ENDINGS, STAR_NOTE, UNITS, remarks_on, starred, verdict_name

_TRUST = say(
    "Links rest on trust. Scores are worked out from the moves, but nothing shows who made "
    "them, or whether they had seen the answer."
)
_NAMED = 3
FRIENDS = "friends"


def view(state: Duel, world: World) -> ScreenView:
    """The whole screen."""
    if state.contest is None:
        return _all_tables(state, world)
    table = table_of(world.profile, state.contest)
    other = compared_run(state, table)
    route = link_of(state.linked) if state.linked else table_route(state.contest.slot)
    delete = button(say("Delete this table"), {"do": "discard", "name": str(table.slot)})
    others = actions(link(say("Friends"), FRIENDS), delete if table.others else None)
    if not table.is_open:
        hid = button(say("I hid this board"), "give_up") if table.slot.mode == Shared.name else None
        details = section(
            say("Details"),
            text(_rules(table.slot, world.profile)),
            _ranking(table, _entries(table, world)) if len(table.others) > 1 else None,
            actions(hid),
            *pasting.card(state)["blocks"],
            text(_TRUST, "quiet"),
            None if is_newcomer(world.profile) else others,
            style="folded",
        )
        title = "" if is_newcomer(world.profile) else say("Challenge", id="duel")
        return screen_view(route, title, _report(state), _invitation(table, other, world), details)
    sides = [own_entrant(table.own, world)] if table.own else []
    sides += [entrant(other, table, world)] if other else []
    is_own = _is_own(table, world)
    return screen_view(
        route,
        say("Replies") if is_own else say("Challenge", id="duel"),
        _report(state),
        _standing(table, sides, is_own, world),
        side_by_side(sides) if other else None,
        ray_by_ray(sides, world) if other and counts_rays(table.puzzle) else None,
        pasting.card(state),
        text(_TRUST, "quiet"),
        others,
        subtitle=board_title(table.slot, world.profile),
    )


def _is_own(table: Table, world: World) -> bool:
    """Whether the owner made the puzzle, and has no ranked result on it."""
    is_unranked = table.own is None or SAW_ANSWER in table.own.flags
    return is_unranked and world.profile.has_built(table.puzzle.board)


def _report(state: Duel) -> Text | None:
    return text(state.report, "status") if state.report else None


def _invitation(table: Table, other: Run | None, world: World) -> Welcome:
    """The closed box, who challenges the player, and one button."""
    rules, told = table.puzzle.rules, [screen_of(table.puzzle).invitation(table.puzzle)]
    if other:
        who, record, _, time = entrant(other, table, world)
        told += filter(None, (outcome(who, record, rules), time_sentence(time)))
        if helps := remarks_on(record):
            told.append(say("With help: {names}.", names=listed(helps)))
    return {
        "type": "welcome",
        "name": challenger(other) if other else say("Your turn"),
        "text": sentences(*told),
        "board": board_view(table.puzzle.board.box),
        "start": link(say("Take the challenge"), str(table.slot), id="take_turn", style="primary"),
    }


def _rules(slot: Slot, profile: Profile) -> Phrase:
    mode = MODES[slot.mode]
    rules = mode.rules_of(slot)
    ranking = {
        Unit.SLIPS: say("A first try wins; then no hint; then fewer tries."),
        Unit.TRIES: say("No hint wins; then fewer tries."),
        Unit.PROBES: say("A proof beats a guess; then no lens or hint; then fewer rays."),
        Unit.POINTS: say("A proof beats a guess; then no lens or hint; then fewer points."),
    }
    return sentences(
        say("{board}.", board=board_title(slot, profile)),
        ranking[rules.unit],
        say("Time breaks a tie.") if mode.is_timed(slot) else None,
        say("You get one check.") if rules.wrong_check is WrongCheck.ENDS_THE_GAME else None,
        None if rules.allows("hint") else say("There is no count, lens or hint."),
    )


def reply(table: Table, world: World) -> Sender | None:
    """Sends the owner's result, under the rules that it was played by."""
    if table.own is None:
        return None
    label, own = say("Send your result"), judged(table.own, world)
    return result_sender(label, table.slot, own, world.profile, style="primary")


def _is_fair(table: Table) -> bool:
    return table.own is not None and table.own.puzzle == table.puzzle


def _standing(table: Table, sides: list[Entrant], is_own: bool, world: World) -> Section:
    """The owner's place, the ranking, and the ways to answer."""
    sends = reply(table, world)
    make = link(say("Make a puzzle"), "workshop/new")
    if is_own:
        make = link(say("Back to the workshop"), "workshop")
    has_replayed = table.others and len(world.profile.endings_on(table.puzzle.board)) > 1
    first = say("Your first try on this board is the one that counts.")
    entries = _entries(table, world)
    everyone = [side for _, side in entries]
    has_stars = any(side.record.flags and side.record.is_solved for side in everyone)
    return section(
        say("Result"),
        text(_headline(table, sides, everyone, is_own), "lead"),
        _ranking(table, entries) if table.others else None,
        text(STAR_NOTE, "quiet") if has_stars and table.others else None,
        text(first, "quiet") if has_replayed else None,
        actions(with_name_prompt(sends, world.profile) if sends else None, make),
    )


def _headline(table: Table, sides: list[Entrant], everyone: list[Entrant], is_own: bool) -> Phrase:
    if not table.others:
        return say("No friend’s result is here yet.", id="no_friends_yet")
    if not (table.own and sides[0].is_ranked):
        return sentences(
            outcome(sides[-1].name, sides[-1].record, table.puzzle.rules),
            say("You made this puzzle, so you are not ranked.", id="hider_not_ranked")
            if is_own
            else say("You knew the answer, so you are not ranked.", id="hider_not_ranked"),
        )
    if not _is_fair(table):
        return say("You played this board by other rules, so the scores do not compare.")
    return own_place(sides[0], everyone[1:])


def _entries(table: Table, world: World) -> list[tuple[Words | Action, Entrant]]:
    """Each result, with what names it in the ranking. The owner's comes first, if it is ranked."""
    entries: list[tuple[Words | Action, Entrant]] = [
        (link(shown_name(run), link_of(run)), entrant(run, table, world)) for run in table.others
    ]
    if table.own and _is_fair(table) and (own := own_entrant(table.own, world)).is_ranked:
        entries.insert(0, (own.name, own))
    return entries


def _ranking(table: Table, entries: list[tuple[Words | Action, Entrant]]) -> TableBlock:
    has_times = any(side.time for _, side in entries)

    def row(place: int, who: Words | Action, side: Entrant) -> list[Words | Action]:
        record = side.record
        if not record.is_solved:
            return [str(place), who, "–", ENDINGS[record.status]]
        how = (side.time or "–") if has_times else verdict_name(record) or ENDINGS["solved"]
        return [str(place), who, starred(record), how]

    ranked = [entry for entry in entries if entry[1].is_ranked]
    placed = zip(places([side for _, side in ranked]), ranked, strict=True)
    in_order = sorted(placed, key=lambda own: (own[0], not own[1][1].seconds))
    rows = [row(place, *entry) for place, entry in in_order]
    rows += (["–", who, "–", say("Knew the answer")] for who, own in entries if not own.is_ranked)
    rows += (["–", shown_name(run), "–", say("Played again")] for run in table.repeats)
    unit = UNITS[table.puzzle.rules.unit]
    head: list[Words] = ["#", say("Player"), unit, say("Time") if has_times else say("Result")]
    return blocks.table(say("Results for this board", id="ranking"), head, rows)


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
        shown = _page_of(tables, state.page, world.profile) if tables else _how_to_start()
    save_file = section(
        say("From Simon Tatham’s Black Box"),
        text(say("Paste a game ID, a random seed or a web link above, or pick a save file.")),
        blocks.file_picker("save", say("Open a save file"), MOST_BYTES),
        style="folded",
    )
    return screen_view(
        FRIENDS,
        say("Friends"),
        _report(state),
        tiles([match_tile(world.profile)], "hero"),
        pasting.card(state),
        section(say("Challenges"), *shown),
        _naming(world),
        save_file,
    )


def _how_to_start() -> list[Block]:
    how = say(
        "Finish any game and tap Share. A friend plays the same board, and sends their result back."
    )
    start = link(say("Play the daily"), "daily"), link(say("Make a puzzle"), "workshop/new")
    return [text(how), actions(*start)]


def _page_of(tables: Sequence[Listing], page: int, profile: Profile) -> list[Block]:
    shown, pages = list_page(tables, page)
    boards = [
        place_tile(
            board_title(slots[0], profile),
            table_route(slots[0]),
            some_of([shown_name(own.run) for own in arrivals], _NAMED),
            unplayed(MODES[slots[0].mode].size(slots[0])),
            plural("{count} result", "{count} results", len(arrivals), id="results"),
        )
        for slots, arrivals in shown
    ]
    return [tiles(boards, "rows"), pages]
