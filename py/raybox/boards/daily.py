"""The daily boards: one for each tier and calendar date."""

import re
from datetime import date

from raybox.boards.board import Board, tier_named
from raybox.boards.dealing import deal
from raybox.errors import InputError, quoted
from raybox.messages import say
from raybox.tidying import tidy


def daily(tier: str, day: date) -> Board:
    """The board of `tier` for `day`, the same for everyone."""
    if not isinstance(day, date):
        raise InputError(say("day must be a date, not {text}", text=quoted(day)))
    return deal(tier_named(tier), f"daily {day.year:04}-{day.month:02}-{day.day:02}").board


def date_named(text: str) -> date:
    """The date for YYYY-MM-DD. The year comes first, so nothing is ambiguous."""
    match = re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)", tidy(text))
    if not match:
        raise InputError(say("{text} is not a date written as YYYY-MM-DD", text=quoted(text)))
    try:
        return date(*map(int, match.groups()))
    except ValueError:
        raise InputError(
            say("{text} is not a day of the calendar", text=quoted(text), id="not_a_day")
        ) from None
