"""The count and lens on screen. They follow the rays, and are worked out between taps."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from math import log
from typing import NamedTuple

from raybox.app.blocks import text
from raybox.app.protocol.blocks import Action
from raybox.app.protocol.boards import Share
from raybox.app.protocol.views import CountMeter, Dialog
from raybox.app.tasks import Findings, Report, Task, reporting_task
from raybox.boards import Size
from raybox.counter import FEW, Candidates, Estimate, all_rays, surveying
from raybox.counter.budget import QUICK_STEPS
from raybox.phrases import percent, plural, roughly
from raybox.rules import Layout, Ray, ports_clash
from raybox.work import OverBudgetError, Work, within

_ALWAYS_COUNTED = Size.of(12, 12, 6).layouts
_HUGE = 10**9
"""A count of this size is rounded."""
_PARTS = 10**6
"""An estimate's lens is kept in parts of this."""


class Count(NamedTuple):
    """What is known about the candidates for some rays."""

    rays: tuple[Ray, ...]
    layouts: int | None
    """None if they are too hard even to estimate."""
    bounds: tuple[int, int] | None = None
    """An estimate's range. An exact count has none."""
    lens: tuple[int, ...] = ()
    few: Sequence[Layout] = ()
    """The candidates themselves, when there are at most `FEW`."""
    is_proven: bool = False
    before: int | None = None
    """The exact count before the last ray, if that is known."""

    @property
    def is_exact(self) -> bool:
        """Whether `layouts` and `lens` are exact."""
        return self.layouts is not None and self.bounds is None


def counting(report: Report[Count], candidates: Candidates, before: int | None) -> Work[Count]:
    """Count exactly if the budget allows. Estimates are reported meanwhile."""
    rays = candidates.rays

    def estimated(estimate: Estimate) -> Count:
        lens = tuple(round(share * _PARTS) for share in estimate.shares)
        return Count(rays, estimate.layouts, (estimate.low, estimate.high), lens)

    if ports_clash(rays):
        return Count(rays, 0)
    estimate = yield from surveying(candidates, lambda sharper: report(estimated(sharper)))
    if not candidates.is_summed:
        return estimated(estimate) if estimate else Count(rays, None)
    few = sorted(islice(candidates.layouts(), FEW), key=sorted) if candidates.count <= FEW else []
    is_proven = len({tuple(all_rays(candidates.box, layout)) for layout in few}) == 1
    count = Count(rays, candidates.count, None, tuple(candidates.lens()), few, is_proven, before)
    if rays and before is None:  # After a reload or quick taps.
        report(count)
        earlier = Candidates(candidates.box, candidates.atoms).observe_all(rays[:-1])
        with suppress(OverBudgetError):
            sums = yield from within(QUICK_STEPS, earlier.summing())
            return count._replace(before=sums.count)
    return count


