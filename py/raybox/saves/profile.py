"""All that a player has: games in progress, records and settings."""

from __future__ import annotations

from datetime import date
from typing import NamedTuple

from raybox.boards import Board, plain_code
from raybox.game import Game, Record, Scoring, Slot
from raybox.modes import MODES
from raybox.saves.kinds import DAMAGED, GAMES, PREFIX, RECORDS, SETTINGS, Setting
from raybox.saves.storage import Storage

_FINISHED_SLOTS = 24


class Profile(NamedTuple):
    """Questions and changes in the game's terms. It is a value: each change gives a new one."""

    storage: Storage

    def games(self, slot: Slot) -> list[Game]:
        """The slot's current game, then those that it replaced."""
        return self.storage.items(GAMES, GAMES.key_of(slot))

    def current_games(self, mode: str) -> list[Game]:
        """The current game of each of a mode's slots, the last played first."""
        keys = self.storage.keys(GAMES.key_of(Slot(mode)) + "/")
        games = (game for key in keys for game in self.storage.items(GAMES, key)[:1])
        return sorted(games, key=GAMES.order)

    def records(self, mode: str, month: date | None = None) -> list[Record]:
        """A mode's records, oldest first: all of them, or those filed under one month."""
        return sorted(self.storage.every(RECORDS, RECORDS.key_of(mode, month)), key=RECORDS.order)

    def finished(self, game_id: str) -> tuple[Record, Scoring] | None:
        """A finished game by its id, whether or not it left a record, and its rules."""
        for record in self.storage.every(RECORDS, holding=game_id):
            if record.id == game_id:
                return record, MODES[record.slot.mode].scoring_of(record.slot)
        for game in self.storage.every(GAMES, holding=game_id):
            if game.id == game_id and game.is_over:
                return Record.of(game), game.scoring
        return None

    def has_seen(self, board: Board) -> bool:
        """Whether the player has learned anything about `board` in an earlier game."""
        code = plain_code(board)
        return any(r.code == code for r in self.storage.every(RECORDS, holding=code)) or any(
            game.board == board and game.has_shown_board
            for game in self.storage.every(GAMES, holding=code)
        )

    @property
    def has_records(self) -> bool:
        """Whether any game has left a record."""
        return bool(self.storage.keys(PREFIX + RECORDS.name))

    @property
    def damaged_keys(self) -> list[str]:
        """The keys under which damaged saves were set aside."""
        return self.storage.keys(PREFIX + DAMAGED.name)

    def setting(self, name: str, default: str = "") -> str:
        """A setting's value."""
        return next((s.value for s in self._settings() if s.name == name), default)

    def with_setting(self, name: str, value: str, now: int) -> Profile:
        """With a setting changed."""
        if value == self.setting(name):
            return self
        earlier = (s.changed + 1 for s in self._settings() if s.name == name)
        return Profile(self.storage.with_item(SETTINGS, Setting(name, value, max([now, *earlier]))))

    def with_game(self, game: Game, now: int) -> Profile:
        """With `game` as its slot's current one, and its record if it is over and leaves one."""
        others = (other.touched + 1 for other in self.games(game.slot) if other.id != game.id)
        game = game._replace(touched=max(now, game.touched, *others))
        storage, mode = self.storage.with_item(GAMES, game), MODES[game.slot.mode]
        if not game.is_over:
            return Profile(storage)
        if mode.keeps_records and (game.status == "solved" or mode.records_failures):
            storage = storage.with_item(RECORDS, Record.of(game))
        return Profile(storage)._without_old_slots()

    def _without_old_slots(self) -> Profile:
        """Dates and codes make new slots without end. Their records outlive them."""
        endless = (mode.name for mode in MODES.values() if mode.has_endless_slots)
        games = (game for mode in endless for game in self.current_games(mode))
        done = [g for g in games if all(o.is_over or not o.is_begun for o in self.games(g.slot))]
        storage = self.storage
        for game in sorted(done, key=GAMES.order)[_FINISHED_SLOTS:]:
            storage = storage.with_items(GAMES, GAMES.key(game), [])
        return Profile(storage)

    def _settings(self) -> list[Setting]:
        return self.storage.items(SETTINGS, SETTINGS.key())
