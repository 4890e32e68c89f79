"""Steps that are sure: every other way of a ray, however long, is shown to break a cited ray."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from raybox.coach.arguments import FEW_RIVALS, MOST_RAYS, Argument, Choice, is_crossing
from raybox.coach.failures import joint_ways
from raybox.coach.steps import StepKind
from raybox.counter.partial import Partial
from raybox.counter.planes import cells_of
from raybox.rules import Ray
from raybox.work import Work

_MOST_WAYS = 300
_MOST_OBSTACLES = 6
_MOST_ATOMS_UNBOUNDED = 5
_MOST_TRIES = 10_000
"""A search for ways cannot pause, and with many atoms left it could go on for hours."""

_FEW_WAYS = 10
"""To have so few other ways to rule out is worth citing one more ray for."""

_Broken = list[tuple[Partial, tuple[Ray, ...]]]


class Proofs:
    """Finds the rays that leave another just one way, given the cells that are `known`."""

    def __init__(self, rays: Sequence[Ray], known: Partial, is_bounded: bool = False) -> None:
        """If it `is_bounded`, a search for ways that is too long raises `OverBudgetError`."""
        self._is_bounded = is_bounded and known.most_left > _MOST_ATOMS_UNBOUNDED
        # Detours are the easiest to follow, so they are cited first.
        self._rays, self._known = sorted(rays, key=lambda ray: ray.kind != "detour"), known
        self._fits: dict[tuple[int, int, tuple[Ray, ...]], bool] = {}
        self._sparing: dict[tuple[Ray, ...], list[Partial]] = {}

    def finding_easiest(self, choices: Sequence[Choice]) -> Work[Argument | None]:
        """The one with the fewest other ways to rule out, and then the fewest rays."""
        for choice in choices:
            if not choice.rivals and next(self._other_ways(choice), None) is None:
                return self._argument(choice, [])
        simple = [choice for choice in choices if len(choice.rivals) <= FEW_RIVALS]
        for group in (simple, [choice for choice in choices if choice not in simple]):
            if argument := (yield from self._finding_among(group)):
                return argument
        return None

    def _finding_among(self, choices: Sequence[Choice]) -> Work[Argument | None]:
        listed = yield from self._listing(choices)
        few = [own for own in listed if len(own[1]) <= _FEW_WAYS]
        many, most = listed[len(few) :], MOST_RAYS - 1
        for some, helpers, together in (
            (few, 1, False),
            (few, most, False),
            (many, 1, False),
            (many, most, False),
            (listed, most, True),
        ):
            for choice, others in some:
                if broken := (yield from self._breaking(choice.ray, others, helpers, together)):
                    return self._argument(choice, broken)
        return None

    def finding_obstacles(self, choices: Sequence[Choice]) -> Work[list[Argument]]:
        """Where no ray's way can be settled yet: a few cells to rule out, after which one can."""
        for choice, others in (yield from self._listing(choices)):
            fitting: dict[Ray, set[int]] = {}
            left = []
            for cited in self._citations(choice.ray, MOST_RAYS - 1):
                for ray in set(cited) - fitting.keys():
                    fitting[ray] = {n for n, way in enumerate(others) if self._fit(way, (ray,))}
                left.append(set.intersection(*(fitting[ray] for ray in cited)))
                yield len(others)
            fewest = sorted(min(left, key=len, default=()))
            if found := (yield from self._emptying([others[n] for n in fewest])):
                return found
        return []

    def _emptying(self, ways: list[Partial]) -> Work[list[Argument]]:
        """Arguments that each empty one cell, until none of `ways` has all of its atoms."""
        known, found = self._known, list[Argument]()
        groups = [*combinations(self._rays, 1), *combinations(self._rays, 2)]
        while ways and len(found) < _MOST_OBSTACLES:
            uses = Counter(cell for way in ways for cell in cells_of(way.placed & known.open))
            for cell, _ in uses.most_common():
                supposed = known.with_atoms(1 << cell)
                yield 4 * len(groups)
                if group := next((own for own in groups if self._breaks(supposed, own)), ()):
                    break
            else:
                return []
            found.append(Argument("ruled out", group, known, known.with_empties(1 << cell)))
            known, ways = found[-1].after, [way for way in ways if not way.placed >> cell & 1]
        return [] if ways else found

    def _listing(self, choices: Sequence[Choice]) -> Work[list[tuple[Choice, list[Partial]]]]:
        """Each choice with its other ways, the fewest first. Ways are in order of their atoms."""
        listed = []
        for choice in choices:
            others = list(islice(self._other_ways(choice), _MOST_WAYS + 1))
            yield len(others)
            if len(others) <= _MOST_WAYS:
                listed.append((choice, sorted(others, key=lambda way: way.placed.bit_count())))
        return sorted(listed, key=lambda own: len(own[1]))

    def _tries(self) -> Iterator[int] | None:
        return iter(range(_MOST_TRIES)) if self._is_bounded else None

    def _citations(self, ray: Ray, helpers: int) -> Iterator[tuple[Ray, ...]]:
        return combinations((own for own in self._rays if own != ray), helpers)

    def _other_ways(self, choice: Choice) -> Iterator[Partial]:
        ways = self._known.ways(choice.ray, self._known.most_left, self._tries())
        return (way for way in ways if way != choice.way and way.has_room)

    def _breaking(
        self, ray: Ray, others: list[Partial], helpers: int, together: bool
    ) -> Work[_Broken]:
        """For each way, the one of `helpers` other rays that it breaks, or else them `together`."""
        for cited in self._citations(ray, helpers):
            groups = [(own,) for own in cited] + ([cited] if together else [])
            broken: _Broken = []
            for way in others:
                if not (group := next((own for own in groups if not self._fit(way, own)), ())):
                    break
                broken.append((way, group))
            yield 2 * len(broken) + 2
            if len(broken) == len(others):
                return broken
        return []

    def _breaks(self, supposed: Partial, rays: tuple[Ray, ...]) -> bool:
        """For one atom more than is known. A few ways that leave one to spare serve most cells."""
        if rays not in self._sparing:
            ways = joint_ways(self._known, rays, self._known.most_left - 1, self._tries())
            self._sparing[rays] = list(islice(ways, _FEW_WAYS))
        return not (
            any(
                way.agrees_with(supposed) and way.both(supposed).has_room
                for way in self._sparing[rays]
            )
            or self._fit(supposed, rays)
        )

    def _fit(self, way: Partial, rays: tuple[Ray, ...]) -> bool:
        key = way.placed, way.open, rays
        if (fits := self._fits.get(key)) is None:
            fits = self._fits[key] = any(joint_ways(way, rays, way.most_left, self._tries()))
        return fits

    def _argument(self, choice: Choice, broken: _Broken) -> Argument:
        ray, way, _ = choice
        rivals = tuple(own for own in broken if own[0].most_left >= way.most_left)
        cited = tuple(dict.fromkeys(other for _, group in broken for other in group))
        kind: StepKind = "no atom to spare" if broken else "only way"
        if rivals:
            kind = "crossing" if is_crossing(self._known, choice, cited) else "ruled out"
        longer = tuple(broken[len(rivals) :])
        return Argument(kind, (ray, *cited), self._known, way, ((ray, way),), rivals, longer, True)
