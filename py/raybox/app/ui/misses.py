"""A learner's wrong cell, shown failing: a ray is drawn as it would go with an atom there."""

from collections.abc import Sequence

from raybox.app.ui.boards import flag_rays, paths_through
from raybox.app.ui.slides import Slide
from raybox.coach import way_in
from raybox.messages import say, sentences
from raybox.rules import Box, Layout, Ray, path, trace
from raybox.text.rays import failing_sentences


def miss(box: Box, found: Layout, cell: int, rays: Sequence[Ray]) -> Slide | None:
    """A ray that goes wrong with atoms at `found` and `cell`, if any does. One that meets the cell
    comes before one that does not."""
    atoms = found | {cell}
    broken = [ray for ray in rays if trace(box, atoms, ray.port) != ray.result]
    if not broken:
        return None

    def meets_cell(ray: Ray) -> bool:
        return cell in way_in(box, atoms, Ray(ray.port, trace(box, atoms, ray.port))).atoms

    return _failing(box, atoms, cell, next(filter(meets_cell, broken), broken[0]))


def miss_at_door(box: Box, cell: int, detours: Sequence[Ray]) -> Slide:
    """The detour in whose doorway `cell` lies, run from that end."""
    atoms = frozenset({cell})
    both_ways = [own for ray in detours for own in (ray, Ray(ray.result, ray.port))]
    ray = min(both_ways, key=lambda own: len(path(box, atoms, own.port).places))
    return _failing(box, atoms, cell, ray)


def _failing(box: Box, atoms: Layout, cell: int, ray: Ray) -> Slide:
    supposing = say("Say {cell} held an atom.", cell=box.cell_name(cell), id="say_atom")
    words = sentences(supposing, failing_sentences(box, atoms, ray))
    paths = paths_through(box, atoms, [ray], "disagrees")
    return Slide("rival", "", words, flag_rays([ray], "disagrees"), {cell: "rival"}, paths)
