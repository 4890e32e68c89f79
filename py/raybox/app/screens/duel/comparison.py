"""Two runs side by side. All of this spoils the board."""

from itertools import zip_longest

from raybox.app.protocol.blocks import Action, Figure, Section
from raybox.app.runtime.screen import World
from raybox.app.screens.duel.judging import Entrant
from raybox.app.screens.duel.state import weighing
from raybox.app.ui import blocks
from raybox.app.ui.blocks import link, section, text
from raybox.app.ui.boards import board_view, paths_through
from raybox.duels.runs import scoring_at
from raybox.game import Record
from raybox.text.numbers import listed, roughly
from raybox.text.scores import ENDINGS, remarks_on, score_phrase, verdict_phrase

_LONGEST_HEADING = 10


def side_by_side(sides: list[Entrant]) -> Section:
    """The boards as each player left them, and their figures."""
    records = [side.record for side in sides]
    rows: list[list[str | Action]] = [
        ["Score", *map(_score, records)],
        ["Verdict", *(verdict_phrase(own) or ENDINGS[own.status] for own in records)],
        ["Rays", *(str(len(own.fired())) for own in records)],
        ["Wrong checks", *(str(own.wrong_checks) for own in records)],
        [
            "Aids",
            *(listed(remarks_on(own)).capitalize() if own.flags else "None" for own in records),
        ],
    ]
    if any(side.time for side in sides):
        rows.append(["Time", *(side.time or "–" for side in sides)])
    rows.append(["Watch", *(link("Replay", f"review/{own.name}") for own in records)])
    return section(
        "Side by side" if len(sides) > 1 else "Their run",
        blocks.figures((_picture(side.name, side.record) for side in sides), is_small=True),
        blocks.table("The runs", ["Run", *_headings(sides)], rows),
    )


def _headings(sides: list[Entrant]) -> list[str]:
    """A long name would squeeze the other column."""
    return [side.name if len(side.name) <= _LONGEST_HEADING else "Them" for side in sides]


def _score(record: Record) -> str:
    return score_phrase(record.score, scoring_at(record.slot).unit) if record.is_solved else "–"


def _picture(who: str, record: Record) -> Figure:
    board, rays, _ = weighing(record)
    paths = paths_through(board.box, board.layout, rays)
    return {"board": board_view(board.box, rays, atoms=board.layout, paths=paths), "caption": who}


def ray_by_ray(sides: list[Entrant], world: World) -> Section | None:
    """Each ray, and the count after it."""
    columns = [_steps(side.record, world) for side in sides]
    rows = [[str(n), *cells] for n, cells in enumerate(zip_longest(*columns, fillvalue=""), 1)]
    if not rows:
        return None
    return section(
        "Ray by ray",
        text("Each ray, and the layouts left after it.", "quiet"),
        blocks.table("Each ray", ["Ray", *_headings(sides)], rows),
    )


def _steps(record: Record, world: World) -> list[str]:
    work, steps = weighing(record), []
    for ray, after in zip_longest(work.rays, work.reviewed(world.findings)[1:]):
        if after is None:
            count = "…"
        elif not after.layouts:
            count = "?"
        else:
            count = f"{after.layouts:,}" if after.exact else f"≈ {roughly(after.layouts)}"
        steps.append(f"{work.board.box.port_name(ray.port)}: {count}")
    return steps
