"""The matches on this device, and the tiles that lead to them."""

from raybox.app.protocol.blocks import TileView
from raybox.app.tiles import place_tile
from raybox.modes.match import Match, Terms
from raybox.saves import Profile
from raybox.saves.kinds import MATCHES
from raybox.saves.open_match import open_matches

ROUTE = "match"
EARLIER_MATCHES = 10
"""A new match leaves this many closed ones."""


def matches(profile: Profile) -> list[Match]:
    """All of them, the latest first."""
    return profile.storage.items(MATCHES, MATCHES.start)


def open_match(profile: Profile) -> Match | None:
    """The one that the route opens."""
    return next(iter(open_matches(profile)), None)


def with_match(profile: Profile, match: Match) -> Profile:
    """With what is new in `match`."""
    return Profile(profile.storage.with_item(MATCHES, match))


def with_new_match(profile: Profile, match_id: str, terms: Terms, now: int) -> Profile:
    """With a match that comes before all others, whatever the clock says."""
    earlier = matches(profile)
    surplus = [own for own in earlier if own.is_closed][EARLIER_MATCHES:]
    match = Match(match_id, max([now, *(own.started + 1 for own in earlier)]), terms)
    kept = [match, *(own for own in earlier if own not in surplus)]
    return Profile(profile.storage.with_items(MATCHES, MATCHES.start, kept))


def names(match: Match) -> list[str]:
    """The players' names, fenced off so that one from right to left moves no word round it."""
    return [name if name.isascii() else f"\u2068{name}\u2069" for name in match.terms.names]


def standing(match: Match) -> str:
    """Such as "Ann: 12, Ben: 9"."""
    return "{}: {}, {}: {}".format(
        *(part for pair in zip(names(match), match.totals, strict=True) for part in pair)
    )


def round_phrase(match: Match) -> str:
    """Such as "Round 1 of 3"."""
    return f"Round {match.turn // 2 + 1} of {match.terms.rounds}"


def match_tile(profile: Profile) -> TileView:
    """For the list of ways to play."""
    match = open_match(profile)
    status = "In play" if match and not match.is_over else ""
    about = "Hide and seek on one device, with a friend or against Raybox."
    return place_tile("Two players", ROUTE, about, "eye", status)


def continuing_match(profile: Profile) -> list[TileView]:
    """For the home screen: the match in progress, if there is one."""
    match = open_match(profile)
    if match is None or match.is_over:
        return []
    return [place_tile("Continue the match", ROUTE, standing(match), "eye", round_phrase(match))]
