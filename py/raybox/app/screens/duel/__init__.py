"""Friends: the list of tables, a friend's challenge, and each board's table with both runs."""

from functools import partial

from raybox.app.protocol.intents import Intent
from raybox.app.protocol.replies import Event
from raybox.app.runtime.screen import OpenScreen, Screen, Slow, Update, World
from raybox.app.runtime.waiting import opening
from raybox.app.screens.duel import pasting
from raybox.app.screens.duel.state import Duel, listing, tasks
from raybox.app.screens.duel.view import reply, view
from raybox.app.screens.sender_name import answer_name_prompt
from raybox.app.ui.blocks import button, question, screen_view
from raybox.app.ui.sharing import NAME_SETTING, board_title, table_route
from raybox.duels.challenge import with_challenge
from raybox.duels.gathering import gathering
from raybox.duels.links import PAGE, link_of, read_link
from raybox.duels.runs import Run, holds_duels, replayed
from raybox.duels.tables import (
    Contest,
    arrivals_in,
    finding_contest,
    is_legal,
    slots_of,
    table_of,
    without_results,
)
from raybox.errors import InputError, quoted
from raybox.game import Slot
from raybox.messages import say
from raybox.modes import slot_named
from raybox.names import typed_name
from raybox.saves import Profile
from raybox.work import Progress, Work, unheard


def open_screen(rest: str, world: World) -> OpenScreen:
    """`rest` is nothing, `table/` and a slot, or the rest of a duel link."""
    if not rest:
        return _screen(Duel())
    if rest.startswith("table/"):
        slot = slot_named(rest.removeprefix("table/"))
        if not holds_duels(slot):
            raise InputError(say("{text} does not name one board", text=quoted(slot)))
        return opening(
            table_route(slot), say("Challenge", id="duel"), partial(_finding_table, slot, world)
        )
    return Screen(
        read_link(f"{PAGE}/{rest}"),
        lambda run, _: screen_view(link_of(run), say("Challenge", id="duel")),
        _arrive,
    )


def _screen(state: Duel) -> OpenScreen:
    return Screen(state, view, update, tasks)


def _arrive(run: Run, intent: Intent, world: World) -> Update[Run] | None:
    """A challenge is stored at once, since the player may leave before its board is dealt."""
    if intent["do"] != "open":
        return None
    profile = with_challenge(world.profile, run, world.now.seconds)
    return Update(run, profile, slow=Slow(say("Opening…"), partial(_joining, run, world)))


def _joining(run: Run, world: World, progress: Progress) -> Work[Update[Run]]:
    """Put a link's result in its table, and then show that."""
    contest = yield from finding_contest(world.profile, run.slot)
    replayed(run, contest.puzzle)
    links, now = [link_of(run)], world.now.seconds
    gathered = yield from gathering(world.profile, links, now, unheard)
    yield from _replaying(gathered.profile, contest, progress)
    full = say("This table is full, so that result was left out.")
    report = full if gathered.fates["surplus"] else pasting.room_made(gathered) or ""
    # A name in the ranking leads here too, so the page goes back to its top.
    opened: Event = {"event": "opened", "keepsPlace": False}
    return Update(run, gathered.profile, [opened], becomes=_screen(Duel(contest, run, report)))


def _finding_table(slot: Slot, world: World, progress: Progress) -> Work[OpenScreen]:
    contest = yield from finding_contest(world.profile, slot)
    yield from _replaying(world.profile, contest, progress)
    return _screen(Duel(contest))


def _replaying(profile: Profile, contest: Contest, progress: Progress) -> Work[None]:
    """Each replay is cached, so the view need not make it."""
    arrivals = arrivals_in(profile, contest)
    for done, arrival in enumerate(arrivals):
        progress(done, len(arrivals))
        yield is_legal(arrival.run, contest.puzzle)


def update(state: Duel, intent: Intent, world: World) -> Update[Duel] | None:
    """Paging, pasting and naming work on every duel page."""
    match intent["do"]:
        case "wake" if isinstance(tables := world.findings.of(listing(state, world)), list):
            return Update(state._replace(tables=tables))
        case "step":
            page = max(0, state.page + intent["by"])
            return Update(state._replace(page=page), events=[{"event": "shown"}])
        case "submit" if intent["form"] == "signature":
            name = typed_name(intent["fields"].get("name", ""))
            return Update(state, world.with_setting(NAME_SETTING, name), speech=say("Name saved"))
    return pasting.update(state, intent, world) or _on_table(state, intent, world)


def _on_table(state: Duel, intent: Intent, world: World) -> Update[Duel] | None:
    if (contest := state.contest) is None:
        return None
    match intent["do"]:
        case "give_up":
            words = say(
                "Their runs give the answer away, so any game of yours on it will be a replay."
            )
            sure = button(say("Show the runs"), "reveal")
            return Update(
                state, dialog=question(say("Did you hide it?"), words, say("Not yet"), sure)
            )
        case "reveal":
            return Update(state, world.profile.with_answer_known(contest.puzzle.board))
        case "discard":
            words = say("Your friends’ results on this board go. Your own games stay.")
            sure = button(say("Delete it"), {"do": "delete", "name": intent["name"]})
            return Update(
                state, dialog=question(say("Delete this table?"), words, say("Keep it"), sure)
            )
        case "delete":
            profile = without_results(world.profile, slots_of(world.profile, contest))
            gone = Duel(
                report=say(
                    "Deleted: {board}.", board=board_title(slot_named(intent["name"]), profile)
                )
            )
            return Update(state, profile, becomes=_screen(gone), events=[{"event": "shown"}])
    return answer_name_prompt(
        state, intent, world, lambda own: reply(table_of(own, contest), world._replace(profile=own))
    )
