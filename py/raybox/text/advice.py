"""What the coach found, as sentences that the page and the command share."""

from collections.abc import Sequence
from math import ceil

from raybox.boards import Size
from raybox.coach import Advice, Conflict
from raybox.counter.known import Known, KnownCell
from raybox.messages import Phrase, Words, joined, plural, say, sentences, some_of
from raybox.rules import Box, Ray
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

    def entries(places: list[int], known: Known) -> list[Words]:
        cells = [known_cell_text(box, own) for own in known.cells]
        return [*(entry_words(box, rays[place]) for place in places), *cells]

    told = [_clash_sentence(size, entries(conflict.clashing, conflict.clashing_cells), conflict)]
    if menders := entries(conflict.menders, conflict.mending_cells):
        told.append(
            say("Removing {entries} mends it.", entries=some_of(menders, _MOST_NAMED, "or"))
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


def _clash_sentence(size: Size, entries: list[Words], conflict: Conflict) -> Phrase:
    cells, atoms = conflict.clashing_cells, size.atoms_words
    if both := cells.atoms & cells.empties:
        names = some_of(size.box.cell_names(both), _MOST_NAMED)
        return plural(
            "{cells} is marked both as an atom and as empty.",
            "{cells} are marked both as atoms and as empty.",
            len(both),
            cells=names,
        )
    if conflict.clashing:
        named = some_of(entries, len(conflict.clashing) + _MOST_NAMED)
        return say("No layout of {atoms} gives {entries}.", atoms=atoms, entries=named)
    if cells.atoms:
        return say("Too many atoms are marked for a layout of {atoms}.", atoms=atoms)
    return say("Too many cells are marked empty to leave room for {atoms}.", atoms=atoms)
