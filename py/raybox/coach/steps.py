"""One piece of reasoning that a person can check."""

from typing import Literal, NamedTuple

from raybox.coach.failures import Failure
from raybox.coach.ray_ways import Way
from raybox.rules import Layout, Ray

StepKind = Literal[
    "doorway",
    "only way",
    "simplest way",
    "no atom to spare",
    "ruled out",
    "crossing",
    "what is left",
    "search",
]
"""From the easiest to the hardest."""


class Rival(NamedTuple):
    """Another way for a step's first ray."""

    way: Way
    breaks: tuple[Ray, ...]
    """With this way, no layout fits this ray; or, if there are two, both of them at once."""
    atoms_left: int = 0
    """The most atoms that could still be placed after this way's."""
    failure: Failure | None = None
    """How to show that."""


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
    """Its first ray's other ways that need no more atoms. With no `ways`, just those that it rules
    out: each needs one atom, and no layout that fits the broken rays has an atom there."""
    longer: tuple[Rival, ...] = ()
    """That ray's ways that need more atoms, unless it is a try. The first few have a `failure`."""
    failure: Failure | None = None
    """For a step with no ways and no rivals that empties one cell: why no atom can be there."""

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

    @property
    def is_try(self) -> bool:
        """Whether it has no reason that can be checked by eye. It is true all the same."""
        return self.kind in ("search", "simplest way") or (self.is_weighed and not self.sure)
