"""The arguments that place an atom, given the cells decided so far.

The counter already knows which cells are certain. What is sought here is the easiest reason for
one of them that a person could find and check. An argument is kept only if it leads to the truth.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, islice
from typing import NamedTuple

from raybox.coach.ray_ways import way_between
from raybox.coach.steps import Rival, Step, StepKind
from raybox.counter import fewest_needed
from raybox.counter.corridors import maze_of
from raybox.counter.partial import Partial
from raybox.counter.planes import cells_of
from raybox.rules import Ray
from raybox.work import Work

MOST_RAYS = 3
"""No step but the doorways and a search cites more."""

_MOST_RIVALS = 12
_MOST_NEW_ATOMS = 3


class Argument(NamedTuple):
    """A step before its odds are counted."""

    kind: StepKind
    rays: tuple[Ray, ...]
    before: Partial
    after: Partial
    ways: tuple[tuple[Ray, Partial], ...] = ()
    rivals: tuple[tuple[Partial, tuple[Ray, ...]], ...] = ()

    def weighing(self) -> Work[Step]:
        """The step, with the share of layouts in which it holds."""
        before, after, kind = self.before, self.after, self.kind
        holds = yield from after.counting(self.rays)
        among = yield from before.counting(self.rays)
        return Step(
            "only way" if kind == "simplest way" and holds == among else kind,
            self.rays,
            after.atoms - before.atoms,
            after.empties - before.empties,
            holds,
            among,
            before.atoms,
            tuple(way_between(before, way, ray) for ray, way in self.ways),
            tuple(
                Rival(way_between(before, way, self.rays[0]), by, way.most_left)
                for way, by in self.rivals
            ),
        )


class Choice(NamedTuple):
    """A ray's true way, and its other ways that need no more atoms."""

    ray: Ray
    way: Partial
    rivals: list[Partial]


class Arguments:
    """Finds arguments from `known` that lead towards `truth`, the cells that are certain."""

    def __init__(self, rays: Sequence[Ray], known: Partial, truth: Partial) -> None:
        self._rays, self._known, self._truth = rays, known, truth
        self._maze = maze_of(known.box)
        self._allowed: dict[tuple[Partial, tuple[Ray, ...]], bool] = {}
        found = [choice for ray in rays if (choice := self._choice(ray))]
        self._choices = sorted(
            (choice for choice in found if choice.way.placed != known.placed),
            key=lambda choice: (len(choice.rivals), choice.way.placed.bit_count()),
        )
        self.lanes = [c for c in found if c.way.placed == known.placed and c.way != known]
        """The rays that need no new atom, and show new cells to be empty."""

    def _choice(self, ray: Ray) -> Choice | None:
        known, truth = self._known, self._truth
        new = (self._maze.entries[ray.port].atoms_met(truth.placed) & ~known.placed).bit_count()
        if new > _MOST_NEW_ATOMS or self._maze.trace(truth.placed, ray.port) != ray.result:
            return None
        roomy = (way for way in known.ways(ray, new) if way.open.bit_count() >= way.fewest_left)
        ways = list(islice(roomy, _MOST_RIVALS + 2))
        true = next((way for way in ways if way.holds_all_of(truth)), None)
        if true is None or len(ways) > _MOST_RIVALS + 1:
            return None
        return Choice(ray, true, [way for way in ways if way != true])

    def by_one_ray(self) -> list[Argument]:
        """The rays whose true way needs fewer atoms than any other, of those the simplest."""
        alone = [choice for choice in self._choices if not choice.rivals]
        return [
            Argument("simplest way", (ray,), self._known, way, ((ray, way),))
            for ray, way, _ in alone
        ]

    def finding_easiest(self) -> Work[Argument | None]:
        """Some argument of the easiest kind there is, short of a search."""
        if simplest := self.by_one_ray():
            return simplest[0]
        for helpers, together in ((1, False), (2, False), (2, True)):
            for choice in self._choices:
                if argument := (yield from self._ruling_out(choice, helpers, together)):
                    return argument
        return self._what_is_left()

    def finding_dead_end(self) -> Work[Argument | None]:
        """Where a ray has too many rivals for one step: rule out some, and so empty their cells."""
        known, best = self._known, None
        for ray, _, rivals in self._choices:
            for helper in (other for other in self._rays if other != ray):
                dead = []
                for rival in rivals:
                    cell = rival.placed ^ known.placed
                    alone = known._replace(placed=rival.placed, open=known.open ^ cell)
                    if cell.bit_count() == 1 and not (
                        yield from self._allowing(alone, ray, helper)
                    ):
                        dead.append(rival)
                if dead and (best is None or len(dead) > len(best.rivals)):
                    cells = sum(rival.placed ^ known.placed for rival in dead)
                    after = known._replace(open=known.open ^ cells)
                    broken = tuple((rival, (helper,)) for rival in dead)
                    best = Argument("ruled out", (ray, helper), known, after, (), broken)
        return best

    def searching(self) -> Work[Argument]:
        """The certain atom that the fewest rays prove, by trial and error."""
        known, found = self._known, []
        # Detours are the easiest to reason from, so they are the last to be tried for dropping.
        rays = sorted(self._rays, key=lambda ray: ray.kind == "detour")
        for cell in cells_of(self._truth.placed & ~known.placed):
            without = known._replace(open=known.open ^ 1 << cell)

            def prove(some: list[Ray], without: Partial = without) -> Work[bool]:
                return not (yield from without.allowing(some))

            needed = yield from fewest_needed(rays, prove)
            after = without._replace(placed=known.placed | 1 << cell)
            found.append(Argument("search", tuple(needed), known, after))
        return min(found, key=lambda argument: len(argument.rays))

    def _ruling_out(self, choice: Choice, helpers: int, together: bool) -> Work[Argument | None]:
        """Look for `helpers` other rays that each rival breaks one of, or else both `together`."""
        ray, way, rivals = choice
        for others in combinations((other for other in self._rays if other != ray), helpers):
            groups = [(other,) for other in others] + ([others] if together else [])
            broken = []
            for rival in rivals:
                for group in groups:
                    if not (yield from self._allowing(rival, *group)):
                        broken.append((rival, group))
                        break
                else:
                    break
            else:
                kind: StepKind = "crossing" if self._is_crossing(choice, others) else "ruled out"
                return Argument(
                    kind, (ray, *others), self._known, way, ((ray, way),), tuple(broken)
                )
        return None

    def _is_crossing(self, choice: Choice, others: tuple[Ray, ...]) -> bool:
        """Whether two rays both need the last atom, and each alone leaves several places for it."""
        known, other = self._known, others[0]
        if len(others) > 1 or known.most_left > 1 or len(choice.rivals) < 2:
            return False
        return all(self._maze.trace(known.placed, r.port) != r.result for r in (choice.ray, other))

    def _what_is_left(self) -> Argument | None:
        known = self._known
        if not known.open or known.open.bit_count() != known.fewest_left:
            return None
        return Argument(
            "what is left", (), known, known._replace(placed=known.placed | known.open, open=0)
        )

    def _allowing(self, partial: Partial, *rays: Ray) -> Work[bool]:
        if (partial, rays) not in self._allowed:
            self._allowed[partial, rays] = yield from partial.allowing(rays)
        return self._allowed[partial, rays]
