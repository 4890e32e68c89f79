"""Numbers and rays as people read them."""

from collections.abc import Sequence
from datetime import date

from raybox.rules import Box, Ray

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)

_MAGNITUDES = ("", "thousand", "million", "billion", "trillion")
_SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def plural(number: int, noun: str) -> str:
    """A number and its noun.

    >>> plural(1, "ray"), plural(1200, "layout")
    ('1 ray', '1,200 layouts')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(part: int, whole: int) -> str:
    """A share in hundredths. Only none is 0, and only all is 100.

    >>> percent(0, 900), percent(1, 900), percent(899, 900), percent(900, 900)
    ('0', '<1', '>99', '100')
    """
    if part in (0, whole):
        return "100" if part else "0"
    if 100 * part < whole:
        return "<1"
    return ">99" if 100 * part > 99 * whole else str((200 * part + whole) // (2 * whole))


def roughly(number: int) -> str:
    """A number to three significant digits.

    >>> roughly(1234), roughly(7624512), roughly(12 * 10**20)
    ('1,230', '7.62 million', '1.2×10²¹')
    """
    rounded = round(number, min(0, 3 - len(str(number))))
    power = len(str(rounded)) - 1
    if power < 6:
        return f"{rounded:,}"
    if power // 3 < len(_MAGNITUDES):
        return f"{rounded / 1000 ** (power // 3):g} {_MAGNITUDES[power // 3]}"
    return f"{rounded / 10**power:g}×10{str(power).translate(_SUPERSCRIPT)}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Items as a phrase: "a, b and c"."""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def ray_phrase(box: Box, ray: Ray) -> str:
    """A ray in words: "top-C: hit" or "top-A: detour to right-3"."""
    where = f" to {box.port_name(ray.result)}" if ray.kind == "detour" else ""
    return f"{box.port_name(ray.port)}: {ray.kind}{where}"


def date_phrase(day: date) -> str:
    """Such as "25 December 2026", whatever the locale."""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def sentence(clause: str) -> str:
    """An error's message, written for the screen."""
    return f"{clause[:1].upper()}{clause[1:]}."
