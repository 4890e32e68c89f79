"""Scores by board: the best, and how they are spread."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from raybox.app.protocol.blocks import Action, Block, Section
from raybox.app.screens.stats.state import Statistics
from raybox.app.screens.stats.trend import par_at
from raybox.app.ui.blocks import button, progress, section, table, text
from raybox.game import Record, Tally, Unit, Verdict
from raybox.messages import Phrase, Words, joined, number, plural, say
from raybox.text.scores import STAR_NOTE, starred

_MOST_BARS = 6
_TITLES = {
    Unit.PROBES: say("By board, in rays"),
    Unit.POINTS: say("By board, in points"),
    Unit.TRIES: say("By board, in tries"),
    Unit.SLIPS: say("By board, in wrong checks"),
}
_VERDICTS: dict[Verdict | None, Phrase] = {"proven": say("proven"), "guessed": say("guessed")}
_ABOUT = say("Press a board to see it alone.")


def cards(state: Statistics, records: list[Record]) -> Iterator[Section]:
    """One table for each unit of score."""
    mode = state.mode
    tables: dict[Unit, dict[str, list[Record]]] = {}
    for record in records:
        groups = tables.setdefault(mode.scoring_of(record.slot).unit, {})
        groups.setdefault(record.slot.variant, []).append(record)
    for unit, groups in tables.items():
        names = {variant: mode.variant_name(own[0].slot) for variant, own in groups.items()}
        in_order = sorted(groups, key=lambda own: (len(str(names[own])), str(names[own])))
        tallies = {variant: Tally.of(groups[variant]) for variant in in_order}
        rows = [
            _row(state, own, names[own], tally, par_at(groups[own][0].slot))
            for own, tally in tallies.items()
        ]
        head = (say("Board"), say("Solved"), say("Proven"), say("Best"), say("Par"))
        has_star = any((top := tally.best) and top.flags for tally in tallies.values())
        only = state.only
        yield section(
            _TITLES[unit],
            table(say("Scores by board. Press one to see it alone.", id="by_board"), head, rows),
            *(_spread(names[only], tallies[only]) if only in groups else []),
            None if only else text(_ABOUT, "quiet"),
            text(STAR_NOTE, "quiet") if has_star else None,
        )


def _row(
    state: Statistics, variant: str, name: Words, tally: Tally, par: int | None
) -> list[Words | Action]:
    top = tally.best
    return [
        button(name, {"do": "only", "name": variant}, pressed=variant == state.only),
        number(tally.solved),
        number(tally.proven),
        joined(" ", starred(top.score, top), _VERDICTS.get(top.verdict)) if top else "–",
        number(par) if par else "–",
    ]


def _scores(tally: Tally) -> list[int]:
    return sorted(record.score for record in tally.wins)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _spread(name: Words, tally: Tally) -> Iterator[Block]:
    """A bar for each band of scores."""
    if not (scores := _scores(tally)):
        return
    width = ceil((scores[-1] - scores[0] + 1) / _MOST_BARS)
    bands = Counter((score - scores[0]) // width for score in scores)
    yield text(say("{board}: wins by score", board=name), "label")
    for band in range(max(bands) + 1):
        low, wins = scores[0] + band * width, plural("{count} win", "{count} wins", bands[band])
        yield progress(
            joined(": ", _span(low, low + width - 1), wins), bands[band] / max(bands.values())
        )
