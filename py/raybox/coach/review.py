"""How well each ray of a game was chosen, and how lucky it was."""

from collections.abc import Callable, Sequence
from math import log2
from typing import NamedTuple

from raybox.boards import Size
from raybox.coach.advice import advising
from raybox.coach.ranking import Forecast
from raybox.counter import Candidates
from raybox.rules import Costs, Layout, Ray
from raybox.work import Work


class ReviewedRay(NamedTuple):
    """A position in a game, and the ray fired from it, if any."""

    layouts: int | None
    exact: bool
    best: Forecast | None
    """None when no ray could tell more."""
    fired: Forecast | None
    result: int | None
    atoms: Layout = frozenset()
    """The cells that hold an atom in every candidate."""
    empties: Layout = frozenset()
    """The cells that hold one in none."""
    is_counted: bool = False
    """Whether `atoms` and `empties` are known. An estimate makes no cell certain."""
    at_least: int = 1
    """How many layouts are known to fit, where `layouts` is None."""

    @property
    def settled(self) -> Layout:
        """The cells on which all candidates agree."""
        return self.atoms | self.empties

    @property
    def is_foregone(self) -> bool:
        """Whether the fired ray could only have had the result that it had."""
        return self.exact and self.fired is not None and len(self.fired.results) == 1

    @property
    def is_proven(self) -> bool:
        """Whether only the answer and its look-alikes are left."""
        return self.exact and self.best is None

    def skill(self, costs: Costs) -> float | None:
        """The fired ray's expected worth as a share of the best ray's."""
        if self.fired is None or self.best is None:
            return None
        return min(1.0, self.fired.rate(costs) / self.best.rate(costs))

    @property
    def bits_gained(self) -> float | None:
        """The bits that the fired ray really gave. None if no sampled layout gave its result."""
        if self.fired is None or self.result not in self.fired.results:
            return None
        return log2(self.fired.total / self.fired.results[self.result])


def reviewing(
    size: Size, rays: Sequence[Ray], costs: Costs, on_position: Callable[[ReviewedRay], None]
) -> Work[None]:
    """Review a game: call `on_position` for the position before each ray, and after the last."""
    candidates = Candidates(*size)
    for ray in (*rays, None):
        advice = yield from advising(candidates, costs, ray.port if ray else None)
        fired = next((p for p in advice.forecasts if ray and p.port == ray.port), None)
        result = ray.result if ray else None
        position = ReviewedRay(advice.layouts, advice.exact, advice.best, fired, result)
        if advice.floor and advice.floor.layouts:
            position = position._replace(at_least=advice.floor.layouts)
        on_position(_with_settled(position, candidates) if candidates.is_summed else position)
        if ray:
            candidates = candidates.observe(*ray)


def reviewing_ray(size: Size, before: Sequence[Ray], ray: Ray | None) -> Work[ReviewedRay]:
    """One position of `reviewing`, counted exactly, but without the search for its `best`."""
    candidates = Candidates(*size).observe_all(before)
    yield from candidates.summing()
    position = ReviewedRay(candidates.count, True, None, None, None)
    if ray:
        outcomes = candidates.outcomes(ray.port)
        while outcomes.unsettled:
            yield outcomes.advance()
        fired = Forecast(ray.port, outcomes.settled())
        position = position._replace(fired=fired, result=ray.result)
    return _with_settled(position, candidates)


def _with_settled(position: ReviewedRay, candidates: Candidates) -> ReviewedRay:
    lens = list(enumerate(candidates.lens()))
    return position._replace(
        atoms=frozenset(cell for cell, layouts in lens if layouts == candidates.count),
        empties=frozenset(cell for cell, layouts in lens if not layouts),
        is_counted=True,
    )
