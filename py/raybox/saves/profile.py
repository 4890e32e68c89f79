"""All that a player has: games in progress, records, drafts and settings."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from raybox.boards import Board, plain_code
from raybox.boards.codes import board_digits, is_code_on
from raybox.errors import InputError
from raybox.game import Game, Record, Slot, Stamp, Tally
from raybox.game.copies import blended, goes_on_after, knows_more
from raybox.game.endings import game_from
from raybox.game.play import restarted
from raybox.game.standing import Meeting, Standing, standing
from raybox.game.streaks import Streak, streak_from
from raybox.ladder.player import Progress
from raybox.modes import MODES
from raybox.modes.campaign import Campaign
from raybox.modes.ladder import Ladder
from raybox.saves.games import same_game
from raybox.saves.item_types import (
    DAMAGED,
    DRAFTS,
    GAMES,
    LOSSES,
    RECORDS,
    SEEN_BOARDS,
    SETTINGS,
    WORKSHOP,
    Draft,
    SeenBoard,
    Setting,
    atoms_text,
    without_clues,
)
from raybox.saves.meetings import meetings_with
from raybox.saves.storage import Storage
from raybox.saves.times import TIMES, Time, clock_of

EARLIER_GAMES = 7
"""A new game leaves this many earlier ones in its slot."""

_FINISHED_SLOTS = 24


class Profile(NamedTuple):
    """Questions and changes in the game's terms. It is a value: each change gives a new one."""

    storage: Storage

    def games(self, slot: Slot) -> list[Game]:
        """The slot's current game, then the others. Unfinished copies of one are seen as one."""
        return self.games_under(GAMES.key_of(slot))

    def current_games(self, mode: str) -> list[Game]:
        """The current game of each of a mode's slots, the last played first."""
        keys = self.storage.keys(_games_of(mode))
        games = (game for key in keys for game in self.games_under(key)[:1])
        return sorted(games, key=lambda game: -game.touched)

    def games_in_play(self, mode: str) -> list[Game]:
        """The current games of a mode's slots that are in play. No finished slot is parsed."""
        summaries = self.storage.summaries(_games_of(mode))
        keys = (key for key, (_, is_in_play, _) in summaries if is_in_play)
        return [game for key in keys for game in self.games_under(key)[:1] if game.is_in_play]

    def latest_in_play(self, mode: str = "") -> Game | None:
        """Of the current games that are in play, in one mode's slots or in all, the last played."""
        summaries = self.storage.summaries(_games_of(mode) if mode else GAMES.start)
        in_play = [(touched, key) for key, (touched, is_in_play, _) in summaries if is_in_play]
        latest = None
        for touched, key in sorted(in_play, key=lambda own: -own[0]):
            if latest and latest.touched >= touched:
                break
            for game in self.games_under(key)[:1]:
                if game.is_in_play and (latest is None or game.touched > latest.touched):
                    latest = game
        return latest

    def streak(self, mode: str, now: Stamp) -> Streak:
        """The streak that a mode's records make."""
        starts: list[Stamp] = []
        for _, (_, *figures) in self.storage.summaries(RECORDS.key_of(mode, None)):
            starts += map(Stamp, figures[::2], figures[1::2])
        return streak_from(starts, now)

    def records(self, mode: str, month: date | None = None) -> list[Record]:
        """A mode's records, oldest first: all of them, or those filed under one month."""
        return sorted(self.storage.every(RECORDS, RECORDS.key_of(mode, month)), key=RECORDS.order)

    def ladder_progress(self) -> Progress:
        """The player's rank and results on the ladder."""
        keys = (RECORDS.key_of(mode.name, None) for mode in (Ladder, Campaign))
        return self.storage.derived(_ladder_progress, *keys)

    def finished(self, name: str) -> Record | None:
        """A finished game, by its id or its record's name, even if it left no record.

        A name from an earlier version marks its ending otherwise, and then the id alone decides.
        """
        game_id = name.partition("-")[0]
        games = (game for game in self.storage.every(GAMES, holding=game_id) if game.is_over)
        unrecorded = (Record.of(game, game.started.seconds) for game in games)
        endings = [own for own in (*self._endings(game_id), *unrecorded) if own.id == game_id]
        return min(endings, key=lambda record: record.name != name, default=None)

    def record_of(self, game: Game) -> Record:
        """The stored record of a finished game, or else what it would be."""
        own = Record.of(game, game.started.seconds)
        stored = self.storage.items(RECORDS, RECORDS.key(own))
        return next((record for record in stored if record.ending == own.ending), own)

    def endings_on(self, board: Board) -> list[Record]:
        """Every finished game on a board, scored or not, the first first. Practice is left out."""
        digits = board_digits(plain_code(board))
        endings = [own for own in self._endings(holding=digits) if is_code_on(own.code, board)]
        games = self.storage.every(GAMES, holding=digits)
        endings += (Record.of(g, g.touched) for g in games if g.board == board and _is_loss(g))
        return sorted(endings, key=lambda record: (record.ended, record.is_replay))

    def _endings(self, holding: str) -> Iterator[Record]:
        for item_type in (RECORDS, LOSSES):
            yield from self.storage.every(item_type, holding=holding)

    def result_in(self, slot: Slot) -> Record | None:
        """The result that stands for a slot: its best win, or else its latest ending."""
        keys = (
            (item_type, item_type.key_of(slot.mode, slot.day)) for item_type in (RECORDS, LOSSES)
        )
        filed = (
            own
            for item_type, key in keys
            for own in self.storage.every(item_type, key, f'"{slot}"')
        )
        endings = sorted((own for own in filed if own.slot == slot), key=RECORDS.order)
        return Tally.of(endings).shown or next(reversed(endings), None)

    def standing(self, slot: Slot, board: Board, game: Game | None = None) -> Standing:
        """How the player stands on a slot's board, and in `game` on it if one is given."""
        meetings = list(meetings_with(self.storage, slot, board, game))
        if self.has_built(board):
            meetings.append(Meeting(saw_answer=True))
        return standing(self.endings_on(board), meetings, game)

    def standing_in(self, game: Game) -> Standing:
        """How the player stands in a game."""
        return self.standing(game.slot, game.board, game)

    def has_built(self, board: Board) -> bool:
        """Whether one of the workshop's drafts has these atoms."""
        built = {without_clues(text).removesuffix(" range") for text in self.drafts(WORKSHOP)}
        return bool(built) and atoms_text(board.box, board.layout) in built

    def with_answer_known(self, board: Board) -> Profile:
        """For a board's hider: its table opens, and a game of their own on it is a replay."""
        return Profile(self.storage.with_item(SEEN_BOARDS, SeenBoard(plain_code(board), True)))

    @property
    def has_records(self) -> bool:
        """Whether any game has left a record."""
        return bool(self.storage.keys(RECORDS.start))

    def has_records_for(self, games: int) -> bool:
        """Whether at least so many games have left one. No key is kept without a record in it."""
        keys = self.storage.keys(RECORDS.start)
        return len(keys) >= games or sum(1 for _ in self.storage.every(RECORDS)) >= games

    @property
    def damaged_keys(self) -> list[str]:
        """The keys under which damaged saves were set aside."""
        return self.storage.keys(DAMAGED.start)

    def setting(self, name: str, default: str = "") -> str:
        """A setting's value."""
        return next((own.value for own in self._settings(name)), default)

    def drafts(self, tool: str) -> list[str]:
        """A tool's saved work: what this device had open, and then the rest, the latest first."""
        texts = [own.value for own in self._settings(tool)]
        texts += (draft.text for draft in self.storage.every(DRAFTS) if draft.tool == tool)
        return list(dict.fromkeys(texts))

    def with_setting(self, name: str, value: str, now: int) -> Profile:
        """With a setting changed."""
        if value == self.setting(name):
            return self
        changed = max([now, *(own.changed + 1 for own in self._settings(name))])
        return Profile(self.storage.with_item(SETTINGS, Setting(name, value, changed)))

    def stored_drafts(self, tool: str) -> list[Draft]:
        """A tool's drafts, the latest first. Version 1 kept its one draft only as the open work."""
        own = [draft for draft in self.storage.every(DRAFTS) if draft.tool == tool]
        texts = {draft.text for draft in own}
        return DRAFTS.merge(
            own, (Draft.of(s) for s in self._settings(tool) if s.value not in texts)
        )

    def with_draft(
        self, tool: str, draft_id: str, text: str, now: int, without: Draft | None = None
    ) -> Profile:
        """With `text` as the tool's open work. It replaces only the draft with the same id."""
        own = self.stored_drafts(tool)
        draft = Draft(draft_id, tool, text, max([now, *(draft.changed + 1 for draft in own)]))
        others = [draft for draft in self.storage.every(DRAFTS) if draft.tool != tool]
        kept = DRAFTS.merge(others, [*(old for old in own if old != without), draft])
        storage = self.storage.with_items(DRAFTS, DRAFTS.start, kept)
        return Profile(storage).with_setting(tool, text, now)

    def seconds_so_far(self, slot: Slot) -> int:
        """The time so far on a timed slot's puzzle."""
        return self.seconds_on(slot.day, clock_of(slot)) if slot.day else 0

    def seconds_on(self, day: date, game_id: str) -> int:
        """The time with which a game of a date's puzzle ended. 0 for none."""
        stored = self.storage.items(TIMES, TIMES.key(Time(day, game_id, 0)))
        return next((own.seconds for own in stored if (own.day, own.game) == (day, game_id)), 0)

    def with_time(self, time: Time) -> Profile:
        """With `time`, unless a time as long is stored."""
        is_longer = time.seconds > self.seconds_on(time.day, time.game)
        return Profile(self.storage.with_item(TIMES, time)) if is_longer else self

    def with_record(self, record: Record) -> Profile:
        """With `record` added, or its odds if it is there already."""
        return Profile(self.storage.with_item(RECORDS, record))

    def with_game(self, game: Game, now: int) -> Profile:
        """With `game` as its slot's current one. A game that is over is saved only once."""
        key, mode = GAMES.key(game), MODES[game.slot.mode]
        stored = self.storage.items(GAMES, key)
        touched = max(
            [now, game.touched, *(g.touched + (g.is_shelved or g.id != game.id) for g in stored)]
        )
        game = game._replace(touched=touched, is_shelved=False)
        others = [g if g.id == game.id else g._replace(is_shelved=True) for g in stored]
        after = Profile(self.storage.with_items(GAMES, key, GAMES.merge(others, [game])))
        if all(other.id != game.id for other in stored):
            after = after._with_room_made(game.slot)
        if not game.is_over or not mode.keeps_records:
            return after
        if not _is_loss(game):
            after = after.with_record(Record.of(game, now))
        return after._without_old_slots()

    def _with_room_made(self, slot: Slot) -> Profile:
        """Finished games go first, since their records stay. At most one game in play goes."""
        current, *earlier = self.games(slot)
        surplus = sorted(earlier, key=lambda game: game.is_over)[EARLIER_GAMES:]
        finished = [game for game in surplus if game.is_over]
        abandoned = [game for game in surplus if not game.is_over][-1:]
        staying = {(same_game(game), game.is_over) for game in (current, *earlier)}
        staying -= {(same_game(game), game.is_over) for game in (*finished, *abandoned)}
        key, after = GAMES.key_of(slot), self
        for game in (*finished, *abandoned):
            after = after._with_trace_of(game)
        kept = [g for g in self.storage.items(GAMES, key) if (same_game(g), g.is_over) in staying]
        return Profile(after.storage.with_items(GAMES, key, kept))

    def _with_trace_of(self, game: Game) -> Profile:
        """Before a game is cleared out, store its loss, or the fact that its board was seen."""
        if _is_loss(game):
            return Profile(self.storage.with_item(LOSSES, Record.of(game, game.touched)))
        if game.is_over or not knows_more(game, restarted(game)):
            return self
        return Profile(
            self.storage.with_item(SEEN_BOARDS, SeenBoard(plain_code(game.board), False))
        )

    def _without_old_slots(self) -> Profile:
        """Dates and codes make new slots without end. Their records outlive them.

        A puzzle that has only been seen stays, since its streak day counts from then.
        """
        endless = (mode.name for mode in MODES.values() if mode.has_endless_slots)
        summaries = [own for mode in endless for own in self.storage.summaries(_games_of(mode))]
        in_play = {key for key, (_, is_in_play, _) in summaries if is_in_play}
        done = {key: touched for key, (touched, _, has_moves) in summaries if has_moves}
        after = self
        for key in sorted(done.keys() - in_play, key=lambda own: (-done[own], own))[
            _FINISHED_SLOTS:
        ]:
            for game in self.games_under(key):
                after = after._with_trace_of(game)
            after = Profile(after.storage.with_items(GAMES, key, []))
        return after

    def games_under(self, key: str) -> list[Game]:
        """`games`, by the slot's key."""
        groups: dict[object, list[Game]] = {}
        finished: dict[object, list[Game]] = {}
        for place, game in enumerate(self.storage.items(GAMES, key)):
            if game.is_over:
                finished.setdefault(same_game(game), []).append(game)
            groups.setdefault(place if game.is_over else same_game(game), []).append(game)
        games = [
            copies[0] if copies[0].is_over else blended(copies, finished.get(group, ()))
            for group, copies in groups.items()
        ]
        if games and (win := self._win_to_show(games)):
            games = [win, *(game for game in games if game is not win)]
        return games[:1] + [game for game in games[1:] if game.is_begun]

    def _win_to_show(self, games: list[Game]) -> Game | None:
        """A win on the first game's board, unless the player has left it to play that game."""
        first = games[0]
        wins = [game for game in games if game.status == "solved" and game.board == first.board]
        if wins or first.replay or not MODES[first.slot.mode].has_endless_slots:
            unleft = (win for win in wins if not (win.is_shelved or goes_on_after(first, win)))
            return next(unleft, None)
        if (result := self.result_in(first.slot)) and result.is_solved:  # It was cleared out.
            with suppress(InputError):
                return game_from(result, first.proof)
        return None

    def _settings(self, name: str) -> list[Setting]:
        return [own for own in self.storage.items(SETTINGS, SETTINGS.start) if own.name == name]


def _ladder_progress(storage: Storage) -> Progress:
    profile = Profile(storage)
    return Progress.of(profile.records(Ladder.name), profile.records(Campaign.name))


def _games_of(mode: str) -> str:
    """How the keys of a mode's slots begin."""
    return GAMES.key_of(Slot(mode)) + "/"


def _is_loss(game: Game) -> bool:
    """Whether the game failed by rules that keep no score of that."""
    has_failed = game.is_over and game.status != "solved"
    return has_failed and MODES[game.slot.mode].keeps_records and not game.rules.records_failures
