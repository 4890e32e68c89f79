"""Every kind of thing that is stored. A new one is added here."""

from collections.abc import Mapping

from raybox.duels.stored import ARRIVALS
from raybox.matches.stored import MATCHES
from raybox.saves import Profile, Storage
from raybox.saves.kinds import DAMAGED, DRAFTS, GAMES, GLIMPSES, LOSSES, RECORDS, SETTINGS, AnyKind
from raybox.saves.times import TIMES

KINDS: tuple[AnyKind, ...] = (
    *(GAMES, RECORDS, SETTINGS, DRAFTS, GLIMPSES),
    *(MATCHES, ARRIVALS, TIMES, LOSSES, DAMAGED),
)


def profile_in(texts: Mapping[str, str]) -> Profile:
    """The player whose browser holds these keys."""
    return Profile(Storage(texts, KINDS))
