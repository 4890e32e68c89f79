"""Each mode's statistics, and its history of games to review."""

from typing import NamedTuple

from raybox.app.blocks import actions, button, facts, link, screen_view, section, table, text
from raybox.app.plots import Series, plot
from raybox.app.protocol.blocks import Action, Plot, Section, Table
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.scores import UNITS, remarks_on
from raybox.app.screen import Screen, Update, World
from raybox.errors import InputError, quoted
from raybox.game import Record, streak
from raybox.modes import MODES, Mode, split_route
from raybox.phrases import MONTHS

_PLOTTED = 60
_PAGE = 20


class Statistics(NamedTuple):
    """Which of the records are shown."""

    mode: Mode
    only: str = ""
    """The name of the one variant to show, if any."""
    page: int = 0


def _modes() -> dict[str, Mode]:
    return {name: mode for name, mode in MODES.items() if mode.keeps_records}


def open_screen(rest: str, world: World) -> Screen[Statistics]:
    """`rest` is a mode; by default, the one last played."""
    modes, (last, _) = _modes(), split_route(world.profile.setting("route"))
    name = rest or (last if last in modes else next(iter(modes)))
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
        start = link("Play", mode.name if mode.has_picker else "open", style="primary")
        nothing = text("Finish a game, and its score and review will be here.")
        return screen_view(
            route, "Statistics", modes, section("No games yet", nothing, actions(start))
        )
    records = [r for r in everything if not state.only or mode.variant_name(r.slot) == state.only]
    solved = [record for record in records if record.is_solved]
    figures: dict[str, object] = {
        "Finished": f"{len(records):,}",
        "Solved": f"{len(solved):,}",
        "Clean first tries": f"{sum(record.is_clean for record in solved):,}",
    }
    if mode.has_streak:
        figures["Day streak"] = streak(records, world.now).current
    title = f"{mode.title} · {state.only}" if state.only else mode.title
    return screen_view(
        route,
        "Statistics",
        modes,
        section(title, facts(figures), _plot(mode, solved[-_PLOTTED:])),
        section("By board", _by_variant(state, everything)),
        _history(state, records[::-1]),
    )


def _plot(mode: Mode, solved: list[Record]) -> Plot | None:
    def scores(clean: bool) -> list[tuple[int, float]]:
        return [(n, record.score) for n, record in enumerate(solved, 1) if record.is_clean is clean]

    series: list[Series] = [
        ("Clean first try", "dots", scores(True)),
        ("Replay or aided", "rings", scores(False)),
    ]
    latest = ", ".join(str(record.score) for record in solved[-10:])
    label = f"Scores in {UNITS[mode.scoring.unit].many}; lower is better. The latest are {latest}."
    return plot(label, "Latest solved games", series) if solved else None


def _mean(records: list[Record]) -> str:
    return f"{sum(record.score for record in records) / len(records):.1f}" if records else "–"


def _by_variant(state: Statistics, records: list[Record]) -> Table:
    groups: dict[str, list[Record]] = {}
    for record in records:
        groups.setdefault(state.mode.variant_name(record.slot), []).append(record)
    rows: list[list[str | Action]] = []
    for name in sorted(groups, key=lambda name: (len(name), name)):
        solved = [record for record in groups[name] if record.is_solved]
        clean = [record for record in solved if record.is_clean]
        top = str(min((record.score for record in clean), default="–"))
        only = button(name, {"do": "only", "name": name}, pressed=name == state.only)
        rows.append([only, f"{len(solved):,}", top, _mean(clean), _mean(solved)])
    head = ("Board", "Solved", "Clean best", "Clean mean", "Mean")
    return table("Scores by board. Press one to see it alone.", head, rows)


def _history(state: Statistics, records: list[Record]) -> Section:
    start = state.page * _PAGE
    rows: list[list[str | Action]] = [
        [
            f"{r.day.day} {MONTHS[r.day.month - 1][:3]} {r.day.year}",
            link(state.mode.variant_name(r.slot), f"review/{r.name}"),
            str(r.score) if r.is_solved else "Gave up",
            ", ".join(remarks_on(r)) or "clean",
        ]
        for r in records[start : start + _PAGE]
    ]
    has_older = start + _PAGE < len(records)
    return section(
        "History",
        table("Finished games", ("Date", "Review", "Score", "How"), rows),
        actions(
            button("Newer", {"do": "step", "by": -1}, icon="left") if state.page else None,
            button("Older", {"do": "step", "by": 1}, icon="right") if has_older else None,
        ),
    )
