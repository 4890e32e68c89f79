"""Scores by board: the best, and how they are spread."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from raybox.app.blocks import button, progress, section, table, text
from raybox.app.protocol.blocks import Action, Block, Section
from raybox.app.scores import STAR_NOTE, UNITS, starred
from raybox.app.screens.stats.state import Statistics
from raybox.game import Record, Unit, best
from raybox.phrases import plural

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
        tops = {name: best(groups[name]) for name in sorted(groups, key=lambda n: (len(n), n))}
        rows = [_row(state, name, groups[name], top) for name, top in tops.items()]
        head = ("Board", "Solved", "Proven", "Best", "Usual")
        has_star = any(top and top.flags for top in tops.values())
        yield section(
            f"By board, in {UNITS[unit].many}",
            table("Scores by board. Press one to see it alone.", head, rows),
            *(_spread(state.only, groups[state.only], unit) if state.only in groups else []),
            None if state.only else text(_ABOUT, "quiet"),
            text(STAR_NOTE, "quiet") if has_star else None,
        )


def _row(
    state: Statistics, name: str, records: list[Record], top: Record | None
) -> list[str | Action]:
    only = button(name, {"do": "only", "name": name}, pressed=name == state.only)
    if top is None:
        return [only, "0", "0", "–", "–"]
    scores = _scores(records)
    quarter = len(scores) // 4
    proven = sum(record.verdict == "proven" for record in records)
    lowest = f"{starred(top.score, top)} {top.verdict or ''}".strip()
    return [
        only,
        f"{len(scores):,}",
        f"{proven:,}",
        lowest,
        _span(scores[quarter], scores[-1 - quarter]),
    ]


def _scores(records: list[Record]) -> list[int]:
    return sorted(record.score for record in records if record.is_solved)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _spread(name: str, records: list[Record], unit: Unit) -> Iterator[Block]:
    """A bar for each band of scores."""
    if not (scores := _scores(records)):
        return
    width = ceil((scores[-1] - scores[0] + 1) / _MOST_BARS)
    bands = Counter((score - scores[0]) // width for score in scores)
    yield text(f"{name}: wins by {UNITS[unit].many}", "label")
    for band in range(max(bands) + 1):
        low, wins = scores[0] + band * width, plural(bands[band], "{} win", "{} wins")
        yield progress(f"{_span(low, low + width - 1)}: {wins}", bands[band] / max(bands.values()))
