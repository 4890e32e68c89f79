"""The one lesson of a game: the most useful thing that is true of it, tied to one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from raybox.app.analysis.ray_analysis import Reviewed
from raybox.app.protocol.boards import Flag, PathView
from raybox.app.runtime.screen import World
from raybox.app.screens.review.better import why_better
from raybox.app.screens.review.state import Review
from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.app.ui.slides import way_path
from raybox.coach import ReviewedRay, Step, StepKind, way_in
from raybox.messages import Words, listed, plural, say, sentences
from raybox.rules import Layout, Ray, disagreeing, path
from raybox.text import grades
from raybox.text.rays import failing_sentences
from raybox.text.scores import score_phrase
from raybox.text.steps import way_sentence


class Takeaway(NamedTuple):
    """A few words, and their picture."""

    title: Words
    text: Words
    at: int
    """How many rays had been fired at the moment to try again."""
    shown: int
    """How many rays are in the picture."""
    ports: Mapping[int, Flag] = {}
    cells: Mapping[int, Flag] = {}
    paths: Sequence[PathView] = ()
    guess: Layout = frozenset()
    """The marks of a wrong check, which the picture has in the atoms' place."""
    ray: Ray | None = None
    """The ray whose way the player could have foreseen, if there is one."""
    has_moment: bool = True
    """False if there is nothing to try again."""


def takeaway(state: Review, world: World) -> Takeaway | None:
    """None until every ray is weighed. What loses a game comes before what only costs points."""
    reviewed = state.ray_analysis.reviewed(world.findings)
    if len(reviewed) <= len(state.rays):
        return None
    return (
        _contradicted_check(state)
        or _guess(state, reviewed)
        or _gave_up_a_proof(state, reviewed)
        or _rays_after_proof(state, reviewed)
        or _wasted_ray(state, reviewed)
        or _much_better_ray(state, reviewed)
        or _praise(state, reviewed)
    )


def fitting_step(state: Review, lesson: Takeaway, world: World) -> Step | None:
    """The step to learn: reading the lesson's ray, or else the hardest that the board needs."""
    if lesson.ray:
        way = way_in(state.board.box, state.board.layout, lesson.ray)
        return Step("only way", (lesson.ray,), way.atoms, way.empties, 1, 1, frozenset(), (way,))
    walk = world.findings.of(state.walk)
    return max(
        walk.steps if walk and walk.end != "working" else (),
        key=lambda step: (get_args(StepKind).index(step.kind), len(step.atoms)),
        default=None,
    )


def _contradicted_check(state: Review) -> Takeaway | None:
    box = state.board.box
    for guess, at in state.wrong:
        if broken := disagreeing(box, guess, state.rays[:at]):
            ray = min(broken, key=lambda own: len(path(box, guess, own.port).places))
            words = sentences(
                say("Take the marks that you checked.", id="checked_marks"),
                failing_sentences(box, guess, ray),
                say("Follow each ray before you check."),
            )
            ports, paths = (
                flag_rays([ray], "disagrees"),
                paths_through(box, guess, [ray], "disagrees"),
            )
            return Takeaway(say("A ray disagreed"), words, at, at, ports, {}, paths, guess, ray)
    return None


def _guess(state: Review, reviewed: Reviewed) -> Takeaway | None:
    at = state.wrong[0].rays_before if state.wrong else len(state.rays)
    position, board = reviewed[at], state.board
    if not (best := position.best) or not state.rules.has_par:
        return None
    gave_up = state.record.status == "revealed" and not state.wrong
    layouts = grades.layouts_phrase(position)
    start = (
        say("You gave up while {layouts} fitted.", layouts=layouts)
        if gave_up
        else say("You checked while {layouts} fitted.", layouts=layouts, id="checked_early")
    )
    ray, port = board.ray(best.port), board.box.port_words(best.port)
    title = say("More rays were needed")
    if not position.exact:
        advice = say("A ray from {port} would probably have narrowed them down.", port=port)
    elif (left := best.results[ray.result]) == 1:
        title, advice = (
            say("One ray short"),
            say("One more ray, from {port}, would have settled it.", port=port, id="one_more_ray"),
        )
    else:
        advice = say("A ray from {port} would have cut them to {left}.", port=port, left=left)
    words = sentences(start, advice)
    paths = paths_through(board.box, board.layout, [ray], "faint")
    return Takeaway(title, words, at, at, {best.port: "suggested"}, {}, paths)


def _gave_up_a_proof(state: Review, reviewed: Reviewed) -> Takeaway | None:
    if state.record.is_solved or not reviewed[-1].is_proven:
        return None
    at = len(state.rays)
    words = say(
        "The rays on the board already proved the answer. “How to solve it” shows each step.",
        id="already_proven",
    )
    paths = paths_through(state.board.box, state.board.layout, state.rays)
    return Takeaway(say("You had all you needed"), words, at, at, paths=paths)


def _rays_after_proof(state: Review, reviewed: Reviewed) -> Takeaway | None:
    spare = [state.rays[index] for index in state.own if reviewed[index].is_proven]
    if not spare:
        return None
    at = next(index for index, position in enumerate(reviewed) if position.is_proven)
    cost = score_phrase(sum(state.rules.costs.of(*ray) for ray in spare), state.rules.unit)
    start = (
        say("Ray {at} already proved the answer.", at=at, id="proven_at")
        if at
        else say("The answer needed no ray.")
    )
    wasted = plural(
        "The one that you fired after that cost {cost}, and told you nothing new.",
        "The {count} that you fired after that cost {cost}, and told you nothing new.",
        len(spare),
        cost=cost,
        id="rays_after_proof",
    )
    words = sentences(start, wasted)
    paths = paths_through(state.board.box, state.board.layout, spare, "faint")
    ports = flag_rays(spare, "evidence")
    return Takeaway(say("You could have stopped"), words, at, len(state.rays), ports, {}, paths)


