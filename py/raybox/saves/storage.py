"""The browser's storage as a value: reading changes nothing, and a change gives a new value."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from typing import Generic, NamedTuple, TypeVar, cast

from raybox.errors import InputError
from raybox.saves.fields import read_json, write_json
from raybox.saves.kinds import DAMAGED, KINDS, PREFIX, AnyKind, Damaged, Kind
from raybox.work import Work

T = TypeVar("T")

VERSION = 1

_OUR_START = f'{{"v":{VERSION},'
_INNERMOST = re.compile(r'\["[^][{}]*\]|\{"[^][{}]*\}')


class _Contents(NamedTuple, Generic[T]):
    """What some text was found to hold."""

    text: str
    items: list[T]
    is_damaged: bool = False
    is_newer: bool = False


def kind_at(key: str) -> AnyKind | None:
    """The kind that a key holds, or None if the key is not one that this version writes."""
    return KINDS.get(key.split(":")[1]) if key.startswith(PREFIX) else None


class Storage:
    """Keys and their texts. A key's text is parsed only when its items are asked for."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts: Mapping[str, str] = {key: text for key, text in texts.items() if kind_at(key)}
        self._unsaved: Mapping[str, object] = {}
        """The items played in place of a newer version's keys, which are never written."""
        self._parsed: dict[str, object] = {}
        """Each key's latest `_Contents`. Values that derive from this one share it."""

    def keys(self, start: str, holding: str = "") -> list[str]:
        """The keys that begin with `start`, and whose text contains `holding`."""
        return sorted(
            k for k, text in self.texts.items() if k.startswith(start) and holding in text
        )

    def items(self, kind: Kind[T], key: str) -> list[T]:
        """What `key` holds, as far as that can be read."""
        if key in self._unsaved:
            return cast(list[T], self._unsaved[key])
        return self._contents(kind, key).items

    def every(self, kind: Kind[T], start: str = "", holding: str = "") -> Iterator[T]:
        """The items of every key of `kind`, or of those that `keys` finds."""
        for key in self.keys(start or PREFIX + kind.name, holding):
            yield from self.items(kind, key)

    @property
    def newer(self) -> dict[str, str]:
        """The keys that a later version wrote, with their text."""
        return {
            key: text
            for key, text in self.texts.items()
            if not text.startswith(_OUR_START) and self._contents_at(key).is_newer
        }

    def with_item(self, kind: Kind[T], item: T) -> Storage:
        """With `item` in place of any earlier copy of it."""
        key, identity = kind.key(item), kind.identity(item)
        others = [old for old in self.items(kind, key) if kind.identity(old) != identity]
        return self.with_items(kind, key, kind.arrange([*others, item]))

    def with_items(self, kind: Kind[T], key: str, items: list[T]) -> Storage:
        """With `key` holding `items`, or gone if there are none. Damage is first set aside."""
        old = self._contents(kind, key)
        if old.is_newer:
            after = copy(self)
            after._unsaved = {**self._unsaved, key: items}
            return after
        safe = self.with_item(DAMAGED, Damaged(key, old.text)) if old.is_damaged else self
        if not items:
            return safe._with_text(key, None)
        text = write_json({"v": VERSION, "data": list(map(kind.write, items))})
        self._parsed[key] = _Contents(text, items)
        return safe._with_text(key, text)

    def absorbing(self, key: str, text: str) -> Storage:
        """With what another tab wrote merged in."""
        kind = kind_at(key)
        if kind is None:
            return self
        ours, after = self.items(kind, key), self._with_text(key, text)
        return after.with_items(kind, key, kind.merge(ours, after.items(kind, key)))

    def finding_damage(self) -> Work[list[str]]:
        """Read every key, so that damage is found before the player goes looking."""
        damaged = []
        for key in self.texts:
            contents = self._contents_at(key)
            if contents.is_damaged:
                damaged.append(key)
            yield len(contents.items)
        return damaged

    def mended(self, key: str) -> Storage:
        """With a damaged key's text set aside, and only what could be read left in the key."""
        kind = kind_at(key)
        return self.with_items(kind, key, self.items(kind, key)) if kind else self

    def changes_from(self, texts: Mapping[str, str]) -> list[tuple[str, str | None]]:
        """The keys to write or (with None) to remove, so that `texts` becomes this value.

        Writing stops at the first failure. So a damaged text's copy comes before its key is
        written over, and removals come last.
        """
        written = [(key, text) for key, text in self.texts.items() if texts.get(key) != text]
        written.sort(key=lambda change: kind_at(change[0]) is not DAMAGED)
        return [*written, *((key, None) for key in texts if key not in self.texts)]

    def _with_text(self, key: str, text: str | None) -> Storage:
        after = copy(self)
        after.texts = texts = dict(self.texts)
        if text is None:
            texts.pop(key, None)
        else:
            texts[key] = text
        return after

    def _contents_at(self, key: str) -> _Contents[object]:
        return self._contents(cast(Kind[object], kind_at(key)), key)

    def _contents(self, kind: Kind[T], key: str) -> _Contents[T]:
        text = self.texts.get(key)
        if text is None:
            return _Contents("", [])
        contents = cast(_Contents[T] | None, self._parsed.get(key))
        if contents is None or contents.text != text:
            contents = self._parsed[key] = _read(kind, key, text)
        return contents


def _read(kind: Kind[T], key: str, text: str) -> _Contents[T]:
    # A later version may nest more deeply than `read_json` allows, so its mark is looked for first.
    head = re.match(r'\s*\{\s*"v"\s*:\s*(\d{1,9})\s*[,}]', text)
    if head and int(head[1]) > VERSION:
        return _Contents(text, [], is_newer=True)
    try:
        document = read_json(text)
    except InputError:
        document = None
    version, data = (document.get("v"), document.get("data")) if type(document) is dict else (0, 0)
    if type(version) is int and version > VERSION:
        return _Contents(text, [], is_newer=True)
    is_whole = version == VERSION and type(data) is list
    entries = data if is_whole and type(data) is list else list(_fragments(text))
    items = []
    for entry in entries:
        with suppress(InputError):
            if kind.key(item := kind.read(entry)) == key:
                items.append(item)
    return _Contents(text, kind.merge(items, []), not is_whole or len(items) < len(entries))


def _fragments(text: str) -> Iterator[object]:
    """What is left of the items in text that is no longer JSON."""
    for fragment in _INNERMOST.findall(text):
        with suppress(InputError):
            yield read_json(fragment)
