"""Each mode's statistics, and its history of games to review."""

from raybox.app.blocks import Json, actions, button, facts, link, page, section, table, text
from raybox.app.drawing import Series, plot
from raybox.app.screen import Screen, Session
from raybox.errors import InputError, quoted
from raybox.game import MODES, Record, streak
from raybox.phrases import MONTHS

_PLOTTED = 60
_PAGE = 20


def open_screen(session: Session, rest: str) -> Screen:
    """`rest` is a mode; by default, the one last played."""
    last = session.library.setting("route").partition("/")[0]
    name = rest or (last if last in MODES else "case")
    if name not in MODES:
        raise InputError(f"there is no mode {quoted(name)}")
    return _Statistics(session, name)


def _variant(record: Record) -> str:
    if record.slot.startswith("play/"):
        return "From a code"
    if record.mode.name == "case":
        return "Free case" if record.variant == "free" else f"Case {record.variant}"
    return record.variant.replace("-", "/", 1).replace("x", "×").title()


def _mean(records: list[Record]) -> str:
    return f"{sum(record.score for record in records) / len(records):.1f}" if records else "–"


class _Statistics(Screen):
    def __init__(self, session: Session, name: str) -> None:
        super().__init__(session)
        self.route, self._mode = f"stats/{name}", MODES[name]
        self._only = ""
        self._skipped = 0

    def on_only(self, intent: Json) -> None:
        self._only, self._skipped = "" if self._only == intent["value"] else intent["value"], 0

    def on_turn(self, intent: Json) -> None:
        self._skipped = max(0, self._skipped + int(intent["value"]))

    def view(self) -> Json:
        mode = self._mode
        modes = actions(
            *(link(m.title, f"stats/{m.name}", current=m == mode) for m in MODES.values()),
            style="chips",
        )
        everything = self.library.records(mode)
        if not everything:
            start = link("Play", "open" if mode.name == "play" else mode.name, style="primary")
            nothing = text("Finish a game, and its score and review will be here.")
            return page("Statistics", modes, section("No games yet", nothing, actions(start)))
        records = [r for r in everything if not self._only or _variant(r) == self._only]
        solved = [record for record in records if record.is_solved]
        figures: dict[str, object] = {
            "Finished": f"{len(records):,}",
            "Solved": f"{len(solved):,}",
            "Clean first tries": f"{sum(record.is_clean for record in solved):,}",
        }
        if mode.name == "daily":
            figures["Day streak"] = streak(records, self.session.now).current
        title = f"{mode.title} · {self._only}" if self._only else mode.title
        return page(
            "Statistics",
            modes,
            section(title, facts(figures), self._plot(solved[-_PLOTTED:])),
            section("By board", self._by_variant(everything)),
            self._history(records[::-1]),
        )

    def _plot(self, solved: list[Record]) -> Json | None:
        series: list[Series] = [
            (name, style, [(n, r.score) for n, r in enumerate(solved, 1) if r.is_clean is clean])
            for name, style, clean in (
                ("Clean first try", "dots", True),
                ("Replay or aided", "rings", False),
            )
        ]
        scores = ", ".join(str(record.score) for record in solved[-10:])
        label = f"Scores in {self._mode.unit}s; lower is better. The latest are {scores}."
        return plot(label, "Latest solved games", series) if solved else None

    def _by_variant(self, records: list[Record]) -> Json:
        groups: dict[str, list[Record]] = {}
        for record in records:
            groups.setdefault(_variant(record), []).append(record)
        rows: list[list[str | Json]] = []
        for name in sorted(groups, key=lambda name: (len(name), name)):
            solved = [record for record in groups[name] if record.is_solved]
            clean = [record for record in solved if record.is_clean]
            top = str(min((record.score for record in clean), default="–"))
            only = button(name, "only", value=name, pressed=name == self._only)
            rows.append([only, f"{len(solved):,}", top, _mean(clean), _mean(solved)])
        head = ("Board", "Solved", "Clean best", "Clean mean", "Mean")
        return table("Scores by board. Press one to see it alone.", head, rows)

    def _history(self, records: list[Record]) -> Json:
        rows: list[list[str | Json]] = [
            [
                f"{r.day.day} {MONTHS[r.day.month - 1][:3]} {r.day.year}",
                link(_variant(r), f"review/{r.id}"),
                str(r.score) if r.is_solved else "Gave up",
                ", ".join(r.notes) or "clean",
            ]
            for r in records[self._skipped : self._skipped + _PAGE]
        ]
        has_older = self._skipped + _PAGE < len(records)
        return section(
            "History",
            table("Finished games", ("Date", "Review", "Score", "How"), rows),
            actions(
                button("Newer", "turn", value=-_PAGE, icon="left") if self._skipped else None,
                button("Older", "turn", value=_PAGE, icon="right") if has_older else None,
            ),
        )
