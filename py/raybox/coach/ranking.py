"""Which ray tells most. The choice is exact, and so the same on every device."""

from functools import lru_cache
from math import log2
from typing import NamedTuple

from raybox.rules import Costs

_PRECISION = 128
"""The binary places of a fixed-point number."""

_TIE_MARGIN = 1 << 32
"""Fixed-point rates that are closer than this differ only by rounding, and count as equal."""


class Forecast(NamedTuple):
    """A ray that could be fired, and how many layouts give each of its results."""

    port: int
    results: dict[int, int]

    @property
    def total(self) -> int:
        """How many layouts there are, over all results."""
        return sum(self.results.values())

    @property
    def bits(self) -> float:
        """The information that the ray is expected to give. One bit halves the count."""
        total = self.total
        return sum(n / total * log2(total / n) for n in self.results.values())

    def layouts_left(self, count: int) -> float:
        """How many of `count` layouts it is expected to leave."""
        return count * sum(n * n for n in self.results.values()) / self.total**2

    def rate(self, costs: Costs) -> float:
        """Expected bits for each point that it is expected to cost."""
        return self.bits * (self.total / self._cost(costs))

    def exact_rate(self, costs: Costs) -> int:
        """`rate` in fixed point, from integers alone, and right to about 120 binary places."""
        bits_left = sum(n * _log2(n) for n in self.results.values())
        return (self.total * _log2(self.total) - bits_left) // self._cost(costs)

    def _cost(self, costs: Costs) -> int:
        return sum(n * costs.of(self.port, result) for result, n in self.results.items())


def best_of(forecasts: list[Forecast], costs: Costs) -> Forecast | None:
    """The ray with the best rate, and the lowest port among equals. None if no ray tells anything.

    Floats only rule out rays that are clearly worse: their last digits differ between devices.
    """
    rated = [
        (forecast.rate(costs), forecast) for forecast in forecasts if len(forecast.results) > 1
    ]
    if not rated:
        return None
    threshold = max(rate for rate, _ in rated) - 1e-9
    close = [forecast for rate, forecast in rated if rate >= threshold]
    if len(close) == 1:
        return close[0]
    exact = [(forecast.exact_rate(costs), forecast) for forecast in close]
    best = max(rate for rate, _ in exact)
    return min(
        (forecast for rate, forecast in exact if best - rate < _TIE_MARGIN),
        key=lambda forecast: forecast.port,
    )


@lru_cache(maxsize=512)
def _log2(number: int) -> int:
    """log2 in fixed point. Squaring a number doubles its logarithm, which shows one more bit."""
    whole = number.bit_length() - 1
    if number == 1 << whole:
        return whole << _PRECISION
    scale = _PRECISION + 16
    result, rest = whole, (number << scale) >> whole
    for _ in range(_PRECISION):
        rest = rest * rest >> scale
        carry = rest >> scale + 1
        result, rest = 2 * result + carry, rest >> carry
    return result
