"""What the coach found, as sentences that the page and the command share."""

from collections.abc import Sequence

from raybox.boards import Size
from raybox.boards.notation import ray_text
from raybox.coach import Advice, Conflict
from raybox.counter.known import Known, KnownCell
from raybox.rules import Box, Layout, Ray
from raybox.text.numbers import listed, plural, roughly

_MOST_NAMED = 8


def best_ray_sentences(box: Box, advice: Advice) -> str:
    """Name the best ray, and how many layouts it is expected to leave."""
    if advice.best is None:
        return "No ray can tell more." if advice.exact else "No best ray could be estimated yet."
    port = box.port_name(advice.best.port)
    if advice.layouts is None or not advice.forecasts:
        return f"Try {port}: the layouts found so far differ there."
    choice = f"The best ray is {port}." if advice.exact else f"The estimated best ray is {port}."
    return f"{choice} {_layouts_left_sentence(advice.best.layouts_left(advice.layouts))}"


def _layouts_left_sentence(mean: float) -> str:
    if round(mean, 1) == 1:
        return "On average it leaves 1 layout."
    number = f"{mean:.1f}".removesuffix(".0") if mean < 10 else roughly(round(mean))
    return f"On average it leaves {number} layouts."


def known_cell_text(box: Box, known: KnownCell) -> str:
    """Such as `C3=atom` or `D4=empty`."""
    return f"{box.cell_name(known.cell)}={'atom' if known.has_atom else 'empty'}"


def conflict_sentences(size: Size, rays: Sequence[Ray], conflict: Conflict) -> list[str]:
    """Say which rays and cells cannot all be true, and which to remove so that a layout fits."""
    box, (atoms, empties) = size.box, conflict.mending_cells
    clashing = [ray_text(box, rays[place]) for place in conflict.clashing]
    menders = [ray_text(box, rays[place]) for place in conflict.menders]
    if atoms:
        menders.append(f"the atom in {_names(box, atoms, 'or')}")
    if empties:
        menders.append(f"the empty mark in {_names(box, empties, 'or')}")
    sentences = [_clash_sentence(size, clashing, conflict.clashing_cells)]
    if menders:
        sentences.append(f"Removing {listed(menders, 'or')} mends it.")
    else:
        sentences.append("No single removal was found to mend it.")
    if not conflict.complete:
        sentences.append("The box is large, so the search was cut short.")
    return sentences


def _clash_sentence(size: Size, rays: list[str], cells: Known) -> str:
    box, no_layout = size.box, f"No layout of {size.atoms_phrase}"
    if both := cells.atoms & cells.empties:
        return f"{_names(box, both)} is marked both as an atom and as empty."
    atoms = _names(box, cells.atoms)
    given = [plural(len(cells.atoms), f"an atom in {atoms}", f"atoms in {atoms}")] if atoms else []
    if cells.empties:
        given.append(f"no atom in {_names(box, cells.empties, 'or')}")
    if rays and given:
        return f"{no_layout} gives {listed(rays)} with {listed(given)}."
    if rays:
        return f"{no_layout} gives {listed(rays)}."
    if atoms:
        return f"Too many atoms are marked. {no_layout} has {listed(given)}."
    return f"Too many cells are marked empty to leave room for {size.atoms_phrase}."


def _names(box: Box, cells: Layout, joiner: str = "and") -> str:
    names = box.cell_names(cells)
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
    return listed(names, joiner)
