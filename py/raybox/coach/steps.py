"""One piece of reasoning that a person can check."""

from typing import Literal, NamedTuple

from raybox.coach.ray_ways import Way
from raybox.rules import Layout, Ray

StepKind = Literal[
    "doorway", "only way", "simplest way", "ruled out", "crossing", "what is left", "search"
]
"""From the easiest to the hardest."""


class Rival(NamedTuple):
    """Another way for a step's first ray, which needs no more atoms than the one taken."""

    way: Way
    breaks: tuple[Ray, ...]
    """With this way, no layout fits this ray; or, if there are two, both of them at once."""
    atoms_left: int = 0
    """The most atoms that could still be placed after this way's."""


class Step(NamedTuple):
    """It cites a few rays and decides some cells. What it decides is true of every candidate."""

    kind: StepKind
    rays: tuple[Ray, ...]
    atoms: Layout
    empties: Layout
    holds: int
    """Of the layouts that fit its own rays and all earlier steps, those in which it is true."""
    among: int
    """All of those layouts. The doorways need no counting, and give 1 for both."""
    known_atoms: Layout
    """The atoms that earlier steps placed."""
    ways: tuple[Way, ...] = ()
    """The way that its first ray takes; for lanes, or a crossing with no rivals, each ray's."""
    rivals: tuple[Rival, ...] = ()
    """All its first ray's other simple ways. If it has no `ways`, just those that it rules out:
    each needs one atom, and no layout that fits the broken rays has an atom there."""

    @property
    def is_weighed(self) -> bool:
        """False only in a hint on a large box, where counting its odds would take too long."""
        return self.holds > 0

    @property
    def share(self) -> float:
        """How safe its own argument is, from 0 to 1."""
        return self.holds / self.among

    @property
    def sure(self) -> bool:
        """Whether its own rays and the earlier steps leave no other possibility."""
        return self.holds == self.among
