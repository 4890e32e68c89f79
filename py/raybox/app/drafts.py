"""Work in the solver and the sandbox. A visit writes only to a draft of its own, so that no link,
reload or second tab can overwrite what was done before."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from raybox.app.blocks import actions, button, section
from raybox.app.protocol.blocks import Action, Section
from raybox.app.screen import World
from raybox.chance import fingerprint
from raybox.errors import InputError
from raybox.saves import Profile

T = TypeVar("T")

_LISTED = 4


class Visit(NamedTuple):
    """One stay in a tool, and the draft that its edits go to."""

    tool: str
    draft_id: str
    lists_all: bool = False

    @staticmethod
    def to(tool: str, world: World) -> Visit:
        """A visit with a new draft. Nothing is stored until there is an edit."""
        return Visit(tool, world.random[:10])

    def saving(self, work: object, world: World) -> Profile:
        """The profile with `work`, as text, in this visit's draft."""
        return world.profile.with_draft(self.tool, self.draft_id, str(work), world.now.seconds)


def reopening(tool: str, text: str, world: World) -> Profile:
    """The profile with an earlier draft as the open work. Its id comes from its text, so that
    going to and fro between drafts never fills the list with copies."""
    return Visit(tool, f"{fingerprint(text):x}").saving(text, world)


def saved_work(tool: str, read: Callable[[str], T], world: World) -> Iterator[T]:
    """The tool's drafts that `read` can read, with this device's open work first."""
    for text in world.profile.drafts(tool):
        with suppress(InputError):
            yield read(text)


def earlier_work(visit: Visit, ways_back: Sequence[Action]) -> Section | None:
    """The card that offers the other drafts."""
    if not ways_back:
        return None
    if visit.lists_all or len(ways_back) <= _LISTED + 1:
        return section("Earlier work", actions(*ways_back))
    more = button(f"Show {len(ways_back) - _LISTED} more", "all_drafts")
    return section("Earlier work", actions(*ways_back[:_LISTED], more))
