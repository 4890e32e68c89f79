"""Each mode's statistics, and its history of games to review."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from raybox.app.blocks import actions, button, facts, link, screen_view, section, table, text
from raybox.app.plots import Series, plot
from raybox.app.protocol.blocks import Action, Facts, Plot, Section, SeriesStyle, Text
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.scores import STAR_NOTE, UNITS, remarks_on, score_phrase, starred, verdict_phrase
from raybox.app.screen import Screen, Update, World
from raybox.errors import InputError, quoted
from raybox.game import Record, Unit, Verdict, best, streak
from raybox.game.records import CANNOT_TELL
from raybox.modes import MODES, Mode, split_route
from raybox.phrases import MONTHS, plural

_PLOTTED = 60
_PAGE = 20
_SERIES: dict[Verdict | None, tuple[str, SeriesStyle]] = {
    "proven": ("Proven", "dots"),
    "guessed": ("Guessed", "rings"),
}


class Statistics(NamedTuple):
    """Which of the records are shown."""

    mode: Mode
    only: str = ""
    """The name of the one variant to show, if any."""
    page: int = 0


def _modes() -> dict[str, Mode]:
    return {name: mode for name, mode in MODES.items() if mode.keeps_records}


def open_screen(rest: str, world: World) -> Screen[Statistics]:
    """`rest` is a mode; by default, the one last played, unless only others have results."""
    modes, (last, _) = _modes(), split_route(world.profile.setting("route"))
    names = [last, *modes] if last in modes else [*modes]
    name = rest or next(filter(world.profile.records, names), names[0])
    if name not in modes:
        raise InputError(f"there is no mode {quoted(name)}")
    return Screen(Statistics(modes[name]), view, update)


def update(state: Statistics, intent: Intent, _: World) -> Update[Statistics] | None:
    """Narrow the records down, or turn the history's page."""
    match intent["do"]:
        case "only":
            only = "" if state.only == intent["name"] else intent["name"]
            return Update(Statistics(state.mode, only))
        case "step":
            return Update(state._replace(page=max(0, state.page + intent["by"])))
    return None


def view(state: Statistics, world: World) -> ScreenView:
    """Totals, a plot, scores by board, and the history."""
    mode, route = state.mode, f"stats/{state.mode.name}"
    chips = (link(m.title, f"stats/{m.name}", current=m is mode) for m in _modes().values())
    modes = actions(*chips, style="chips")
    everything = world.profile.records(mode.name)
    if not everything:
        start = link("Play", f"choose/{mode.name}" if mode.has_picker else "open", style="primary")
        nothing = text(
            "Finish a game, and its score and review will be here."
            if mode.records_failures
            else "Win a game, and its score and review will be here. Lost games are not kept."
        )
        totals = _totals(mode, [], [], world) if mode.has_streak else None
        card = section("No games yet", totals, nothing, actions(start))
        return screen_view(route, "Statistics", modes, card)
    records = [r for r in everything if not state.only or mode.variant_name(r.slot) == state.only]
    by_unit: dict[Unit, list[Record]] = {}
    for record in records:
        if record.is_solved:
            by_unit.setdefault(mode.scoring_of(record.slot).unit, []).append(record)
    plots = (_plot(unit, solved) for unit, solved in by_unit.items())
    title = f"{mode.title} · {state.only}" if state.only else mode.title
    return screen_view(
        route,
        "Statistics",
        modes,
        section(title, _totals(mode, records, everything, world), _unjudged(records), *plots),
        *_by_variant(state, everything),
        _history(state, records[::-1]),
    )


def _totals(mode: Mode, records: list[Record], everything: list[Record], world: World) -> Facts:
    """The streak is always the whole mode's."""
    verdicts = Counter(record.verdict for record in records if record.is_solved)
    counts = {"Finished": len(records), "Solved": verdicts.total()}
    counts |= {name: verdicts[verdict] for verdict, (name, _) in _SERIES.items()}
    totals = facts({label: f"{count:,}" for label, count in counts.items()})
    if mode.has_streak:
        days = streak(everything, world.now).current
        totals["items"].append({"label": "Day streak", "value": str(days), "streak": days})
    return totals


def _unjudged(records: list[Record]) -> Text | None:
    """Why Proven and Guessed may not add up to Solved."""
    waiting = sum(record.odds is None for record in records)
    beyond = sum(record.odds == CANNOT_TELL for record in records)
    if waiting:
        words = plural(waiting, "{} win is still being judged.", "{} wins are still being judged.")
    else:
        words = plural(beyond, "The count cannot judge {} win.", "The count cannot judge {} wins.")
    return text(words, "quiet") if waiting or beyond else None


def _plot(unit: Unit, solved: list[Record]) -> Plot | None:
    judged = [record for record in solved if record.verdict][-_PLOTTED:]
    series: list[Series] = [
        (name, style, [(n, r.score) for n, r in enumerate(judged, 1) if r.verdict == verdict])
        for verdict, (name, style) in _SERIES.items()
    ]
    latest, many = ", ".join(str(record.score) for record in judged[-10:]), UNITS[unit].many
    label = f"Scores in {many}; lower is better. The latest are {latest}."
    return plot(label, f"Latest wins, in {many}", series) if judged else None


def _by_variant(state: Statistics, records: list[Record]) -> Iterator[Section]:
    """One table for each unit of score."""
    mode = state.mode
    tables: dict[Unit, dict[str, list[Record]]] = {}
    for record in records:
        groups = tables.setdefault(mode.scoring_of(record.slot).unit, {})
        groups.setdefault(mode.variant_name(record.slot), []).append(record)
    for unit, groups in tables.items():
        tops = {name: best(groups[name]) for name in sorted(groups, key=lambda n: (len(n), n))}
        rows = [_row(state, name, groups[name], top) for name, top in tops.items()]
        head = ("Board", "Solved", "Proven", "Best", "Mean")
        has_star = any(top and top.flags for top in tops.values())
        yield section(
            f"By board, in {UNITS[unit].many}",
            table("Scores by board. Press one to see it alone.", head, rows),
            text(STAR_NOTE, "quiet") if has_star else None,
        )


def _row(
    state: Statistics, name: str, records: list[Record], top: Record | None
) -> list[str | Action]:
    only = button(name, {"do": "only", "name": name}, pressed=name == state.only)
    if top is None:
        return [only, "0", "0", "–", "–"]
    scores = [record.score for record in records if record.is_solved]
    proven = sum(record.verdict == "proven" for record in records)
    lowest = f"{starred(top.score, top)} {top.verdict or ''}".strip()
    return [only, f"{len(scores):,}", f"{proven:,}", lowest, f"{sum(scores) / len(scores):.1f}"]


def _history(state: Statistics, records: list[Record]) -> Section:
    start = state.page * _PAGE
    rows: list[list[str | Action]] = [
        [
            f"{r.day.day} {MONTHS[r.day.month - 1][:3]} {r.day.year}",
            link(state.mode.variant_name(r.slot), f"review/{r.name}"),
            score_phrase(r.score, state.mode.scoring_of(r.slot).unit) if r.is_solved else "Gave up",
            ", ".join(filter(None, [verdict_phrase(r), *remarks_on(r)])) or "–",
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
