"""Statistics: one page that says whether the player is getting better."""

import re
from typing import NamedTuple

from raybox.app.analysis.all_records import reading_records
from raybox.app.protocol.blocks import Section
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, Tasks, Update, World
from raybox.app.runtime.tasks import task
from raybox.app.screens.choose.calendar import calendar
from raybox.app.screens.stats import history, technique, trend
from raybox.app.ui.blocks import actions, fact, facts, link, progress, screen_view, section, text
from raybox.app.ui.ladder_progress import rank_card
from raybox.app.ui.ranks import with_rank
from raybox.game import Record
from raybox.messages import dated, say
from raybox.modes import MODES, mode_named
from raybox.modes.cases import Cases
from raybox.modes.classic import Classic
from raybox.modes.daily import Daily
from raybox.modes.ladder import Ladder


class Statistics(NamedTuple):
    """The page of the latest games, from 0, and the records as they were last read. Those stay on
    screen while they are read again."""

    page: int = 0
    records: list[Record] | None = None


def open_screen(rest: str, _: World) -> Screen[Statistics]:
    """`rest` is the page, counted from 1. Any mode's name leads to the first."""
    is_page = re.fullmatch("[1-9][0-9]{0,3}", rest)
    if rest and not is_page:
        mode_named(rest)
    return Screen(Statistics(int(rest) - 1 if is_page else 0), view, update, tasks)


def update(state: Statistics, intent: Intent, world: World) -> Update[Statistics] | None:
    """Take up the records, or turn the page of the latest games."""
    if intent["do"] == "step":
        return Update(state._replace(page=max(0, state.page + intent["by"])))
    records = world.findings.of(task(reading_records, world.profile))
    is_news = intent["do"] in ("open", "wake") and records is not None
    return Update(state._replace(records=records)) if is_news else None


def tasks(state: Statistics, world: World) -> Tasks:
    """The records are read first, and then the latest are studied."""
    return task(reading_records, world.profile), *technique.studies(state.records or []).values()


def view(state: Statistics, world: World) -> ScreenView:
    """Rank, firing against par, the streak's calendar, and the latest games."""
    page, records = state
    route, profile = f"stats/{page + 1}" if page else "stats", world.profile
    if records is None:
        return screen_view(route, say("Statistics"), progress(say("Reading your games")))
    climb = rank_card(profile.ladder_progress())
    climb["blocks"].append(actions(link(say("Kinds and ideas"), f"choose/{Ladder.name}")))
    cases = MODES[Cases.name].progress(profile)
    whole = screen_view(
        route,
        say("Statistics"),
        climb,
        trend.card(records),
        _streak(world),
        history.card(records, page, profile),
        technique.card(records, world),
        actions(
            link(cases.words, f"choose/{Cases.name}") if cases else None,
            link(say("Classic’s best scores"), f"choose/{Classic.name}"),
        ),
    )
    return with_rank(whole, profile)


def _streak(world: World) -> Section:
    daily, today = MODES[Daily.name], world.now.day
    days = world.profile.streak(daily.name, world.now)
    figures = facts(
        {**fact("streak", say("Days in a row"), days.current), "streak": days.current},
        fact("longest", say("Longest"), days.longest),
    )
    earlier, month = calendar(daily, today, world, world.profile.records(daily.name, today))
    return section(say("Streak"), figures, text(dated(today, "month"), "label"), month, earlier)
