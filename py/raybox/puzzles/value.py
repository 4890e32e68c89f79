"""A puzzle is one value: all that a player is given, and all that decides a win.

The laws of rays are the same in every puzzle. Its kind says what is shown, what may be done, what
wins, whether it is sound, how to make one and how hard it is.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from raybox.boards import Board, Proof
from raybox.chance import Chance
from raybox.coach.effort import finding_building_effort, finding_reasoning_effort, with_surprises
from raybox.counter import Candidates, all_rays, finding_layouts
from raybox.counter.candidates import ALWAYS_EXACT
from raybox.counter.known import NOTHING_KNOWN, Known
from raybox.messages import Phrase, Words, say
from raybox.puzzles.rules import Rules
from raybox.rules import Layout, Ray, ports_clash
from raybox.rules.symmetry import Symmetry
from raybox.work import Work, ready


class Puzzle(NamedTuple):
    """A puzzle of any kind may have sealed ports, windows, and fog, which is a range of atoms."""

    kind: PuzzleKind
    board: Board
    rules: Rules
    sealed: frozenset[int] = frozenset()
    """The ports that cannot be fired from. Rays still leave by them."""
    windows: Known = NOTHING_KNOWN
    """The cells that are shown. They are marks that the player cannot change."""
    shots: int = 0
    """How many rays may be fired in one try, or 0 for any number."""
    lie: Ray | None = None
    """The false ray. Its port is among the board's clues."""
    par: int = 0
    """The puzzle's own par, in the place of its size's."""

    @property
    def clues(self) -> tuple[Ray, ...]:
        """The rays that are shown at the start, with the false one among them."""
        lie, board = self.lie, self.board
        return tuple(lie if lie and lie.port == port else board.ray(port) for port in board.clues)

    @property
    def is_bare(self) -> bool:
        """Whether it is only a closed box to fire into, with nothing shown and nothing sealed."""
        extras = self.board.clues, self.sealed, self.windows, self.par
        return self.rules.has_par and not any(extras)

    def rays_after(self, ports: Iterable[int]) -> tuple[Ray, ...]:
        """The clues, and then what the box says of a ray from each of `ports` in turn."""
        rays = self.clues
        for port in ports:
            rays += (self.kind.ray(self, rays, port),)
        return rays

    def with_clues(self, rays: Iterable[Ray]) -> Puzzle:
        """The puzzle with these rays as its clues. Their order gives nothing away."""
        ports = tuple(sorted(ray.port for ray in rays))
        return self._replace(board=self.board._replace(clues=ports))

    def is_same_but_for_par(self, other: Puzzle) -> bool:
        """A release may tune a puzzle's par, and a game saved before that is still of it."""
        return self._replace(par=0) == other._replace(par=0)

    def mirrored(self, symmetry: Symmetry) -> Puzzle:
        """The same puzzle, turned or mirrored."""
        board, lie, image = self.board, self.lie, symmetry.ports
        clues = tuple(sorted(image[port] for port in board.clues))
        return self._replace(
            board=Board(board.size, symmetry.layout(board.layout), clues),
            sealed=frozenset(image[port] for port in self.sealed),
            windows=Known(*map(symmetry.layout, self.windows)),
            lie=lie and Ray(image[lie.port], symmetry.result(lie.result)),
        )

    def finding_layouts(self, rays: Sequence[Ray], most: int = 2) -> Work[list[Layout]]:
        """Up to `most` layouts that fit `rays` and the windows."""
        if ports_clash(rays):
            return ready([])
        return finding_layouts(*self.board.size, rays, most, known=self.windows)

    def finding_ambiguity(self, rays: Sequence[Ray], cause: Phrase) -> Work[Fault | None]:
        """The fault with this `cause`, if more than one layout fits `rays` and the windows."""
        if len(layouts := (yield from self.finding_layouts(rays))) < 2:
            return None
        other = next(own for own in layouts if own != self.board.layout)
        return Fault(cause, other, ambiguous_rays=tuple(rays))

    def candidates(self, rays: Iterable[Ray]) -> Candidates:
        """The layouts that fit `rays` and the windows."""
        return Candidates(*self.board.size).knowing(self.windows).observe_all(rays)

    def finding_effort_with(self, rays: Iterable[Ray]) -> Work[float | None]:
        """The effort of finding the layout from `rays`. People both reason and try things out."""
        candidates = self.candidates(rays)
        if (reasoning := (yield from finding_reasoning_effort(candidates))) is None:
            return None
        size, layout, _ = self.board
        building = yield from finding_building_effort(candidates, layout)
        return with_surprises((reasoning + building) / 2, size, layout, candidates.rays)


