"""Learn as much about some candidates as a budget allows: exact figures, an estimate or a floor."""

from collections.abc import Callable

from raybox.counter.candidates import Candidates
from raybox.counter.cells import suits_cells
from raybox.counter.estimate import Estimate, Estimator, Floor
from raybox.work import Work

QUICK_STEPS = 200_000
"""Exact work gets this many steps, about half a second in a browser, before any estimate."""

EXACT_STEPS = 20_000_000
"""The whole budget for an exact count. The hardest known 12x12 with 6 atoms needs 12 million."""

_CARRY_ON_FACTOR = 1.25
"""Exact work goes on while it seems to need at most this many times its budget."""

_GIVE_UP_FACTOR = 1000
"""Exact work is dropped once it seems to need this many times its budget."""

_TRIAL_SHARE = 0.1
"""The cell search finds layouts unevenly, so it gets this share of the budget in any case."""


def surveying(
    candidates: Candidates,
    report: Callable[[Estimate | Floor], None] = lambda _: None,
    exact_steps: int = EXACT_STEPS,
    most_samples: int | None = None,
) -> Work[Estimate | Floor | None]:
    """Count `candidates` exactly if that takes at most `exact_steps`; else return an estimate.

    Where samples cannot support one, return a floor. Meanwhile, each new figure goes to `report`.
    The result is None when the sums are exact (`candidates.is_summed`).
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
    figure: Estimate | Floor = Floor(0, [])
    sampled = 0

    is_walked = not suits_cells(candidates.box, candidates.most_left, candidates.rays)

    def is_hopeless(factor: float) -> bool:
        if is_walked:
            return estimator.exact_steps() > factor * exact_steps
        # Samples forecast only the walk's cost. The cell search is judged by its pace so far.
        return (
            isinstance(figure, Estimate)
            and spent > _TRIAL_SHARE * exact_steps
            and spent * figure.low > _GIVE_UP_FACTOR * exact_steps * max(candidates.found, 1)
        )

    for size in list(estimator.sizes())[:most_samples]:
        for steps in estimator.sampling(size):
            sampled += steps
            yield steps
        if estimator.has_enough_samples:
            figure = estimator.estimate() or (yield from estimator.finding_floor())
            figure = _raised(figure, candidates.found)
            report(figure)
        if is_hopeless(_GIVE_UP_FACTOR):
            exact.close()  # Frees the families that it has made so far.
        elif estimator.has_enough_samples and not is_hopeless(_CARRY_ON_FACTOR):
            # Once there is something to show, exact work gets most of the time.
            share = 6 if figure.layouts else 1
            yield from exact_until(min(QUICK_STEPS + sampled * share, exact_steps))
        if candidates.is_summed:
            return None
    if not is_hopeless(_CARRY_ON_FACTOR):
        yield from exact_until(exact_steps)
    return None if candidates.is_summed else _raised(figure, candidates.found)


def _raised(figure: Estimate | Floor, found: int) -> Estimate | Floor:
    """`figure`, given that unfinished exact work has found this many layouts."""
    if isinstance(figure, Estimate) and found <= figure.high:
        return figure._replace(layouts=max(figure.layouts, found), low=max(figure.low, found))
    floor = figure.floor if isinstance(figure, Estimate) else figure
    return floor._replace(layouts=max(floor.layouts, found))
