"""What the game screen holds, and the work that this calls for."""

from __future__ import annotations

from typing import NamedTuple

from raybox.app.analysis.live_count import LiveCount
from raybox.app.analysis.ray_analysis import Advised, RayAnalysis
from raybox.app.hints.first_page import hinting_early
from raybox.app.hints.pages import Page, Question
from raybox.app.runtime.chores import odds_task
from raybox.app.runtime.screen import Tasks, World
from raybox.app.runtime.tasks import Task, reporting_task, task
from raybox.app.screens.game import goals
from raybox.app.screens.game.tracing import LikelyWays, counting_fits, finding_likely_ways
from raybox.app.screens.kinds import has_ray_review, screen_of
from raybox.app.ui.frame import switch
from raybox.duels.runs import holds_duels, replayed
from raybox.duels.tables import Contest, Table, table_of
from raybox.errors import InputError
from raybox.game import Game, Mark, Record, Slot
from raybox.game.play import Goal
from raybox.modes import MODES, Mode
from raybox.puzzles import Dealt, Puzzle, Rules
from raybox.puzzles.par import par_of
from raybox.work import Work


class Dealing(NamedTuple):
    """A game whose puzzle is on its way."""

    task: Task[Dealt | InputError]
    puzzle: Puzzle
    """As far as it is known yet."""
    random: str
    moves: tuple[str, ...] = ()
    is_saved: bool = True
    """Whether to save it before its first move."""
    result: Record | None = None
    """How the slot's board ended, if its game has been cleared out. That is shown instead."""
    goal: Goal | None = None

    @staticmethod
    def new(slot: Slot, world: World) -> Dealing:
        """The slot's next game."""
        mode = MODES[slot.mode]
        dealing = Dealing(task(_dealing, slot, world.random), mode.outline(slot), world.random)
        if world.profile.games(slot):
            return dealing
        result = world.profile.result_in(slot) if mode.is_fixed(slot) else None
        return dealing._replace(is_saved=mode.is_saved_unplayed(slot), result=result)


def _dealing(slot: Slot, seed: str) -> Work[Dealt | InputError]:
    try:
        return (yield from MODES[slot.mode].dealing(slot, seed))
    except InputError as error:  # The puzzle in a link may not be sound.
        return error


