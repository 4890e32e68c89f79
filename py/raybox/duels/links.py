"""A run as a route. docs/formats.md specifies it; each version must always read as it does now."""

import re
from base64 import b32decode, b32encode
from struct import Struct, pack, unpack
from struct import error as struct_error

from raybox.chance import fingerprint
from raybox.duels.runs import Play, Run, holds_duels
from raybox.errors import InputError
from raybox.messages import say
from raybox.modes import slot_named
from raybox.names import LONGEST_NAME, plain_name

PAGE, INVITATION_PAGE = "duel", "made"
VERSION = 2
"""It adds a time. A run with none is written in version 1, which more releases can read."""

_LONGEST_LINK = 800
CHECK_DIGITS = 6
_ENDINGS = ("solved", "lost", "revealed")
_FLAGS = "HLMRV"
_FIRINGS = "FBS"
_PORTS = 80
_HEAD = Struct(">3sBHBB")
"""The tag, the ending and flags, the wrong checks, and how many rays and cells follow."""
_TIME = Struct(">H")
_ROUTE = rf"({PAGE}|{INVITATION_PAGE})/[0-9][a-z0-9/-]*"


class NewerLinkError(InputError):
    """The link is in a format that came after this release."""


def link_of(run: Run) -> str:
    """The route that carries `run`. It has no capital, and ends in no punctuation."""
    tag, ending, wrong_checks, flags, rays, guess = run.play
    bits = _ENDINGS.index(ending) << len(_FLAGS) | sum(1 << _FLAGS.index(flag) for flag in flags)
    data = _HEAD.pack(tag.to_bytes(3), bits, wrong_checks, len(rays), len(guess))
    data += bytes(_FIRINGS.index(letter) * _PORTS + port for letter, port in rays)
    data += pack(f">{len(guess)}H", *guess) + run.name.encode()
    version, data = (2, _TIME.pack(run.seconds) + data) if run.seconds else (1, data)
    body = f"{PAGE}/{version}/{run.slot}/{digits_for(data)}".lower()
    return body + check_of(body)


def digits_for(data: bytes) -> str:
    """Bytes as a link holds them."""
    return b32encode(data).decode().rstrip("=")


def bytes_in(digits: str) -> bytes:
    """The opposite of `digits_for`, in any letter case."""
    return b32decode(digits + "=" * (-len(digits) % 8), casefold=True)


def check_of(body: str) -> str:
    """The digits that end a link, and show that it is whole."""
    return _digits_of(fingerprint(body))


def _digits_of(hashed: int) -> str:
    return f"{hashed:016x}"[-CHECK_DIGITS:]


def is_link(route: str) -> bool:
    """Whether a route is meant as a duel link, whole or not."""
    return bool(re.match(_ROUTE, route.lower())) and not is_invitation(route)


def is_invitation(route: str) -> bool:
    """Whether a route is meant as the link to a puzzle that a player made, whole or not."""
    return route.lower().startswith(f"{INVITATION_PAGE}/")


def whole_link(route: str) -> str | None:
    """The duel link or invitation that a route begins with, in lower case. None if it is damaged.

    A link ends where its check digits match all before them, so a word may be stuck to it.
    """
    found = re.match(_ROUTE, route.lower())
    link = found[0][:_LONGEST_LINK] if found else ""
    if link[-CHECK_DIGITS:] == check_of(link[:-CHECK_DIGITS]):
        return link
    hashed = fingerprint("")
    for end, character in enumerate(link, 1):
        hashed = fingerprint(character, hashed)
        if link.startswith(_digits_of(hashed), end):
            return link[: end + CHECK_DIGITS]
    return None


def read_link(route: str) -> Run:
    """The run in a route, in any letter case. Whether the rules allow it is for `replayed`."""
    cut = InputError(
        say("this challenge link is cut short or has a typo: ask for the whole of it again")
    )
    version = re.match(rf"{PAGE}/([0-9]{{1,3}})/", route.lower())
    if version and int(version[1]) > VERSION:
        raise NewerLinkError(
            say(
                "this challenge link is from a newer version of Raybox: reload to update",
                id="newer_duel_link",
            )
        )
    if not version or not (link := whole_link(route)):
        raise cut
    place, _, digits = link[version.end() : -CHECK_DIGITS].rpartition("/")
    try:
        slot = slot_named(place)
    except InputError:  # It is whole, so it names a way to play that this release lacks.
        raise NewerLinkError(
            say("this challenge link needs a newer Raybox: reload to update")
        ) from None
    try:
        data, seconds = bytes_in(digits), 0
        if int(version[1]) == 2:
            (seconds,), data = _TIME.unpack_from(data), data[_TIME.size :]
        name, play = _unpacked(data)
    except (ValueError, IndexError, struct_error):
        raise cut from None
    if not holds_duels(slot) or len(name) > LONGEST_NAME:
        raise cut
    return Run(slot, plain_name(name), play, seconds)


def _unpacked(data: bytes) -> tuple[str, Play]:
    tag, bits, wrong_checks, rays, cells = _HEAD.unpack_from(data)
    layout = f">{rays}s{cells}H"
    end = _HEAD.size + rays + 2 * cells
    fired, *guess = unpack(layout, data[_HEAD.size : end])
    return data[end:].decode(), Play(
        int.from_bytes(tag),
        _ENDINGS[bits >> len(_FLAGS)],
        wrong_checks,
        "".join(flag for place, flag in enumerate(_FLAGS) if bits >> place & 1),
        tuple((_FIRINGS[byte // _PORTS], byte % _PORTS) for byte in fired),
        tuple(sorted(set(guess))),
    )
