"""What a hint is asked, and what it is made of."""

from collections.abc import Mapping
from typing import NamedTuple

from raybox.app.analysis.ray_analysis import Advised
from raybox.app.ui.boards import flag_rays
from raybox.app.ui.slides import Slide
from raybox.counter import Candidates
from raybox.counter.partial import Partial
from raybox.game import Mark
from raybox.messages import Phrase, Words, say, some_of
from raybox.rules import Box, Costs, Layout, Ray


class Question(NamedTuple):
    """All that a hint may know."""

    candidates: Candidates
    costs: Costs
    open_ports: frozenset[int]
    atoms: Layout
    empties: Layout
    unsure: Layout
    hides_count: bool
    told: frozenset[str]
    """The topics of the pages that the player has seen."""
    advised: Advised | None = None
    """The best ray, on a size where the game finds it ahead."""
    sealed: frozenset[int] = frozenset()
    shots_left: int = 0
    doubted: Ray | None = None
    """The clue that the player calls false. The candidates are without it."""
    sketched: Layout = frozenset()
    """The atoms that the player's finished sketches need, and that are not marked."""
    pins: tuple[Layout, ...] = ()


class Offer(NamedTuple):
    """A conclusion that one tap acts on: it puts marks on the board, fires a ray, or makes
    some other move."""

    label: Words
    marks: Mapping[int, Mark | None] = {}
    port: int | None = None
    move: str = ""


class Page(NamedTuple):
    """A slide, and what goes with it in a game."""

    slide: Slide
    atoms: Layout | None = None
    """The atoms that it reasons from, if the player's other atom marks play no part."""
    offer: Offer | None = None
    topic: str = ""
    """Set on a page that is worth showing only once."""


def nudge(title: Words, words: Words, *rays: Ray) -> Page:
    """A first page, which only says where to look."""
    return Page(Slide("nudge", title, words, flag_rays(rays, "evidence")))


def settled(candidates: Candidates) -> Partial:
    """The cells on which all candidates agree. None, while they are not counted."""
    lens = list(enumerate(candidates.lens())) if candidates.is_summed else []
    full = frozenset(cell for cell, layouts in lens if layouts == candidates.count)
    empty = frozenset(cell for cell, layouts in lens if not layouts)
    return Partial.of(candidates.box, candidates.atoms, full, empty)


def names(box: Box, cells: Layout) -> Phrase:
    """A few cells, by name; of many, only the first."""
    return some_of(box.cell_names(cells), 3)


def marking(box: Box, atoms: Layout, empties: Layout) -> Offer:
    """The offer to mark what has been deduced."""
    marks: dict[int, Mark | None] = dict.fromkeys(sorted(empties), "empty")
    marks |= dict.fromkeys(sorted(atoms), "atom")
    if not atoms:
        return Offer(say("Mark as empty"), marks)
    return Offer(
        say("Mark {cells}", cells=names(box, atoms)) if len(atoms) < 3 else say("Mark the atoms"),
        marks,
    )


def firing(box: Box, port: int) -> Offer:
    """The offer to fire a ray."""
    return Offer(say("Fire {port}", port=box.port_words(port), id="fire_port"), port=port)
