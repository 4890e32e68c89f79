"""The second search: decide one cell at a time, and let every ray object at once.

There is a *runner* for each hit and reflection, and one for each end of a detour. It goes as far
as the decided cells allow, and waits at the first open cell that it looks at. The search takes
the cell where most runners wait, tries it empty and with an atom, and moves those runners on.
One that ends wrongly kills the branch. When none is left waiting, the branch is a family.

Take two atoms in a 3x3 box, and a hit from top-A. Its runner waits at A1, then B1, A2, B2 and A3:

>>> from raybox.work import finish
>>> found = []
>>> finish(deciding(Box(3, 3), range(2, 3), 0, 0b111_111_111, [Ray(0, HIT)], found.extend))
>>> sorted(size for batch in found for size in batch.sizes())
[4, 6, 8]
"""

from __future__ import annotations

from collections.abc import Iterable

from raybox.counter.corridors import BACK, Corridor
from raybox.counter.families import Batch
from raybox.counter.sieve import Sink, no_families
from raybox.counter.spots import Spot, doors_of
from raybox.rules import HIT, Box, Ray
from raybox.work import Work

_VOTES = {HIT: 2, BACK: 8}
_VOTES_OF_A_DETOUR = 10
"""A runner's say in which cell is next: more, the likelier it is to kill a branch. It has half as
much again when its cell is the only open one that it looks at."""

_FEW_ATOMS = 4
"""With this many spare atoms or fewer, it pays to check that they are enough."""

_STEPS_PER_BRANCH = 20
"""So that a step takes about as long as one of the walk."""

_BRANCHES_PER_PAUSE = 40
_LARGEST_GROUP = 500

_FEWEST_ATOMS = 7
_FEWEST_CELLS_PER_ATOM = 9
_LEAST_SHARE_OF_PORTS = 0.4


def suits_cells(box: Box, atoms_left: int, rays: Iterable[Ray]) -> bool:
    """Whether to search cell by cell: many atoms are left, and many rays are there to object.

    In a crowded box, rays stop near the walls and seldom cross, so the walk is as quick.
    """
    if not _FEWEST_ATOMS <= atoms_left <= box.area // _FEWEST_CELLS_PER_ATOM:
        return False
    known = {port for ray in rays for port in ray.ports}
    return len(known) >= _LEAST_SHARE_OF_PORTS * len(box.ports)


Runner = tuple[Spot, int]
"""Where a ray stands, and how it must end: `HIT`, `BACK` or a port."""


