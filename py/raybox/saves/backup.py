"""Everything in one JSON file, and the way back."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from raybox.errors import InputError, quoted
from raybox.game import Stamp
from raybox.input_text import decode
from raybox.saves.fields import read_json, write_json
from raybox.saves.kinds import DAMAGED, DRAFTS, KINDS, VERSION_1_KINDS, AnyKind, Draft, Setting
from raybox.saves.learning import is_lesson_setting
from raybox.saves.storage import Storage
from raybox.work import finish

FORMAT = "raybox-backup"
VERSION = 2
MOST_BYTES = 20_000_000

_TRAVELLING = ("theme", "count", "aim", "sound", "vibration", "timer", "learned")
_TOOLS = ("solver", "sandbox")
"""These settings hold the work that a tool had open. It arrives as a draft."""


def backup_text(storage: Storage, now: Stamp) -> str:
    """The backup file, with one item on each line."""
    for key in finish(storage.finding_damage()):
        storage = storage.mended(key)
    lists = {kind.name: list(map(kind.write, storage.every(kind))) for kind in KINDS}
    lists[DAMAGED.name] += storage.newer.items()
    parts = [f'"format":"{FORMAT}"', f'"version":{VERSION}', f'"date":"{now.day}"']
    parts += [
        f'"{name}":[\n' + ",\n".join(map(write_json, items)) + "\n]"
        for name, items in lists.items()
    ]
    return "{\n" + ",\n".join(parts) + "\n}\n"


class Backup(NamedTuple):
    """A backup that has been read in full: its items by kind and key."""

    items: dict[tuple[AnyKind, str], list[object]]


def read_backup(data: bytes) -> Backup:
    """Read a backup, however an editor has encoded or indented it."""
    if len(data) > MOST_BYTES:
        raise InputError(f"the file is too large: a backup has at most {MOST_BYTES:,} bytes")
    text = decode(data)
    if not text.strip():
        raise InputError("the file is empty")
    try:
        document = read_json(text)
    except InputError as error:
        raise InputError(f"the file is not a backup: {error}") from None
    if type(document) is not dict or document.get("format") != FORMAT:
        raise InputError("the file is not a Raybox backup")
    version = document.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise InputError("the backup is from a newer version of Raybox: reload to update first")
    if version not in (1, VERSION):
        raise InputError(f"the backup is damaged: its version cannot be {quoted(version)}")

    version = 1 if version == 1 else VERSION
    items: dict[tuple[AnyKind, str], list[object]] = {}
    open_work = []
    for kind in VERSION_1_KINDS if version == 1 else KINDS:
        for item in _read_list(kind, document.get(kind.name), version):
            if isinstance(item, Setting) and item.name in _TOOLS:
                open_work.append(Draft.of(item))
            elif not isinstance(item, Setting) or _travels(item):
                items.setdefault((kind, kind.key(item)), []).append(item)
    drafts = cast(list[Draft], items.get((DRAFTS, DRAFTS.start), []))
    texts = {(draft.tool, draft.text) for draft in drafts}
    if unlisted := [draft for draft in open_work if (draft.tool, draft.text) not in texts]:
        items[DRAFTS, DRAFTS.start] = [*drafts, *unlisted]
    if version == 1:
        return Backup({(kind, key): kind.upgraded(own) for (kind, key), own in items.items()})
    return Backup(items)


def _travels(setting: Setting) -> bool:
    """Whether a restore brings it. The others are about one device, such as its last backup."""
    return setting.name in _TRAVELLING or is_lesson_setting(setting.name)


def _read_list(kind: AnyKind, entries: object, version: int) -> Iterator[object]:
    if type(entries) is not list:
        raise InputError(f'the backup is damaged: it has no list "{kind.name}"')
    for number, entry in enumerate(entries, 1):
        try:
            yield kind.read(entry, version)
        except InputError as error:
            raise InputError(
                f'the backup is damaged at entry {number} of "{kind.name}": {error}'
            ) from None
