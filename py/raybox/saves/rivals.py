"""How other people's results are stored: one key for each board's table."""

from typing import NamedTuple

from raybox.game import Slot
from raybox.game.clock import SECONDS
from raybox.modes.duel_links import link_of, read_link
from raybox.modes.runs import Run
from raybox.saves.fields import TEXT, matching, row, whole
from raybox.saves.kind import Kind


class Rival(NamedTuple):
    """A run that came by link, and when it first did."""

    run: Run
    arrived: int


class Rivals(Kind[Rival]):
    """One result is kept once, even if it came under two names."""

    name = "duels"
    version = 2

    def read(self, data: object, version: int) -> Rival:
        link, arrived = row(data, 2)
        return Rival(read_link(matching(link, TEXT, "link")), whole(arrived, SECONDS, "time"))

    def write(self, item: Rival) -> object:
        return link_of(item.run), item.arrived

    def key(self, item: Rival) -> str:
        return self.key_of(item.run.slot)

    def key_of(self, slot: Slot) -> str:
        """The key of a slot's table."""
        return f"{self.start}:{slot}"

    def identity(self, item: Rival) -> object:
        return item.run.slot, item.run.play

    def order(self, item: Rival) -> tuple[object, ...]:
        return item.arrived, item.run.play, item.run.name

    def combine(self, ours: Rival, theirs: Rival) -> Rival:
        named = max(ours.run, theirs.run, key=lambda run: run.name)
        return Rival(named, min(ours.arrived, theirs.arrived))


RIVALS = Rivals()
