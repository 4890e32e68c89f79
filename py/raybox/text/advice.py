"""What the coach found, as sentences that the page and the command share."""

from collections.abc import Sequence
from math import ceil
from typing import Literal

from raybox.boards import Size
from raybox.coach import Advice, Conflict
from raybox.counter.known import Known, KnownCell
from raybox.messages import Phrase, Words, joined, listed, plural, say, sentences, some_of
from raybox.rules import Box, Layout, Ray
from raybox.text.numbers import mean_figure

_MOST_NAMED = 8


def best_ray_sentences(box: Box, advice: Advice) -> Phrase:
    """Name the best ray, and how many layouts it is expected to leave."""
    if advice.best is None:
        return (
            say("No ray can tell more.")
            if advice.exact
            else say("No best ray could be estimated yet.")
        )
    port = box.port_words(advice.best.port)
    if advice.layouts is None or not advice.forecasts:
        return say("Try {port}: the layouts found so far differ there.", port=port)
    if advice.exact:
        choice = say("The best ray is {port}.", port=port)
    else:
        choice = say("The estimated best ray is {port}.", port=port)
    mean = advice.best.layouts_left(advice.layouts)
    left = plural(
        "On average it leaves {mean} layout.",
        "On average it leaves {mean} layouts.",
        ceil(round(mean, 1)),
        mean=mean_figure(mean),
    )
    return sentences(choice, left)


def known_cell_text(box: Box, known: KnownCell) -> str:
    """Such as `C3=atom` or `D4=empty`."""
    return f"{box.cell_name(known.cell)}={'atom' if known.has_atom else 'empty'}"


def conflict_sentences(size: Size, rays: Sequence[Ray], conflict: Conflict) -> list[Phrase]:
    """Say which rays and cells cannot all be true, and which to remove so that a layout fits."""
    box = size.box

    def entries(places: list[int]) -> list[Words]:
        return [entry_words(box, rays[place]) for place in places]

    told = [_clash_sentence(size, entries(conflict.clashing), conflict.clashing_cells)]
    menders, (atoms, empties) = entries(conflict.menders), conflict.mending_cells
    if atoms:
        menders.append(say("the atom in {cells}", cells=_names(box, atoms, "or")))
    if empties:
        menders.append(say("the empty mark in {cells}", cells=_names(box, empties, "or")))
    if menders:
        told.append(
            say(
                "Removing {entries} mends it.",
                entries=listed(menders, "or"),
                id="mends_it",
            )
        )
    else:
        told.append(say("No single removal was found to mend it."))
    if not conflict.complete:
        told.append(say("The box is large, so the search was cut short."))
    return told


def entry_words(box: Box, ray: Ray) -> Phrase:
    """A ray as it is typed, such as `top-C=H`."""
    end = {"hit": "H", "reflection": "R"}.get(ray.kind) or box.port_words(ray.result)
    return joined("=", box.port_words(ray.port), end)


def _clash_sentence(size: Size, rays: list[Words], cells: Known) -> Phrase:
    box, atoms = size.box, size.atoms_words
    if both := cells.atoms & cells.empties:
        return plural(
            "{cells} is marked both as an atom and as empty.",
            "{cells} are marked both as atoms and as empty.",
            len(both),
            cells=_names(box, both),
        )
    given: list[Words] = []
    if cells.atoms:
        names = _names(box, cells.atoms)
        given.append(
            plural("an atom in {cells}", "atoms in {cells}", len(cells.atoms), cells=names)
        )
    if cells.empties:
        given.append(say("no atom in {cells}", cells=_names(box, cells.empties, "or")))
    if rays and given:
        return say(
            "No layout of {atoms} gives {rays} with {known_cells}.",
            atoms=atoms,
            rays=listed(rays),
            known_cells=listed(given),
        )
    if rays:
        return say(
            "No layout of {atoms} gives {entries}.",
            atoms=atoms,
            entries=listed(rays),
            id="no_layout_gives",
        )
    if cells.atoms:
        return say(
            "Too many atoms are marked. No layout of {atoms} has {known_cells}.",
            atoms=atoms,
            known_cells=listed(given),
        )
    return say("Too many cells are marked empty to leave room for {atoms}.", atoms=atoms)


def _names(box: Box, cells: Layout, style: Literal["and", "or"] = "and") -> Words:
    return some_of(box.cell_names(cells), _MOST_NAMED, style)
