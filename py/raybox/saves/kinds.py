"""The four kinds of thing that are stored, and how two copies of one are merged.

Every key holds a list of items of one kind. Merging is the same for another tab's writes and for
a backup: take the union by identity, and `combine` items that both sides have.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar, cast

from raybox.boards import Proof, board_of, plain_code
from raybox.chance import fingerprint
from raybox.errors import InputError, quoted
from raybox.game import AIDS, Game, Record, Slot, Stamp, apply, begin, mark_move
from raybox.game.clock import SECONDS, ZONES
from raybox.game.play import MARKS
from raybox.modes import MODES, mode_named, slot_named
from raybox.saves.fields import matching, row, whole

T = TypeVar("T")

PREFIX = "raybox:"
GAMES_IN_A_SLOT = 8

_ID = re.compile(r"[0-9a-z]{1,32}")
_PROOF = re.compile("unique|look-alikes|unknown")
_CODE = re.compile(r"[0-9A-Z]{5,80}")
_ENDING = re.compile("solved|lost|revealed")
_FLAGS = re.compile(r"[HLMR]{0,4}")
_PORTS = re.compile(r"(?:[0-9]{1,2}\*?(?: |$)){0,80}")
_GUESS = re.compile(r"=|(?:[0-9]{1,3}(?: |$)){0,400}")
_TEXT = re.compile(r".*", re.DOTALL)
_SCORES = range(1_000_000)


class Kind(ABC, Generic[T]):
    """How items of one kind are written, found and merged."""

    name: str
    """The start of its keys, and its list in a backup."""

    @abstractmethod
    def read(self, data: object) -> T:
        """The item for some JSON. Raises `InputError` if that is damaged."""

    @abstractmethod
    def key(self, item: T) -> str:
        """The key that the item is kept under."""

    def write(self, item: T) -> object:
        """The item as JSON."""
        return item

    def identity(self, item: T) -> object:
        """What two copies of one item share: its first field."""
        return cast(tuple[object, ...], item)[0]

    def combine(self, ours: T, theirs: T) -> T:
        """One item from two copies, whichever way round they are given."""
        return min(ours, theirs, key=self.order)

    @abstractmethod
    def order(self, item: T) -> tuple[object, ...]:
        """What a key's items are sorted by."""

    def arrange(self, items: Iterable[T]) -> list[T]:
        """The items as a key holds them."""
        return sorted(items, key=self.order)

    def merge(self, ours: Iterable[T], theirs: Iterable[T]) -> list[T]:
        """Both sides' items."""
        merged: dict[object, T] = {}
        for item in (*ours, *theirs):
            other = merged.get(identity := self.identity(item))
            merged[identity] = item if other is None else self.combine(other, item)
        return self.arrange(merged.values())


def _slot(value: object) -> Slot:
    """The slot of a registered mode, written in full and as this program writes it."""
    text = matching(value, _TEXT, "slot")
    slot = slot_named(text)
    if str(slot) != text or (MODES[slot.mode].has_streak and not slot.day):
        raise InputError(f"its slot cannot be {quoted(text)}")
    return slot


class _Games(Kind[Game]):
    """A slot's games, the current one first."""

    name = "games"

    def read(self, data: object) -> Game:
        if type(data) is not dict or type(data.get("replay")) is not bool:
            raise InputError("it is not a game")
        started = whole(data.get("started"), SECONDS, "start")
        game = Game(
            matching(data.get("id"), _ID, "id"),
            _slot(data.get("slot")),
            mode_named(matching(data.get("mode"), _ID, "mode")).scoring,
            board_of(matching(data.get("code"), _TEXT, "code")),
            cast(Proof, matching(data.get("proof"), _PROOF, "proof")),
            Stamp(started, whole(data.get("zone"), ZONES, "time zone")),
            whole(data.get("touched"), SECONDS, "last move's time"),
            data["replay"],
        )
        return begin(game, matching(data.get("moves"), _TEXT, "moves").split())

    def write(self, item: Game) -> object:
        return {
            "id": item.id,
            "slot": str(item.slot),
            "mode": item.scoring.name,
            "code": plain_code(item.board),
            "proof": item.proof,
            "started": item.started.seconds,
            "zone": item.started.zone,
            "touched": item.touched,
            "replay": item.replay,
            "moves": " ".join(item.moves),
        }

    def key(self, item: Game) -> str:
        return self.key_of(item.slot)

    def key_of(self, slot: Slot) -> str:
        """The key of a slot."""
        return f"{PREFIX}games:{slot}"

    def identity(self, item: Game) -> object:
        return item.id, item.board

    def order(self, item: Game) -> tuple[object, ...]:
        return -item.touched, item.id

    def arrange(self, items: Iterable[Game]) -> list[Game]:
        """When a slot is full, finished games go first: the records have them."""
        games = sorted(items, key=self.order)
        earlier = sorted((g for g in games[1:] if g.is_begun), key=lambda game: game.is_over)
        return games[:1] + sorted(earlier[: GAMES_IN_A_SLOT - 1], key=self.order)

    def combine(self, ours: Game, theirs: Game) -> Game:
        """The copy that got further, with the rays, aids and marks that only the other has."""
        other, game = sorted((ours, theirs), key=lambda g: (g.is_over, len(g.moves), g.moves))
        decided = {int(move[1:]) for move in game.moves if move[0] in MARKS}
        extra = [f"F{ray.port}" for ray in other.rays]
        extra += [aid for aid in AIDS if aid in other.aids - game.aids]
        extra += [mark_move(*mark) for mark in other.marks.items() if mark[0] not in decided]
        for move in extra:
            with suppress(InputError):  # The game is over, or full.
                game = apply(game, move)
        return game._replace(touched=max(ours.touched, theirs.touched))


