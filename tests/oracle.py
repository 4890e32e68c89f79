"""Brute force with the plain tracer: what the counter and the coach are tested against."""

from collections import Counter
from functools import cache
from itertools import combinations
from math import log2

from raybox.rules import HIT, Box, pattern
from raybox.rules.tracer import _follow


def drawn(picture):
    """A box and its layout, from rows in which O is an atom."""
    rows = [row.split() for row in picture.strip().splitlines()]
    box = Box(len(rows[0]), len(rows))
    cells = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "O"]
    return box, box.layout(cells)


def named(box, names):
    return frozenset(map(box.cell_named, names.split()))


@cache
def patterns(box, atoms):
    """Every layout's pattern."""
    layouts = (frozenset(cells) for n in atoms for cells in combinations(range(box.area), n))
    return {layout: pattern(box, layout) for layout in layouts}


def fitting(box, atoms, rays):
    return [
        layout
        for layout, own in patterns(box, atoms).items()
        if all(own[port] == result for port, result in rays)
    ]


def lens(box, layouts):
    return [sum(cell in layout for layout in layouts) for cell in range(box.area)]


def results(box, atoms, rays, port):
    table = patterns(box, atoms)
    return Counter(table[layout][port] for layout in fitting(box, atoms, rays))


def bits(counts):
    total = sum(counts.values())
    return sum(n / total * log2(total / n) for n in counts.values())


def best_port(box, atoms, rays, detour_cost=1):
    """The lowest port with the most bits for each point, or None if no ray tells anything."""
    rates = {}
    for port in box.ports:
        counts = results(box, atoms, rays, port)
        cost = sum(n * (1 if to in (HIT, port) else detour_cost) for to, n in counts.items())
        rates[port] = bits(counts) * sum(counts.values()) / cost
    top = max(rates.values())
    return min(port for port in rates if rates[port] > top - 1e-11) if top else None


class _UndecidedError(Exception):
    """The plain tracer has looked at a cell that is not decided yet."""


class _Decided(dict):
    """Places, and whether each holds an atom."""

    def __init__(self, box):
        self.box = box

    def __contains__(self, place):
        if self.box.holds(*place) and self.get(place) is None:
            raise _UndecidedError(place)
        return self.get(place, False)


def every_fit(box, atoms, rays, full=(), empty=()):
    """`fitting`, for a box too large to list: each cell that a ray looks at is tried both ways."""
    decided = _Decided(box)
    decided.update({divmod(cell, box.width): cell in full for cell in (*full, *empty)})

    def fits(rays, placed):
        waiting = {}
        for port, result in rays:
            try:
                if _follow(box, decided, *box.entry(port)).result != result:
                    return
            except _UndecidedError as error:
                (waiting[port, result],) = error.args
        for place in list(waiting.values())[:1]:
            for has_atom in (False, True)[: 1 + (placed < atoms[-1])]:
                decided[place] = has_atom
                yield from fits(waiting, placed + has_atom)
            del decided[place]
            return
        known = box.layout(place for place, has_atom in decided.items() if has_atom)
        free = [cell for cell in range(box.area) if decided.get(divmod(cell, box.width)) is None]
        for total in (own for own in atoms if own >= placed):
            yield from (known | set(more) for more in combinations(free, total - placed))

    return fits(sorted(rays, key=lambda ray: ray[1] in (HIT, ray[0])), len(full))


@cache
def is_settled(some_patterns, shots):
    """Whether so many shots always leave one of these patterns."""
    if len(some_patterns) == 1 or not shots:
        return len(some_patterns) == 1
    return any(wins(some_patterns, port, shots) for port in range(len(min(some_patterns))))


def parts_at(some_patterns, port):
    parts = {}
    for own in some_patterns:
        parts.setdefault(own[port], set()).add(own)
    return {result: frozenset(part) for result, part in parts.items()}


def wins(some_patterns, port, shots):
    parts = sorted(parts_at(some_patterns, port).values(), key=len, reverse=True)
    return len(parts) > 1 and all(is_settled(part, shots - 1) for part in parts)


def fewest_shots(box, layouts):
    """By plain search: how many shots, and the first ones that do it."""
    own = frozenset(pattern(box, layout) for layout in layouts)
    shots = next(count for count in range(len(own)) if is_settled(own, count))
    return shots, [port for port in box.ports if shots and wins(own, port, shots)]
