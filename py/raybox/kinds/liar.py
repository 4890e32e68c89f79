"""Liar: exactly one of the clues is false, and the player must name it."""

from collections.abc import Sequence
from itertools import chain, combinations

from raybox.chance import Chance
from raybox.counter import all_rays
from raybox.kinds.thinning import thinning
from raybox.messages import Phrase, say
from raybox.puzzles import Fault, Puzzle, PuzzleKind
from raybox.puzzles.rules import LOGIC_RULES
from raybox.rules import Layout, Ray, disagreeing
from raybox.work import Work


class Liar(PuzzleKind):
    """It is sound if just one choice of liar and layout fits the clues."""

    name, letter, title = "liar", "M", say("Find the liar")
    rule_sets = (LOGIC_RULES,)
    has_lie, can_be_guessed = True, False

    def check_refusal(
        self, puzzle: Puzzle, seen: Sequence[Ray], guess: Layout, doubted: Ray | None
    ) -> Phrase | None:
        if doubted is None:
            return say("name the liar first: tap its end, and call it false", id="name_the_liar")
        if not disagreeing(puzzle.board.box, guess, [doubted]):
            return say(
                "you call {port} false, but your marks agree with it",
                port=puzzle.board.box.port_words(doubted.port),
                id="doubt_explained",
            )
        return None

    def finding_fault(self, puzzle: Puzzle) -> Work[Fault | None]:
        clues, true = puzzle.clues, (yield from self.finding_evidence(puzzle))
        cause = say("more than one layout fits its true rays", id="several_fit_true_rays")
        if fault := (yield from puzzle.finding_ambiguity(true, cause)):
            return fault
        for ray in true:
            others = [own for own in clues if own != ray]
            for layout in (yield from puzzle.finding_layouts(others, 1)):
                port = puzzle.board.box.port_words(ray.port)
                cause = say("{port} could be the liar too", port=port, id="another_liar")
                return Fault(cause, layout, suspect=ray)
        return None

    def making(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, most_layouts: int = 0
    ) -> Work[Puzzle | None]:
        """The lie is the draft's, if that is false."""
        if (lie := _choose_lie(draft, chance)) is None:
            return None
        puzzle = yield from self._thinning(draft, lie, _apart_from(lie, rays))
        return puzzle if puzzle and (yield from self._is_fair(puzzle, lie)) else None

    def completing(
        self, draft: Puzzle, rays: list[Ray], chance: Chance, is_harder: bool
    ) -> Work[Puzzle | None]:
        """Add rays until it is sound, which is far quicker than to drop them from the whole
        pattern. A maker's own lie stays, however hard it is to corner."""
        if (lie := _choose_lie(draft, chance)) is None:
            return None
        box, apart, true = draft.board.box, _apart_from(lie, rays), list[Ray]()
        while fault := (yield from self.finding_fault(_with_lie(draft, lie, true))):
            unused = (ray for ray in apart if ray not in true)
            if not (telling := disagreeing(box, fault.other or frozenset(), unused)):
                return None
            true.append(telling[-1])
        puzzle = yield from self._thinning(draft, lie, sorted(true, key=apart.index))
        is_kept = puzzle and (lie == draft.lie or (yield from self._is_fair(puzzle, lie)))
        return puzzle if is_kept else None

    def _thinning(self, draft: Puzzle, lie: Ray, rays: list[Ray]) -> Work[Puzzle | None]:
        """The lie, and just enough of `rays` to expose it."""

        def is_enough(true: list[Ray]) -> Work[bool]:
            return not (yield from self.finding_fault(_with_lie(draft, lie, true)))

        true = yield from thinning(rays, is_enough)
        return _with_lie(draft, lie, true) if true else None

    def _is_fair(self, puzzle: Puzzle, lie: Ray) -> Work[bool]:
        """A few rays at a time must corner the liar, or no hint could be checked by eye."""
        clashes = yield from self._finding_clashes(puzzle, 2)
        is_cornered = clashes and not set.intersection(*map(set, clashes))
        return bool(is_cornered and (yield from puzzle.finding_layouts([lie], 1)))

    def finding_effort(self, puzzle: Puzzle) -> Work[float | None]:
        """Every clue is a suspect, and a lie that clashes with no one ray takes longer to catch."""
        if (effort := (yield from super().finding_effort(puzzle))) is None:
            return None
        is_blatant = yield from self._finding_clashes(puzzle, 1)
        return effort + 0.2 * (len(puzzle.board.clues) - 1) + (0 if is_blatant else 1.5)

    def _finding_clashes(self, puzzle: Puzzle, most: int) -> Work[list[tuple[Ray, ...]]]:
        """Each group of up to `most` true rays that no layout fits together with the lie."""
        true, clashes = (yield from self.finding_evidence(puzzle)), []
        for few in chain(*(combinations(true, count + 1) for count in range(most))):
            if not (yield from puzzle.finding_layouts([*filter(None, [puzzle.lie]), *few], 1)):
                clashes.append(few)
        return clashes


def _choose_lie(draft: Puzzle, chance: Chance) -> Ray | None:
    """The draft's lie, if that is false. Otherwise what a ray would do if one atom were elsewhere,
    so that it looks like any other ray."""
    box, layout = draft.board.box, draft.board.layout
    moved = layout ^ {*chance.choose(sorted(layout), 1), chance.below(box.area)}
    kept = disagreeing(box, layout, filter(None, [draft.lie]))
    false = kept or disagreeing(box, layout, all_rays(box, moved))
    return chance.choose(false, 1)[0] if false else None


def _apart_from(lie: Ray, rays: list[Ray]) -> list[Ray]:
    return [ray for ray in rays if {*ray.ports}.isdisjoint(lie.ports)]


def _with_lie(draft: Puzzle, lie: Ray, true: list[Ray]) -> Puzzle:
    return draft._replace(lie=lie).with_clues([lie, *true])


LIAR = Liar()
