"""Cells that the rays already settle, and the few rays that prove it."""

from collections.abc import Iterable
from typing import NamedTuple

from raybox.counter import Candidates, fewest_needed, finding_layouts
from raybox.rules import Box, Layout, Ray, trace
from raybox.work import OverBudgetError, Work, within

_PROOF_STEPS = 300_000


class Certainty(NamedTuple):
    """A cell that every candidate agrees on."""

    cell: int
    has_atom: bool


def next_certainty(candidates: Candidates, atoms: Layout, empties: Layout) -> Certainty | None:
    """The most useful certain cell that the marks `atoms` and `empties` do not show yet.

    A wrong mark comes first, then an atom, then an empty cell.
    """
    count, lens = candidates.count, candidates.lens()
    full = [cell for cell, layouts in enumerate(lens) if layouts == count]
    empty = [cell for cell, layouts in enumerate(lens) if not layouts]
    unmarked = [Certainty(cell, False) for cell in empty if cell in atoms]
    unmarked += [Certainty(cell, True) for cell in full if cell not in atoms]
    if count > 1:
        unmarked += [Certainty(cell, False) for cell in empty if cell not in empties]
    return unmarked[0] if unmarked and count else None


def finding_evidence(candidates: Candidates, certainty: Certainty) -> Work[tuple[list[Ray], bool]]:
    """Find a few of the rays seen that are enough to prove `certainty`.

    The flag is True if every one of them is needed, and False if a search ran out of budget.
    """
    contrary = (certainty.cell, not certainty.has_atom)
    minimal = True

    def prove(rays: list[Ray]) -> Work[bool]:
        nonlocal minimal
        search = finding_layouts(candidates.box, candidates.atoms, rays, 1, contrary)
        try:
            return not (yield from within(_PROOF_STEPS, search))
        except OverBudgetError:
            minimal = False
            return False

    # Detours are the easiest to reason from, so they are the last to be tried for dropping.
    rays = sorted(candidates.rays, key=lambda ray: ray.kind == "detour")
    return (yield from fewest_needed(rays, prove)), minimal


def disagreeing(box: Box, marks: Layout, rays: Iterable[Ray]) -> list[Ray]:
    """The rays that would have ended some other way if the atoms were at `marks`."""
    return [ray for ray in rays if trace(box, marks, ray.port) != ray.result]
