"""The pickers: each mode's boards, with how the player has done on them."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple, assert_never

from raybox.app import blocks
from raybox.app.blocks import actions, facts, form, link, screen_view, section, table, text
from raybox.app.forms import size_fields, size_from
from raybox.app.protocol.blocks import Block, CalendarDay, Section
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import ScreenView
from raybox.app.scores import STAR_NOTE, starred
from raybox.app.screen import OpenScreen, Screen, Update, World
from raybox.app.screens import ways
from raybox.app.screens.game import open_new
from raybox.app.tiles import slot_tile, tiles
from raybox.boards import date_named
from raybox.errors import InputError, quoted
from raybox.game import Record, Slot, Tally, Verdict, streak
from raybox.modes import Mode, mode_named, pickers
from raybox.phrases import MONTHS, date_phrase

_BEST_SCORES_SHOWN = 5
_COLUMNS: dict[Verdict | None, str] = {"proven": "Proven", "guessed": "Guessed", None: "Not judged"}


class Picker(NamedTuple):
    """A mode, and the date that its route asks for."""

    mode: Mode
    day: date | None


def open_screen(rest: str, _: World) -> OpenScreen:
    """`rest` is a mode, and perhaps a date or a month. With none, the modes are listed."""
    if not rest:
        return Screen(None, ways.view)
    name, _slash, dated = rest.partition("/")
    mode = mode_named(name)
    if not mode.has_picker:
        raise InputError(f"there is no mode {quoted(name)}")
    if re.fullmatch(r"\d{4}-\d\d", dated):
        dated += "-01"
    return Screen(Picker(mode, date_named(dated) if dated else None), view, update)


def update(state: Picker, intent: Intent, world: World) -> Update[Picker] | None:
    """The one form deals a size of the player's own."""
    if intent["do"] == "submit" and intent["form"] == "size":
        slot = state.mode.slot(str(size_from(intent)))
        return Update(state, go=open_new(state.mode, slot, str(slot), world))
    return None


def view(state: Picker, world: World) -> ScreenView:
    """The mode's shelves, and the way to its statistics."""
    mode, shelves = state.mode, _Shelves(state.mode, world)
    cards = [shelves.card(shelf) for shelf in mode.picker(world.profile, world.now, state.day)]
    about = text(mode.about, "lead") if mode.about else None
    stats = actions(link("Statistics and history", f"stats/{mode.name}", icon="chart"))
    route = f"choose/{mode.name}/{state.day}" if state.day else f"choose/{mode.name}"
    return screen_view(route, mode.title, about, *cards, stats, mode=mode.name)


class _Shelves:
    """Draws the parts of one mode's picker, with the player's results on them."""

    def __init__(self, mode: Mode, world: World) -> None:
        self._mode, self._world = mode, world
        self._records = world.profile.records(mode.name)
        self._by_slot: dict[Slot, list[Record]] = {}
        for record in self._records:
            self._by_slot.setdefault(record.slot, []).append(record)

    def card(self, shelf: pickers.Shelf) -> Section:
        heading = shelf.heading
        if isinstance(heading, pickers.Month):
            heading = f"{MONTHS[heading.day.month - 1]} {heading.day.year}"
        elif isinstance(heading, date):
            heading = date_phrase(heading)
        shown = (block for part in shelf.parts for block in self._blocks(part))
        has_star = any(record.flags for part in shelf.parts for record in self._scored(part))
        star = text(STAR_NOTE, "quiet") if has_star else None
        has_tiles = any(isinstance(part, pickers.Tiles) for part in shelf.parts)
        return section(heading, *shown, star, style="open" if has_tiles else "plain")

    def _tally(self, slot: Slot) -> Tally:
        return Tally.of(self._by_slot.get(slot, []))

    def _leaders(self, slot: Slot, verdict: Verdict | None) -> list[Record]:
        return [own for own in self._tally(slot).ranked if own.verdict == verdict][
            :_BEST_SCORES_SHOWN
        ]

    def _scored(self, part: pickers.Part) -> list[Record]:
        """The records whose scores a part shows."""
        match part:
            case pickers.Tiles(items):
                return [top for tile in items if (top := self._tally(tile.slot).best)]
            case pickers.BestScores(slots):
                return [r for slot in slots for own in _COLUMNS for r in self._leaders(slot, own)]
        return []

    def _blocks(self, part: pickers.Part) -> Iterator[Block]:
        match part:
            case pickers.Tiles(items, is_small):
                profile = self._world.profile
                shown = [slot_tile(own, self._by_slot.get(own.slot, []), profile) for own in items]
                if shown:
                    yield tiles(shown, "small" if is_small else "plain")
            case pickers.Progress(label, done, total):
                yield blocks.progress(f"{label}: {done} of {total}", done / total)
            case pickers.Month(day):
                yield from self._calendar(day)
            case pickers.StreakFigures():
                days = streak(self._records, self._world.now)
                yield facts({"Days in a row": days.current, "Longest": days.longest})
            case pickers.BestScores(slots):
                yield self._best_scores(slots)
            case pickers.SizeForm(size):
                yield form("size", "Deal", *size_fields(size))
            case pickers.Links(routes):
                yield actions(*(link(label, route) for label, route in routes.items()))
            case pickers.Caption(words, is_quiet):
                yield text(words, "quiet" if is_quiet else "plain")
            case _:
                assert_never(part)

    def _best_scores(self, slots: Sequence[Slot]) -> Block:
        verdicts = [own for own in _COLUMNS if own or any(self._leaders(s, own) for s in slots)]
        rows = []
        for slot in slots:
            columns = (self._leaders(slot, verdict) for verdict in verdicts)
            scores = [", ".join(starred(r.score, r) for r in own) or "–" for own in columns]
            rows.append([self._mode.size(slot).phrase, *scores])
        return table("Best scores for each size", ("Size", *(_COLUMNS[v] for v in verdicts)), rows)

    def _calendar(self, chosen: date) -> Iterator[Block]:
        mode, today, first = self._mode, self._world.now.day, chosen.replace(day=1)
        after = (first + timedelta(31)).replace(day=1)
        items: list[CalendarDay] = []
        for day in (first + timedelta(n) for n in range((after - first).days)):
            slots = [tile.slot for tile in mode.tiles_of_day(day)]
            solved = sum(bool(self._tally(slot).solved) for slot in slots)
            items.append(
                {
                    "label": str(day.day),
                    "speech": f"{date_phrase(day)}, {solved} of {len(slots)} solved",
                    "route": f"choose/{mode.name}/{day}" if day <= today else None,
                    "solved": solved,
                    "current": day == chosen,
                }
            )
        yield {"type": "calendar", "firstWeekday": first.weekday(), "items": items}
        before = first - timedelta(1) if first > date.min else None
        later = f"choose/{mode.name}" + (f"/{after}" if after < today.replace(day=1) else "")
        yield actions(
            link("Earlier", f"choose/{mode.name}/{before}", icon="left") if before else None,
            link("Later", later, icon="right") if after <= today else None,
        )
