"""Pass families through rays, a small piece at a time and in bounded memory.

Work goes depth first: when many families are waiting at a later stage, they are finished before
more are made. So no list grows large, however many families pass.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat

from raybox.counter.corridors import BACK, Maze
from raybox.counter.families import Batch
from raybox.counter.sweep import Sweep
from raybox.counter.walk import Walker, families_of, meet_halfway, place_last, split
from raybox.rules import HIT, Ray
from raybox.work import Work

CROWD = 4000
"""When this many families wait at one stage, they go on before any more are made."""

_CHUNK_OF_LAST = 600
_CHUNK_TO_SPLIT = 120

_FEWEST_SWEPT = 2500
"""Fewer families than this are quicker to walk."""
_MOST_SWEPT = 10_000

Sink = Callable[[list[Batch]], None]


def in_best_order(maze: Maze, rays: Iterable[Ray]) -> list[Ray]:
    """Order rays so that families stay few, and run each detour from its better end.

    Detours come first and hits last: hits split most and prune least. Within a kind, rays go
    from the walls inwards, because one that is turned towards decided cells splits no further.
    """
    depth = maze.depths
    ranked = []
    for port, result in rays:
        if result in (HIT, port):
            ranked.append((2 if result == HIT else 1, depth[port], port, result))
        else:
            start, end = sorted((port, result), key=depth.__getitem__)
            ranked.append((0, depth[start], start, end))
    return [Ray(port, result) for _, _, port, result in sorted(ranked)]


def clear_doors(maze: Maze, batches: list[Batch], rays: Iterable[Ray]) -> list[Batch]:
    """Rule out the edge cells that the rays show to be empty, which needs no walk.

    A reflection clears the cell behind its port. A detour clears that cell and its two neighbours
    on the edge, at both ends.
    """
    empty = 0
    for port, result in rays:
        if result == port:
            empty |= maze.doors[port][0]
        elif result != HIT:
            empty |= maze.doors[port][1] | maze.doors[result][1]
    if not empty:
        return batches
    rest = maze.cells ^ empty
    cleared = []
    for batch in batches:
        if batch.left == 1:  # The walk finds this out as quickly.
            cleared.append(batch)
            continue
        kept = Batch(batch.left, [], [])
        for placed, undecided in zip(batch.placed, batch.open, strict=True):
            if not placed & empty:
                kept.placed.append(placed)
                kept.open.append(undecided & rest)
        cleared.append(kept)
    return cleared


def waiting_at(maze: Maze, port: int, batches: list[Batch]) -> list[list[Walker]]:
    """The families as walkers that stand at `port`, listed by atoms left."""
    waiting: list[list[Walker]] = [[] for _ in range(max(b.left for b in batches) + 1)]
    for batch in batches:
        waiting[batch.left] += zip(batch.placed, batch.open, repeat(maze.entries[port]))
    return waiting


def chunks(waiting: list[list[Walker]], lowest: int = 0) -> Iterator[tuple[int, list[Walker]]]:
    """Hand out the waiting walkers as (atoms left, a chunk of walkers), until none are left.

    `waiting[n]` holds the walkers with `n` atoms left. The caller adds those that a new atom turns
    to the level below, which goes next if it grows past `CROWD`. That is the only time that a
    level below `lowest` is handed out.
    """
    left = len(waiting) - 1
    while left >= 0:
        level = waiting[left]
        if not level:
            left = len(waiting) - 1
            while left >= lowest and not waiting[left]:
                left -= 1
            if left < lowest:
                return
            continue
        size = _CHUNK_OF_LAST if left == 1 else _CHUNK_TO_SPLIT
        chunk = level[-size:]
        del level[-size:]
        yield left, chunk
        if left and len(waiting[left - 1]) > CROWD:
            left -= 1


def advance(
    maze: Maze, ray: Ray, left: int, walkers: list[Walker], kept: list[Batch]
) -> list[Walker]:
    """Take walkers with `left` atoms left through `ray`; return those that a new atom turned."""
    port, result = ray
    end = BACK if result == port else result
    turned: list[Walker] = []
    if left != 1:
        split(walkers, left, end, kept, turned)
    elif end < 0:
        place_last(walkers, end, kept[1])
    else:
        place_last(meet_halfway(walkers, port, maze.entries[result]), end, kept[1])
    return turned


def no_families(levels: int) -> list[Batch]:
    """An empty batch for each number of atoms left."""
    return [Batch(left, [], []) for left in range(levels)]


def _apply_ray(
    maze: Maze, ray: Ray, batches: list[Batch], may_sweep: bool
) -> Iterator[int | list[Batch]]:
    """Yield the steps taken, and from time to time the families that fit `ray`."""
    waiting = waiting_at(maze, ray.port, batches)
    kept = no_families(len(waiting))
    gathers = may_sweep and ray.kind != "detour"  # The far end makes a detour's walk as quick.
    crowd = _MOST_SWEPT if gathers else CROWD
    last: list[Walker] = []
    for left, walkers in chunks(waiting):
        if left == 1 and gathers:
            last += walkers
            if len(last) >= _MOST_SWEPT:
                yield from _placing_last(maze, ray, last, kept)
                last = []
        else:
            turned = advance(maze, ray, left, walkers, kept)
            waiting[left - 1] += turned
            yield len(walkers) + len(turned)
        if len(kept[left].placed) + len(kept[left - 1].placed) > crowd:
            yield [batch for batch in kept if batch.placed]
            kept = no_families(len(waiting))
    if last:
        yield from _placing_last(maze, ray, last, kept)
    yield [batch for batch in kept if batch.placed]


def _placing_last(maze: Maze, ray: Ray, walkers: list[Walker], kept: list[Batch]) -> Work[None]:
    if len(walkers) < _FEWEST_SWEPT:
        advance(maze, ray, 1, walkers, kept)
        yield len(walkers)
    else:
        sweep = Sweep(maze.box, families_of(walkers, 1))
        yield from sweep.keeping(ray.port, HIT if ray.result == HIT else BACK, kept[1])


def sift(
    maze: Maze,
    groups: Iterable[list[Batch]],
    rays: Sequence[Ray],
    sink: Sink,
    may_sweep: bool = False,
) -> Work[None]:
    """Apply `rays` to `groups`, and give `sink` the families that fit, a group at a time.

    Sweeping finds the same families, but in other steps.
    """
    for group in groups:
        stages: list[Iterator[int | list[Batch]]] = [iter([clear_doors(maze, group, rays)])]
        while stages:
            event = next(stages[-1], None)
            if event is None:
                stages.pop()
            elif isinstance(event, int):
                yield event
            elif len(stages) > len(rays):
                sink(event)
                yield sum(map(len, event)) // 4
            elif event:
                stages.append(_apply_ray(maze, rays[len(stages) - 1], event, may_sweep))
