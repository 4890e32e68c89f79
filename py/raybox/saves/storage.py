"""The browser's storage as a value: reading changes nothing, and a change gives a new value.

Where a version changed a kind, it has keys of its own. An older key is read as one more copy of its
successor, and is removed when that is next written. So a tab that still runs an older version can
go on writing its own keys, and neither version ever writes over the other's work.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from typing import Generic, NamedTuple, TypeVar, cast

from raybox.errors import InputError
from raybox.saves.fields import read_json, write_json
from raybox.saves.kind import Kind
from raybox.saves.kinds import DAMAGED, AnyKind, Damaged
from raybox.work import Work

T = TypeVar("T")

_INNERMOST = re.compile(r'\["[^][{}]*\]|\{"[^][{}]*\}')


class _Place(NamedTuple):
    """What a key stands for."""

    kind: AnyKind
    version: int
    key: str
    """The key that this version keeps the same items under."""


class _Contents(NamedTuple, Generic[T]):
    """What some text was found to hold."""

    text: str
    items: list[T]
    is_damaged: bool = False
    is_newer: bool = False


class Storage:
    """Keys and their texts. A key's text is parsed only when its items are asked for."""

    def __init__(self, texts: Mapping[str, str], kinds: Iterable[AnyKind]) -> None:
        """Keys that are of none of `kinds` are left alone."""
        self._formats = {own.start_in(v): (own, v) for own in kinds for v in own.versions}
        """By the start of a key: its kind, and the version that it is written in."""
        self._places: Mapping[str, _Place] = {k: own for k in texts if (own := self._place_of(k))}
        self.texts: Mapping[str, str] = {key: texts[key] for key in self._places}
        self._unsaved: Mapping[str, object] = {}
        """The items played in place of a newer version's keys, which are never written."""
        self._parsed: dict[str, object] = {}
        """Each key's latest `_Contents`. Values that derive from this one share it."""

    def keys(self, start: str, holding: str = "") -> list[str]:
        """This version's keys that begin with `start`, and whose text contains `holding`."""
        places = self._places.items()
        return sorted(
            {p.key for k, p in places if p.key.startswith(start) and holding in self.texts[k]}
        )

    def items(self, kind: Kind[T], key: str) -> list[T]:
        """What `key` holds, as far as that can be read."""
        if key in self._unsaved:
            return cast(list[T], self._unsaved[key])
        copies = [cast(list[T], own.items) for own in self._sources(kind, key).values()]
        return copies[0] if len(copies) == 1 else kind.merge([], (i for c in copies for i in c))

    def every(self, kind: Kind[T], start: str = "", holding: str = "") -> Iterator[T]:
        """The items of every key of `kind`, or of those that `keys` finds."""
        for key in self.keys(start or kind.start, holding):
            yield from self.items(kind, key)

    @property
    def newer(self) -> dict[str, str]:
        """The keys that a later version wrote, with their text."""
        return {
            key: text
            for key, text in self.texts.items()
            if not text.startswith(f'{{"v":{self._places[key].version},')
            and self._contents(key).is_newer
        }

    def is_writable(self, kind: Kind[T], key: str) -> bool:
        """False if a later version has written to `key`."""
        return not any(own.is_newer for own in self._sources(kind, key).values())

    def with_item(self, kind: Kind[T], item: T) -> Storage:
        """With `item` merged in."""
        key = kind.key(item)
        return self.with_items(kind, key, kind.merge(self.items(kind, key), [item]))

    def with_items(self, kind: Kind[T], key: str, items: list[T]) -> Storage:
        """With `key` holding `items`, or gone if there are none. Damage is first set aside."""
        if not self.is_writable(kind, key):
            after = copy(self)
            after._unsaved = {**self._unsaved, key: items}
            return after
        after = self
        for source, old in self._sources(kind, key).items():
            after = after._with_text(source, None)
            if old.is_damaged:
                after = after.with_item(DAMAGED, Damaged(source, old.text))
        if not items:
            return after
        text = write_json({"v": kind.version, "data": list(map(kind.write, items))})
        self._parsed[key] = _Contents(text, items)
        return after._with_text(key, text)

    def absorbing(self, key: str, text: str) -> Storage:
        """With what another tab wrote merged in."""
        if (place := self._place_of(key)) is None:
            return self
        kind, _, own = place
        ours, after = self.items(kind, own), self._with_text(key, text)
        return after.with_items(kind, own, kind.merge(ours, after.items(kind, own)))

    def with_news(self, base: Storage, latest: Storage) -> Storage:
        """This value came from `base`. With what else has been written since then merged in."""
        after = self
        for key, text in latest.texts.items():
            if text != base.texts.get(key):
                after = after.absorbing(key, text)
        return after

    def finding_damage(self) -> Work[list[str]]:
        """Read every key, so that damage is found before the player goes looking."""
        damaged = []
        for key in self.texts:
            contents = self._contents(key)
            if contents.is_damaged:
                damaged.append(key)
            yield len(contents.items)
        return damaged

    def mended(self, key: str) -> Storage:
        """With a damaged key's text set aside, and only what could be read left in its place."""
        if key not in self._places:
            return self
        kind, _, own = self._places[key]
        return self.with_items(kind, own, self.items(kind, own))

    def changes_from(self, texts: Mapping[str, str]) -> list[tuple[str, str | None]]:
        """The keys to write or (with None) to remove, so that `texts` becomes this value.

        Writing stops at the first failure. So a damaged text's copy comes before its key is
        written over, and a key is removed only after what takes its place is written.
        """
        written = [key for key, text in self.texts.items() if texts.get(key) != text]
        written.sort(key=lambda key: self._places[key].kind is not DAMAGED)
        removed = {key: self._place_of(key) for key in texts if key not in self.texts}
        # Each old key goes at once, so that moving many to a new version needs little spare room.
        former = {place.key: key for key, place in removed.items() if place}
        order = [own for key in written for own in (key, former.get(key)) if own]
        return [(key, self.texts.get(key)) for key in dict.fromkeys([*order, *removed])]

    def _place_of(self, key: str) -> _Place | None:
        start = ":".join(key.split(":")[:2])
        if start not in self._formats:
            return None
        kind, version = self._formats[start]
        return _Place(kind, version, kind.start + key.removeprefix(start))

    def _with_text(self, key: str, text: str | None) -> Storage:
        after = copy(self)
        after.texts, after._places = texts, places = dict(self.texts), dict(self._places)
        if text is None:
            del texts[key], places[key]
        elif place := self._place_of(key):
            texts[key], places[key] = text, place
        return after

    def _sources(self, kind: Kind[T], key: str) -> dict[str, _Contents[object]]:
        """The contents of `key` and of its forerunners in older versions, where they exist."""
        rest = key.removeprefix(kind.start)
        keys = (kind.start_in(version) + rest for version in reversed(kind.versions))
        return {own: self._contents(own) for own in keys if own in self.texts}

    def _contents(self, key: str) -> _Contents[object]:
        contents = cast(_Contents[object] | None, self._parsed.get(key))
        if contents is None or contents.text != self.texts[key]:
            contents = self._parsed[key] = _read(self._places[key], self.texts[key])
        return contents


def _read(place: _Place, text: str) -> _Contents[object]:
    kind, expected, key = place
    # A later version may nest more deeply than `read_json` allows, so its mark is looked for first.
    head = re.match(r'\s*\{\s*"v"\s*:\s*(\d{1,9})\s*[,}]', text)
    if head and int(head[1]) > expected:
        return _Contents(text, [], is_newer=True)
    try:
        document = read_json(text)
    except InputError:
        document = None
    version, data = (document.get("v"), document.get("data")) if type(document) is dict else (0, 0)
    if type(version) is int and version > expected:
        return _Contents(text, [], is_newer=True)
    is_whole = version == expected and type(data) is list
    entries = data if is_whole and type(data) is list else list(_fragments(text))
    items = []
    for entry in entries:
        with suppress(InputError):
            if kind.key(item := kind.read(entry, expected)) == key:
                items.append(item)
    is_damaged = not is_whole or len(items) < len(entries)
    return _Contents(
        text, kind.merge(kind.upgraded(items) if expected == 1 else items, []), is_damaged
    )


def _fragments(text: str) -> Iterator[object]:
    """What is left of the items in text that is no longer JSON."""
    for fragment in _INNERMOST.findall(text):
        with suppress(InputError):
            yield read_json(fragment)
