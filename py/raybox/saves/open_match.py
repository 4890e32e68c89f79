"""Which match is on screen. Only a restore or another tab makes a second one that is open."""

from raybox.modes.match import Match
from raybox.saves.kinds import MATCHES
from raybox.saves.profile import Profile

_CHOSEN = "match"
"""The setting that holds the id of the match which this device prefers."""


def open_matches(profile: Profile) -> list[Match]:
    """Those that the players have not left: the ones in play first, then this device's choice."""
    chosen = profile.setting(_CHOSEN)
    stored = profile.storage.items(MATCHES, MATCHES.start)
    unclosed = (match for match in stored if not match.is_closed)
    return sorted(unclosed, key=lambda match: (match.is_over, match.id != chosen))


def with_match_chosen(profile: Profile, match_id: str, now: int) -> Profile:
    """With one match before the others that are in play."""
    return profile.with_setting(_CHOSEN, match_id, now)
