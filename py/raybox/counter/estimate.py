"""Estimates of the count and lens, pooled from independent samples."""

from __future__ import annotations

from collections.abc import Iterator
from math import exp, sqrt
from typing import NamedTuple

from raybox.chance import Chance
from raybox.counter.candidates import Candidates
from raybox.counter.corridors import maze_of
from raybox.counter.sampling import Sample, sample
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

_LEAST_SHARE = 0.001


class Estimate(NamedTuple):
    """An unbiased estimate of the count, with a range that is meant to hold it 95 times in 100.

    It never claims 0 or 1 layouts, nor a share of 0 or 1: only exact work can.
    """

    layouts: int
    low: int
    high: int
    shares: list[float]
    """For each cell, the share of the layouts that have an atom there."""
    examples: list[tuple[Layout, float]]
    """Candidates with weights that add up to 1, which stand in for all the others."""


class Estimator:
    """Takes ever larger samples of some candidates. The same candidates give the same samples."""

    def __init__(self, candidates: Candidates) -> None:
        self._maze = maze_of(candidates.box)
        self._atoms = candidates.atoms
        self._rays = in_best_order(self._maze, candidates.rays)
        self._chance = Chance(f"estimate {self._rays}")
        self._samples: list[tuple[int, Sample]] = []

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
        taken = yield from sample(self._maze, self._atoms, self._rays, size, _DRAWS, self._chance)
        self._samples.append((size, taken))

    def exact_steps(self) -> int:
        """About how many steps the exact count takes."""
        total = sum(size for size, _ in self._samples)
        return sum(size * taken.exact_steps for size, taken in self._samples) // (total or 1)

    def estimate(self) -> Estimate | None:
        """Pool the samples, each weighted by its size. None until they can support a figure."""
        samples = self._samples
        weight = sum(size * taken.sums.count for size, taken in samples)
        if len(samples) < _FEWEST_SAMPLES or not weight:
            return None
        total = sum(size for size, _ in samples)
        mean = weight / total
        effective = total**2 / sum(size**2 for size, _ in samples)
        scatter = sum((size * (taken.sums.count / mean - 1)) ** 2 for size, taken in samples)
        error = sqrt(scatter * effective / (effective - 1)) / total
        # Samples are skewed upwards, so the range is a factor each way, not a difference.
        factor = exp(_student_t(effective - 1) * error + 0.002)

        cells = zip(*([size * n for n in taken.sums.lens] for size, taken in samples), strict=True)
        shares = [min(max(sum(cell) / weight, _LEAST_SHARE), 1 - _LEAST_SHARE) for cell in cells]
        examples = [
            (layout, size * taken.sums.count / weight / len(taken.layouts))
            for size, taken in samples
            for layout in taken.layouts
        ]
        layouts, low, high = (max(2, round(n)) for n in (mean, mean / factor, mean * factor))
        return Estimate(layouts, low, high, shares, examples)


def _student_t(freedom: float) -> float:
    """Student's t at 99%, by its series in 1/freedom. The margin over 95% allows for skew."""
    z = 2.576
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
