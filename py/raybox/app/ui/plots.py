"""Plots, scaled so that the shell only has to draw them."""

from collections.abc import Sequence
from math import ceil, floor, log10

from raybox.app.protocol.blocks import Plot, SeriesStyle
from raybox.messages import Words, say_as

Series = tuple[Words, SeriesStyle, Sequence[tuple[int, float]]]
"""A name, a style, and points."""


def plot(label: Words, x_label: Words, series: Sequence[Series], log: bool = False) -> Plot:
    """A plot whose points and ticks all lie between 0 and 1."""
    scale = log10 if log else float
    points = [point for _, _, own in series for point in own]
    first, last = min(x for x, _ in points), max(x for x, _ in points)
    width = max(last - first, 1)
    heights = [0, *(scale(y) for _, y in points)]
    step = max(1, ceil((max(heights) - min(heights)) / 4))
    bottom = step * floor(min(heights) / step)
    top = max(bottom + 4 * step, step * ceil(max(heights) / step))
    height = top - bottom
    return {
        "type": "plot",
        "label": label,
        "xLabel": x_label,
        "x": [((x - first) / width, str(x)) for x in range(first, last + 1, ceil(width / 8))],
        "y": [
            ((y - bottom) / height, _power(y) if log else str(y))
            for y in range(bottom, top + 1, step)
        ],
        "series": [
            {
                "name": name,
                "style": style,
                "points": [
                    (round((x - first) / width, 4), round((scale(y) - bottom) / height, 4))
                    for x, y in own
                ],
            }
            for name, style, own in series
            if own
        ],
    }


def _power(exponent: int) -> Words:
    """At its shortest, for an axis."""
    thousands, rest = divmod(exponent, 3)
    figure = 10**rest
    short: list[Words] = [
        str(figure),
        say_as("thousands, on an axis", "{figure}k", figure=figure),
        say_as("millions, on an axis", "{figure}M", figure=figure),
        say_as("billions, on an axis", "{figure}B", figure=figure),
        say_as("trillions, on an axis", "{figure}T", figure=figure),
    ]
    return short[thousands] if thousands < len(short) else f"1e{exponent}"