class Branch:
    """Some decided cells, and the runners that wait at the open ones."""

    __slots__ = ("open", "placed", "spare", "votes", "waiting")

    def __init__(
        self,
        placed: int,
        undecided: int,
        spare: int,
        waiting: dict[int, tuple[Runner, ...]],
        votes: dict[int, int],
    ) -> None:
        self.placed = placed
        self.open = undecided
        self.spare = spare
        """How many more atoms there may be."""
        self.waiting = waiting
        """The runners at each cell, by its bit's `bit_length()`."""
        self.votes = votes

    def split(self) -> list[Branch]:
        """Decide the cell with most votes both ways, and keep what survives. Uses this one up."""
        waiting, votes = self.waiting, self.votes
        cell = max(votes, key=votes.__getitem__)
        del votes[cell]
        runners, bit = waiting.pop(cell), 1 << cell - 1
        self.open ^= bit
        full = Branch(self.placed | bit, self.open, self.spare - 1, waiting.copy(), votes.copy())
        survivors = []
        if full.move(list(runners)) and (full.spare > _FEW_ATOMS or full.ration()):
            survivors.append(full)
        if self.move(list(runners)):
            survivors.append(self)
        return survivors

    def move(self, runners: list[Runner]) -> bool:
        """Move `runners` on, and any that they free. Return False if one ends wrongly."""
        if not self.spare:
            runners += self._empty_all_but(0)
        placed, undecided, waiting, votes = self.placed, self.open, self.waiting, self.votes
        for spot, end in runners:
            while ahead := spot.ahead:
                if (near := undecided & spot.look) and not ahead & placed:
                    if ahead & near:
                        bit, must_be_empty = ahead, end != HIT
                    else:
                        bit = near & spot.left or near
                        would_reflect = spot.is_door or placed & spot.look != 0
                        must_be_empty = would_reflect and end != BACK
                    cell = bit.bit_length()
                    if must_be_empty:
                        undecided ^= bit
                        if cell in votes:
                            del votes[cell]
                            runners += waiting.pop(cell)
                        continue
                    waiting[cell] = (*waiting.get(cell, ()), (spot, end))
                    say = _VOTES.get(end, _VOTES_OF_A_DETOUR)
                    votes[cell] = votes.get(cell, 0) + (say + say // 2 if near == bit else say)
                    break
                if not (atoms := placed & spot.look):
                    spot = spot.on
                elif atoms == spot.left and not spot.is_door:
                    spot = spot.to_right
                elif atoms == spot.right and not spot.is_door:
                    spot = spot.to_left
                elif end == (HIT if atoms & ahead else BACK):
                    break
                else:
                    return False
            else:
                if spot.exit != end:
                    return False
        self.open = undecided
        return True

    def ration(self) -> bool:
        """Share the spare atoms among the runners that need one. Return False if they are too few.

        A runner that would end wrongly if no atom were added needs one beside or on its path.
        Those whose paths share no open cell need one each. If that takes every spare atom, all
        other cells are empty.
        """
        placed, undecided, spare = self.placed, self.open, self.spare
        needs = []
        for runners in self.waiting.values():
            for spot, end in runners:
                corridor: Corridor | None = spot.corridor
                cells = 0
                while corridor is not None:
                    seen = placed & corridor.band
                    run = corridor.runs.get(seen) or corridor.learn(seen)
                    cells |= run.look if end < 0 else run.turns
                    corridor = run.onward
                if run.end != end:
                    needs.append(cells & undecided)
        taken = 0
        for cells in sorted(needs, key=int.bit_count):
            if not cells & taken:
                taken |= cells
                spare -= 1
                if spare < 0 or not cells:
                    return False
        return spare > 0 or self.move(self._empty_all_but(taken))

    def _empty_all_but(self, cells: int) -> list[Runner]:
        """Leave only `cells` open, and return the runners that this frees."""
        self.open = cells
        freed: list[Runner] = []
        for cell in [cell for cell in self.votes if not cells >> cell - 1 & 1]:
            del self.votes[cell]
            freed += self.waiting.pop(cell)
        return freed


def _runners(box: Box, rays: Iterable[Ray]) -> list[Runner]:
    ends: dict[tuple[int, int], None] = {}
    for port, result in rays:
        ends[port, BACK if result == port else result] = None
        if result not in (HIT, port):
            ends[result, port] = None
    doors = doors_of(box)
    return [(doors[port], end) for port, end in sorted(ends)]


def _keep(branch: Branch, totals: range, kept: list[Batch]) -> None:
    """Add a finished branch as one family for each total. A last atom always stays open."""
    placed, atoms = branch.placed, branch.placed.bit_count()
    for left in range(max(totals[0] - atoms, 0), min(branch.spare, branch.open.bit_count()) + 1):
        last = 0 if left else placed & -placed
        batch = kept[1 if last else left]
        batch.placed.append(placed ^ last)
        batch.open.append(branch.open if left else last)


def deciding(
    box: Box, totals: range, placed: int, undecided: int, rays: Iterable[Ray], sink: Sink
) -> Work[None]:
    """Give `sink` the families that fit `rays`, a group at a time.

    Their layouts have one of `totals` atoms: those at `placed`, and the rest in `undecided`.
    """
    root = Branch(placed, undecided, totals[-1] - placed.bit_count(), {}, {})
    branches = [root] if root.spare >= 0 and root.move(_runners(box, rays)) else []
    kept, given = no_families(totals.stop), 0
    while branches:
        taken = 0
        while branches and taken < _BRANCHES_PER_PAUSE:
            taken += 1
            branch = branches.pop()
            if branch.votes:
                branches += branch.split()
            else:
                _keep(branch, totals, kept)
        # The first families go at once, since a caller may want no more. Later ones go in bulk.
        held = sum(map(len, kept))
        if held > (min(given // 8, _LARGEST_GROUP) if branches else 0):
            sink([batch for batch in kept if batch.placed])
            kept, given = no_families(totals.stop), given + held
        yield taken * _STEPS_PER_BRANCH
