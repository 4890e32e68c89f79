"""Long work that can be paused, resumed and dropped.

A `Work[T]` is a generator that returns a `T`. It pauses every few milliseconds and yields the
steps taken since its last pause. Steps count operations, never time, so a budget in steps runs
out at the same point on every device.
"""

from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[int, None, T]

Progress = Callable[[int, int], None]
"""Told how many parts of a job are done, and how many there are."""


def unheard(_done: int, _total: int) -> None:
    """The `Progress` of work that nobody is watching."""


def stage_of(progress: Progress, number: int, stages: int) -> Progress:
    """The progress of one of a job's equal stages, which count from 0."""
    return lambda done, total: progress(number * total + done, stages * total)


class OverBudgetError(Exception):
    """The work needs more steps or memory than it may use."""


def ready(result: T) -> Work[T]:
    """Work that is already done."""
    yield from ()
    return result


def finish(work: Work[T]) -> T:
    """Run `work` to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def within(steps: int, work: Work[T]) -> Work[T]:
    """Do `work`, but drop it and raise `OverBudgetError` once it has taken more than `steps`."""
    spent = 0
    try:
        while spent <= steps:
            taken = next(work)
            spent += taken
            yield taken
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        work.close()
    raise OverBudgetError(f"the work needs more than {steps:,} steps")
