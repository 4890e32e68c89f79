"""What the game screen holds, and the work that this calls for."""

from __future__ import annotations

from typing import NamedTuple

from raybox.app.chores import odds_task
from raybox.app.live_count import LiveCount
from raybox.app.screen import Tasks, World
from raybox.app.screens.game.hints import Hint, NextRay, advice_task, hinting
from raybox.app.tasks import Task, task
from raybox.boards import Deal
from raybox.coach import Par, finding_par
from raybox.game import Game, Mark, Scoring, Slot
from raybox.modes import MODES, Mode


class Dealing(NamedTuple):
    """A game whose board is on its way."""

    task: Task[Deal]
    scoring: Scoring
    random: str
    moves: tuple[str, ...] = ()
    is_saved: bool = True
    """Whether to save it before its first move."""

    @staticmethod
    def new(slot: Slot, world: World) -> Dealing:
        """The slot's next game."""
        mode = MODES[slot.mode]
        # An untouched fixed board is not saved, so a daily starts on the day that it is played.
        is_saved = not mode.is_fixed(slot) or bool(world.profile.games(slot))
        deal = task(mode.dealing, slot, world.random)
        return Dealing(deal, mode.scoring_of(slot), world.random, (), is_saved)


class GameState(NamedTuple):
    """One slot, and the game that is shown in it."""

    slot: Slot
    route: str
    play: Game | Dealing
    counter: LiveCount
    tool: Mark = "atom"
    is_testing: bool = False
    hints_taken: int = 0
    """Since the last ray. Each hint goes a step further than the one before."""
    shows_hint: bool = False
    awaits_proof: bool = False
    """Whether a ray was fired at an unproven position, so that a proof would be news."""
    was_todays: bool = False
    """Whether the slot's date was today's when it came on screen."""
    saw_answer_since: bool = False
    """Whether the answer was shown elsewhere after the game began."""

    @property
    def mode(self) -> Mode:
        """The slot's mode."""
        return MODES[self.slot.mode]

    @property
    def game(self) -> Game | None:
        """The game, once its board is dealt."""
        return self.play if isinstance(self.play, Game) else None

    @property
    def par(self) -> Task[Par] | None:
        """Par is worked out only once the game is over, since it would give something away."""
        game = self.game
        if game and game.is_over and game.scoring.can_fire:
            return task(finding_par, game.board, game.scoring.costs)
        return None

    @property
    def advice(self) -> Task[NextRay] | None:
        """The best ray, once a hint has asked for it."""
        return advice_task(self.counter.candidates, self.play.scoring) if self.hints_taken else None

    def judging(self, world: World) -> Task[str] | None:
        """The odds of a win, unless its record has them."""
        game = self.game
        return odds_task(world.profile.record_of(game)) if game and game.is_over else None

    def hint(self, world: World) -> Task[Hint] | None:
        """The hint that is on screen, once the best ray is known."""
        game, advice = self.game, world.findings.of(self.advice)
        if not (game and advice and self.shows_hint and world.findings.is_done(self.advice)):
            return None
        marks = game.marked("atom"), game.marked("empty")
        return task(hinting, self.counter.candidates, advice, self.hints_taken - 1, *marks)


def tasks(state: GameState, world: World) -> Tasks:
    """A board or a verdict comes first, and then the count."""
    dealing = state.play.task if isinstance(state.play, Dealing) else None
    others = state.counter.among(world.findings, state.advice, state.hint(world), state.par)
    return dealing, state.judging(world), *others
