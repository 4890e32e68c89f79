"""Fire: the player chooses the rays, and then deduces the atoms."""

from collections.abc import Sequence

from raybox.chance import Chance
from raybox.coach import advising, finding_par
from raybox.messages import say
from raybox.puzzles import Fault, Puzzle, PuzzleKind
from raybox.puzzles.rules import CASE_RULES, CLASSIC_RULES, POINTS_RULES
from raybox.rules import BY_PROBES, Ray
from raybox.work import Work

_GIVEN_RAYS = 3


def open_rays(puzzle: Puzzle) -> list[Ray]:
    """The clues, and every ray that can be fired, with each detour once."""
    ports = (port for port in puzzle.board.box.ports if port not in puzzle.sealed)
    return list({frozenset(ray): ray for ray in puzzle.rays_after(ports)}.values())


def _firing_on(puzzle: Puzzle, rays: Sequence[Ray]) -> Work[list[Ray]]:
    """`rays`, and then the best ray from an open port, for as long as one tells anything."""
    seen = puzzle.candidates(rays)
    while True:
        ports = set(seen.unknown_ports) - puzzle.sealed
        if (best := (yield from advising(seen, BY_PROBES, among=ports)).best) is None:
            return list(seen.rays)
        seen = seen.observe(*puzzle.board.ray(best.port))


class Fire(PuzzleKind):
    """It is sound if the rays from its open ports leave one layout."""

    name, letter, title = "fire", "F", say("Fire rays")
    rule_sets = (CASE_RULES, POINTS_RULES, CLASSIC_RULES)

    def finding_fault(self, puzzle: Puzzle) -> Work[Fault | None]:
        cause = say("its open ports leave more than one layout", id="ports_leave_several")
        return puzzle.finding_ambiguity(open_rays(puzzle), cause)

    def making(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, most_layouts: int = 0
    ) -> Work[Puzzle | None]:
        return None if (yield from self.finding_fault(draft)) else draft

    def completing(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, is_harder: bool
    ) -> Work[Puzzle | None]:
        """A closed box is the hardest, and a few rays that are given make it easier."""
        puzzle = draft.with_clues(() if is_harder else rays[-_GIVEN_RAYS:])
        return None if (yield from self.finding_fault(puzzle)) else puzzle

    def finding_proof(self, puzzle: Puzzle, seen: Sequence[Ray]) -> Work[list[Ray]]:
        if puzzle.sealed or puzzle.windows:
            return (yield from _firing_on(puzzle, seen))
        return (yield from finding_par(puzzle.board, BY_PROBES, tuple(seen))).rays

    def finding_evidence(self, puzzle: Puzzle) -> Work[list[Ray]]:
        """The rays that Raybox itself would fire."""
        return _firing_on(puzzle, puzzle.clues)

    def finding_effort(self, puzzle: Puzzle) -> Work[float | None]:
        """A player who is stuck fires on, so Raybox's few rays count for less than all of them."""
        with_few = yield from super().finding_effort(puzzle)
        with_all = yield from puzzle.finding_effort_with(open_rays(puzzle))
        return None if with_few is None or with_all is None else (with_few + 2 * with_all) / 3


FIRE = Fire()
