"""The pages that show a mark to be wrong. `mistakes` finds the reason that they give."""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import NamedTuple

from raybox.app.hints.pages import Offer, Page, Question, marking, names, settled
from raybox.app.ui.boards import counted_off, flag_all, flag_rays
from raybox.app.ui.slides import Slide, way_path, with_failure
from raybox.coach import Step, Way, way_in
from raybox.coach.failures import Failure, failure_of
from raybox.coach.ray_ways import way_between
from raybox.counter.partial import Partial, mask_of
from raybox.messages import Phrase, listed, plural, say, sentences
from raybox.rules import Box, Layout, Ray, disagreeing
from raybox.text.failures import failure_sentences, reason_for
from raybox.text.rays import result_sentence
from raybox.text.steps import supposing_atom, way_sentence
from raybox.work import Work

BY_SEARCH = say("Found by search", id="found_by_search")
_NAME = say("A wrong mark", id="wrong_mark")
_LESSON = "lessons/ruled-out"
_EDGE_RULE = say("A ray along the edge leaves the box at its first turn, so it has no longer way.")


class Suspects(NamedTuple):
    """Some of the player's marks, and the cells that are known whatever those say."""

    known: Partial
    atoms: Layout
    empties: Layout

    @staticmethod
    def among(question: Question, known: Partial, cells: Set[int]) -> Suspects:
        """The player's marks on `cells`."""
        return Suspects(known, question.atoms & cells, question.empties & cells)

    @property
    def cells(self) -> Layout:
        """The cells of the marks."""
        return self.atoms | self.empties

    @property
    def supposed(self) -> Partial:
        """The known cells, with the marks taken as right."""
        return self.known.with_atoms(mask_of(self.atoms)).with_empties(mask_of(self.empties))

    def refuting(self, rays: Sequence[Ray]) -> Work[bool]:
        """Whether no layout with the marks fits `rays`."""
        supposed = self.supposed
        return supposed.most_left < 0 or not (yield from supposed.allowing(rays))


class Case(NamedTuple):
    """One way that is left to a ray if the suspects are right, and what that way breaks."""

    ray: Ray
    way: Partial
    failure: Failure


def ways_needing(question: Question, cells: Layout) -> list[Way]:
    """The ways among the certain atoms that need one of `cells`, the simplest first."""
    box, rays = question.candidates.box, question.candidates.rays
    atoms = settled(question.candidates).atoms
    ways = (way_in(box, atoms, ray) for ray in rays if not disagreeing(box, atoms, [ray]))
    return sorted((way for way in ways if way.atoms & cells), key=lambda way: len(way.atoms))


def with_nudge(question: Question, pages: list[Page]) -> list[Page]:
    """The first page says only that something is wrong, and where to look."""
    offer, lit = pages[-1].offer, flag_all(pages[0].slide.ports, "evidence")
    if question.sketched:
        opening = say("A ring of your sketches cannot be right.", id="wrong_sketch")
    elif offer and len(offer.marks) > 1:
        opening = say("Your marks cannot all be right together.", id="jointly_wrong")
    else:
        opening = say("One of your marks cannot be right.")
    looking = say("Look at the lit ports.") if lit else say("Count the atoms.")
    if pages[0].slide.technique not in (_NAME, BY_SEARCH):
        looking = say("An ordinary deduction shows it. It starts at the lit ports.")
    hatched = {cell: flag for cell, flag in pages[0].slide.cells.items() if flag == "cleared"}
    why = (
        say("Hatched cells are empty, or a ray could not have used its port.") if hatched else None
    )
    first = Slide(
        "nudge", _NAME, sentences(opening, looking, why), lit, dict(hatched), lesson=_LESSON
    )
    return [Page(first), *pages]


def by_failure(question: Question, suspects: Suspects, rays: Sequence[Ray]) -> list[Page]:
    """With the suspects, `rays` go wrong, or there are too many atoms."""
    known, supposed, box = suspects.known, suspects.supposed, suspects.known.box
    base, supposing, reason = _base(question, suspects), _supposing(suspects), None
    ways = [way for way in ways_needing(question, suspects.empties) if way.ray in rays]
    pages = [Page(_needing(base, suspects, way), known.atoms | way.atoms) for way in ways[:1]]
    if supposed.most_left < 0:
        counted = counted_off(known.atoms, suspects.atoms)
        words = say(
            "That makes {total} atoms, not {most}.", total=len(counted), most=known.totals[-1]
        )
        slide, rays = base._replace(text=sentences(supposing, words), numbers=counted), ()
    else:
        failure = failure_of(known, supposed, tuple(rays))
        slide = base._replace(text=sentences(supposing, failure_sentences(box, failure)))
        slide = with_failure(box, slide, failure, known.atoms)
        if reason_for(box, failure) == "blocked":  # The slide draws the way that needs the cell.
            pages, reason = [], _EDGE_RULE if _runs_along_the_edge(box, rays[0]) else None
    return [*pages, Page(slide, supposed.atoms), _verdict(base, suspects, rays, reason)]


