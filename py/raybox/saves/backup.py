"""Everything in one JSON file, and the way back."""

from typing import NamedTuple

from raybox.errors import InputError, quoted
from raybox.game import Stamp
from raybox.input_text import decode
from raybox.saves.fields import read_json, write_json
from raybox.saves.kinds import DAMAGED, KINDS, AnyKind
from raybox.saves.storage import VERSION, Storage
from raybox.work import finish

FORMAT = "raybox-backup"
MOST_BYTES = 20_000_000


def backup_text(storage: Storage, now: Stamp) -> str:
    """The backup file, with one item on each line."""
    for key in finish(storage.finding_damage()):
        storage = storage.mended(key)
    lists = {name: list(map(kind.write, storage.every(kind))) for name, kind in KINDS.items()}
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

    def news(self, storage: Storage) -> dict[str, int]:
        """For each kind, how many items restoring would add or bring up to date."""
        counts, after = dict.fromkeys(KINDS, 0), self.merged_into(storage)
        for kind, key in self.items:
            had = {kind.identity(item): item for item in storage.items(kind, key)}
            counts[kind.name] += sum(
                had.get(kind.identity(item)) != item for item in after.items(kind, key)
            )
        return counts

    def merged_into(self, storage: Storage) -> Storage:
        """`storage` with all of the backup in it."""
        if storage.newer.keys() & {key for _, key in self.items}:
            raise InputError(
                "this device holds data from a newer version of Raybox, which a restore "
                "would change: reload to update first"
            )
        for (kind, key), theirs in self.items.items():
            storage = storage.with_items(kind, key, kind.merge(storage.items(kind, key), theirs))
        return storage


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
    if version != VERSION:
        raise InputError(f"the backup is damaged: its version cannot be {quoted(version)}")

    items: dict[tuple[AnyKind, str], list[object]] = {}
    for name, kind in KINDS.items():
        if type(document.get(name)) is not list:
            raise InputError(f'the backup is damaged: it has no list "{name}"')
        for number, entry in enumerate(document[name], 1):
            try:
                item = kind.read(entry)
            except InputError as error:
                raise InputError(
                    f'the backup is damaged at entry {number} of "{name}": {error}'
                ) from None
            items.setdefault((kind, kind.key(item)), []).append(item)
    return Backup(items)
