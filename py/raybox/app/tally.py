"""The live count and lens: they follow the rays, and are worked out between taps."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from math import log
from typing import Any

from raybox.app.blocks import Json
from raybox.app.jobs import Job
from raybox.boards import Size
from raybox.counter import FEW, Candidates, Estimate, all_rays, surveying
from raybox.counter.budget import QUICK_STEPS
from raybox.phrases import percent, roughly
from raybox.rules import Layout, Ray, ports_clash
from raybox.work import OverBudgetError, Work, within

_ALWAYS_COUNTED = Size.of(12, 12, 6).layouts


class Tally:
    """What is known so far about the candidates for some rays."""

    def __init__(self, size: Size, rays: Sequence[Ray] = ()) -> None:
        self.size = size
        self._counts: dict[tuple[Ray, ...], int] = {(): size.layouts}
        self._shown = size.layouts
        self._lens: list[Json] | None = None
        self._start(Candidates(*size).observe_all(rays))

    def follow(self, rays: Sequence[Ray]) -> None:
        """Count for `rays` from now on, and drop any work on others."""
        seen = self.candidates.rays
        if tuple(rays[: len(seen)]) != seen:
            self._start(Candidates(*self.size).observe_all(rays))
        elif len(rays) > len(seen):
            self._start(self.candidates.observe_all(rays[len(seen) :]))

    def _start(self, candidates: Candidates) -> None:
        self.candidates = candidates
        self.count: int | None = None if candidates.rays else self.size.layouts
        """None until it is known exactly."""
        self.estimate: Estimate | None = None
        self.few: list[Layout] = []
        """The candidates themselves, when there are at most `FEW`."""
        self.is_proven = False
        """Whether no ray can tell the candidates apart."""
        self._lens_is_stale = True
        self.job = Job(self._counting(candidates))

    def _counting(self, candidates: Candidates) -> Work[None]:
        if ports_clash(candidates.rays):
            self.count = self._shown = 0
            self._lens = None
            return
        yield from surveying(candidates, self._report)
        if not candidates.is_summed:
            return
        self.count = self._shown = self._counts[candidates.rays] = candidates.count
        self.estimate, self._lens_is_stale = None, True
        if self.count <= FEW:
            self.few = sorted(islice(candidates.layouts(), FEW), key=sorted)
            self.is_proven = len({tuple(all_rays(candidates.box, own)) for own in self.few}) == 1
        if (earlier := candidates.rays[:-1]) not in self._counts:
            # After a reload or quick taps, what the last ray removed is not known yet.
            before = Candidates(*self.size).observe_all(earlier)
            with suppress(OverBudgetError):
                self._counts[earlier] = (yield from within(QUICK_STEPS, before.summing())).count

    def _report(self, estimate: Estimate) -> None:
        self.estimate, self._shown, self._lens_is_stale = estimate, estimate.layouts, True

    def among(self, *jobs: Job[Any] | None) -> tuple[Job[Any] | None, ...]:
        """The count goes before other jobs until it has an estimate, which may sharpen for long."""
        return (*jobs, self.job) if self.estimate else (self.job, *jobs)

    def shares(self) -> list[Json] | None:
        """Each cell's share. While the count is out of date, so are these."""
        if not self._lens_is_stale:
            return self._lens
        if self.estimate:
            parts, whole = [round(share * 10**6) for share in self.estimate.shares], 10**6
        elif self.count is not None and self.candidates.is_summed:
            parts, whole = list(self.candidates.lens()), self.count
        else:
            return None if self.job.is_done else self._lens
        self._lens_is_stale = False
        self._lens = [_share(part, whole) for part in parts] if whole else None
        return self._lens

    def meter(self, *tools: Json | None) -> Json:
        """The count, and what the last ray did to it."""
        count, estimate = self.count, self.estimate
        will_be_exact = self.size.layouts <= _ALWAYS_COUNTED
        busy = count is None and not self.job.is_done and (will_be_exact or not estimate)
        unit = "layout fits" if count == 1 else "layouts fit"
        if count is not None:
            figure, note = f"{count:,}", self._note(count)
        elif estimate:
            figure = f"≈ {roughly(estimate.layouts)}"
            note = f"Between {roughly(estimate.low)} and {roughly(estimate.high)}"
        elif busy:
            figure, note = f"{self._shown:,}", "Counting…"
        else:
            figure, unit, note = "?", "", "Too hard to count yet. More rays will help"
        return {
            "count": str(self._shown) if figure != "?" else "",
            "figure": figure,
            "unit": unit,
            "note": note,
            "busy": busy,
            "exact": count is not None,
            "proven": self.is_proven,
            "left": round(log(max(self._shown, 1)) / log(max(self.size.layouts, 2)), 3),
            "speech": "" if busy else f"{figure.replace('≈', 'About')} {unit}. {note}.",
            "tools": [tool for tool in tools if tool],
        }

    def _note(self, count: int) -> str:
        rays = self.candidates.rays
        if not count:
            return "These rays cannot all be true"
        if self.is_proven:
            return "The answer can now be proven" if count == 1 else "Only look-alikes are left"
        if not rays:
            return "No ray fired yet"
        before = self._counts.get(rays[:-1])
        if before is None:
            return "An exact count"
        removed = before - count
        if not removed:
            return "Last ray removed none"
        number = f"{removed:,}" if removed < 10**7 else roughly(removed)
        return f"Last ray removed {number} ({percent(removed, before)}%)"


def _share(part: int, whole: int) -> Json:
    """The square root spreads out the small shares that most cells have."""
    return {"text": percent(part, whole), "heat": round((part / whole) ** 0.5, 2)}