def _runs_along_the_edge(box: Box, ray: Ray) -> bool:
    """Whether either of its ports is next to a corner of the box."""
    doors = (
        (row + down, column + right) for (row, column), (down, right) in map(box.entry, ray.ports)
    )
    return any(row in (0, box.height - 1) and column in (0, box.width - 1) for row, column in doors)


def by_cases(question: Question, suspects: Suspects, cases: list[Case]) -> list[Page]:
    """With the suspects, one ray has a few ways, and each breaks another ray."""
    base, box, ray = _base(question, suspects), suspects.known.box, cases[0].ray
    lit, pages = flag_rays([ray], "evidence"), []
    ways_left = plural(
        "{port} has just one way, and it breaks another ray.",
        "{port} has just {count} ways, and each breaks another ray.",
        len(cases),
        port=box.port_words(ray.port),
        id="ways_left",
    )
    opening = base._replace(text=sentences(_supposing(suspects), ways_left), ports=lit)
    for case in cases:
        way = way_between(suspects.supposed, case.way, ray)
        supposing = say(
            "Say {port} went like this, through the red cells.", port=box.port_words(ray.port)
        )
        slide = opening._replace(
            text=sentences(supposing, failure_sentences(box, case.failure)),
            cells=flag_all(way.empties, "swept") | flag_all(way.atoms, "rival") | dict(base.cells),
            paths=[way_path(box, way, "faint")],
        )
        pages.append(
            Page(with_failure(box, slide, case.failure, suspects.known.atoms), case.way.atoms)
        )
    last = _verdict(base, suspects, [ray], say("No other way fits."))
    return [Page(opening, suspects.supposed.atoms), *pages, last]


def by_search(question: Question, suspects: Suspects, rays: Sequence[Ray]) -> list[Page]:
    """There is nothing to draw, and the page says so."""
    reason = say(
        "Raybox searched every layout with that mark, and none fits the lit rays. It found no "
        "short reason to show you.",
        id="searched_all",
    )
    base = _base(question, suspects)._replace(technique=BY_SEARCH, lesson="")
    return [_verdict(base, suspects, rays, reason)]


def conclusion(question: Question, suspects: Suspects, step: Step) -> Page:
    """The last page, where `step` has decided the suspect's cell."""
    box, base = suspects.known.box, _base(question, suspects)
    cell = box.cell_name(min(suspects.cells))
    if suspects.empties:
        reason = say(
            "That step shows an atom in {cell}, which you marked empty.",
            cell=cell,
            id="marked_empty",
        )
    else:
        reason = say("That step shows {cell} to be empty, but you marked an atom there.", cell=cell)
    base = base._replace(
        cells=flag_all(step.empties, "cleared") | flag_all(step.atoms, "needed") | dict(base.cells),
        paths=[way_path(box, way) for way in step.ways],
    )
    page = _verdict(base, suspects, step.rays[:1])
    return Page(page.slide._replace(text=reason), suspects.supposed.atoms | step.atoms, page.offer)


def _base(question: Question, suspects: Suspects) -> Slide:
    known = suspects.known
    cells = flag_all(known.empties - question.empties, "cleared")
    cells |= flag_all(known.atoms - question.atoms, "needed") | flag_all(suspects.cells, "mistaken")
    return Slide("rival", _NAME, "", {}, cells, lesson=_LESSON)


def _needing(base: Slide, suspects: Suspects, way: Way) -> Slide:
    box = suspects.known.box
    new = way._replace(atoms=way.atoms - suspects.known.atoms)
    marked = say("You marked {cells} empty.", cells=names(box, way.atoms & suspects.empties))
    return base._replace(
        role="picture",
        text=sentences(result_sentence(box, way.ray), way_sentence(box, new), marked),
        ports=flag_rays([way.ray], "evidence"),
        cells={**base.cells, **flag_all(new.atoms, "needed")},
        paths=[way_path(box, way)],
    )


def _supposing(suspects: Suspects) -> Phrase:
    box, cell = suspects.known.box, min(suspects.cells)
    if len(suspects.cells) > 1:
        return say("Say your marks on {cells} were right.", cells=names(box, suspects.cells))
    if suspects.atoms:
        return supposing_atom(box, cell)
    return say("Say {cell} were empty.", cell=box.cell_name(cell), id="say_empty")


def _verdict(
    base: Slide, suspects: Suspects, rays: Sequence[Ray], reason: Phrase | None = None
) -> Page:
    box, cell = suspects.known.box, min(suspects.cells)
    name = box.cell_name(cell)
    if len(suspects.cells) > 1:
        cells = listed(box.cell_names(suspects.cells), "or")
        offer = Offer(say("Mark as unsure"), dict.fromkeys(sorted(suspects.cells), "unsure"))
        verdict = say("So your mark on {cells} is wrong.", cells=cells, id="one_is_wrong")
    elif suspects.atoms:
        offer = Offer(say("Mark {cell} empty", cell=name), {cell: "empty"})
        verdict = say("So {cell} is empty.", cell=name, id="mark_is_empty")
    else:
        offer = marking(box, suspects.empties, frozenset())
        verdict = say("So {cell} holds an atom.", cell=name)
    lit = flag_rays(rays, "evidence")
    last = base._replace(role="conclusion", text=sentences(reason, verdict), ports=lit)
    return Page(last, suspects.supposed.atoms, offer)
