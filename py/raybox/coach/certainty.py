"""Whether some marks explain the rays."""

from collections.abc import Iterable

from raybox.rules import Box, Layout, Ray, trace


def disagreeing(box: Box, marks: Layout, rays: Iterable[Ray]) -> list[Ray]:
    """The rays that would have ended some other way if the atoms were at `marks`."""
    return [ray for ray in rays if trace(box, marks, ray.port) != ray.result]