class LiveCount(NamedTuple):
    """The part of a screen's state that shows the count."""

    candidates: Candidates
    task: Task[Count]
    stale: Count
    """The last figures that were known. They stay on screen until there are new ones."""

    @staticmethod
    def of(size: Size, rays: Sequence[Ray] = ()) -> LiveCount:
        """Begin to count."""
        return _live(Candidates(*size).observe_all(rays), Count((), size.layouts))

    @property
    def size(self) -> Size:
        """The size of the board."""
        return Size(self.candidates.box, self.candidates.atoms)

    def following(self, size: Size, rays: Sequence[Ray], findings: Findings) -> LiveCount:
        """The count for `rays`. It builds on the work done so far, where that still holds."""
        seen, rays = self.candidates.rays, tuple(rays)
        if size != self.size:
            return LiveCount.of(size, rays)
        if rays == seen:
            return self
        latest = findings.of(self.task)
        stale = latest if latest and latest.layouts is not None else self.stale
        if rays[: len(seen)] == seen:
            return _live(self.candidates.observe_all(rays[len(seen) :]), stale)
        return _live(Candidates(*size).observe_all(rays), stale)

    def latest(self, findings: Findings) -> Count | None:
        """What is known so far about the present rays."""
        if count := findings.of(self.task):
            return count
        return None if self.candidates.rays else Count((), self.size.layouts)

    def among(self, findings: Findings, *others: Task[object] | None) -> list[Task[object] | None]:
        """The count goes first until it has an estimate, which may go on sharpening for long."""
        count = findings.of(self.task)
        return [*others, self.task] if count and count.bounds else [self.task, *others]

    def shares(self, findings: Findings) -> list[Share] | None:
        """Each cell's share. While the count is out of date, so are these."""
        count = findings.of(self.task) or self.stale
        if not count.layouts or not count.lens:
            return None
        whole = count.layouts if count.is_exact else _PARTS
        return _shares(count.lens, whole, count.is_exact)

    def meter(self, findings: Findings, *tools: Action) -> CountMeter:
        """The count, and what the last ray did to it."""
        count, all_layouts = self.latest(findings), self.size.layouts
        shown = (count or self.stale).layouts
        is_exact = bool(count and count.is_exact)
        is_final = is_exact or findings.is_done(self.task)
        is_busy = not is_final and (count is None or all_layouts <= _ALWAYS_COUNTED)
        unit = "layout fits" if is_exact and shown == 1 else "layouts fit"
        if shown is None:
            figure = spoken = "?"
            unit, remark = "", "Too hard to count. More rays will help"
        elif count and count.bounds:
            figure, spoken = f"≈ {roughly(shown)}", f"About {roughly(shown)}"
            remark = f"Between {roughly(count.bounds[0])} and {roughly(count.bounds[1])}"
        else:
            figure = f"{shown:,}" if shown < _HUGE else roughly(shown, 2)
            spoken = figure if shown < _HUGE else f"About {figure}"
            remark = _remark(count) if count else "Counting…"
        return {
            "type": "count",
            "count": "" if shown is None else str(shown),
            "figure": figure,
            "about": _about(count, self.size),
            "unit": unit,
            "note": remark,
            "speech": "" if is_busy else f"{spoken} {unit}. {remark}.",
            "busy": is_busy,
            "exact": is_exact,
            "proven": bool(count and count.is_proven),
            "left": round(log(max(shown or 1, 1)) / log(max(all_layouts, 2)), 3),
            "tools": list(tools),
        }


def _live(candidates: Candidates, stale: Count) -> LiveCount:
    is_one_ray_back = stale.is_exact and stale.rays == candidates.rays[:-1]
    before = stale.layouts if is_one_ray_back else None
    return LiveCount(candidates, reporting_task(counting, candidates, before), stale)


def _about(count: Count | None, size: Size) -> Dialog:
    if count is None or count.layouts is None:
        figure = "The layouts that fit have not been counted yet."
    elif count.bounds:
        low, high = map(roughly, count.bounds)
        figure = f"Between {low} and {high} layouts fit. This is an estimate."
    else:
        figure = plural(count.layouts, "Exactly {} layout fits.", "Exactly {} layouts fit.")
    meaning = (
        f"A layout is one way to hide {size.atoms_phrase} in this box. It fits if it would give "
        "every result seen so far. Rays rule layouts out, and when one is left, it is the answer."
    )
    return {"title": "The count", "blocks": [text(figure, "lead"), text(meaning)]}


def _remark(count: Count) -> str:
    if not count.layouts:
        return "These rays cannot all be true"
    if count.is_proven:
        return "The answer can now be proven" if count.layouts == 1 else "Only look-alikes are left"
    if not count.rays:
        return "Every way to hide the atoms"
    if count.before is None:
        return "An exact count"
    removed = count.before - count.layouts
    if not removed:
        return "The last ray told nothing new"
    number = f"{removed:,}" if removed < 10**7 else roughly(removed)
    return f"Last ray ruled out {number} ({percent(removed, count.before)}%)"


@lru_cache(maxsize=1)  # Most taps leave the lens as it was.
def _shares(lens: tuple[int, ...], whole: int, is_exact: bool) -> list[Share]:
    distinct = {part: _share(part, whole, is_exact) for part in set(lens)}
    return [distinct[part] for part in lens]


def _share(part: int, whole: int, is_exact: bool) -> Share:
    text = percent(part, whole)
    if 0 < 100 * part < whole:
        speech = "under 1%"
    elif 99 * whole < 100 * part < 100 * whole:
        speech = "over 99%"
    else:
        speech = f"{text}%" if is_exact else f"about {text}%"
    return {
        "text": text,
        "speech": speech,
        "certainty": "never" if not part else "always" if part == whole else "maybe",
        # The square root spreads out the small shares that most cells have.
        "heat": round((part / whole) ** 0.5, 2),
    }
