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


def plural(number: int, one: str, many: str) -> str:
    """The wording that suits `number`. Each form is whole, with `{}` where the number goes.

    >>> plural(1, "{} layout fits.", "{} layouts fit.")
    '1 layout fits.'
    >>> plural(1200, "{} layout fits.", "{} layouts fit.")
    '1,200 layouts fit.'
    """
    return (one if number == 1 else many).replace("{}", f"{number:,}")


def percent(part: int, whole: int) -> str:
    """A share as a whole percentage, never rounded to 0 or 100: those mean certainty.

    >>> percent(0, 900), percent(1, 900), percent(899, 900), percent(900, 900)
    ('0', '<1', '>99', '100')
    """
    if part in (0, whole):
        return "100" if part else "0"
    if 100 * part < whole:
        return "<1"
    return ">99" if 100 * part > 99 * whole else str((200 * part + whole) // (2 * whole))


def roughly(number: int, digits: int = 3) -> str:
    """A number to a few significant digits.

    >>> roughly(1234), roughly(7624512), roughly(1234 * 10**18, 2)
    ('1,230', '7.62 million', '1.2 × 10²¹')
    """
    return roughly_alike([number], digits)[0]


def roughly_alike(numbers: Sequence[int], digits: int = 3) -> list[str]:
    """Numbers that are read together, all in digits, all in words or all in powers of ten.

    >>> roughly_alike([310 * 10**12, 647 * 10**13]), roughly_alike([900_000, 1_200_000])
    (['3.1 × 10¹⁴', '6.47 × 10¹⁵'], ['900,000', '1,200,000'])
    """
    rounded = [round(number, min(0, digits - len(str(number)))) for number in numbers]
    powers = [(number, len(str(number)) - 1) for number in rounded]
    if max(rounded) >= 1000 ** len(_MAGNITUDES):
        return [
            f"{n / 10**power:g} × 10{str(power).translate(_SUPERSCRIPT)}" for n, power in powers
        ]
    if min(rounded) < 10**6:
        return [f"{number:,}" for number in rounded]
    return [f"{n / 1000 ** (power // 3):g} {_MAGNITUDES[power // 3]}" for n, power in powers]


def rounded_down(number: int) -> str:
    """A number to follow "at least", which rounding up would make false.

    >>> rounded_down(201), rounded_down(7_629_999)
    ('201', '7.62 million')
    """
    return roughly(number - number % 10 ** max(0, len(str(number)) - 3))


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """Items as a phrase: "a, b and c"."""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def is_straight_across(box: Box, ray: Ray) -> bool:
    """Whether a ray came out opposite its port. Nobody would call that a detour."""
    if ray.kind != "detour":
        return False
    (row, column), (down, right) = box.entry(ray.port)
    return ray.result == box.port_at(
        row + down * (box.height + 1), column + right * (box.width + 1)
    )


def ray_phrase(box: Box, ray: Ray) -> str:
    """A ray in words: "top-C: hit" or "top-A: detour to right-3"."""
    if is_straight_across(box, ray):
        return f"{box.port_name(ray.port)}: straight across to {box.port_name(ray.result)}"
    if ray.kind == "detour":
        return f"{box.port_name(ray.port)}: detour to {box.port_name(ray.result)}"
    return f"{box.port_name(ray.port)}: {ray.kind}"


def date_phrase(day: date) -> str:
    """Such as "25 December 2026", whatever the locale."""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def month_phrase(day: date) -> str:
    """Such as "December 2026"."""
    return f"{MONTHS[day.month - 1]} {day.year}"


def sentence(clause: str) -> str:
    """An error's message, written for the screen."""
    return f"{clause[:1].upper()}{clause[1:]}."
