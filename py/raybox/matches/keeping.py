"""The matches on this device. Only a restore or another tab makes a second one that is open."""

from raybox.matches.match import Match, Terms
from raybox.matches.stored import MATCHES
from raybox.saves.profile import Profile

EARLIER_MATCHES = 10
"""A new match leaves this many closed ones."""

_CHOSEN = "match"
"""The setting that holds the id of the match which this device prefers."""


def open_matches(profile: Profile) -> list[Match]:
    """Those that the players have not left: the ones in play first, then this device's choice."""
    chosen = profile.setting(_CHOSEN)
    unclosed = (match for match in matches(profile) if not match.is_closed)
    return sorted(unclosed, key=lambda match: (match.is_over, match.id != chosen))


def with_match_chosen(profile: Profile, match_id: str, now: int) -> Profile:
    """With one match before the others that are in play."""
    return profile.with_setting(_CHOSEN, match_id, now)


def matches(profile: Profile) -> list[Match]:
    """All of them, the latest first."""
    return profile.storage.items(MATCHES, MATCHES.start)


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
