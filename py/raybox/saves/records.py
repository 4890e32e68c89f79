"""How records are stored: one key for each mode and month, so no write grows with the years."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date

from raybox.boards.codes import WHOLE_PUZZLE
from raybox.errors import InputError, quoted
from raybox.game import Record, Slot, Stamp
from raybox.game.clock import SECONDS, ZONES
from raybox.game.streaks import earning_starts
from raybox.messages import say
from raybox.modes import MODES
from raybox.saves.fields import CODE, ID, matching, row, saved_puzzle, saved_slot, whole, write_json
from raybox.saves.item_type import ItemType, NewerItem, NewerItemError
from raybox.saves.old_codes import whole_code

_ENDING = re.compile("solved|lost|revealed")
_FLAGS = re.compile(r"[HLMRV]{0,5}")
_PORTS = re.compile(r"(?:[0-9]{1,2}[*!]?(?: |$)){0,80}")
_GUESS = re.compile(r"=|(?:[0-9]{1,3}(?: |$)){0,400}")
_ODDS = re.compile(r"|\?|~0/1|~?[1-9][0-9]{0,39}/[1-9][0-9]{0,39}")
_SCORES = range(1_000_000)
_FIELDS = Record._fields.index("par")
"""A record with no par is written without that last field."""


def _ending_of(fields: list[object]) -> str:
    """`Record.ending`, for a record that this release cannot read."""
    return write_json([*fields[:3], *fields[6:12]])


def _readable_wins(newer_items: Iterable[NewerItem]) -> Iterator[Record]:
    """A daily's win counts for the streak, even if only a later release has that daily."""
    for item in newer_items:
        game_id, slot, _, *rest = json.loads(item.text)
        with suppress(InputError, NewerItemError):
            dated = f"daily/easy/{slot.rpartition('/')[2]}"
            yield Records().read([game_id, dated, "00000", *rest], 4)


class Records(ItemType[Record]):
    """Every ending is kept, even two of one game. A merge changes only a record's odds and par."""

    name = "records"
    versions: tuple[int, ...] = (1, 2, 3, 4)

    def read(self, data: object, version: int) -> Record:
        has_par = version >= 4 and type(data) is list and len(data) > _FIELDS
        fields = row(data, _FIELDS + has_par - (version == 1))
        if version == 1:
            fields = [*fields, None if fields[6] == "solved" and fields[8] == 0 else ""]
        started = Stamp(whole(fields[3], SECONDS, "started"), whole(fields[4], ZONES, "zone"))
        slot = saved_slot(fields[1], lambda own: self._key_for(own, started), _ending_of(fields))
        if not MODES[slot.mode].keeps_records:
            raise InputError(say("its slot cannot be {text}", text=quoted(slot)))
        code = matching(fields[2], CODE, "code")
        if version < 4:
            code = whole_code(slot, code)
        elif code.startswith(WHOLE_PUZZLE):
            saved_puzzle(code, self._key_for(slot, started), _ending_of(fields))
        return Record(
            matching(fields[0], ID, "id"),
            slot,
            code,
            *started,
            whole(fields[5], SECONDS, "ended"),
            matching(fields[6], _ENDING, "status"),
            whole(fields[7], _SCORES, "score"),
            whole(fields[8], _SCORES, "wrong checks"),
            matching(fields[9], _FLAGS, "flags"),
            matching(fields[10], _PORTS, "ports"),
            matching(fields[11], _GUESS, "guess"),
            None if fields[12] is None else matching(fields[12], _ODDS, "odds"),
            whole(fields[13], _SCORES, "par") if has_par else 0,
        )

    def summary(self, items: list[Record], newer_items: Iterable[NewerItem]) -> list[int]:
        """How many lack their odds, then the seconds and zone of each start that earns a day."""
        dailies = (own for own in (*items, *_readable_wins(newer_items)) if own.slot.day)
        starts = (figure for start in earning_starts(dailies) for figure in start)
        return [sum(record.odds is None for record in items), *starts]

    def write(self, item: Record) -> object:
        return (item.id, str(item.slot), *item[2 : _FIELDS + bool(item.par)])

    def key(self, item: Record) -> str:
        return self._key_for(item.slot, Stamp(item.started, item.zone))

    def _key_for(self, slot: Slot, started: Stamp) -> str:
        return self.key_of(slot.mode, slot.day or started.day)

    def key_of(self, mode: str, month: date | None) -> str:
        """The key of a mode's month; with no month, the start of all the mode's keys."""
        return f"{self.start}:{mode}:" + (f"{month.year:04}-{month.month:02}" if month else "")

    def identity(self, item: Record) -> object:
        return item.ending

    def order(self, item: Record) -> tuple[object, ...]:
        return item.ended, item.id, item.slot.variant, *item[2 : _FIELDS - 1]

    def combine(self, ours: Record, theirs: Record) -> Record:
        # Exact odds begin with a digit, which sorts before `?` and `~`.
        known = [own.odds for own in (ours, theirs) if own.odds is not None]
        # A medal that was won before gold needed par stays as it is.
        par = max(ours.par, theirs.par) if ours.par and theirs.par else 0
        return super().combine(ours, theirs)._replace(odds=min(known, default=None), par=par)


class Losses(Records):
    """Failed games that their rules do not score. They are kept for duels, and in no statistics."""

    name = "losses"
    versions = (3, 4)
