"""What the solver holds, and the work that this calls for."""

from typing import NamedTuple

from raybox.app.analysis.live_count import LiveCount
from raybox.app.runtime.tasks import Task, task
from raybox.app.screens.visits import Visit
from raybox.boards import Size
from raybox.coach import Advice, Conflict, advising, finding_conflict
from raybox.counter import Candidates
from raybox.drafts.solver import Entries
from raybox.rules import BY_PROBES, ports_clash
from raybox.work import Work


class Solver(NamedTuple):
    """The entries, and those that they replaced."""

    entries: Entries
    counter: LiveCount
    visit: Visit
    earlier: tuple[Entries, ...] = ()
    port: int | None = None
    """The port whose result is being entered."""
    place: int | None = None
    """Which entry that result replaces. Entries that conflict may share a port."""
    shows_lens: bool = True
    pastes: int = 0

    @property
    def route(self) -> str:
        """The route holds the entries, so that a link gives the same position."""
        return f"solver/{self.entries}"

    @property
    def advice(self) -> Task[Advice | Conflict]:
        """The search for the best ray, or for why no layout fits."""
        return task(_advising, self.counter.candidates)


def _advising(candidates: Candidates) -> Work[Advice | Conflict]:
    if not ports_clash(candidates.rays):
        advice = yield from advising(candidates, BY_PROBES)
        if advice.layouts != 0:
            return advice
    size = Size(candidates.box, candidates.atoms)
    return (yield from finding_conflict(size, candidates.rays, candidates.known))
