"""A learner's wrong cell, shown failing: a ray is drawn as it would go with an atom there."""

from collections.abc import Sequence
from itertools import chain

from raybox.app.ui.boards import flag_rays, paths_through
from raybox.app.ui.slides import Slide
from raybox.coach.failures import both_ends, turned_by
from raybox.messages import sentences
from raybox.rules import Box, Layout, Ray, disagreeing, path
from raybox.text.rays import failing_sentences
from raybox.text.steps import supposing_atom


def miss(box: Box, found: Layout, cell: int, rays: Sequence[Ray]) -> Slide | None:
    """A ray that goes wrong with atoms at `found` and `cell`, if any does. One that meets the cell
    comes before one that does not."""
    atoms = found | {cell}
    turned = turned_by(box, atoms, frozenset({cell}), rays)
    ray = next(chain(turned, disagreeing(box, atoms, rays)), None)
    return _failing(box, atoms, cell, ray) if ray else None


def miss_at_door(box: Box, cell: int, detours: Sequence[Ray]) -> Slide:
    """The detour in whose doorway `cell` lies, run from that end."""
    atoms = frozenset({cell})
    both_ways = [own for ray in detours for own in both_ends(ray)]
    ray = min(both_ways, key=lambda own: len(path(box, atoms, own.port).places))
    return _failing(box, atoms, cell, ray)


def _failing(box: Box, atoms: Layout, cell: int, ray: Ray) -> Slide:
    supposing = supposing_atom(box, cell)
    words = sentences(supposing, failing_sentences(box, atoms, ray))
    paths = paths_through(box, atoms, [ray], "disagrees")
    return Slide("rival", "", words, flag_rays([ray], "disagrees"), {cell: "rival"}, paths)
