"""What the duel pages hold, and the work that this calls for."""

from typing import NamedTuple

from raybox.app.chores import odds_task
from raybox.app.screen import Tasks, World
from raybox.app.weighing import Weighing
from raybox.game import Record, Slot
from raybox.modes.runs import Run, replayed, scoring_at
from raybox.saves.duels import Table, table_at


class Duel(NamedTuple):
    """One board's table, or with no slot the list of them all."""

    slot: Slot | None = None
    linked: Run | None = None
    """The run in the link that was opened."""
    report: str = ""
    """What became of the links that were last pasted."""
    pastes: int = 0


def rival(state: Duel, table: Table) -> Run | None:
    """The run to set beside the owner's: the one in the link, or else the latest."""
    linked = [run for run in table.others if state.linked and run.play == state.linked.play]
    return next(reversed(linked or table.others), None)


def pair(state: Duel, table: Table) -> list[Record]:
    """The games that stand side by side: the owner's first."""
    other = rival(state, table)
    return [record for record in (table.own, replayed(other) if other else None) if record]


def weighing(record: Record) -> Weighing:
    """The work that counts the layouts after each ray. A review takes it over."""
    board = record.board
    rays = tuple(board.ray(port) for port, _ in record.fired())
    return Weighing(board, rays, scoring_at(record.slot).costs)


def tasks(state: Duel, world: World) -> Tasks:
    """Verdicts come before counts."""
    if state.slot is None:
        return ()
    table = table_at(world.profile, state.slot)
    shown = pair(state, table)
    verdicts = map(odds_task, (*shown, *map(replayed, table.others)))
    has_counts = table.is_open and table.others and scoring_at(state.slot).can_fire
    counts = (task for record in shown if has_counts for task in weighing(record).tasks)
    return (*dict.fromkeys((*verdicts, *counts)),)
