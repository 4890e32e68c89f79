"""What every ray still unfired could tell, from the rays seen and nothing else."""

from typing import NamedTuple

from raybox.boards import Size
from raybox.coach.contest import contenders
from raybox.coach.ranking import Forecast, best_of
from raybox.counter import Candidates, Estimate, all_rays, surveying
from raybox.errors import InputError, quoted
from raybox.rules import BY_PROBES, Box, Costs
from raybox.work import OverBudgetError, Progress, Work, finish, within

ALWAYS_EXACT = 20_000_000
"""Sizes with at most this many layouts, every 8x8 tier among them, get no budget."""

_SUM_STEPS = 400_000
_CONTEST_STEPS = 500_000
"""For a box of up to 100 cells. Each step of a larger one holds more memory, so it gets fewer."""
_SAMPLES = 12


class Advice(NamedTuple):
    """A position's count, and its best ray."""

    layouts: int | None
    """None if the position is too large to count and no sample found a layout."""
    best: Forecast | None
    """None if no ray is seen to tell anything more."""
    forecasts: list[Forecast]
    """The rays that were weighed in full."""
    exact: bool
    """False if the forecasts come from sampled layouts."""


def _is_small(size: Size) -> bool:
    """Whether all coaching on this size is exact."""
    return size.layouts <= ALWAYS_EXACT


def best_ray(candidates: Candidates, costs: Costs = BY_PROBES) -> int:
    """The port whose result tells most, in bits; with `BY_POINTS`, in bits for each point.

    Among equals it is the lowest port. When no ray can tell more, it is the lowest unknown one.

    >>> best_ray(Candidates(Box(6, 6), atoms=3))
    2
    """
    if not isinstance(candidates, Candidates):
        raise InputError(f"best_ray needs Candidates, not {quoted(candidates)}")
    if not candidates.count:
        raise InputError("no layout fits these rays, so no ray is best")
    best = best_of(finish(contenders(candidates, costs)), costs)
    return best.port if best else min(candidates.unknown_ports, default=0)


def advising(
    candidates: Candidates, costs: Costs, also: int | None = None, progress: Progress | None = None
) -> Work[Advice]:
    """The exact outlook if the budget allows, else one from samples. It weighs port `also` too."""
    small = _is_small(Size(candidates.box, candidates.atoms))
    estimate = None
    if small:
        yield from candidates.summing()
    else:
        estimate = yield from surveying(candidates, exact_steps=_SUM_STEPS, most_samples=_SAMPLES)
    if candidates.is_summed:
        try:
            contest = contenders(candidates, costs, also, progress)
            steps = _CONTEST_STEPS * 100 // max(100, candidates.box.area)
            forecasts = yield from (contest if small else within(steps, contest))
            return Advice(candidates.count, best_of(forecasts, costs), forecasts, True)
        except OverBudgetError:
            afresh = Candidates(candidates.box, candidates.atoms).observe_all(candidates.rays)
            estimate = yield from surveying(afresh, exact_steps=0, most_samples=_SAMPLES)
    layouts = candidates.count if candidates.is_summed else estimate.layouts if estimate else None
    forecasts = yield from _sampled_forecasts(candidates, estimate)
    return Advice(layouts, best_of(forecasts, costs), forecasts, False)


def _sampled_forecasts(candidates: Candidates, estimate: Estimate | None) -> Work[list[Forecast]]:
    if estimate is None:
        return []
    box: Box = candidates.box
    results: list[dict[int, int]] = [{} for _ in box.ports]
    for layout, share in estimate.examples:
        weight = 1 + int(share * 2**32)
        for port, result in all_rays(box, layout):
            results[port][result] = results[port].get(result, 0) + weight
            if result > port:
                results[result][port] = results[result].get(port, 0) + weight
        yield 2 * len(results)
    return [Forecast(port, results[port]) for port in candidates.unknown_ports]
