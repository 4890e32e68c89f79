"""Estimates of the count and lens, pooled from independent samples."""

from __future__ import annotations

from collections.abc import Iterator
from math import exp, sqrt
from typing import NamedTuple

from raybox.chance import Chance
from raybox.counter.candidates import Candidates
from raybox.counter.corridors import maze_of
from raybox.counter.sampling import Sample, sample
from raybox.counter.search import search
from raybox.counter.sieve import in_best_order
from raybox.rules import Layout
from raybox.work import Work

_FIRST_SIZE = 24
_SAMPLES_PER_SIZE = 6
_FEWEST_SAMPLES = 6
_DRAWS = 40
_MOST_SAMPLES = 36
_MOST_EFFORT = 3_000_000
"""The limit on sampling: each sample costs its size times its stages (rays times atoms). The limit
does not depend on what the samples find, since that would bias the estimate."""

_FEWEST_EFFECTIVE = 3
"""A range needs the weight to be spread as if over this many equal samples. With fewer, most of
the count tends to lie in branches that no sample reached, and the scatter does not show it."""

_FEWEST_ESTIMATED = 1000
"""Fewer layouts lie in a handful of families. Samples then agree because they all reach the same
ones, not because there are no others."""

_UNSEEN = 0.3
"""A margin for branches too rare for any sample to reach, divided by the number of samples."""

_SEARCH_STEPS = 100_000
_MOST_SEARCHED = 1000

_LEAST_SHARE = 0.001


class Estimate(NamedTuple):
    """An unbiased estimate of the count, with a range that is meant to hold it 95 times in 100.

    It never claims 0 or 1 layouts, nor a share of 0 or 1 for a cell that was not given.
    """

    layouts: int
    low: int
    high: int
    shares: list[float]
    """For each cell, the share of the layouts that have an atom there."""
    examples: list[tuple[Layout, float]]
    """Candidates with weights that add up to 1, which stand in for all the others."""

    @property
    def floor(self) -> Floor:
        """The part of this that is certain."""
        distinct = list(dict.fromkeys(layout for layout, _ in self.examples))
        return Floor(len(distinct), distinct)


class Floor(NamedTuple):
    """All that is known where samples cannot support a range: at least this many layouts fit."""

    layouts: int
    """How many were really found. 0 does not mean that none fits."""
    examples: list[Layout]
    """Some of them. They need not be typical of the rest."""


class Estimator:
    """Takes ever larger samples of some candidates. The same candidates give the same samples."""

    def __init__(self, candidates: Candidates) -> None:
        self._maze = maze_of(candidates.box)
        self._atoms = candidates.atoms
        self._known = candidates.known
        self._rays = in_best_order(self._maze, candidates.rays)
        self._chance = Chance(f"estimate {self._rays}")
        self._samples: list[tuple[int, Sample]] = []
        self._searched: list[Layout] | None = None

    def sizes(self) -> Iterator[int]:
        """The sizes of the samples worth taking, in order."""
        stages = max(1, len(self._rays) * self._atoms[-1])
        effort = 0
        for taken in range(_MOST_SAMPLES):
            size = _FIRST_SIZE << taken // _SAMPLES_PER_SIZE
            effort += size * stages
            if effort > _MOST_EFFORT and taken >= _FEWEST_SAMPLES:
                return
            yield size

    def sampling(self, size: int) -> Work[None]:
        """Take one more sample."""
        start = self._known.partial(self._maze.box, self._atoms)
        taken = yield from sample(start, self._rays, size, _DRAWS, self._chance)
        self._samples.append((size, taken))

    def exact_steps(self) -> int:
        """About how many steps the exact count takes."""
        total = sum(size for size, _ in self._samples)
        return sum(size * taken.exact_steps for size, taken in self._samples) // (total or 1)

    @property
    def has_enough_samples(self) -> bool:
        """Whether it is time for a first figure."""
        return len(self._samples) >= _FEWEST_SAMPLES

    def finding_floor(self) -> Work[Floor]:
        """The layouts that the samples have found, and those that one short search finds."""
        if self._searched is None:
            self._searched = yield from self._searching()
        layouts = self._searched + [own for _, taken in self._samples for own in taken.layouts]
        distinct = list(dict.fromkeys(layouts))
        return Floor(max(len(distinct), self._most_found()), distinct)

    def _searching(self) -> Work[list[Layout]]:
        layouts: list[Layout] = []
        spent = 0
        for event in search(self._maze.box, self._atoms, self._rays, known=self._known):
            if isinstance(event, int):
                spent += event
                yield event
            else:
                layouts.append(event)
            if spent > _SEARCH_STEPS or len(layouts) == _MOST_SEARCHED:
                break
        return layouts

    def _most_found(self) -> int:
        """Two samples may reach the same family, so what they found cannot be added."""
        return max((taken.found for _, taken in self._samples), default=0)

    def estimate(self) -> Estimate | None:
        """Pool the samples, each weighted by its size. None unless they can support a range."""
        samples = self._samples
        weights = [size * taken.sums.count for size, taken in samples]
        weight = sum(weights)
        if not self.has_enough_samples or weight**2 <= _FEWEST_EFFECTIVE * sum(
            w * w for w in weights
        ):
            return None
        total = sum(size for size, _ in samples)
        mean = weight / total
        effective = total**2 / sum(size**2 for size, _ in samples)
        scatter = sum((size * (taken.sums.count / mean - 1)) ** 2 for size, taken in samples)
        error = sqrt(scatter * effective / (effective - 1)) / total
        # Samples are skewed upwards, so the range is a factor each way, not a difference.
        factor = exp(_student_t(effective - 1) * error + _UNSEEN / len(samples))

        cells = zip(*([size * n for n in taken.sums.lens] for size, taken in samples), strict=True)
        shares = [min(max(sum(cell) / weight, _LEAST_SHARE), 1 - _LEAST_SHARE) for cell in cells]
        for cell, has_atom in self._known.cells:
            shares[cell] = float(has_atom)
        examples = [
            (layout, size * taken.sums.count / weight / len(taken.layouts))
            for size, taken in samples
            for layout in taken.layouts
        ]
        found = max(
            self._most_found(), len({own for own, _ in examples}), len(self._searched or ())
        )
        if mean < _FEWEST_ESTIMATED or found > mean * factor:
            return None
        layouts, low, high = (max(found, round(n)) for n in (mean, mean / factor, mean * factor))
        return Estimate(layouts, low, high, shares, examples)


def _student_t(freedom: float) -> float:
    """Student's t at 99%, by its series in 1/freedom. The margin over 95% allows for skew."""
    z = 2.576
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
