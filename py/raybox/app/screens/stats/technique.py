"""The technique to practise next: the one that the player's troubled games called for most."""

from collections import Counter
from itertools import islice
from typing import get_args

from raybox.app.protocol.blocks import Section
from raybox.app.runtime.screen import World
from raybox.app.runtime.tasks import Task, task
from raybox.app.screens.kinds import has_ray_review
from raybox.app.screens.lessons.entries import lesson_tile
from raybox.app.ui.blocks import progress, section, text
from raybox.app.ui.ladder_progress import idea_tile, strengths
from raybox.app.ui.ranks import ladder_tile
from raybox.app.ui.slides import lesson_route
from raybox.app.ui.tiles import tiles
from raybox.coach import Step, StepKind, explaining, finding_par
from raybox.counter import Candidates
from raybox.counter.candidates import ALWAYS_EXACT
from raybox.errors import InputError
from raybox.game import Record
from raybox.messages import plural, say
from raybox.modes.ladder import Ladder
from raybox.rules import BY_PROBES
from raybox.work import OverBudgetError, Work, within

_RECENT = 40
_STUDIED = 5
_STEPS_PER_GAME = 2_000_000
_IDEAS_OF_LESSONS = {
    "hits": "ricochet",
    "reflections": "echo",
    "two-turns": "false-corner",
    "ruled-out": "false-corner",
    "crossing": "counting",
    "what-is-left": "shadow",
}
"""The ladder's puzzles that practise a lesson. For any other lesson, all of them do."""


def _was_trouble(record: Record) -> bool:
    return not record.is_solved or record.verdict == "guessed" or "H" in record.flags


def studies(records: list[Record]) -> dict[Record, Task[str | None]]:
    """The latest games that gave trouble; or just the latest, if no recent one did. The ladder has
    its ideas instead. `records` has the latest first."""
    first_tries = (own for own in records if not own.is_replay and own.slot.mode != Ladder.name)
    recent = list(islice(first_tries, _RECENT))
    games = list(filter(_was_trouble, recent)) or [own for own in recent if own.verdict]
    return {record: task(_finding_lesson, record) for record in games[:_STUDIED]}


def _finding_lesson(record: Record) -> Work[str | None]:
    """The name of the lesson for the board's hardest step. No lesson teaches a search."""
    try:
        steps = yield from within(_STEPS_PER_GAME, _finding_steps(record))
    except (InputError, OverBudgetError):
        return None
    hardest = max(
        (step for step in steps if step.kind != "search"),
        key=lambda step: (get_args(StepKind).index(step.kind), len(step.atoms)),
        default=None,
    )
    return lesson_route(hardest).split("/")[1] if hardest else None


def _finding_steps(record: Record) -> Work[list[Step]]:
    """From the game's rays, and the best rays that finish its proof."""
    board = record.board
    if board.size.layouts > ALWAYS_EXACT or not has_ray_review(record.puzzle):
        return []
    own = tuple(board.ray(board.box.check_port(port)) for port, _ in record.fired())
    proof = yield from finding_par(board, BY_PROBES, own)
    return (yield from explaining(Candidates(*board.size).observe_all(proof.rays)))


def card(records: list[Record], world: World) -> Section | None:
    """The lesson, puzzles that practise it, and why. In a tie, the latest game's lesson wins."""
    tasks, title = studies(records), say("Practise next")
    if not all(map(world.findings.is_done, tasks.values())):
        return section(title, progress(say("Looking at your latest games")), style="open")
    needed = Counter(filter(None, map(world.findings.of, tasks.values())))
    if not needed:
        return None
    ((name, times),) = needed.most_common(1)
    if any(map(_was_trouble, tasks)):
        why = plural(
            "It was the hardest step in your latest game that gave you trouble.",
            "It was the hardest step in {times} of your latest {count} games that gave you "
            "trouble.",
            len(tasks),
            times=times,
            id="hardest_step",
        )
    else:
        why = plural(
            "It was the hardest step in your latest game.",
            "It was the hardest step in {times} of your latest {count} games.",
            len(tasks),
            times=times,
        )
    idea = _IDEAS_OF_LESSONS.get(name)
    met = (own for own in strengths(world.profile.ladder_progress()) if own.idea == idea)
    puzzles = next(map(idea_tile, met), None) or ladder_tile()
    ways = tiles([lesson_tile(name), puzzles], "rows")
    return section(title, ways, text(why, "quiet"), style="open")
