"""Scores by board: the best, and how they are spread."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from raybox.app.protocol.blocks import Action, Block, Section
from raybox.app.screens.stats.state import Statistics
from raybox.app.ui.blocks import button, progress, section, table, text
from raybox.game import Record, Tally, Unit
from raybox.text.numbers import plural
from raybox.text.scores import STAR_NOTE, UNITS, starred

_MOST_BARS = 6
_ABOUT = "“Usual” is the middle half of your scores. Press a board to see them all."


def cards(state: Statistics, records: list[Record]) -> Iterator[Section]:
    """One table for each unit of score."""
    mode = state.mode
    tables: dict[Unit, dict[str, list[Record]]] = {}
    for record in records:
        groups = tables.setdefault(mode.scoring_of(record.slot).unit, {})
        groups.setdefault(mode.variant_name(record.slot), []).append(record)
    for unit, groups in tables.items():
        tallies = {
            name: Tally.of(groups[name]) for name in sorted(groups, key=lambda n: (len(n), n))
        }
        rows = [_row(state, name, tally) for name, tally in tallies.items()]
        head = ("Board", "Solved", "Proven", "Best", "Usual")
        has_star = any((top := tally.best) and top.flags for tally in tallies.values())
        yield section(
            f"By board, in {UNITS[unit].many}",
            table("Scores by board. Press one to see it alone.", head, rows),
            *(_spread(state.only, tallies[state.only], unit) if state.only in groups else []),
            None if state.only else text(_ABOUT, "quiet"),
            text(STAR_NOTE, "quiet") if has_star else None,
        )


def _row(state: Statistics, name: str, tally: Tally) -> list[str | Action]:
    scores, top = _scores(tally), tally.best
    quarter = len(scores) // 4
    return [
        button(name, {"do": "only", "name": name}, pressed=name == state.only),
        f"{tally.solved:,}",
        f"{tally.proven:,}",
        f"{starred(top.score, top)} {top.verdict or ''}".strip() if top else "–",
        _span(scores[quarter], scores[-1 - quarter]) if scores else "–",
    ]


def _scores(tally: Tally) -> list[int]:
    return sorted(record.score for record in tally.wins)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _spread(name: str, tally: Tally, unit: Unit) -> Iterator[Block]:
    """A bar for each band of scores."""
    if not (scores := _scores(tally)):
        return
    width = ceil((scores[-1] - scores[0] + 1) / _MOST_BARS)
    bands = Counter((score - scores[0]) // width for score in scores)
    yield text(f"{name}: wins by {UNITS[unit].many}", "label")
    for band in range(max(bands) + 1):
        low, wins = scores[0] + band * width, plural(bands[band], "{} win", "{} wins")
        yield progress(f"{_span(low, low + width - 1)}: {wins}", bands[band] / max(bands.values()))
