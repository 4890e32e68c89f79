"""What the duel pages hold, and the work that this calls for."""

from collections.abc import Sequence
from typing import NamedTuple

from raybox.app.analysis.ray_analysis import RayAnalysis
from raybox.app.runtime.chores import odds_task
from raybox.app.runtime.screen import Tasks, World
from raybox.app.runtime.tasks import Report, Task, reporting_task, shares_to
from raybox.app.screens.kinds import has_ray_review
from raybox.duels.runs import Run, replayed
from raybox.duels.tables import Contest, Listing, Table, listing_tables, table_of
from raybox.game import Record
from raybox.messages import Words
from raybox.puzzles import Puzzle
from raybox.saves import Profile
from raybox.work import Work


class Duel(NamedTuple):
    """One board's table, or with no contest the list of them all."""

    contest: Contest | None = None
    linked: Run | None = None
    """The run in the link that was opened."""
    report: Words = ""
    """What became of the links that were last pasted, or of a table."""
    pastes: int = 0
    tables: Sequence[Listing] | None = None
    """The list as it was last found. It stays on screen while it is found again."""
    page: int = 0


def listing(state: Duel, world: World) -> Task[float | list[Listing]] | None:
    """The list of tables; until it is found, the share of them that has been read."""
    return None if state.contest else reporting_task(_listing, world.profile)


def _listing(
    report: Report[float | list[Listing]], profile: Profile
) -> Work[float | list[Listing]]:
    return (yield from listing_tables(profile, shares_to(report)))


def compared_run(state: Duel, table: Table) -> Run | None:
    """The run to set beside the owner's: the one that counts for the link's player, or else the
    latest."""
    runs = table.others
    if linked := state.linked:
        same = [run for run in runs if run.play == linked.play]
        runs = same or [run for run in runs if run.name == linked.name] or runs
    return runs[-1] if runs else None


def ray_analysis(record: Record) -> RayAnalysis:
    """The work that counts the layouts after each ray. A review takes it over."""
    return RayAnalysis(record.board, record.rays(), record.puzzle.rules.costs)


def counts_rays(puzzle: Puzzle) -> bool:
    """Whether the layouts are counted after each ray of a run."""
    return puzzle.rules.has_par and has_ray_review(puzzle)


def tasks(state: Duel, world: World) -> Tasks:
    """Verdicts come before counts, and the two games that stand side by side before the rest."""
    if state.contest is None:
        return [listing(state, world)]
    table = table_of(world.profile, state.contest)
    other = compared_run(state, table)
    shown = [own for own in (table.own, other and replayed(other, table.puzzle)) if own]
    verdicts = map(odds_task, (*shown, *(replayed(run, table.puzzle) for run in table.others)))
    has_counts = table.is_open and table.others and counts_rays(table.puzzle)
    counts = (task for record in shown if has_counts for task in ray_analysis(record).tasks)
    return (*dict.fromkeys((*verdicts, *counts)),)
