"""Finished games, a page at a time, each with the way to its review."""

from raybox.app.blocks import actions, button, link, section, table
from raybox.app.protocol.blocks import Action, Section
from raybox.app.scores import ENDINGS, remarks_on, score_phrase, verdict_phrase
from raybox.app.screens.stats.state import Statistics
from raybox.app.times import time_taken
from raybox.game import Record
from raybox.phrases import MONTHS
from raybox.saves import Profile

_PAGE = 20


def card(state: Statistics, records: list[Record], profile: Profile) -> Section:
    """`records` has the latest first."""
    start = state.page * _PAGE
    rows: list[list[str | Action]] = [
        [
            f"{r.day.day} {MONTHS[r.day.month - 1][:3]} {r.day.year}",
            link(state.mode.variant_name(r.slot), f"review/{r.name}"),
            score_phrase(r.score, state.mode.scoring_of(r.slot).unit)
            if r.is_solved
            else ENDINGS[r.status],
            ", ".join(filter(None, [verdict_phrase(r), time_taken(profile, r), *remarks_on(r)]))
            or "–",
        ]
        for r in records[start : start + _PAGE]
    ]
    has_older = start + _PAGE < len(records)
    return section(
        "History",
        table("Finished games", ("Date", "Board", "Score", "How"), rows),
        actions(
            button("Newer", {"do": "step", "by": -1}, icon="left") if state.page else None,
            button("Older", {"do": "step", "by": 1}, icon="right") if has_older else None,
        ),
    )