class GameState(NamedTuple):
    """One slot, and the game that is shown in it."""

    slot: Slot
    route: str
    play: Game | Dealing
    counter: LiveCount
    tool: Mark = "atom"
    is_testing: bool = False
    traced: int | None = None
    """The marker that was tapped. Its ray is sketched, or else drawn through the marks."""
    dragged: tuple[str, ...] = ()
    """The port and the cells of the last drag that sketched. All of one drag is one Undo."""
    aimed: int | None = None
    """The port whose ray is drawn through the pinned layouts."""
    question: Question | None = None
    """What the hint on screen was asked."""
    page: int = 0
    named: frozenset[int] = frozenset()
    """The ports that hints have advised since the last ray."""
    told: frozenset[str] = frozenset()
    """The topics of the pages that hints have shown."""
    awaits_proof: bool = False
    """Whether a ray was fired at an unproven position, so that a proof would be news."""
    was_todays: bool = False
    """Whether the slot's date was today's when it came on screen."""
    is_warned: bool = False
    """Whether the warning about medals is on screen."""

    @property
    def mode(self) -> Mode:
        """The slot's mode."""
        return MODES[self.slot.mode]

    @property
    def rules(self) -> Rules:
        """The rules of the game, which are known before it is dealt."""
        return self.play.puzzle.rules

    @property
    def game(self) -> Game | None:
        """The game, once its board is dealt."""
        return self.play if isinstance(self.play, Game) else None

    @property
    def ray_analysis(self) -> RayAnalysis | None:
        """The work on hints and the review, once a puzzle that has a review is dealt."""
        game = self.game
        if not (game and has_ray_review(game.puzzle)):
            return None
        return RayAnalysis(game.board, tuple(game.rays), game.rules.costs)

    @property
    def par(self) -> int | None:
        """The game's par, if it has one."""
        return par_of(self.play.puzzle)

    def judging(self, world: World) -> Task[str] | None:
        """The odds of a win, unless its record has them."""
        game = self.game
        return odds_task(world.profile.record_of(game)) if game and game.is_over else None

    def friends_table(self, world: World) -> Table | None:
        """The results that friends have sent for a finished game's board, if there are any."""
        game = self.game
        if not (game and game.is_over and holds_duels(self.slot)):
            return None
        table = table_of(world.profile, Contest(self.slot, game.puzzle))
        return table if table.others else None

    def hides_count(self, world: World) -> bool:
        """Whether the rules or the player's own switch hide it."""
        return not self.has_count or switch(world.profile, "count") == "hidden"

    @property
    def has_count(self) -> bool:
        """Once the game is over there is nothing left to help with, so it is no aid."""
        rules, is_over = self.rules, self.game and self.game.is_over
        return rules.allows("count") or bool(is_over and not rules.rays_are_given)

    @property
    def shows_lens(self) -> bool:
        """Whether the lens is on, and allowed."""
        game = self.game
        return bool(game and game.lens and game.rules.allows("lens") and not game.is_over)

    def hint(self, world: World) -> Task[list[Page]] | None:
        """The hint that is on screen. It is put in other words if the count is hidden meanwhile."""
        if self.question is None:
            return None
        question = self.question._replace(hides_count=self.hides_count(world))
        return reporting_task(hinting_early, screen_of(self.play.puzzle).hinting, question)

    @property
    def advice(self) -> Task[Advised] | None:
        """The best ray, on a size where it is looked for ahead. A hint takes it if it is ready."""
        ray_analysis = self.ray_analysis
        is_ahead = self.rules.has_par and ray_analysis and ray_analysis.is_light
        return ray_analysis.advice if ray_analysis and is_ahead else None

    def likely_ways(self, world: World) -> Task[LikelyWays] | None:
        """Under the lens, the ways that the traced ray may have gone."""
        if self.traced is None or not self._has_exact_lens(world):
            return None
        return task(finding_likely_ways, self.counter.candidates, self.traced)

    def fits(self, world: World) -> Task[int | None] | None:
        """Under the lens, how many layouts fit the marks."""
        if not self.game or self.hides_count(world) or not self._has_exact_lens(world):
            return None
        marks = self.game.marked("atom"), self.game.marked("empty")
        return task(counting_fits, self.counter.candidates, *marks) if any(marks) else None

    def _has_exact_lens(self, world: World) -> bool:
        count = self.counter.latest(world.findings)
        return bool(self.shows_lens and count and count.is_exact)


def tasks(state: GameState, world: World) -> Tasks:
    """A board or a verdict comes first, and then the count, which a puzzle does not show."""
    dealing = state.play.task if isinstance(state.play, Dealing) else None
    aids = state.hint(world), state.likely_ways(world), state.fits(world)
    others = aids if state.rules.rays_are_given else state.counter.among(world.findings, *aids)
    table = state.friends_table(world)
    friends = [odds_task(replayed(run, table.puzzle)) for run in table.others] if table else []
    return dealing, state.judging(world), *friends, goals.counting(state.game), *others


def ahead(state: GameState, _: World) -> Tasks:
    """What a hint and the review will need. Raybox's own game waits for the first ray."""
    ray_analysis, rules = state.ray_analysis, state.rules
    count = state.counter.task if rules.rays_are_given else None
    if ray_analysis is None or not ray_analysis.is_light:
        game = state.game
        return count, task(game.puzzle.kind.preparing, game.puzzle, game.rays) if game else None
    has_par = rules.has_par and ray_analysis.rays
    return count, ray_analysis.advice, ray_analysis.par if has_par else None, *ray_analysis.tasks
