"""A language: its catalogue of messages, and how it writes numbers, lists and dates."""

from collections.abc import Mapping, Sequence
from gettext import NullTranslations
from typing import Literal, NamedTuple

ListStyle = Literal["and", "or", "plain"]
DateStyle = Literal["day", "short day", "month"]

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


_SHORT_MONTHS = tuple(month[:3] for month in _MONTHS)


class Conventions(NamedTuple):
    """What is not a matter of translating messages. The defaults are English."""

    thousands: str = ","
    decimal: str = "."
    between_sentences: str = " "
    lists: Mapping[ListStyle, Sequence[str]] = {
        "and": (", ", " and "),
        "or": (", ", " or "),
        "plain": (", ", ", "),
    }
    """What stands between two items, and before the last."""
    dates: Mapping[DateStyle, str] = {
        "day": "{day} {month} {year}",
        "short day": "{day} {short_month} {year}",
        "month": "{month} {year}",
    }
    months: Sequence[str] = _MONTHS
    short_months: Sequence[str] = _SHORT_MONTHS


class Language(NamedTuple):
    """A message that the catalogue lacks stays in English."""

    code: str
    catalogue: NullTranslations
    conventions: Conventions


ENGLISH = Language("en", NullTranslations(), Conventions())
