"""Whether the player is getting better: scores against par, and the share of wins that are proven.

Only wins at a first try count, on boards where rays are fired. Par is not stored, so it is worked
out for the latest of them while the screen is open.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import sqrt
from typing import NamedTuple

from raybox.app.protocol.blocks import Block, Plot, Section
from raybox.app.runtime.screen import World
from raybox.app.runtime.tasks import Task, task
from raybox.app.screens.stats.state import Statistics
from raybox.app.ui.blocks import progress, section, table, text
from raybox.app.ui.plots import Series, plot
from raybox.coach import finding_par
from raybox.coach.advice import ALWAYS_EXACT
from raybox.errors import InputError
from raybox.game import Record
from raybox.messages import Phrase, Words, decimal, joined, say
from raybox.rules import Costs
from raybox.work import OverBudgetError, Work, within

GROUP = 20
"""This many latest wins are compared with as many before them."""
FEWEST = 8
"""No trend is claimed unless both groups have this many."""
_STEPS_PER_GAME = 2_000_000
_AVERAGED = 5
_CHANGES = {
    (0, 0): say("There is no clear change in your latest wins.", id="no_clear_change"),
    (0, 1): say("Lately, more of your wins are proven."),
    (0, -1): say("Lately, fewer of your wins are proven."),
    (1, 0): say("Lately, your proofs cost more against par."),
    (1, 1): say("Lately, your proofs cost more against par, but more of your wins are proven."),
    (1, -1): say("Lately, your proofs cost more against par, and fewer of your wins are proven."),
    (-1, 0): say("Lately, your proofs cost less against par.", id="getting_better"),
    (-1, 1): say("Lately, your proofs cost less against par, and more of your wins are proven."),
    (-1, -1): say("Lately, your proofs cost less against par, but fewer of your wins are proven."),
}
"""By the change in cost, and in the share of proofs."""


class Group(NamedTuple):
    """Some wins in a row."""

    proven: Sequence[bool]
    over_par: Sequence[int]
    """For the proofs that are weighed."""


def _wins(state: Statistics, world: World) -> Iterator[Record]:
    tries = state.first_tries(world.profile)
    return (own for own in tries if own.is_solved and state.mode.scoring_of(own.slot).has_par)


def weighings(state: Statistics, world: World) -> dict[Record, Task[int | None]]:
    """Latest first. Par is the score of a proof, so only proofs with no hinted ray count."""
    return {
        record: task(_finding_over_par, record, state.mode.scoring_of(record.slot).costs)
        for record in islice(_wins(state, world), 2 * GROUP)
        if record.verdict == "proven" and not record.advised()
    }


def _finding_over_par(record: Record, costs: Costs) -> Work[int | None]:
    """None for a board that is too large to have an exact par, or whose code is damaged."""
    try:
        if record.board.size.layouts > ALWAYS_EXACT:
            return None
        par = yield from within(_STEPS_PER_GAME, finding_par(record.board, costs))
    except (InputError, OverBudgetError):
        return None
    return record.score - par.score


def card(state: Statistics, world: World) -> Section | None:
    """One sentence, one plot, and the figures behind them."""
    wins = list(_wins(state, world))
    if not wins:
        return None
    tasks, findings = weighings(state, world), world.findings
    weighed = sum(map(findings.is_done, tasks.values()))
    found = ((record, findings.of(own)) for record, own in tasks.items())
    over = {record.ending: points for record, points in found if points is not None}

    def group(records: list[Record]) -> Group:
        return Group(
            [own.verdict == "proven" for own in records if own.verdict],
            [over[own.ending] for own in records[: 2 * GROUP] if own.ending in over],
        )

    size = min(GROUP, len(wins) // 2) if len(wins) >= 2 * FEWEST else len(wins)
    latest, before = group(wins[:size]), group(wins[size : 2 * size])
    earlier = wins[2 * size :] if size == GROUP else []
    rows = [
        _row(say("Latest {size}", size=size), latest),
        *([_row(say("{size} before", size=size), before)] if len(wins) > size else []),
        *([_row(say("{size} earlier", size=len(earlier)), group(earlier))] if earlier else []),
    ]
    total = len(tasks)
    words = say("Working out par: {weighed} of {total} games weighed", weighed=weighed, total=total)
    is_waiting = weighed < len(tasks) or any(own.odds is None for own in wins[: 2 * size])
    lead: Block = (
        progress(words, weighed / max(len(tasks), 1))
        if is_waiting
        else text(verdict(latest, before), "lead")
    )
    return section(
        say("Are you getting better?"),
        lead,
        _plot(list(over.values())[::-1]),
        table(say("Wins over time"), (say("Wins"), say("Against par"), say("Proven")), rows),
        text(say("Against par: how much more a proof cost you than the best rays would."), "quiet"),
    )


def verdict(latest: Group, before: Group) -> Phrase:
    """A change is named only if it is larger than luck would usually make it."""
    if min(len(latest.proven), len(before.proven)) < FEWEST:
        return say(
            "It is too early to tell: that takes at least {number} wins.",
            number=2 * FEWEST,
            id="too_early",
        )
    return _CHANGES[
        _change(latest.over_par, before.over_par), _change(latest.proven, before.proven)
    ]


def _change(latest: Sequence[int], before: Sequence[int]) -> int:
    """1 for a rise in the mean of over two standard errors, -1 for such a fall, and else 0."""
    if min(len(latest), len(before)) < FEWEST:
        return 0
    error = sqrt(_variance(latest) / len(latest) + _variance(before) / len(before))
    rise = _mean(latest) - _mean(before)
    return (rise > 2 * error) - (rise < -2 * error)


def _mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)


def _variance(values: Sequence[int]) -> float:
    mean = _mean(values)
    return sum((value - mean) ** 2 for value in values) / (len(values) - 1)


def _row(name: Words, group: Group) -> list[Words]:
    over = _mean(group.over_par) if group.over_par else 0
    return [
        name,
        joined("", "−" if over < 0 else "+", decimal(abs(over), ".1f")) if group.over_par else "–",
        f"{_mean(group.proven):.0%}" if group.proven else "–",
    ]


def _plot(over_par: list[int]) -> Plot | None:
    if len(over_par) < 2:
        return None
    ends = range(_AVERAGED, len(over_par) + 1)
    series: list[Series] = [
        (
            say("Mean of {averaged}", averaged=_AVERAGED),
            "line",
            [(n, _mean(over_par[n - _AVERAGED : n])) for n in ends],
        ),
        (say("Score minus par"), "rings", list(enumerate(over_par, 1))),
    ]
    latest = ", ".join(map(str, over_par[-10:]))
    label = say("Scores minus par; lower is better. The latest are {latest}.", latest=latest)
    return plot(label, say("Latest proofs; lower is better"), series)
