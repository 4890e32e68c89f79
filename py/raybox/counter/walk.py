"""The counter's inner loops: one ray, through families that have the same number of atoms left.

A *walker* is a family with the ray partway through it: (placed, open, corridor). The loops
repeat a few lines rather than call a helper, since each runs millions of times.
"""

from operator import itemgetter

from raybox.counter.corridors import BACK, Corridor
from raybox.counter.families import Batch
from raybox.rules import HIT

Walker = tuple[int, int, Corridor]


def families_of(walkers: list[Walker], left: int) -> Batch:
    """The walkers' families. A path so far is decided, so the ray may start again from its port."""
    return Batch(left, list(map(itemgetter(0), walkers)), list(map(itemgetter(1), walkers)))


def split(
    walkers: list[Walker], left: int, end: int, kept: list[Batch], turned: list[Walker]
) -> None:
    """Walk the ray on, and split a family wherever it looks at an open cell.

    Branches that finish with `end` go to `kept`, by atoms left. Those in which a new atom turns
    the ray go to `turned`, with one atom fewer left and the rest of their way to go.
    """
    same, fewer = kept[left], kept[left - 1]
    for placed, undecided, corridor in walkers:
        if undecided.bit_count() < left:
            continue
        while True:
            seen = placed & corridor.band
            run = corridor.runs.get(seen) or corridor.learn(seen)
            if near := undecided & run.look:
                if cells := near & run.turns:
                    forks = corridor.forks.get(cells) or corridor.list_forks(cells)
                    for atom, rest, opposite, turn in forks:
                        rest &= undecided
                        turned.append((placed | atom, rest, turn))
                        if end == BACK and opposite & undecided:
                            _keep_pair(kept, left, placed | atom, opposite, rest)
                if end < 0 and (cells := near & (run.absorbs if end == HIT else run.reflects)):
                    forks = corridor.forks.get(cells) or corridor.list_forks(cells)
                    for atom, rest, opposite, _ in forks:
                        fewer.placed.append(placed | atom)
                        fewer.open.append((rest | opposite if opposite else rest) & undecided)
                undecided ^= near
            if run.onward is None:
                break
            corridor = run.onward
        if run.end == end:
            same.placed.append(placed)
            same.open.append(undecided)


def _keep_pair(kept: list[Batch], left: int, placed: int, second: int, rest: int) -> None:
    """Keep the branch in which both diagonals get an atom. A last atom always stays open."""
    if left == 2:
        kept[1].placed.append(placed)
        kept[1].open.append(second)
    else:
        kept[left - 2].placed.append(placed | second)
        kept[left - 2].open.append(rest)


def place_last(walkers: list[Walker], end: int, kept: Batch) -> None:
    """Walk families with one atom left, and keep each cell where that atom makes the ray `end`.

    Those cells become the family's open mask, so the family is never split.
    """
    keep_placed, keep_open = kept.placed, kept.open
    for placed, undecided, corridor in walkers:
        fits = 0
        while True:
            seen = placed & corridor.band
            run = corridor.runs.get(seen) or corridor.learn(seen)
            if near := undecided & run.look:
                undecided ^= near
                if end < 0:
                    at_once = near & (run.absorbs if end == HIT else run.reflects)
                    fits = fits | at_once if fits else at_once
                if cells := near & run.turns:
                    forks = corridor.forks.get(cells) or corridor.list_forks(cells)
                    for atom, _, _, turn in forks:
                        if seen := placed & turn.band:
                            leg = turn.runs.get(seen) or turn.learn(seen)
                            while (onward := leg.onward) is not None:
                                seen = (placed | atom) & onward.band
                                leg = onward.runs.get(seen) or onward.learn(seen)
                            if leg.end == end:
                                fits |= atom
                        elif turn.exit == end:
                            fits |= atom
            if run.onward is None:
                break
            corridor = run.onward
        if run.end == end:
            fits = fits | undecided if fits else undecided
        if fits:
            keep_placed.append(placed)
            keep_open.append(fits)


def meet_halfway(walkers: list[Walker], port: int, far_end: Corridor) -> list[Walker]:
    """Rule out cells for the last atom, by running a detour from `port` backwards.

    Unless the ray from the far end reaches `port` as it is, the last atom must turn that ray.
    """
    narrowed = []
    for walker in walkers:
        placed, undecided, corridor = walker
        seen = placed & far_end.band
        run = far_end.runs.get(seen) or far_end.learn(seen)
        turns = run.turns
        while (onward := run.onward) is not None:
            seen = placed & onward.band
            run = onward.runs.get(seen) or onward.learn(seen)
            turns |= run.turns
        if run.end == port:
            narrowed.append(walker)
        elif turns := turns & undecided:
            narrowed.append((placed, turns, corridor))
    return narrowed
