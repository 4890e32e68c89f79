"""Merge a backup into a player's data, and say beforehand exactly what that will change."""

from typing import NamedTuple, TypeVar

from raybox.errors import InputError
from raybox.game import Game
from raybox.saves.backup import Backup
from raybox.saves.games import same_game
from raybox.saves.kind import Kind
from raybox.saves.kinds import DAMAGED, DRAFTS, GAMES, RECORDS, SETTINGS
from raybox.saves.profile import Profile

T = TypeVar("T")


class Changes(NamedTuple):
    """All that a player would notice."""

    results: int
    new_games: int
    """Games in play that this device does not have."""
    advanced_games: int
    """Games in play here that gain moves."""
    ended_games: int
    """Games in play here that were played on to their end in the backup."""
    replaced_boards: int
    """Untouched boards that give way to a game."""
    drafts: int
    damaged: int
    settings: dict[str, str]
    """The new values, by name."""


def restored(profile: Profile, backup: Backup) -> Profile:
    """`profile` with all of the backup in it."""
    storage = profile.storage
    for (kind, key), theirs in backup.items.items():
        if not storage.is_writable(kind, key):
            raise InputError(
                "this device holds data from a newer version of Raybox, which a restore "
                "would change: reload to update first"
            )
        ours = storage.items(kind, key)
        if (merged := kind.merge(ours, theirs)) != ours:
            storage = storage.with_items(kind, key, merged)
    return Profile(storage)


def changes(before: Profile, after: Profile) -> Changes:
    """What a restore changed."""

    def added(kind: Kind[T]) -> int:
        had = set(map(kind.identity, before.storage.every(kind)))
        return sum(kind.identity(item) not in had for item in after.storage.every(kind))

    was, now = _in_play(before), _in_play(after)
    tools = {draft.tool for draft in after.storage.every(DRAFTS)}
    untouched = [game for game in before.storage.every(GAMES) if not game.is_begun]
    return Changes(
        added(RECORDS),
        len(now.keys() - was.keys()),
        sum(now[game].moves != was[game].moves for game in now.keys() & was.keys()),
        len(was.keys() - now.keys()),
        sum(after.games(game.slot)[0].board != game.board for game in untouched),
        sum(len({*after.drafts(tool)} - {*before.drafts(tool)}) for tool in tools),
        added(DAMAGED),
        {n: value for n, value, _ in after.storage.every(SETTINGS) if value != before.setting(n)},
    )


def _in_play(profile: Profile) -> dict[object, Game]:
    slots = {game.slot for game in profile.storage.every(GAMES)}
    return {
        same_game(game): game for slot in slots for game in profile.games(slot) if game.is_in_play
    }
