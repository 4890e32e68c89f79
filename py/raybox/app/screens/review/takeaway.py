"""The one lesson of a game: the most useful thing that is true of it, tied to one moment."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, get_args

from raybox.app.analysis.weighing import Reviewed
from raybox.app.protocol.boards import Flag, PathView
from raybox.app.runtime.screen import World
from raybox.app.screens.review.state import Review
from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.coach import ReviewedRay, Step, StepKind, way_in
from raybox.rules import HIT, Box, Layout, Ray, disagreeing, path, trace
from raybox.text import grades
from raybox.text.numbers import listed, plural
from raybox.text.scores import score_phrase


class Takeaway(NamedTuple):
    """A few words, and their picture."""

    title: str
    text: str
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


def takeaway(state: Review, world: World) -> Takeaway | None:
    """None until every ray is weighed. What loses a game comes before what only costs points."""
    reviewed = state.weighing.reviewed(world.findings)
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
            would = _outcome(box, ray.port, trace(box, guess, ray.port))
            words = (
                f"With the marks that you checked, {box.port_name(ray.port)} would have "
                f"{would}, but it had {_outcome(box, *ray)}. Follow each ray before you check."
            )
            ports, paths = (
                flag_rays([ray], "disagrees"),
                paths_through(box, guess, [ray], "disagrees"),
            )
            return Takeaway("A ray disagreed", words, at, at, ports, {}, paths, guess, ray)
    return None


def _outcome(box: Box, port: int, result: int) -> str:
    if result == HIT:
        return "been a hit"
    return "come back" if result == port else f"come out at {box.port_name(result)}"


def _guess(state: Review, reviewed: Reviewed) -> Takeaway | None:
    at = state.wrong[0].rays_before if state.wrong else len(state.rays)
    position, board = reviewed[at], state.board
    if not (best := position.best) or not state.scoring.has_par:
        return None
    gave_up = state.record.status == "revealed" and not state.wrong
    start = (
        f"You {'gave up' if gave_up else 'checked'} while {grades.layouts_phrase(position)} fitted."
    )
    ray, port = board.ray(best.port), board.box.port_name(best.port)
    title = "More rays were needed"
    if not position.exact:
        words = f"{start} A ray from {port} would probably have narrowed them down."
    elif (left := best.results[ray.result]) == 1:
        title, words = "One ray short", f"{start} One more ray, from {port}, would have settled it."
    else:
        words = f"{start} A ray from {port} would have cut them to {left:,}."
    paths = paths_through(board.box, board.layout, [ray], "faint")
    return Takeaway(title, words, at, at, {best.port: "suggested"}, {}, paths)


def _gave_up_a_proof(state: Review, reviewed: Reviewed) -> Takeaway | None:
    if state.record.is_solved or not reviewed[-1].is_proven:
        return None
    at = len(state.rays)
    words = "The rays on the board already proved the answer. “How to solve it” shows each step."
    paths = paths_through(state.board.box, state.board.layout, state.rays)
    return Takeaway("You had all you needed", words, at, at, paths=paths)


def _rays_after_proof(state: Review, reviewed: Reviewed) -> Takeaway | None:
    spare = [state.rays[index] for index in state.own if reviewed[index].is_proven]
    if not spare:
        return None
    at = next(index for index, position in enumerate(reviewed) if position.is_proven)
    cost = score_phrase(sum(state.scoring.costs.of(*ray) for ray in spare), state.scoring.unit)
    start = f"Ray {at} already proved the answer." if at else "The answer needed no ray."
    words = plural(
        len(spare),
        f"{start} The one that you fired after that cost {cost}, and told you nothing new.",
        f"{start} The {{}} that you fired after that cost {cost}, and told you nothing new.",
    )
    paths = paths_through(state.board.box, state.board.layout, spare, "faint")
    ports = flag_rays(spare, "evidence")
    return Takeaway("You could have stopped", words, at, len(state.rays), ports, {}, paths)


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
        why, flags = f"in every layout that still fitted, it would have {_outcome(box, *ray)}", {}
    elif crossed:
        why = f"after ray {since}, every cell on its way was already settled"
    else:
        atom = listed(box.cell_names(acting))
        why = f"after ray {since}, the atom in {atom}, beside its door, was already certain"
    words = f"Ray {at + 1}, from {box.port_name(ray.port)}, told you nothing new: {why}."
    ports, paths = flag_rays([ray], "evidence"), paths_through(box, layout, [ray])
    return Takeaway("A wasted ray", words, at, at + 1, ports, flags, paths, ray=ray)


def _much_better_ray(state: Review, reviewed: Reviewed) -> Takeaway | None:
    box, costs = state.board.box, state.scoring.costs
    skill, at, better = min(
        (
            (reviewed[index].skill(costs) or 0, index, better)
            for index in state.own
            if (better := grades.better_ray(box, reviewed[index], reviewed[index + 1], costs))
        ),
        default=(1, 0, None),
    )
    if better is None or skill >= grades.FAIR:
        return None
    ray = state.rays[at]
    words = f"Ray {at + 1}, from {box.port_name(ray.port)}, could not tell much. {better.why}"
    ports = flag_rays([ray], "evidence") | flag_all([better.port], "suggested")
    paths = paths_through(box, state.board.layout, [ray])
    return Takeaway("There was a better ray", words, at, at + 1, ports, {}, paths)


def _praise(state: Review, reviewed: Reviewed) -> Takeaway:
    """Only for what the player did, and what the count can vouch for."""
    box, layout, last = state.board.box, state.board.layout, len(state.rays)
    whole = Takeaway("", "", last, last, paths=paths_through(box, layout, state.rays))
    if not reviewed[-1].is_proven:
        words = "This box is too large to tell whether your rays proved the answer."
        return whole._replace(title="Hard to judge", text=words)
    if state.record.wrong_checks:
        words = "The rays proved the answer in the end. Next time, follow each before you check."
        return whole._replace(title="A check too soon", text=words)
    if not state.own:
        if "hint" in state.choosers:
            words = "Hints chose your rays, and they proved the answer. Now try choosing your own."
            return whole._replace(title="Solved with hints", text=words, at=0)
        words = "Just one answer fitted what you were given, and your first check was right."
        return whole._replace(title="Right first time", text=words)
    at = max(state.own, key=lambda index: reviewed[index].bits_gained or 0)
    ray, (before, after) = state.rays[at], reviewed[at : at + 2]
    if not all(position.layouts for position in reviewed):
        words = "You stopped as soon as the answer was known to be proven."
        return whole._replace(title="A clean proof", text=words)
    words = (
        f"You stopped as soon as the answer was proven. Of your own rays, ray {at + 1} did most: "
        f"it cut {grades.layouts_phrase(before)} to {grades.layouts_phrase(after)}."
    )
    ports, paths = flag_rays([ray], "evidence"), paths_through(box, layout, [ray])
    cells = settled_flags(before, after)
    return Takeaway("A clean proof", words, at, at + 1, ports, cells, paths)


def settled_flags(before: ReviewedRay, after: ReviewedRay) -> dict[int, Flag]:
    """The cells that a ray made certain."""
    if not before.is_counted:
        return {}
    atoms, empties = after.atoms - before.atoms, after.empties - before.empties
    return flag_all(empties, "cleared") | flag_all(atoms, "needed")
