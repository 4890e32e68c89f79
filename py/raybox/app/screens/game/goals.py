"""The task that a review sets, for a moment that is tried again."""

import re
from typing import Literal, NamedTuple, cast

from raybox.app.protocol.blocks import Link
from raybox.app.protocol.views import Note
from raybox.app.runtime.chores import judged
from raybox.app.runtime.screen import World
from raybox.app.runtime.tasks import Task, task
from raybox.app.ui.blocks import link, note
from raybox.boards import Size
from raybox.counter import Candidates
from raybox.game import Game
from raybox.messages import Phrase, plural, say, sentences
from raybox.modes.practice import PRACTICE
from raybox.rules import Ray
from raybox.saves import Profile
from raybox.work import Work

Aim = Literal["prove", "solve", "narrow"]
_SETTING = "goal"


class Goal(NamedTuple):
    """What the player is to do in the latest practice game."""

    game_id: str
    review: str
    """The name of the record that it came from."""
    aim: Aim
    rays: int
    """How many had been fired at that moment."""
    layouts: int = 0
    """To narrow is to leave fewer than this with one ray."""

    @property
    def words(self) -> Phrase:
        """The task."""
        if self.aim == "narrow":
            return say(
                "Leave fewer than {layouts} layouts with one ray.",
                layouts=self.layouts,
                id="leave_fewer",
            )
        if self.aim == "solve":
            return say("Solve it with one check, and no more rays.")
        return say("Prove the answer before you check.")

    @property
    def way_back(self) -> Link:
        """To the review."""
        return link(say("Back to the review"), f"review/{self.review}", id="back")


def with_goal(goal: Goal, world: World) -> Profile:
    """With `goal` as the one that is kept."""
    return world.with_setting(_SETTING, " ".join(map(str, goal)))


def goal_of(game: Game | None, profile: Profile) -> Goal | None:
    """The game's task, if it has one."""
    if game is None or game.slot != PRACTICE:
        return None
    form = r"(\w+) ([\w-]+) (prove|solve|narrow) (\d{1,3}) (\d{1,30})"
    own = re.fullmatch(form, profile.setting(_SETTING))
    if own is None or own[1] != game.id:
        return None
    return Goal(own[1], own[2], cast(Aim, own[3]), int(own[4]), int(own[5]))


def counting(game: Game | None, profile: Profile) -> Task[int] | None:
    """The layouts that the one ray left, once it is fired."""
    goal = goal_of(game, profile)
    if not (game and goal and goal.aim == "narrow" and len(game.rays) > goal.rays):
        return None
    return task(_counting, game.board.size, game.rays[: goal.rays + 1])


def _counting(size: Size, rays: tuple[Ray, ...]) -> Work[int]:
    return (yield from Candidates(*size).observe_all(rays).summing()).count


def _is_met(goal: Goal, game: Game, world: World) -> bool | None:
    """None while that is open."""
    if goal.aim == "narrow":
        left = world.findings.of(counting(game, world.profile))
        return left < goal.layouts if left else None
    if game.wrong or (goal.aim == "solve" and len(game.rays) > goal.rays):
        return False
    if not game.is_over:
        return None
    record = judged(world.profile.record_of(game), world)
    if goal.aim == "solve" or not record.is_solved:
        return record.is_solved
    return record.verdict == "proven" if record.verdict else None


def verdict(goal: Goal, game: Game, world: World) -> Phrase | None:
    """Whether the task was met, once that is known."""
    if (is_met := _is_met(goal, game, world)) is None:
        return None
    left = world.findings.of(counting(game, world.profile))
    return sentences(
        say("Task met!", id="task_met") if is_met else say("Task missed.", id="task_missed"),
        plural("Your first ray left {count} layout.", "Your first ray left {count} layouts.", left)
        if left
        else None,
    )


def goal_note(goal: Goal, game: Game, world: World) -> Note:
    """The task, and then how it went."""
    if words := verdict(goal, game, world):
        return note(words, "good" if _is_met(goal, game, world) else "warning", goal.way_back)
    return note(say("Your task: {task}", task=goal.words, id="your_task"), "hint")
