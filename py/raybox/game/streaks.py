"""Runs of days on which a daily board was solved."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from raybox.game.clock import Stamp
from raybox.game.records import SAW_ANSWER, Record

_DAYLIGHT_SAVING = 60
"""In minutes. A change of zone that is no larger is not a journey."""


class Streak(NamedTuple):
    """In days."""

    current: int
    longest: int


def can_earn_a_day(board_day: date, started: Stamp) -> bool:
    """Whether a daily board was started in time. The day that it earns is that of its start."""
    return started.day <= board_day


def streak(records: Iterable[Record], now: Stamp) -> Streak:
    """The streak that some daily records make.

    A day counts if a board was started on it, in time, and solved, however late, without its answer
    having been shown. A date that the player skipped by travelling east is no gap. A game that a
    wrong clock put in the future is left out.
    """
    days: dict[date, list[Stamp]] = {}
    for record in records:
        started = Stamp(record.started, record.zone)
        is_earned = record.is_solved and SAW_ANSWER not in record.flags
        is_in_future = started.seconds > now.seconds and started.day_in(now.zone) > now.day
        if is_earned and can_earn_a_day(record.day, started) and not is_in_future:
            days.setdefault(started.day, []).append(started)

    def follows(last: date, day: date, moments: list[Stamp]) -> bool:
        return (day - last).days <= 1 or any(
            after.zone - before.zone > _DAYLIGHT_SAVING
            and (after.day_in(before.zone) - last).days <= 1
            for before in days[last]
            for after in moments
        )

    run = longest = 0
    last = None
    for day in sorted(days):
        run = run + 1 if last and follows(last, day, days[day]) else 1
        longest, last = max(longest, run), day
    return Streak(run if last and follows(last, now.day, [now]) else 0, longest)