class _Records(Kind[Record]):
    """One key for each mode and month, so that no write grows with the years."""

    name = "records"

    def read(self, data: object) -> Record:
        fields = row(data, len(Record._fields))
        slot = _slot(fields[1])
        if not MODES[slot.mode].keeps_records:
            raise InputError(f"its slot cannot be {quoted(slot)}")
        return Record(
            matching(fields[0], _ID, "id"),
            slot,
            matching(fields[2], _CODE, "code"),
            whole(fields[3], SECONDS, "start"),
            whole(fields[4], ZONES, "time zone"),
            whole(fields[5], SECONDS, "end"),
            matching(fields[6], _ENDING, "ending"),
            whole(fields[7], _SCORES, "score"),
            whole(fields[8], _SCORES, "number of wrong checks"),
            matching(fields[9], _FLAGS, "flags"),
            matching(fields[10], _PORTS, "rays"),
            matching(fields[11], _GUESS, "marks"),
        )

    def write(self, item: Record) -> object:
        return (item.id, str(item.slot), *item[2:])

    def key(self, item: Record) -> str:
        # The start, unlike the end, is the same in every copy of a game.
        return self.key_of(item.slot.mode, item.slot.day or Stamp(item.started, item.zone).day)

    def key_of(self, mode: str, month: date | None) -> str:
        """The key of a mode's month; with no month, the start of all the mode's keys."""
        return f"{PREFIX}records:{mode}:" + (f"{month.year:04}-{month.month:02}" if month else "")

    def order(self, item: Record) -> tuple[object, ...]:
        return item.ended, item.id, str(item.slot), *item[2:]


class Setting(NamedTuple):
    """A named piece of text. The copy that changed last wins."""

    name: str
    value: str
    changed: int


class _Settings(Kind[Setting]):
    name = "settings"

    def read(self, data: object) -> Setting:
        name, value, changed = row(data, 3)
        return Setting(
            matching(name, _ID, "name"),
            matching(value, _TEXT, "value"),
            whole(changed, SECONDS, "time"),
        )

    def key(self, item: Setting | None = None) -> str:
        return f"{PREFIX}settings"

    def order(self, item: Setting) -> tuple[object, ...]:
        return item.name, -item.changed, item.value


class Damaged(NamedTuple):
    """Text that could not be read, and the key that it was found under."""

    key: str
    text: str


class _Damaged(Kind[Damaged]):
    name = "damaged"

    def read(self, data: object) -> Damaged:
        key, text = row(data, 2)
        return Damaged(matching(key, _TEXT, "key"), matching(text, _TEXT, "text"))

    def key(self, item: Damaged) -> str:
        sample = f"{item.key} {len(item.text)} {item.text[:200]}"
        return f"{PREFIX}damaged:{fingerprint(sample):016x}"

    def identity(self, item: Damaged) -> object:
        return item

    def order(self, item: Damaged) -> tuple[object, ...]:
        return item


GAMES, RECORDS, SETTINGS, DAMAGED = _Games(), _Records(), _Settings(), _Damaged()

AnyKind = Kind[Any]
"""Which kind some stored JSON holds is known only once its key has been read."""

KINDS: dict[str, AnyKind] = {kind.name: kind for kind in (GAMES, RECORDS, SETTINGS, DAMAGED)}
