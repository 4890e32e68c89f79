"""Turning pages: hints, steps, lessons, the tutorial, reviews and long lists all do it this way."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar, Unpack

from raybox.app.protocol.blocks import Actions, Button, Look
from raybox.app.ui.blocks import actions, button
from raybox.messages import Words, say

T = TypeVar("T")

_BACK, _NEXT = say("Back"), say("Next", id="next")


class Pager(NamedTuple):
    """A page, counted from 0, and how many there are. The intent `step` turns it."""

    page: int
    pages: int

    @property
    def at(self) -> int:
        """The page, or the nearest that there is. More may be on their way."""
        return max(0, min(self.page, self.pages - 1))

    @property
    def is_last(self) -> bool:
        """Whether no page follows."""
        return self.at >= self.pages - 1

    def turned(self, by: int) -> int:
        """The page that is so many further on, or the nearest that there is."""
        return self._replace(page=self.at + by).at

    def back(self, label: Words = _BACK, **look: Unpack[Look]) -> Button:
        """The button to the page before."""
        own: Look = {"icon": "left", "disabled": not self.at}
        return button(label, {"do": "step", "by": -1}, **(own | look))

    def onward(self, label: Words = _NEXT, **look: Unpack[Look]) -> Button:
        """The button to the page after."""
        own: Look = {"disabled": self.is_last}
        return button(label, {"do": "step", "by": 1}, **(own | look))


def list_page(items: Sequence[T], page: int, rows: int = 20) -> tuple[Sequence[T], Actions]:
    """One page of a list that has the newest first, and the buttons to the others."""
    pager = Pager(page, -(-len(items) // rows))
    newer = pager.back(say("Newer")) if pager.at else None
    older = None if pager.is_last else pager.onward(say("Older"), icon="right")
    return items[pager.at * rows :][:rows], actions(newer, older)