def _wasted_ray(state: Review, reviewed: Reviewed) -> Takeaway | None:
    at = next((index for index in state.own if reviewed[index].is_foregone), None)
    if at is None:
        return None
    box, layout, ray = state.board.box, state.board.layout, state.rays[at]
    trail = path(box, layout, ray.port)
    crossed = box.layout({place for place in trail.places if box.holds(*place)})
    acting = frozenset(atom for atom in layout if path(box, layout - {atom}, ray.port) != trail)
    cells = crossed | acting
    since = next((n for n in range(1, at + 1) if cells <= reviewed[n].settled), None)
    flags = flag_all(crossed, "cleared") | flag_all(acting, "needed")
    if since is None or not cells:
        why, flags = say("It would have ended that way in every layout that still fitted."), {}
    elif crossed:
        why = say(
            "After ray {since}, every cell on its way was already settled.",
            since=since,
            id="all_known",
        )
    else:
        cell = listed(box.cell_names(acting))
        why = say(
            "After ray {since}, the atom in {cell}, beside its door, was already certain.",
            since=since,
            cell=cell,
            id="door_known",
        )
    words = sentences(
        say(
            "Ray {number}, from {port}, told you nothing new.",
            number=at + 1,
            port=box.port_words(ray.port),
            id="told_nothing",
        ),
        why,
    )
    ports, paths = flag_rays([ray], "evidence"), paths_through(box, layout, [ray])
    return Takeaway(say("A wasted ray"), words, at, at + 1, ports, flags, paths, ray=ray)


def _much_better_ray(state: Review, reviewed: Reviewed) -> Takeaway | None:
    box, costs = state.board.box, state.rules.costs
    weak = [
        (reviewed[index].skill(costs) or 0, index, port)
        for index in state.own
        if (port := grades.better_port(reviewed[index], reviewed[index + 1], costs)) is not None
    ]
    if not weak or min(weak)[0] >= grades.FAIR:
        return None
    _, at, port = min(weak)
    ray, why = state.rays[at], why_better(state, at, reviewed[at], port)
    weakness = say(
        "Ray {number}, from {port}, could not tell much.",
        number=at + 1,
        port=box.port_words(ray.port),
    )
    ports = why.ports | flag_rays([ray], "evidence")
    paths = [*paths_through(box, state.board.layout, [ray]), *why.paths]
    title = say("There was a better ray")
    return Takeaway(title, sentences(weakness, why.text), at, at + 1, ports, why.cells, paths)


def _praise(state: Review, reviewed: Reviewed) -> Takeaway:
    """Only for what the player did, and what the count can vouch for."""
    box, layout, last = state.board.box, state.board.layout, len(state.rays)
    whole = Takeaway("", "", last, last, paths=paths_through(box, layout, state.rays))
    if not reviewed[-1].is_proven:
        words = say("This box is too large to tell whether your rays proved the answer.")
        return whole._replace(title=say("Too large to judge"), text=words)
    if state.record.wrong_checks:
        words = say(
            "The rays proved the answer in the end. Next time, follow each before you check."
        )
        return whole._replace(title=say("A check too soon"), text=words)
    if not state.own:
        if "hint" in state.choosers:
            words = say(
                "Hints chose your rays, and they proved the answer. Now try choosing your own."
            )
            return whole._replace(title=say("Solved with hints"), text=words, at=0)
        return _longest_way(state, whole._replace(title=say("Right first time")))
    at = max(state.own, key=lambda index: reviewed[index].bits_gained or 0)
    ray, (before, after) = state.rays[at], reviewed[at : at + 2]
    if not all(position.layouts for position in reviewed):
        words = say("Your rays proved the answer.")
        return whole._replace(title=say("A clean proof"), text=words)
    many, few = grades.layouts_phrase(before), grades.layouts_phrase(after)
    words = say(
        "Of your own rays, ray {number} did most: it cut {many} to {few}.",
        number=at + 1,
        many=many,
        few=few,
        id="did_most",
    )
    ports, paths = flag_rays([ray], "evidence"), paths_through(box, layout, [ray])
    cells = settled_flags(before, after)
    return Takeaway(say("Your best ray"), words, at, at + 1, ports, cells, paths)


def _longest_way(state: Review, lesson: Takeaway) -> Takeaway:
    """Nothing went wrong, so the lesson is the given ray that meets the most atoms."""
    box, layout = state.board.box, state.board.layout
    ways = (way_in(box, layout, ray) for ray in state.rays)
    if (way := max(ways, key=lambda own: len(own.atoms), default=None)) is None:
        return lesson._replace(text=say("The answer needed no ray."))
    words = sentences(
        say(
            "No ray needs more atoms than {port}.",
            port=box.port_words(way.ray.port),
            id="longest_way",
        ),
        way_sentence(box, way),
    )
    ports, paths = flag_rays([way.ray], "evidence"), [way_path(box, way)]
    return lesson._replace(text=words, ports=ports, paths=paths, ray=way.ray, has_moment=False)


def settled_flags(before: ReviewedRay, after: ReviewedRay) -> dict[int, Flag]:
    """The cells that a ray made certain."""
    if not before.is_counted:
        return {}
    atoms, empties = after.atoms - before.atoms, after.empties - before.empties
    return flag_all(empties, "cleared") | flag_all(atoms, "needed")
