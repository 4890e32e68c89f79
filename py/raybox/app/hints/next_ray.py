"""Which ray to fire, and why: it looks where nothing has, or it tells two layouts apart."""

from contextlib import suppress
from itertools import product

from raybox.app.hints.pages import Page, Question, firing, names, nudge, settled
from raybox.app.protocol.boards import PathView
from raybox.app.ui.boards import flag_all, path_view
from raybox.app.ui.slides import Slide
from raybox.coach import Advice, Forecast, ground
from raybox.counter import FEW, Candidates, finding_layouts
from raybox.counter.partial import Partial
from raybox.messages import Phrase, plural, say, sentences
from raybox.rules import Box, Cell, Layout, Ray, looked_at, path
from raybox.work import OverBudgetError, Work, within

_STEPS = 200_000
_FEWEST_UNSEEN = 4
"""Fewer new cells than this are not what makes a ray the best."""


def choosing_ray(question: Question, advice: Advice) -> Work[list[Page]]:
    """The pages that lead to a ray."""
    candidates, best = question.candidates, advice.best
    box, certain = candidates.box, settled(candidates).atoms
    if not question.open_ports:
        words = say(
            "No ray is left to fire, and no new atom was found to be certain. Try a layout, and"
            " test your marks."
        )
        return [Page(Slide("nudge", say("Trial and error", id="trial_error"), words))]
    known = settled(candidates)
    unseen = yield from ground.finding_unseen(known, candidates.rays)

    def in_sight(port: int) -> Layout:
        return ground.in_sight(known, port) & unseen

    port = best.port if best else max(sorted(question.open_ports), key=lambda p: len(in_sight(p)))
    if best and advice.exact and (candidates.count <= FEW or len(in_sight(port)) < _FEWEST_UNSEEN):
        with suppress(OverBudgetError):
            pair = yield from within(_STEPS, _finding_pair(candidates, best))
            return _telling_apart(question, port, *pair)
    port_name, lane = box.port_words(port), in_sight(port)
    if advice.exact:
        choice = say(
            "Fire {port}: its result is the hardest to foresee, so it should tell you most.",
            port=port_name,
            id="fire_it",
        )
    elif best and advice.forecasts:
        choice = say("Fire {port}: by an estimate, it should tell you most.", port=port_name)
    elif best:
        choice = say("Fire {port}: the layouts found so far differ there.", port=port_name)
    else:
        choice = say(
            "This box is too large to weigh the rays, but {port} is worth a try.", port=port_name
        )
    if lane:
        passes = plural(
            "It also passes {count} new cell.",
            "It also passes {count} new cells.",
            len(lane),
        )
        choice = sentences(choice, passes)
    trail = path(box, certain, port)
    # The line stops at the last new cell: what lies beyond may be known to turn the ray.
    near = [n for n, place in enumerate(trail.places) if _is_beside(box, place, lane)]
    trail = trail._replace(places=trail.places[: max(near, default=0) + 2])
    line = path_view(box, port, trail, "likely")
    lit = flag_all(lane, "unseen")
    last = Slide(
        "conclusion", say("New ground", id="new_ground"), choice, {port: "suggested"}, lit, [line]
    )
    page = Page(last, offer=firing(box, port))
    if not lane:
        title = say("The next ray")
        first_page = nudge(
            title, say("It is time to fire. Which ray’s result can you not foresee?")
        )
        return [first_page, page._replace(slide=last._replace(technique=title, paths=()))]
    simple = [line for ray in candidates.rays for line in _simple_paths(known, ray)]
    first = Slide(
        "nudge", last.technique, _unseen_words(candidates), {}, flag_all(unseen, "unseen"), simple
    )
    return [Page(first), page]


def _simple_paths(known: Partial, ray: Ray) -> list[PathView]:
    """The longest of a ray's simplest ways, since that comes near the most cells."""
    trails = (path(known.box, way.atoms, ray.port) for way in ground.simplest_ways(known, ray))
    longest = sorted(trails, key=lambda trail: -len(trail.places))[:1]
    return [path_view(known.box, ray.port, trail, "faint") for trail in longest]


def _is_beside(box: Box, place: Cell, cells: Layout) -> bool:
    return any(abs(row - place[0]) + abs(column - place[1]) < 2 for row, column in box.cells(cells))


def _unseen_words(candidates: Candidates) -> Phrase:
    if not candidates.rays:
        return say(
            "Nothing has looked at these cells yet. A ray looks along its line, and to each side."
        )
    unseen = say("If your rays took simple paths, none came near the lit cells.")
    if candidates.is_summed:
        return sentences(say("No new atom is easy to prove, so it is time to fire."), unseen)
    return sentences(say("With no exact count yet, no atom is proven."), unseen)


def _finding_pair(candidates: Candidates, best: Forecast) -> Work[list[Layout]]:
    """A layout for each of the ray's two likeliest results. The two differ little."""
    groups = []
    for result in sorted(best.results, key=lambda own: (-best.results[own], own))[:2]:
        rays = [*candidates.rays, Ray(best.port, result)]
        size, known = (candidates.box, candidates.atoms), candidates.known
        groups.append((yield from finding_layouts(*size, rays, 40, known=known)))
    return list(min(product(*groups), key=lambda pair: len(pair[0] ^ pair[1])))


def _telling_apart(question: Question, port: int, one: Layout, other: Layout) -> list[Page]:
    """Only the cells that decide the ray's result are shown, and no atom."""
    box, count = question.candidates.box, question.candidates.count
    title = say("Tell them apart", id="tell_them_apart")
    deciding = (one ^ other) & (looked_at(box, one, port) | looked_at(box, other, port))
    left = plural("{count} layout is left.", "{count} layouts are left.", count, id="layouts_left")
    asking = plural(
        "The lit cell is still in doubt. Which ray would come near it?",
        "The lit cells are still in doubt. Which ray would come near them?",
        len(deciding),
        id="which_ray_comes_near",
    )
    lit = flag_all(deciding, "unseen")
    first = Slide(
        "nudge", title, sentences(None if question.hides_count else left, asking), {}, lit
    )
    words = say(
        "Fire {port}: how it ends depends on {cells}.",
        port=box.port_words(port),
        cells=names(box, deciding),
        id="so_tells_apart",
    )
    last = Slide("conclusion", title, words, {port: "suggested"}, lit)
    return [Page(first), Page(last, offer=firing(box, port))]
