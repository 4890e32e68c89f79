"""The pickers: each mode's boards, with how the player has done on them."""

import re
from datetime import date, timedelta

from raybox.app import blocks
from raybox.app.blocks import Json, actions, facts, link, page, section, table, text, tiles
from raybox.app.screen import Screen, Session
from raybox.app.screens.game import GameScreen
from raybox.app.sizes import size_fields, size_from
from raybox.app.slots import free_slot, solved_cases
from raybox.boards import CASE_NUMBERS, LEVELS, TIERS, Size, date_named
from raybox.errors import InputError, quoted
from raybox.game import MODES, Record, best, streak
from raybox.game.modes import BIG_SIZES, CLASSIC_SIZES, DAILY
from raybox.phrases import MONTHS, date_phrase, plural

_TABLE_ROWS = 5


def open_screen(session: Session, rest: str) -> Screen:
    """`rest` is a mode, and for Daily perhaps a date."""
    mode, _, dated = rest.partition("/")
    if mode not in MODES or mode == "play":
        raise InputError(f"there is no mode {quoted(mode)}")
    if re.fullmatch(r"\d{4}-\d\d", dated):
        dated += "-01"
    return _Chooser(session, mode, date_named(dated) if dated else None)


class _Chooser(Screen):
    def __init__(self, session: Session, mode: str, day: date | None) -> None:
        super().__init__(session)
        self.tab, self._mode, self._day = mode, MODES[mode], day
        self.route = f"choose/{mode}" + (f"/{day}" if day else "")
        self._records: dict[str, list[Record]] = {}

    def on_custom(self, intent: Json) -> None:
        self.session.go(GameScreen(self.session, free_slot(str(size_from(intent)))))

    def view(self) -> Json:
        self._records = {}
        for record in self.library.records(self._mode):
            self._records.setdefault(record.slot, []).append(record)
        sections = {
            "case": self._cases,
            "classic": self._classic,
            "daily": self._daily,
            "free": self._free,
            "puzzle": self._puzzles,
        }[self.tab]()
        stats = actions(link("Statistics and history", f"stats/{self.tab}", icon="chart"))
        return page(self._mode.title, *sections, stats)

    def _tile(self, label: str, slot: str, about: str = "") -> Json:
        top, games = best(self._records.get(slot, [])), self.library.games(slot)
        state, status = "", ""
        if top:
            aided = "" if top.is_clean else "*"
            state, status = "solved", f"Best: {plural(top.score, self._mode.unit)}{aided}"
        if games and games[0].is_begun and not games[0].is_over:
            state, status = state or "begun", status or "In play"
        return link(label, slot, note=about, status=status, state=state)

    def _footnote(self) -> Json | None:
        tops = (best(records) for records in self._records.values())
        starred = any(top and not top.is_clean for top in tops)
        return text("* A replay, or played with an aid.", "quiet") if starred else None

    def _cases(self) -> list[Json | None]:
        solved, total = len(solved_cases(self.library)), len(CASE_NUMBERS)
        return [
            section(
                "Twelve cases, from gentle to devious",
                blocks.progress(f"Cases solved: {solved} of {total}", solved / total),
                tiles((self._tile(f"Case {n}", f"case/{n}") for n in CASE_NUMBERS), "small"),
                tiles([self._tile("Free case", "case/free", "Any layout of 3 atoms in 6×6")]),
                self._footnote(),
            )
        ]

    def _classic(self) -> list[Json | None]:
        rows = []
        for size in CLASSIC_SIZES:
            records = self._records.get(f"classic/{size}", [])
            columns = [sorted(r.score for r in records if r.is_clean is c) for c in (True, False)]
            scores = [", ".join(map(str, own[:_TABLE_ROWS])) or "–" for own in columns]
            rows.append([size.phrase, *scores])
        presets = tiles(self._size_tile(size, "classic") for size in CLASSIC_SIZES)
        head = ("Size", "Clean first tries", "With aids")
        return [
            section("One check, so be sure", presets, self._footnote()),
            section("Best scores", table("Best scores for each size", head, rows)),
        ]

    def _size_tile(self, size: Size, mode: str) -> Json:
        return self._tile(
            f"{size.box.width}×{size.box.height}", f"{mode}/{size}", size.atoms_phrase
        )

    def _tiers(self, slot: str) -> Json:
        return tiles(
            self._tile(tier.title(), slot.format(tier), size.atoms_phrase)
            for tier, size in TIERS.items()
        )

    def _daily(self) -> list[Json | None]:
        now = self.session.now
        day = min(self._day or now.day, now.day)
        days = streak(self.library.records(DAILY), now)
        title = "Today’s boards" if day == now.day else date_phrase(day)
        return [
            section(title, self._tiers(f"daily/{{}}/{day}"), self._footnote()),
            self._calendar(day, now.day),
            section(
                "Streak",
                facts({"Days in a row": days.current, "Longest": days.longest}),
                text("Solve any tier that you started on its own day to keep it going.", "quiet"),
            ),
        ]

    def _calendar(self, chosen: date, today: date) -> Json:
        first = chosen.replace(day=1)
        days = [first + timedelta(n) for n in range(31)]
        items = []
        for day in (day for day in days if day.month == first.month):
            solved = sum(bool(best(self._records.get(f"daily/{t}/{day}", []))) for t in TIERS)
            items.append(
                {
                    "label": str(day.day),
                    "speech": f"{date_phrase(day)}, {solved} of {len(TIERS)} solved",
                    "route": f"choose/daily/{day}" if day <= today else "",
                    "solved": solved,
                    "current": day == chosen,
                }
            )
        after = (
            days[-1].replace(day=1) if days[-1].month != first.month else days[-1] + timedelta(1)
        )
        before = first - timedelta(1) if first > date.min else None
        return section(
            f"{MONTHS[first.month - 1]} {first.year}",
            {"type": "calendar", "firstWeekday": first.weekday(), "items": items},
            actions(
                link("Earlier", f"choose/daily/{before}", icon="left") if before else None,
                link("Later", f"choose/daily/{after}", icon="right") if after <= today else None,
            ),
        )

    def _free(self) -> list[Json | None]:
        ready = {f"free/{name}" for name in (*TIERS, *BIG_SIZES)}
        own = [g.board.size for g in self.library.current_games("free/") if g.slot not in ready]
        return [
            section("Tiers, on 8×8", self._tiers("free/{}"), self._footnote()),
            section("Big boxes", tiles(self._size_tile(size, "free") for size in BIG_SIZES)),
            section(
                "Your own size",
                tiles(self._size_tile(size, "free") for size in own[:6]) if own else None,
                blocks.form("custom", "Deal", *size_fields(Size.of(9, 9, 5))),
            ),
        ]

    def _puzzles(self) -> list[Json | None]:
        levels = tiles(
            self._tile(name.title(), f"puzzle/{name}", level.size.phrase)
            for name, level in LEVELS.items()
        )
        about = "The rays are already fired. Each one is needed, and together they fit one layout."
        sheets = (link(f"{name.title()} sheet", f"sheet/{name}") for name in LEVELS)
        return [
            section("Pure logic", text(about), levels, self._footnote()),
            section(
                "On paper", text("Six puzzles, with answers on a second page."), actions(*sheets)
            ),
        ]
