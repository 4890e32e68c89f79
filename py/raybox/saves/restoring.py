"""Merge a backup into a player's data, and say beforehand exactly what that will change."""

import re
from typing import NamedTuple, TypeVar

from raybox.errors import InputError
from raybox.game import Game
from raybox.saves.backup import Backup
from raybox.saves.games import same_game
from raybox.saves.kind import Kind
from raybox.saves.kinds import DAMAGED, DRAFTS, GAMES, MATCHES, RECORDS, SETTINGS
from raybox.saves.learning import is_lesson_setting
from raybox.saves.profile import Profile
from raybox.saves.rivals import RIVALS
from raybox.saves.times import TIMES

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
    spoiled_games: int
    """Games in play here that become replays, since the backup has seen more of their boards."""
    shelved_games: int
    """Current games in play here that give way to another, and can be taken back."""
    replaced_boards: int
    """Untouched boards that give way to a game."""
    drafts: int
    duels: int
    matches: int
    advanced_matches: int
    """Matches here that have gone further in the backup."""
    damaged: int
    times: int
    """Daily logic puzzles whose time is new, or longer."""
    settings: dict[str, str]
    """The new values, by name."""

    @property
    def lessons(self) -> int:
        """How many lessons become finished."""
        return sum(map(is_lesson_setting, self.settings))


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
    going_on = now.keys() & was.keys()
    successors = [(game, after.games(game.slot)[0]) for game, *_ in _slots(before)]
    displaced = [(old, new) for old, new in successors if same_game(old) != same_game(new)]
    return Changes(
        added(RECORDS),
        len(now.keys() - was.keys()),
        sum(now[game].moves != was[game].moves for game in going_on),
        len(was.keys() - now.keys()),
        sum(
            after.with_hindsight(now[game]).replay > before.with_hindsight(was[game]).replay
            for game in going_on
        ),
        sum(old.is_in_play and same_game(old) in now for old, _ in displaced),
        sum(not old.is_begun and old.board != new.board for old, new in displaced),
        sum(len(_work_in(after, tool) - _work_in(before, tool)) for tool in tools),
        added(RIVALS),
        added(MATCHES),
        len({*before.storage.every(MATCHES)} - {*after.storage.every(MATCHES)}),
        added(DAMAGED),
        len({t.day for t in set(after.storage.every(TIMES)) - set(before.storage.every(TIMES))}),
        {n: value for n, value, _ in after.storage.every(SETTINGS) if value != before.setting(n)},
    )


def _slots(profile: Profile) -> list[list[Game]]:
    """Each slot's games."""
    return list(map(profile.games, {game.slot for game in profile.storage.every(GAMES)}))


def _work_in(profile: Profile, tool: str) -> set[str]:
    """A draft that names no port and no cell is only an empty box, and the tools do not list it."""
    return {text for text in profile.drafts(tool) if re.search(r"/|[A-Z]", text)}


def _in_play(profile: Profile) -> dict[object, Game]:
    return {same_game(game): game for games in _slots(profile) for game in games if game.is_in_play}
