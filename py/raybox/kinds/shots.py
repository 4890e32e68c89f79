"""Shots, or Last ray: a few shots, against a box that gives whichever true answer helps least.

The board's layout only stands for the layouts that fit its clues. A game replays from its moves,
so the order in which the box prefers its answers must never change.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import log2
from typing import TypeVar

from raybox.chance import Chance
from raybox.coach.effort import finding_reasoning_effort, with_surprises
from raybox.counter.shots import Patterns
from raybox.errors import InputError
from raybox.kinds.thinning import thinning
from raybox.messages import Phrase, plural, say
from raybox.puzzles import Fault, Puzzle, PuzzleKind
from raybox.puzzles.rules import LAST_RAY_RULES
from raybox.rules import Layout, Ray
from raybox.work import OverBudgetError, Work, finish, ready, within

T = TypeVar("T")

MOST_SHOTS = 4
_MOST_LAYOUTS = 300
_MOST_STEPS = 1_000_000
_MOST_WINNING_SHOTS = 3
_STEPS_FOR_MORE_SHOTS = 100_000
_NO_POSITION = say("too many layouts fit this board for a game of Last ray", id="no_last_ray")


def shots_phrase(shots: int) -> Phrase:
    """Such as "2 shots"."""
    return plural("{count} shot", "{count} shots", shots)


class Shots(PuzzleKind):
    """It is sound if its shots always leave one pattern, and one fewer do not."""

    name, letter, title = "shots", "T", say("Last ray")
    rule_sets = (LAST_RAY_RULES,)
    hides_a_layout = can_be_guessed = False

    def ray(self, puzzle: Puzzle, seen: Sequence[Ray], port: int) -> Ray:
        """The result that needs most shots, then that of most patterns, then the lowest."""
        return _soon(_answering(*_patterns_left(puzzle, seen), port))

    def preparing(self, puzzle: Puzzle, seen: Sequence[Ray]) -> Work[None]:
        """The patterns remember each search, so a shot that follows this is answered at once."""
        with suppress(OverBudgetError):
            patterns, left = _patterns_left(puzzle, seen)
            shots = self.shots_left(puzzle, seen)
            yield from within(_MOST_STEPS, patterns.finding_ports(left, shots))
            for port in puzzle.board.box.ports if shots else ():
                yield from within(_MOST_STEPS, _answering(patterns, left, port))

    def answer(self, puzzle: Puzzle, seen: Sequence[Ray]) -> Layout:
        return self.fitting(puzzle, seen)[0]

    def is_try_lost(self, puzzle: Puzzle, seen: Sequence[Ray]) -> bool:
        if (shots := self.shots_left(puzzle, seen)) == puzzle.shots:
            return False
        patterns, left = _patterns_left(puzzle, seen)
        return _soon(patterns.finding_fewest(left, shots)) is None

    def check_refusal(
        self, puzzle: Puzzle, seen: Sequence[Ray], guess: Layout, doubted: Ray | None
    ) -> Phrase | None:
        if len(self.fitting(puzzle, seen)) == 1:
            return None
        return say("more than one layout still fits, and a guess cannot win here", id="no_guessing")

    def fitting(self, puzzle: Puzzle, seen: Sequence[Ray]) -> list[Layout]:
        """One layout for each pattern that still fits."""
        patterns, left = _patterns_left(puzzle, seen)
        return patterns.layouts(left)

    def winning_ports(self, puzzle: Puzzle, seen: Sequence[Ray]) -> list[int]:
        """The next shots after which this try is sure to be won."""
        patterns, left = _patterns_left(puzzle, seen)
        return _soon(patterns.finding_ports(left, self.shots_left(puzzle, seen)))

    def shots_left(self, puzzle: Puzzle, seen: Sequence[Ray]) -> int:
        """How many shots this try still has."""
        return puzzle.shots + len(puzzle.board.clues) - len(seen)

    def finest_port(self, puzzle: Puzzle, seen: Sequence[Ray]) -> int:
        """The next shot whose worst result leaves the fewest patterns."""
        patterns, left = _patterns_left(puzzle, seen)

        def groups(port: int) -> list[int]:
            return sorted(map(int.bit_count, patterns.split(left, port).values()), reverse=True)

        return min(puzzle.board.box.ports, key=groups)

    def finding_fewest(self, puzzle: Puzzle, most: int = MOST_SHOTS) -> Work[int | None]:
        """The shots that the clues really leave to take. None if that is over `most`."""
        patterns = yield from _finding_patterns(puzzle)
        return (yield from patterns.finding_fewest(patterns.all, most)) if patterns else None

    def finding_fault(self, puzzle: Puzzle) -> Work[Fault | None]:
        if (patterns := (yield from _finding_patterns(puzzle))) is None:
            cause = say(
                "more than {most} layouts fit its rays", most=_MOST_LAYOUTS, id="too_many_fit"
            )
            return (yield from puzzle.finding_ambiguity(puzzle.clues, cause))
        fewest = yield from patterns.finding_fewest(patterns.all, puzzle.shots)
        if fewest == puzzle.shots:
            return None
        if fewest is None:
            with suppress(OverBudgetError):
                search = patterns.finding_fewest(patterns.all, MOST_SHOTS)
                fewest = yield from within(_STEPS_FOR_MORE_SHOTS, search)
        given = shots_phrase(puzzle.shots)
        if fewest is None:
            cause = say("it needs more than {given}", given=given, id="needs_more_shots")
            return (yield from puzzle.finding_ambiguity(puzzle.clues, cause))
        needed = shots_phrase(fewest)
        cause = say("it needs {needed}, and has {given}", needed=needed, given=given, id="unsound")
        return Fault(cause, shots=fewest)

    def finding_obstacle(self, puzzle: Puzzle) -> Work[Fault | None]:
        """Look-alikes count as one layout here, so they are no obstacle."""
        return ready(None)

    def finding_proof(self, puzzle: Puzzle, seen: Sequence[Ray]) -> Work[list[Ray]]:
        """The player's own shots if they won, and otherwise shots that do."""
        rays = list(seen if len(self.fitting(puzzle, seen)) == 1 else puzzle.clues)
        while True:
            patterns, left = _patterns_left(puzzle, rays)
            ports = yield from patterns.finding_ports(left, self.shots_left(puzzle, rays))
            if not ports:
                return rays
            rays.append((yield from _answering(patterns, left, ports[0])))

    def completing(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, is_harder: bool
    ) -> Work[Puzzle | None]:
        """Drop rays for as long as the shots are enough, and the layouts few enough to list."""
        alike = yield from draft.finding_layouts(rays, _MOST_LAYOUTS)
        most = len(alike) * (3 if is_harder else 2) ** draft.shots + 1
        most += chance.below(draft.shots**2)

        def is_enough(some: list[Ray]) -> Work[bool]:
            layouts = yield from draft.finding_layouts(some, most + 1)
            if len(layouts) > most:
                return False
            patterns = Patterns(draft.board.box, layouts, draft.sealed)
            return (yield from patterns.finding_fewest(patterns.all, draft.shots)) is not None

        puzzle = draft.with_clues((yield from thinning(rays, is_enough)))
        return None if (yield from self.finding_fault(puzzle)) else puzzle

    def making(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, most_layouts: int = 0
    ) -> Work[Puzzle | None]:
        """Its layouts are few enough to list by hand, and few first shots win."""
        shots = draft.shots or 1
        most = most_layouts or 4 * shots + 1

        def is_enough(some: list[Ray]) -> Work[bool]:
            layouts = yield from draft.finding_layouts(some, most + 1)
            in_doubt = draft.board.atoms[-1] - len(frozenset.intersection(*layouts))
            return len(layouts) <= most and in_doubt <= min(shots, 2)

        if not (clues := (yield from thinning(rays, is_enough))):
            return None
        puzzle = draft._replace(shots=shots).with_clues(clues)
        layouts = yield from puzzle.finding_layouts(clues, most)
        patterns = Patterns(draft.board.box, layouts, draft.sealed)
        has_look_alikes = patterns.all.bit_count() < len(layouts)
        if (
            2 * len(layouts) <= most + 1
            or has_look_alikes
            or (yield from self.finding_fault(puzzle))
        ):
            return None
        winners = yield from patterns.finding_ports(patterns.all, shots)
        return puzzle if len(winners) <= _MOST_WINNING_SHOTS else None

    def finding_effort(self, puzzle: Puzzle) -> Work[float | None]:
        """Place the certain atoms, list the layouts, and try shots against them all."""
        effort = yield from finding_reasoning_effort(puzzle.candidates(puzzle.clues))
        layouts = yield from puzzle.finding_layouts(puzzle.clues, _MOST_LAYOUTS)
        if effort is None:
            return None
        patterns = Patterns(puzzle.board.box, layouts, puzzle.sealed)
        winners = yield from patterns.finding_ports(patterns.all, puzzle.shots)
        in_doubt = puzzle.board.atoms[-1] - len(frozenset.intersection(*layouts))
        listing = 0.3 * len(layouts) * in_doubt
        aiming = 0.5 * puzzle.shots * log2(len(puzzle.board.box.ports) / len(winners))
        size = puzzle.board.size
        placing = min(with_surprises(effort, size, own, puzzle.clues) for own in layouts)
        return 0.7 * placing + listing + aiming


