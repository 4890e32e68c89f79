"""Learn as much about some candidates as a budget allows: exact figures, or else an estimate."""

from collections.abc import Callable

from raybox.counter.candidates import Candidates
from raybox.counter.estimate import Estimate, Estimator
from raybox.work import Work

QUICK_STEPS = 200_000
"""Exact work gets this many steps, about half a second in a browser, before any estimate."""

EXACT_STEPS = 20_000_000
"""The whole budget for an exact count. The hardest known 12x12 with 6 atoms needs 12 million."""

_CARRY_ON_FACTOR = 1.25
"""Exact work goes on while it seems to need at most this many times its budget."""

_GIVE_UP_FACTOR = 1000
"""Exact work is dropped once it seems to need this many times its budget."""


def surveying(
    candidates: Candidates,
    report: Callable[[Estimate], None] = lambda _: None,
    exact_steps: int = EXACT_STEPS,
    most_samples: int | None = None,
) -> Work[Estimate | None]:
    """Count `candidates` exactly if that takes at most `exact_steps`; else return an estimate.

    Meanwhile, each sharper estimate goes to `report`. The result is None when the sums are
    exact (`candidates.is_summed`), and when no sample found a layout that fits.
    """
    exact = candidates.summing()
    spent = 0

    def exact_until(limit: int) -> Work[None]:
        nonlocal spent
        while spent < limit and (steps := next(exact, None)) is not None:
            spent += steps
            yield steps

    yield from exact_until(min(QUICK_STEPS, exact_steps))
    if candidates.is_summed:
        return None
    estimator = Estimator(candidates)
    estimate = None
    sampled = 0
    for size in list(estimator.sizes())[:most_samples]:
        for steps in estimator.sampling(size):
            sampled += steps
            yield steps
        if estimate := estimator.estimate():
            report(estimate)
        if estimator.exact_steps() > _GIVE_UP_FACTOR * exact_steps:
            exact.close()  # Frees the families that it has made so far.
        elif estimator.exact_steps() <= _CARRY_ON_FACTOR * exact_steps:
            # Once there is something to show, exact work gets most of the time.
            yield from exact_until(min(QUICK_STEPS + sampled * (6 if estimate else 1), exact_steps))
        if candidates.is_summed:
            return None
    if estimator.exact_steps() <= _CARRY_ON_FACTOR * exact_steps:
        yield from exact_until(exact_steps)
    return None if candidates.is_summed else estimate
