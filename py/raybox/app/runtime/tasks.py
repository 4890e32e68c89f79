"""Long work that screens ask for, done between taps.

A screen never runs work itself. It names the tasks that its state calls for, and reads their
results from `Findings`. The `Runner` starts a task when it is first named, and drops it, with its
result and its memory, when it no longer is. Two tasks with the same function and arguments are one.

A task may also be named *ahead*: nothing on screen needs it yet, so it waits for all the others.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeVar, cast

from raybox.work import Progress, Work

P = ParamSpec("P")
T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Report = Callable[[T], None]
"""Takes a result so far, such as an estimate, for the screen to show until the work is done."""


class Task(NamedTuple, Generic[T_co]):
    """A call that is still to be made. Build one with `task` or `reporting_task`."""

    function: Callable[..., Work[T_co]]
    arguments: tuple[object, ...]
    reports: bool


def task(function: Callable[P, Work[T]], *arguments: P.args, **_: P.kwargs) -> Task[T]:
    """The task of calling `function`. Its arguments must be positional and hashable."""
    return Task(function, arguments, False)


def reporting_task(
    function: Callable[Concatenate[Report[T], P], Work[T]], *arguments: P.args, **_: P.kwargs
) -> Task[T]:
    """A `task` whose function takes a `Report` first."""
    return Task(function, arguments, True)


def shares_to(report: Report[float]) -> Progress:
    """Report the share that is done, once for each percent, since each report wakes the screen."""
    reported = 0.0

    def progress(done: int, total: int) -> None:
        nonlocal reported
        if (share := round(done / max(total, 1), 2)) > reported:
            report(reported := share)

    return progress


class Findings(NamedTuple):
    """What the tasks had found at one moment."""

    results: Mapping[Task[object], object] = {}
    done: frozenset[Task[object]] = frozenset()

    def of(self, wanted: Task[T] | None) -> T | None:
        """The task's result, or its latest report, or None if it has neither yet."""
        return cast(T | None, self.results.get(wanted)) if wanted else None

    def is_done(self, wanted: Task[object] | None) -> bool:
        """Whether the task's result is final."""
        return wanted in self.done


class Runner:
    """Works on the most urgent task that is not done."""

    def __init__(self) -> None:
        self.findings = Findings()
        self._running: dict[Task[object], Work[object]] = {}
        self._needed: set[Task[object]] = set()
        """Those of the running tasks that are not just named ahead."""

    @property
    def is_busy(self) -> bool:
        """Whether a task that is needed now is not done."""
        return bool(self._needed)

    @property
    def has_work(self) -> bool:
        """Whether `step` has anything to do, if only ahead."""
        return bool(self._running)

    def want(
        self, tasks: Iterable[Task[object] | None], ahead: Iterable[Task[object] | None] = ()
    ) -> None:
        """Keep to these tasks, the most urgent first, and drop all others."""
        wanted = dict.fromkeys(own for own in tasks if own)
        results, done = self.findings
        self._needed = wanted.keys() - done
        wanted |= dict.fromkeys(own for own in ahead if own)
        self.findings = Findings(
            {own: result for own, result in results.items() if own in wanted},
            done.intersection(wanted),
        )
        earlier = self._running
        self._running = {
            o: earlier.pop(o) if o in earlier else self._start(o) for o in wanted if o not in done
        }
        for work in earlier.values():
            work.close()

    def step(self) -> bool:
        """Go on to the work's next pause. Returns whether that finished a task."""
        own, work = next(iter(self._running.items()))
        try:
            next(work)
        except StopIteration as stop:
            del self._running[own]
            self._needed.discard(own)
            results, done = self.findings
            self.findings = Findings({**results, own: stop.value}, done | {own})
            return True
        return False

    def _start(self, own: Task[object]) -> Work[object]:
        def report(result: object) -> None:
            self.findings = self.findings._replace(results={**self.findings.results, own: result})

        return own.function(report, *own.arguments) if own.reports else own.function(*own.arguments)