def _answering(patterns: Patterns, left: int, port: int) -> Work[Ray]:
    hardness = {}
    for result, part in patterns.split(left, port).items():
        shots = yield from patterns.finding_fewest(part, part.bit_count())
        hardness[result] = shots or 0, part.bit_count(), -result
    return Ray(port, max(hardness, key=hardness.__getitem__))


def _finding_patterns(puzzle: Puzzle) -> Work[Patterns | None]:
    """The patterns of the layouts that fit the clues, or None if too many fit."""
    layouts = yield from puzzle.finding_layouts(puzzle.clues, _MOST_LAYOUTS + 1)
    if len(layouts) > _MOST_LAYOUTS:
        return None
    return Patterns(puzzle.board.box, layouts, puzzle.sealed)


@lru_cache(maxsize=64)
def _patterns_of(puzzle: Puzzle) -> Patterns:
    if (patterns := _soon(_finding_patterns(puzzle))) is None:
        raise InputError(_NO_POSITION)
    return patterns


def _patterns_left(puzzle: Puzzle, seen: Sequence[Ray]) -> tuple[Patterns, int]:
    """All the puzzle's patterns, and those of them that fit the shots."""
    patterns = _patterns_of(puzzle)
    return patterns, patterns.fitting(seen[len(puzzle.board.clues) :])


def _soon(work: Work[T]) -> T:
    """A shot is answered at once, and a duel link or a save may name any board."""
    try:
        return finish(within(_MOST_STEPS, work))
    except OverBudgetError:
        raise InputError(_NO_POSITION) from None


SHOTS = Shots()
