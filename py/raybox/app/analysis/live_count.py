"""The count and lens on screen. They follow the rays, and are worked out between taps."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from math import log
from typing import NamedTuple

from raybox.app.protocol.blocks import Action
from raybox.app.protocol.boards import Share
from raybox.app.protocol.views import CountMeter, Dialog
from raybox.app.runtime.tasks import Findings, Report, Task, reporting_task
from raybox.app.ui.blocks import text
from raybox.boards import Size
from raybox.counter import FEW, Candidates, Estimate, surveying
from raybox.counter.budget import QUICK_STEPS
from raybox.counter.estimate import Floor
from raybox.counter.known import NOTHING_KNOWN, Known
from raybox.counter.one_pattern import deciding_if_proven
from raybox.messages import Phrase, joined, number, plural, say
from raybox.rules import Layout, Ray, ports_clash
from raybox.shares import percent
from raybox.text.numbers import roughly, roughly_alike, rounded_down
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
    at_least: int = 0
    """How many layouts have been found, where `layouts` is None."""
    has_known_cells: bool = False

    @property
    def is_exact(self) -> bool:
        """Whether `layouts` and `lens` are exact."""
        return self.layouts is not None and self.bounds is None


def counting(report: Report[Count], candidates: Candidates, before: int | None) -> Work[Count]:
    """Count exactly if the budget allows. Estimates are reported meanwhile."""
    rays, has_cells = candidates.rays, bool(candidates.known)

    def estimated(estimate: Estimate | Floor) -> Count:
        if isinstance(estimate, Floor):
            return Count(rays, None, is_proven=is_proven, at_least=estimate.layouts)
        lens = tuple(round(share * _PARTS) for share in estimate.shares)
        return Count(rays, estimate.layouts, (estimate.low, estimate.high), lens, (), is_proven)

    if ports_clash(rays):
        return Count(rays, 0)
    is_proven = not candidates.unknown_ports
    estimate = yield from surveying(candidates, lambda sharper: report(estimated(sharper)))
    if estimate is not None:
        return estimated(estimate)
    few = sorted(islice(candidates.layouts(), FEW), key=sorted) if candidates.count <= FEW else []
    is_proven = yield from deciding_if_proven(candidates)
    count = Count(rays, candidates.count, None, tuple(candidates.lens()), few, is_proven, before)
    if has_cells:  # The last entry may be a cell, so nothing is said of the last ray.
        return count._replace(before=None, has_known_cells=True)
    if rays and before is None:  # After a reload or quick taps.
        report(count)
        earlier = candidates.before_rays().observe_all(rays[:-1])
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
    may_conflict: bool = False
    """Whether the rays were typed in. Those of a real board always fit at least one layout."""

    @staticmethod
    def of(
        size: Size,
        rays: Sequence[Ray] = (),
        known: Known = NOTHING_KNOWN,
        may_conflict: bool = False,
    ) -> LiveCount:
        """Begin to count."""
        candidates = Candidates(*size).knowing(known).observe_all(rays)
        return _live(candidates, Count((), size.layouts), may_conflict)

    @property
    def size(self) -> Size:
        """The size of the board."""
        return Size(self.candidates.box, self.candidates.atoms)

    def following(
        self, size: Size, rays: Sequence[Ray], findings: Findings, known: Known = NOTHING_KNOWN
    ) -> LiveCount:
        """The count for `rays`. It builds on the work done so far, where that still holds."""
        seen, rays = self.candidates.rays, tuple(rays)
        if size != self.size:
            return LiveCount.of(size, rays, known, self.may_conflict)
        has_same_cells = known == self.candidates.known
        if has_same_cells and rays == seen:
            return self
        stale = self._found(findings) or self.stale
        if has_same_cells and rays[: len(seen)] == seen:
            return _live(self.candidates.observe_all(rays[len(seen) :]), stale, self.may_conflict)
        return _live(Candidates(*size).knowing(known).observe_all(rays), stale, self.may_conflict)

    def _found(self, findings: Findings) -> Count | None:
        count = findings.of(self.task)
        if count and count.layouts is None and not count.at_least:
            return (
                count._replace(is_proven=False) if self.may_conflict else count._replace(at_least=1)
            )
        return count

    def latest(self, findings: Findings) -> Count | None:
        """What is known so far about the present rays."""
        if count := self._found(findings):
            return count
        if self.candidates.rays or self.candidates.known:
            return None
        return Count((), self.size.layouts)

    def among(self, findings: Findings, *others: Task[object] | None) -> list[Task[object] | None]:
        """The count goes first until it has a rough figure, which may go on sharpening for long."""
        count = findings.of(self.task)
        return [*others, self.task] if count and not count.is_exact else [self.task, *others]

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
        shown, found = (count or self.stale).layouts, (count or self.stale).at_least
        is_exact = bool(count and count.is_exact)
        is_final = is_exact or findings.is_done(self.task)
        is_busy = not is_final and (count is None or all_layouts <= _ALWAYS_COUNTED)
        figure, unit, spoken = _reading(count, shown, found)
        remark = _remark(count, shown, found)
        return {
            "type": "count",
            "count": "" if shown is None else str(shown),
            "atLeast": str(found) if shown is None else "",
            "figure": figure,
            "about": _about(count, self.size),
            "unit": unit,
            "note": remark,
            "speech": "" if is_busy else say("{count}. {remark}.", count=spoken, remark=remark),
            "busy": is_busy,
            "exact": is_exact,
            "proven": bool(count and count.is_proven),
            "left": round(
                log(shown or (1 if is_exact or (count and count.is_proven) else all_layouts))
                / log(max(all_layouts, 2)),
                3,
            ),
            "tools": list(tools),
        }


def _live(candidates: Candidates, stale: Count, may_conflict: bool) -> LiveCount:
    is_one_ray_back = stale.is_exact and stale.rays == candidates.rays[:-1]
    before = stale.layouts if is_one_ray_back and not stale.has_known_cells else None
    return LiveCount(candidates, reporting_task(counting, candidates, before), stale, may_conflict)


def _about(count: Count | None, size: Size) -> Dialog:
    if count and count.at_least:
        figure = plural(
            "At least {count} layout fits. They are too hard to count or estimate, so there is "
            "no lens.",
            "At least {count} layouts fit. They are too hard to count or estimate, so there is "
            "no lens.",
            count.at_least,
        )
    elif count is None or count.layouts is None:
        figure = say("The layouts that fit have not been counted yet.")
    elif count.bounds:
        low, high = roughly_alike(count.bounds)
        figure = say(
            "Between {low} and {high} layouts fit. This is an estimate.", low=low, high=high
        )
    else:
        figure = plural(
            "Exactly {count} layout fits.",
            "Exactly {count} layouts fit.",
            count.layouts,
            id="exactly",
        )
    meaning = say(
        "A layout is one way to hide {atoms} in this box. It fits if it would give every "
        "result seen so far. Rays rule layouts out, and when one is left, it is the answer.",
        atoms=size.atoms_words,
    )
    return {"title": say("The count"), "blocks": [text(figure, "lead"), text(meaning)]}


def _reading(count: Count | None, shown: int | None, found: int) -> tuple[Phrase, Phrase, Phrase]:
    """The figure, the words beside it, and the two as they are spoken."""
    unit = plural("layout fits", "layouts fit", found if shown is None else shown)
    if shown is None and found:
        least = rounded_down(found)
        spoken = plural(
            "At least {figure} layout fits", "At least {figure} layouts fit", found, figure=least
        )
        return say("At least {figure}", figure=least, id="at_least"), unit, spoken
    if shown is None:
        return number(0), say("layouts found", id="layouts_found"), say("0 layouts found")
    if count and count.bounds:
        figure = roughly_alike([shown, *count.bounds])[0]
    elif shown >= _HUGE:
        figure = roughly(shown, 2)
    else:
        return number(shown), unit, plural("{count} layout fits", "{count} layouts fit", shown)
    spoken = plural(
        "About {figure} layout fits", "About {figure} layouts fit", shown, figure=figure
    )
    return joined(" ", "≈", figure) if count and count.bounds else figure, unit, spoken


def _remark(count: Count | None, shown: int | None, found: int) -> Phrase:
    if count is None:
        return say("Counting…")
    if shown is None and not found:
        return say("Too hard to count. Some may fit, or none")
    if count.is_exact:
        return _exact_remark(count)
    if count.is_proven:
        return say("No ray is left. Any that fits is right")
    if shown is None or count.bounds is None:
        return say("Too hard to count. There may be far more")
    _, low, high = roughly_alike([shown, *count.bounds])
    return say("Between {low} and {high}", low=low, high=high, id="between")


def _exact_remark(count: Count) -> Phrase:
    if not count.layouts:
        return (
            say("These entries cannot all be true")
            if count.has_known_cells
            else say("These rays cannot all be true")
        )
    if count.is_proven:
        return (
            say("The answer can now be proven", id="can_be_proven")
            if count.layouts == 1
            else say("Look-alikes: any one wins", id="look_alikes_left")
        )
    if count.has_known_cells:
        return say("With the cells as you marked them")
    if not count.rays:
        return say("Every way to hide the atoms")
    if count.before is None:
        return say("An exact count", id="exact_count")
    removed = count.before - count.layouts
    if not removed:
        return say("That ray told nothing new")
    figure = number(removed) if removed < 10**7 else roughly(removed)
    return say(
        "That ray ruled out {figure} ({share}%)",
        figure=figure,
        share=percent(removed, count.before),
        id="last_ruled_out",
    )


@lru_cache(maxsize=1)  # Most taps leave the lens as it was.
def _shares(lens: tuple[int, ...], whole: int, is_exact: bool) -> list[Share]:
    distinct = {part: _share(part, whole, is_exact) for part in set(lens)}
    return [distinct[part] for part in lens]


def _share(part: int, whole: int, is_exact: bool) -> Share:
    text = percent(part, whole)
    if 0 < 100 * part < whole:
        speech = say("under 1%")
    elif 99 * whole < 100 * part < 100 * whole:
        speech = say("over 99%")
    else:
        is_sure = is_exact or part in (0, whole)
        speech = say("{share}%", share=text) if is_sure else say("about {share}%", share=text)
    return {
        "text": text,
        "speech": speech,
        "certainty": "never" if not part else "always" if part == whole else "maybe",
        # The square root spreads out the small shares that most cells have.
        "heat": round((part / whole) ** 0.5, 2),
    }
