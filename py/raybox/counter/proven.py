"""Whether a position is proven: all its candidates share one pattern, so no ray can tell more."""

from raybox.counter.candidates import Candidates
from raybox.counter.corridors import maze_of
from raybox.counter.families import Batch
from raybox.rules import Layout, Ray
from raybox.work import Work

_COMPARED = 6
"""Two of this many candidates nearly always differ at some port, unless all are look-alikes."""


def deciding_if_proven(candidates: Candidates) -> Work[bool]:
    """Whether only look-alikes are left, however many. It uses nothing but the rays seen.

    With no port left that needs no count. With some left, an uncounted position is not proven.
    """
    ports = candidates.unknown_ports
    if not candidates.is_summed:
        return not ports
    if candidates.count < 2 or not ports:
        return candidates.count > 0
    trace = maze_of(candidates.box).trace
    some = yield from finding_first(candidates, _COMPARED)
    first, *others = (sum(1 << cell for cell in layout) for layout in some)
    unfired = []
    for port in ports:
        result = trace(first, port)
        if any(trace(other, port) != result for other in others):
            return False
        unfired.append(Ray(port, result))
    if len(some) == candidates.count:
        return True
    # The first one's look-alikes are all candidates, so equal counts mean that there is no other.
    alike = yield from candidates.observe_all(unfired).summing()
    return alike.count == candidates.count


def finding_first(candidates: Candidates, most: int) -> Work[list[Layout]]:
    """The first `most` of `candidates.layouts()`, as work that can be paused."""
    layouts: list[Layout] = []
    found: list[Batch] = []
    for steps in candidates.sifting(found.extend):
        while found:
            for layout in found.pop().layouts():
                layouts.append(layout)
                if len(layouts) == most:
                    return layouts
        yield steps
    return layouts
