"""One unbiased sample of the candidates, for boxes whose families are too many to walk.

It is the exact walk with one change. Where more walkers wait at a stage than the sample's size
allows, those that stand for few layouts are thinned at random: one in `2**j` goes on, and counts
`2**j` times over. That leaves every expected sum as it was. Those that stand for many all go on.
"""

from collections import defaultdict
from math import comb
from typing import NamedTuple

from raybox.chance import Chance
from raybox.counter.corridors import maze_of
from raybox.counter.families import Batch, Sums
from raybox.counter.partial import Partial
from raybox.counter.planes import cells_of
from raybox.counter.sieve import advance, clear_doors, no_families, waiting_at
from raybox.counter.walk import Walker
from raybox.rules import Layout, Ray
from raybox.work import Work

_CHUNK = 100
_CHUNK_TO_WEIGH = 3000

Population = dict[int, list[Batch]]
"""Families by scale: those of scale `s` count `2**s` times over."""


class Sample(NamedTuple):
    """What one sampling walk found. Its `sums` estimate the count and lens."""

    sums: Sums
    layouts: list[Layout]
    """Some candidates, each drawn in proportion to its weight in the sample."""
    exact_steps: int
    """An estimate of the steps that the exact walk would take."""
    found: int
    """The layouts in the families that it reached, each once. At least this many fit."""


def sample(
    partial: Partial, rays: list[Ray], size: int, draws: int, chance: Chance
) -> Work[Sample]:
    """Walk `rays` with about `size` walkers at each stage, and draw `draws` layouts."""
    maze, atoms = maze_of(partial.box), partial.totals
    population = {0: clear_doors(maze, partial.families(), rays)}
    exact_steps = 0
    for ray in rays:
        waiting = {s: waiting_at(maze, ray.port, group) for s, group in population.items()}
        kept: Population = defaultdict(lambda: no_families(atoms.stop))
        turned: dict[int, list[Walker]] = defaultdict(list)
        for left in reversed(range(atoms.stop)):
            for scale, levels in waiting.items():
                if left < len(levels) and levels[left]:
                    turned[scale] += levels[left]
            if not turned:
                continue
            chosen = yield from _thin_out(turned, left, size, maze.box.area, chance)
            turned = defaultdict(list)
            for scale, walkers in chosen.items():
                for start in range(0, len(walkers), _CHUNK):
                    chunk = walkers[start : start + _CHUNK]
                    if more := advance(maze, ray, left, chunk, kept[scale]):
                        turned[scale] += more
                    exact_steps += len(chunk) + len(more) << scale
                    yield len(chunk) + len(more)
        population = {s: [b for b in group if b] for s, group in kept.items() if any(group)}

    sums = Sums(maze.box.area)
    pieces = [
        (scale, piece)
        for scale, group in population.items()
        for batch in group
        for piece in batch.pieces(_CHUNK_TO_WEIGH)
    ]
    found = 0
    for scale, piece in pieces:
        before = sums.count
        yield from sums.adding([piece], 1 << scale)
        found += sums.count - before >> scale
        yield len(piece) + maze.box.area
    layouts = yield from _draw_layouts(pieces, sums.count, draws, chance)
    return Sample(sums, layouts, exact_steps, found)


def _thin_out(
    by_scale: dict[int, list[Walker]], left: int, size: int, area: int, chance: Chance
) -> Work[dict[int, list[Walker]]]:
    """Cut the walkers down to about `size`, and scale up the survivors to stand for the rest.

    A walker's rank is the number of bits in its weight. Those of `safe_rank` or more all survive,
    and each rank below that halves the chance.
    """
    if sum(map(len, by_scale.values())) <= size:
        return by_scale
    bits = [comb(cells, left).bit_length() for cells in range(area + 1)]
    ranked: dict[tuple[int, int], list[Walker]] = defaultdict(list)
    for scale, walkers in by_scale.items():
        for start in range(0, len(walkers), _CHUNK_TO_WEIGH):
            chunk = walkers[start : start + _CHUNK_TO_WEIGH]
            for walker in chunk:
                if own := bits[walker[1].bit_count()]:
                    ranked[scale + own, scale].append(walker)
            yield len(chunk) // 6

    safe_rank = min((rank for rank, _ in ranked), default=0)
    while sum(len(w) * 2.0 ** min(0, rank - safe_rank) for (rank, _), w in ranked.items()) > size:
        safe_rank += 1
    chosen: dict[int, list[Walker]] = defaultdict(list)
    for (rank, scale), walkers in ranked.items():
        halvings = min(max(0, safe_rank - rank), 60)
        if survivors := walkers[chance.below(1 << halvings) :: 1 << halvings]:
            chosen[scale + halvings] += survivors
    return chosen


def _draw_layouts(
    pieces: list[tuple[int, Batch]], count: int, draws: int, chance: Chance
) -> Work[list[Layout]]:
    """Pick example layouts in proportion to weight, at even distances along the total."""
    layouts: list[Layout] = []
    if not count:
        return layouts
    distance = count / draws
    ahead = chance.fraction() * distance
    for scale, piece in pieces:
        for placed, undecided, size in zip(piece.placed, piece.open, piece.sizes(), strict=True):
            ahead -= size << scale
            while ahead < 0:
                ahead += distance
                rest = chance.choose(cells_of(undecided), piece.left)
                layouts.append(frozenset((*cells_of(placed), *rest)))
                yield 40
        yield len(piece) // 4
    return layouts
