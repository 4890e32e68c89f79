"""Work in the solver and the sandbox.

A visit writes only to drafts of its own, so that no link, reload or second tab can overwrite what
was done before. It starts another whenever an edit would lose more than a correction does. A draft
that a later one holds whole is not listed, and is the first to make room.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeVar

from raybox.app.blocks import actions, button, note, section
from raybox.app.protocol.blocks import Action, Section
from raybox.app.protocol.views import Note
from raybox.app.screen import World
from raybox.errors import InputError
from raybox.saves import Profile
from raybox.saves.kinds import Draft

T = TypeVar("T")

MOST_DRAFTS = 20
"""For each tool. A restore may bring more, and even then new work pushes out only one."""

_LISTED = 4
_ROOM_MADE = f"Raybox keeps {MOST_DRAFTS} drafts here, so the oldest has gone to make room."


class Saved(NamedTuple):
    """What saving led to."""

    visit: Visit
    profile: Profile
    note: Note | None
    """Says so, if other work had to make room."""


class Visit(NamedTuple):
    """One stay in a tool, and the draft that its edits go to, once there has been one."""

    tool: str
    draft_id: str = ""
    lists_all: bool = False

    def saving(self, work: object, world: World) -> Saved:
        """Store `work`, as text, as the tool's open work."""
        text, drafts = str(work), world.profile.stored_drafts(self.tool)
        visit, spare, words = self, None, None
        if not any(own.id == self.draft_id and _is_edit_of(own.text, text) for own in drafts):
            visit = self._replace(draft_id=world.random[:10])
            if len(drafts) >= MOST_DRAFTS:
                spare = _spare_draft(drafts, text)
                if spare is None:
                    spare, words = drafts[-1], note(_ROOM_MADE, "warning")
        profile = world.profile.with_draft(
            self.tool, visit.draft_id, text, world.now.seconds, spare
        )
        return Saved(visit, profile, words)


@lru_cache(maxsize=128)
def _parts(text: str) -> tuple[str, frozenset[str]]:
    """Both tools write a size, and then one word for each ray or cell."""
    size, *entries = re.split("[/, ]", text)
    return size, frozenset(entries)


def _holds(later: str, earlier: str) -> bool:
    (size, entries), (old_size, old) = _parts(later), _parts(earlier)
    return not old or (size == old_size and old <= entries)


def _is_edit_of(before: str, after: str) -> bool:
    """Whether `after` only adds to `before`, or corrects one entry of several."""
    (size, entries), (old_size, old) = _parts(after), _parts(before)
    return _holds(after, before) or (size == old_size and len(old - entries) == 1 < len(old))


def _spare_draft(drafts: Sequence[Draft], latest: str) -> Draft | None:
    """The oldest draft that can go with no loss."""
    listed = set(_unheld([latest, *(draft.text for draft in drafts)]))
    return next((drafts[n] for n in reversed(range(len(drafts))) if n + 1 not in listed), None)


def _unheld(texts: Sequence[str]) -> Iterator[int]:
    """The places of the texts that no later one holds. The latest comes first."""
    return (n for n, text in enumerate(texts) if not any(_holds(own, text) for own in texts[:n]))


def saved_work(tool: str, read: Callable[[str], T], world: World) -> Iterator[T]:
    """The tool's drafts that `read` can read, with this device's open work first."""
    texts = world.profile.drafts(tool)
    for place in _unheld(texts):
        with suppress(InputError):
            yield read(texts[place])


def earlier_work(visit: Visit, ways_back: Sequence[Action]) -> Section | None:
    """The card that offers the other drafts."""
    if not ways_back:
        return None
    if visit.lists_all or len(ways_back) <= _LISTED + 1:
        return section("Earlier work", actions(*ways_back))
    more = button(f"Show {len(ways_back) - _LISTED} more", "all_drafts")
    return section("Earlier work", actions(*ways_back[:_LISTED], more))
