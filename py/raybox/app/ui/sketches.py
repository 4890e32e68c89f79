"""Sketches on the board: their ghosts and shading, in the style of a hint, and where they clash."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from raybox.app.protocol.boards import Flag, PathView
from raybox.app.ui.boards import counted_off, flag_all, flag_rays, path_view, paths_through
from raybox.coach.failures import turned_by
from raybox.game import Mark
from raybox.game.sketches import Drawn, Sketch, drawn
from raybox.messages import Phrase, listed, plural, say, sentences
from raybox.rules import Box, Layout, Path, Ray, disagreeing, looked_at
from raybox.text.rays import failing_sentences

_NONE: Layout = frozenset()


class Sketched(NamedTuple):
    """All that the sketches add to a board."""

    cells: dict[int, Flag]
    ports: dict[int, Flag]
    paths: list[PathView]
    numbers: dict[int, str]
    clash: Phrase | None
    """The first thing that is wrong with them."""

    def concerns(self, box: Box, sketch: Sketch) -> bool:
        """Whether to tell of the clash while `sketch` is open. An unfinished one gets guidance."""
        own = drawn(box, sketch)
        cells = own.atoms | own.empties | own.impossible
        return own.is_complete or any(self.cells.get(cell) == "clash" for cell in cells)


def instruction(ray: Ray) -> Phrase:
    """How to sketch a ray of this kind."""
    if ray.kind == "hit":
        return say("To sketch it, tap each turn, then the atom that stops it.")
    if ray.kind == "reflection":
        return say(
            "To sketch it, tap where two atoms send it back, or a cell diagonal to its port."
        )
    return say("To sketch it, tap each cell where it turns, or drag from its end.")


def summary(box: Box, sketch: Sketch) -> Phrase:
    """What one sketch needs."""
    own = drawn(box, sketch)
    if not own.is_complete:
        return say("Tap where it turns next, until it can reach its other end.", id="sketch_on")
    if not own.atoms:
        return say("This way needs no atom, and clears the hatched cells.")
    return plural(
        "This way needs an atom in {cells}, and clears the hatched cells. Tap the ring to mark it.",
        "This way needs atoms in {cells}, and clears the hatched cells. Tap a ring to mark it.",
        len(own.atoms),
        cells=listed(box.cell_names(own.atoms)),
        id="sketch_needs",
    )


def sketched(
    box: Box,
    sketches: Sequence[Sketch],
    rays: Sequence[Ray],
    marks: Mapping[int, Mark],
    most_atoms: int,
    open_port: int | None = None,
) -> Sketched:
    """The sketch that is open, at `open_port`, stands out."""
    if not sketches:  # Most taps end here, with no ray traced.
        return Sketched({}, {}, [], {}, None)
    parts = [drawn(box, sketch) for sketch in sketches]
    ghosts, cleared, impossible = (
        _NONE.union(*(own.atoms for own in parts)),
        _NONE.union(*(own.empties for own in parts)),
        _NONE.union(*(own.impossible for own in parts)),
    )
    marked, emptied = (
        frozenset(cell for cell, own in marks.items() if own == mark) for mark in ("atom", "empty")
    )
    paths = [
        _line(box, s, own, open_port in s.ray.ports) for s, own in zip(sketches, parts, strict=True)
    ]
    against_marks, against_sketches = ghosts & emptied | cleared & marked, ghosts & cleared
    cells = flag_all(cleared, "cleared") | flag_all(ghosts, "needed")
    cells |= flag_all(impossible | against_marks | against_sketches, "clash")
    shown, atoms = Sketched(cells, {}, paths, {}, None), marked | ghosts
    if words := _cell_clash(box, impossible, against_marks, against_sketches):
        return shown._replace(clash=words)
    if ghosts - marked and len(atoms) > most_atoms:
        words = say(
            "That makes {total} atoms, not {most}.",
            total=len(atoms),
            most=most_atoms,
            id="too_many",
        )
        return shown._replace(numbers=counted_off(marked, ghosts - marked), clash=words)
    others = [ray for ray in rays if all(ray.port not in own.ray.ports for own in sketches)]
    decided = atoms | cleared | emptied
    for ray in turned_by(box, atoms, ghosts - marked, others):
        is_forced = len(atoms) == most_atoms or looked_at(box, atoms, ray.port) <= decided
        if is_forced or not disagreeing(box, marked, [ray]):
            doubt = None if is_forced else say("More atoms might mend that.")
            return shown._replace(
                ports=flag_rays([ray], "disagrees"),
                paths=[*paths, *paths_through(box, atoms, [ray], "disagrees")],
                clash=sentences(
                    say("Take the rings as atoms."), failing_sentences(box, atoms, ray), doubt
                ),
            )
    return shown


def _cell_clash(box: Box, impossible: Layout, marks: Layout, sketches: Layout) -> Phrase | None:
    names = listed(box.cell_names(impossible or marks or sketches))
    if impossible:
        return say("To turn at {cells}, it needs an atom outside the box.", cells=names)
    if marks:
        return say(
            "A sketch clashes with your mark at {cells}. Tap its ray’s end to open it.",
            cells=names,
            id="clash_with_mark",
        )
    words = say("The sketches need {cells} both full and empty.", cells=names, id="sketches_clash")
    return words if sketches else None


def _line(box: Box, sketch: Sketch, own: Drawn, is_open: bool) -> PathView:
    trail = Path(sketch.ray.result, own.places)
    return path_view(box, sketch.ray.port, trail, "sketch" if is_open else "faint")
