"""Whether the player is getting better: scores against par, and the share of wins that are proven.

Only wins at a first try count.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from math import sqrt
from typing import NamedTuple

from raybox.app.protocol.blocks import Plot, Section, SeriesStyle
from raybox.app.ui.blocks import actions, link, section, text
from raybox.app.ui.plots import Series, plot
from raybox.errors import InputError
from raybox.game import Record
from raybox.game.records import Medal
from raybox.messages import Phrase, say
from raybox.text.scores import MEDALS

GROUP = 20
"""This many latest wins are compared with as many before them."""
FEWEST = 8
"""No trend is claimed unless both groups have this many."""
_FEWEST_TO_PLOT = 4
_STYLES: dict[Medal, SeriesStyle] = {"gold": "gold", "silver": "silver", "none": "rings"}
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
    """For the proofs with no hinted ray."""


def _par_of(record: Record) -> int:
    """It is 0 if the game has no par, or if its code is damaged."""
    with suppress(InputError):
        return record.shown_par or 0
    return 0


def card(records: Sequence[Record]) -> Section:
    """The latest wins against par, and how they have changed. `records` has the latest first."""
    title = say("Firing against par", id="against_par")
    # Most puzzles have no ray that was paid for, and so their codes need not be read.
    wins = (own for own in records if own.is_solved and not own.is_replay and own.has_paid_ray)
    with_par = ((own, par) for own in wins if (par := _par_of(own)))
    if not (scored := list(islice(with_par, 2 * GROUP))):
        words = say("Win a daily board, and your score will be here. Par or better can win gold.")
        return section(title, text(words), actions(link(say("Play the daily"), "daily")))
    size = min(GROUP, len(scored) // 2)
    change = verdict(_group(scored[:size]), _group(scored[size : 2 * size]))
    within = sum(own.verdict == "proven" and own.score <= par for own, par in scored)
    share = say(
        "Latest wins proven within par: {within} of {wins}",
        within=within,
        wins=len(scored),
        id="within_par",
    )
    chart = _plot(scored[::-1]) if len(scored) >= _FEWEST_TO_PLOT else None
    return section(title, text(share, "lead"), chart, text(change, "quiet"))


def _group(wins: Sequence[tuple[Record, int]]) -> Group:
    proofs = ((own, par) for own, par in wins if own.verdict == "proven" and not own.advised())
    return Group(
        [own.verdict == "proven" for own, _ in wins if own.verdict],
        [own.score - par for own, par in proofs],
    )


def verdict(latest: Group, before: Group) -> Phrase:
    """A change is named only if it is larger than luck would usually make it."""
    if min(len(latest.proven), len(before.proven)) < FEWEST:
        return say(
            "After {number} wins that have a par, Raybox tells you if you are getting better.",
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


def _plot(wins: Sequence[tuple[Record, int]]) -> Plot:
    points = [(n, own.score - par, own.medal or "none") for n, (own, par) in enumerate(wins, 1)]
    series: list[Series] = [
        (MEDALS[medal], style, [(n, over) for n, over, own in points if own == medal])
        for medal, style in _STYLES.items()
    ]
    latest = ", ".join(str(over) for _, over, _ in points[-10:])
    series.append((say("Par"), "dashed", [(1, 0), (max(len(wins), 2), 0)]))
    label = say("Scores minus par; lower is better. The latest are {latest}.", latest=latest)
    return plot(label, say("Wins, over or under par"), series)
