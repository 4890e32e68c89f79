"""The one box that takes whatever a friend sent: a code, a link, a whole chat or a save file."""

from functools import partial

from raybox.app.protocol.blocks import Section
from raybox.app.protocol.intents import Intent
from raybox.app.runtime.screen import Slow, Update, World
from raybox.app.screens.duel.state import Duel
from raybox.app.screens.game import open_puzzle
from raybox.app.ui.blocks import field, form, section
from raybox.app.ui.forms import file_data
from raybox.app.ui.sharing import board_title
from raybox.duels.gathering import Fate, Gathered, gathering
from raybox.duels.links import is_link
from raybox.messages import Phrase, plural, say, sentences
from raybox.modes import split_route
from raybox.modes.shared import Shared, shared_slot
from raybox.pasted.sources import MOST_BYTES, finding_routes, opening
from raybox.tidying import decode
from raybox.work import Progress, Work, stage_of


def card(state: Duel) -> Section:
    """The box. It is emptied after each paste that adds results."""
    box = field("text", say("Code, link or whole chat"), "line")
    return section(
        say("Open what a friend sent", id="paste_here"),
        form("board", say("Open"), box, version=state.pastes),
    )


def update(state: Duel, intent: Intent, world: World) -> Update[Duel] | None:
    """Read what was typed or picked."""
    if intent["do"] == "submit" and intent["form"] == "board":
        source = intent["fields"].get("text", "")
    elif intent["do"] == "file" and intent["form"] == "save":
        source = decode(file_data(intent, MOST_BYTES))
    else:
        return None
    return Update(state, slow=Slow(say("Reading…"), partial(_opening, state, source, world)))


def _opening(state: Duel, source: str, world: World, progress: Progress) -> Work[Update[Duel]]:
    """Several results are added to their tables, and so is one on a table's own page. Anything
    else is opened."""
    routes = yield from finding_routes(source, stage_of(progress, 0, 2))
    if len(set(routes)) > 1 or (state.contest and routes and is_link(routes[0])):
        now = world.now.seconds
        gathered = yield from gathering(world.profile, routes, now, stage_of(progress, 1, 2))
        puzzles = {contest.puzzle for contest in gathered.contests}
        if not (state.contest and (state.contest.puzzle in puzzles or not puzzles)):
            state = Duel(gathered.contests[0] if len(puzzles) == 1 else None, pastes=state.pastes)
        state = state._replace(report=_report(gathered), pastes=state.pastes + 1, page=0)
        return Update(state, gathered.profile, [{"event": "shown"}])
    name, rest = split_route(routes[0] if routes else "")
    # A code's link is read here, so that a typo in it is reported beside the form.
    if routes and name != Shared.name:
        return Update(state, go=routes[0])
    puzzle, moves = yield from opening(source, stage_of(progress, 1, 2))
    slot = Shared().slot(rest) if routes else shared_slot(puzzle)
    return Update(state, go=open_puzzle(slot, puzzle, moves, world) if moves else str(slot))


def _report(gathered: Gathered) -> Phrase:
    fates = gathered.fates
    told: dict[Fate, Phrase] = {
        "new": plural(
            "{count} new result.", "{count} new results.", fates["new"], id="new_results"
        ),
        "repeated": plural(
            "{count} was a repeat.", "{count} were repeats.", fates["repeated"], id="repeats"
        ),
        "cut": plural(
            "{count} link was cut or damaged.",
            "{count} links were cut or damaged.",
            fates["cut"],
            id="damaged_links",
        ),
        "newer": plural(
            "{count} needs a newer Raybox.",
            "{count} need a newer Raybox.",
            fates["newer"],
            id="needs_newer_raybox",
        ),
        "surplus": plural(
            "There was no room for {count} more.",
            "There was no room for {count} more.",
            fates["surplus"],
            id="no_room",
        ),
    }
    return sentences(
        *(told[own] for own in told if fates[own] or own == "new"), room_made(gathered)
    )


def room_made(gathered: Gathered) -> Phrase | None:
    """Which tables were deleted for the new results, if any were."""
    if not gathered.removed:
        return None
    return plural(
        "To make room, the oldest table was deleted: {board}.",
        "To make room, the {count} oldest tables were deleted, up to {board}.",
        len(gathered.removed),
        board=board_title(gathered.removed[-1], gathered.profile),
        id="oldest_table_gone",
    )
