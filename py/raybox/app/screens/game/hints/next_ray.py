"""Which ray to fire, and why: it looks where nothing has, or it tells two layouts apart."""

from contextlib import suppress
from itertools import product

from raybox.app.protocol.boards import Flag
from raybox.app.screens.game.hints.pages import Offer, Page, Question, names, settled
from raybox.app.ui.boards import flag_all, path_view
from raybox.app.ui.slides import Slide
from raybox.coach import Advice, Forecast, way_in
from raybox.counter import FEW, Candidates, finding_layouts
from raybox.counter.planes import cells_of
from raybox.rules import Box, Cell, Layout, Ray, path, trace
from raybox.text.numbers import plural
from raybox.text.steps import would
from raybox.work import OverBudgetError, Work, within

_STEPS = 200_000
_FEWEST_UNSEEN = 4
"""Fewer new cells than this are not what makes a ray the best."""
_LESSON = "lessons"


def choosing_ray(question: Question, advice: Advice) -> Work[list[Page]]:
    """The pages that lead to a ray."""
    candidates, best = question.candidates, advice.best
    box, certain = candidates.box, settled(candidates).atoms
    if not question.open_ports:
        words = "No ray is left to fire, and no new atom was found to be certain. Try a layout, "
        return [Page(Slide("nudge", "Trial and error", f"{words}and test your marks."), _LESSON)]
    unseen = yield from _finding_unseen(candidates)

    def in_sight(port: int) -> Layout:
        return way_in(box, certain, Ray(port, trace(box, certain, port))).empties & unseen

    port = best.port if best else max(candidates.unknown_ports, key=lambda p: len(in_sight(p)))
    if best and advice.exact and (candidates.count <= FEW or len(in_sight(port)) < _FEWEST_UNSEEN):
        with suppress(OverBudgetError):
            pair = yield from within(_STEPS, _finding_pair(candidates, best))
            return _telling_apart(question, port, *pair)
    name, lane = box.port_name(port), in_sight(port)
    if advice.exact:
        choice = f"Fire {name}: it should tell you most."
    elif best and advice.forecasts:
        choice = f"Fire {name}: by an estimate, it should tell you most."
    elif best:
        choice = f"Fire {name}: the layouts found so far differ there."
    else:
        choice = f"This box is too large to weigh the rays, but {name} is worth a try."
    if lane:
        choice += plural(
            len(lane),
            " Its line passes 1 cell that nothing has looked at.",
            " Its line passes {} cells that nothing has looked at.",
        )
    trail = path(box, certain, port)
    # The line stops at the last new cell: what lies beyond may be known to turn the ray.
    near = [n for n, place in enumerate(trail.places) if _is_beside(box, place, lane)]
    trail = trail._replace(places=trail.places[: max(near, default=0) + 2])
    line = path_view(box, port, trail, "likely")
    lit = flag_all(lane, "unseen")
    last = Slide("conclusion", "New ground", choice, {port: "suggested"}, lit, [line])
    pages = [Page(last, _LESSON, offer=Offer(f"Fire {name}", port=port))]
    if not lane:
        return [pages[0]._replace(slide=last._replace(technique="The next ray", paths=()))]
    first = Slide(
        "nudge", last.technique, _unseen_words(candidates), {}, flag_all(unseen, "unseen")
    )
    return [Page(first, _LESSON), *pages]


def _is_beside(box: Box, place: Cell, cells: Layout) -> bool:
    return any(abs(row - place[0]) + abs(column - place[1]) < 2 for row, column in box.cells(cells))


def _unseen_words(candidates: Candidates) -> str:
    if not candidates.rays:
        return (
            "Nothing has looked at these cells yet. A ray looks along its line, and to each side."
        )
    unseen = "On its simplest ways, no ray has looked at the lit cells."
    if candidates.is_summed:
        return f"No new atom is easy to prove, so it is time to fire. {unseen}"
    return f"With no exact count yet, no atom is proven. {unseen}"


def _finding_unseen(candidates: Candidates) -> Work[Layout]:
    """The open cells that none of the rays looks at, on any of its simplest ways."""
    known = settled(candidates)
    unseen = known.open
    for ray in candidates.rays:
        for atoms in range(3):
            ways = list(known.ways(ray, atoms))
            yield 10 + len(ways)
            for way in ways:
                unseen &= way.open
            if ways:
                break
    return frozenset(cells_of(unseen))


def _finding_pair(candidates: Candidates, best: Forecast) -> Work[list[Layout]]:
    """A layout for each of the ray's two likeliest results. The two differ little."""
    groups = []
    for result in sorted(best.results, key=lambda own: (-best.results[own], own))[:2]:
        rays = [*candidates.rays, Ray(best.port, result)]
        groups.append((yield from finding_layouts(candidates.box, candidates.atoms, rays, 40)))
    return list(min(product(*groups), key=lambda pair: len(pair[0] ^ pair[1])))


def _telling_apart(question: Question, port: int, one: Layout, other: Layout) -> list[Page]:
    box, count, title = question.candidates.box, question.candidates.count, "Tell them apart"
    name = box.port_name(port)
    if question.hides_count:
        opening, second = "One layout that fits", "Another"
    elif count == 2:
        opening, second = "Two layouts are left. One", "The other"
    else:
        opening, second = f"{count:,} layouts are left. One", "Another"
    ports: dict[int, Flag] = {port: "suggested"}
    pages = []
    for subject, own, rest in ((opening, one, other), (second, other, one)):
        words = f"{subject} {holding(box, own, rest)}. In that one, {name} would "
        trail = path_view(box, port, path(box, own, port))
        cells = flag_all(own - question.atoms, "needed") | flag_all(own - one, "other")
        slide = Slide("picture", title, f"{words}{would(box, own, port)}.", ports, cells, [trail])
        pages.append(Page(slide, _LESSON, own))
    both = Slide(
        "conclusion",
        title,
        f"The ray from {name} ends differently in the two; yellow rings are the second’s atoms. "
        "Fire it to tell them apart.",
        ports,
        flag_all(one - question.atoms, "needed") | flag_all(other - one, "other"),
        [trail for page in pages for trail in page.slide.paths],
    )
    pages.append(Page(both, _LESSON, one | other))
    # Every page names the ray, and so each offers it.
    return [page._replace(offer=Offer(f"Fire {name}", port=port)) for page in pages]


def holding(box: Box, layout: Layout, other: Layout) -> str:
    """What sets `layout` apart from `other`, as the rest of a sentence."""
    own = layout - other
    if not own:
        return f"leaves {names(box, other - layout)} empty"
    cells = names(box, own)
    return plural(len(own), f"has an atom in {cells}", f"has atoms in {cells}")
