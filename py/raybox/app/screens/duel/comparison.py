"""Two runs side by side. All of this spoils the board."""

from itertools import zip_longest

from raybox.app.analysis.judging import Entrant
from raybox.app.protocol.blocks import Action, Figure, Section
from raybox.app.runtime.screen import World
from raybox.app.screens.duel.state import ray_analysis
from raybox.app.screens.kinds import has_ray_review
from raybox.app.ui import blocks
from raybox.app.ui.blocks import link, section, text
from raybox.app.ui.boards import opened_view
from raybox.app.ui.thumbnails import last_position
from raybox.game import Record
from raybox.messages import Words, capitalised, joined, listed, number, say, say_as
from raybox.puzzles import Unit
from raybox.text.numbers import roughly
from raybox.text.scores import ENDINGS, remarks_on, score_phrase, verdict_phrase

_LONGEST_HEADING = 10


def side_by_side(sides: list[Entrant]) -> Section:
    """The boards as each player left them, and their figures."""
    records = [side.record for side in sides]
    puzzle = records[0].puzzle
    unit = puzzle.rules.unit
    rays: list[Words | Action] = [say("Rays fired"), *(str(len(own.firings())) for own in records)]
    checks: list[Words | Action] = [say("Wrong checks"), *(str(r.wrong_checks) for r in records)]
    rows: list[list[Words | Action]] = [
        [say("Score"), *map(_score, records)],
        [say("Result"), *(verdict_phrase(own) or ENDINGS[own.status] for own in records)],
        *([rays] if unit is Unit.POINTS else []),
        *([] if unit in (Unit.SLIPS, Unit.TRIES) else [checks]),
        [
            say_as("the lens and hints, as a heading", "Help", id="help"),
            *(
                capitalised(listed(remarks_on(own))) if own.flags else say("None")
                for own in records
            ),
        ],
    ]
    if any(side.time for side in sides):
        rows.append([say("Time"), *(side.time or "–" for side in sides)])
    if has_ray_review(puzzle):
        rows.append(
            [
                say("Watch"),
                *(
                    link(say_as("to watch a game again", "Replay"), f"review/{own.name}")
                    for own in records
                ),
            ]
        )
    return section(
        say("Side by side") if len(sides) > 1 else say("Their run"),
        blocks.figures((_picture(side.name, side.record) for side in sides), is_small=True),
        blocks.table(say("The runs", id="the_runs"), [say("Run"), *_headings(sides)], rows),
    )


def _headings(sides: list[Entrant]) -> list[Words]:
    """A long name would squeeze the other column."""
    return [side.name if len(str(side.name)) <= _LONGEST_HEADING else say("Them") for side in sides]


def _score(record: Record) -> Words:
    return score_phrase(record.score, record.puzzle.rules.unit) if record.is_solved else "–"


def _picture(who: Words, record: Record) -> Figure:
    return {"board": opened_view(record.puzzle, *last_position(record)), "caption": who}


def ray_by_ray(sides: list[Entrant], world: World) -> Section | None:
    """Each ray, and the count after it."""
    columns = [_steps(side.record, world) for side in sides]
    rows = [[str(n), *cells] for n, cells in enumerate(zip_longest(*columns, fillvalue=""), 1)]
    if not rows:
        return None
    return section(
        say("Ray by ray", id="ray_by_ray"),
        text(say("Each ray, and the layouts left after it."), "quiet"),
        blocks.table(say("Each ray", id="each_ray"), [say("Ray"), *_headings(sides)], rows),
        style="folded",
    )


def _steps(record: Record, world: World) -> list[Words]:
    work, steps = ray_analysis(record), list[Words]()
    for ray, after in zip_longest(work.rays, work.reviewed(world.findings)[1:]):
        if after is None:
            count: Words = "…"
        elif not after.layouts:
            count = "?"
        else:
            count = (
                number(after.layouts) if after.exact else joined(" ", "≈", roughly(after.layouts))
            )
        steps.append(joined(": ", work.board.box.port_words(ray.port), count))
    return steps