class Dealt(NamedTuple):
    """A puzzle, and what is proven about its look-alikes."""

    puzzle: Puzzle
    proof: Proof


class Fault(NamedTuple):
    """Why a puzzle is not sound, and whatever can show that on its board."""

    cause: Words
    other: Layout | None = None
    """A layout that would do as well as the puzzle's own."""
    ambiguous_rays: tuple[Ray, ...] | None = None
    """The rays that too many layouts fit."""
    suspect: Ray | None = None
    """A true ray that would be the liar in `other`."""
    shots: int | None = None
    """The shots that the puzzle really takes."""


class PuzzleKind(ABC):
    """The rules of an ordinary puzzle. Each kind overrides the methods that differ."""

    name: str
    """Its name in a level and in JSON, and that of its module in `app/screens/kinds`."""
    letter: str
    """Its digit in a code, which must never change."""
    title: Phrase
    rule_sets: tuple[Rules, ...]
    """The rules that it can be played by. A level has the first."""
    has_lie = False
    hides_a_layout = True
    """False if the board's layout is just one of several that may win."""
    can_be_guessed = True
    """False if every win counts as a proof, so that no odds are worked out."""
    most_layouts: float = ALWAYS_EXACT
    """The largest size that a maker or a link may give it. Most hints need an exact count."""

    def ray(self, puzzle: Puzzle, seen: Sequence[Ray], port: int) -> Ray:
        """What the box says of a ray from `port`, after the rays `seen`."""
        return puzzle.board.ray(port)

    def answer(self, puzzle: Puzzle, seen: Sequence[Ray]) -> Layout:
        """The layout to show to a player who gives up."""
        return puzzle.board.layout

    def preparing(self, puzzle: Puzzle, seen: Sequence[Ray]) -> Work[None]:
        """Search ahead for whatever `ray` and `is_try_lost` would have to search for."""
        return ready(None)

    def is_try_lost(self, puzzle: Puzzle, seen: Sequence[Ray]) -> bool:
        """Whether the player will have to try again, whatever they do next."""
        return False

    def check_refusal(
        self, puzzle: Puzzle, seen: Sequence[Ray], guess: Layout, doubted: Ray | None
    ) -> Phrase | None:
        """Why it is too soon to check, if it is. A check that is refused does not count."""
        return None

    @abstractmethod
    def finding_fault(self, puzzle: Puzzle) -> Work[Fault | None]:
        """Why the puzzle is not sound, or None if it is."""

    @abstractmethod
    def making(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, most_layouts: int = 0
    ) -> Work[Puzzle | None]:
        """A sound puzzle with no spare clue, on the draft's layout, or None if that gives none.

        Its clues come from `rays`, of which the earliest are the likeliest to be dropped. Where
        several layouts may fit the clues, `most_layouts` takes the place of the kind's own limit.
        """

    def completing(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, is_harder: bool
    ) -> Work[Puzzle | None]:
        """One attempt of the workshop's "Finish it". It may be plainer than what `making` keeps."""
        return self.making(draft, rays, chance)

    def finding_obstacle(self, puzzle: Puzzle) -> Work[Fault | None]:
        """Why no choice of rays can make a sound puzzle on this layout, if that can be proven."""
        rays = all_rays(puzzle.board.box, puzzle.board.layout)
        return puzzle.finding_ambiguity(rays, say("its layout has a look-alike"))

    def finding_proof(self, puzzle: Puzzle, seen: Sequence[Ray]) -> Work[list[Ray]]:
        """The true rays that settle a game in which `seen` were shown, with any that it lacked."""
        return self.finding_evidence(puzzle)

    def finding_evidence(self, puzzle: Puzzle) -> Work[list[Ray]]:
        """The true rays that a player reasons from."""
        return ready([ray for ray in puzzle.clues if ray != puzzle.lie])

    def finding_effort(self, puzzle: Puzzle) -> Work[float | None]:
        """How hard a sound puzzle is, for `raybox.coach.effort.rank_of`. None if it needs a try."""
        return (yield from puzzle.finding_effort_with((yield from self.finding_evidence(puzzle))))
