"""The cards of each mode's picker, with the player's results on them."""

from collections.abc import Callable, Sequence
from datetime import date

from raybox.app.protocol.blocks import Block, Section
from raybox.app.runtime.screen import World
from raybox.app.screens.choose.calendar import calendar
from raybox.app.ui.blocks import fact, facts, form, progress, section, table, text
from raybox.app.ui.forms import size_fields
from raybox.app.ui.tiles import Tile, slot_tile, tiles, tiles_of_day
from raybox.boards import Size
from raybox.game import Record, Slot, Tally, Verdict
from raybox.messages import Phrase, Words, dated, listed, say
from raybox.modes import Mode
from raybox.modes.free import BIG_SIZES
from raybox.text.scores import STAR_NOTE, starred

_BEST_SCORES_SHOWN = 5
_MOST_OWN_SIZES = 6
_COLUMNS: dict[Verdict | None, Phrase] = {
    "proven": say("Proven"),
    "guessed": say("Guessed", id="guessed"),
    None: say("Not judged"),
}


class _Results:
    """One mode's records, by slot."""

    def __init__(self, mode: Mode, world: World) -> None:
        self.mode, self.world = mode, world
        self.slots = [mode.slot(variant) for variant in mode.variants]
        self.records = world.profile.records(mode.name)
        self._by_slot: dict[Slot, list[Record]] = {}
        for record in self.records:
            self._by_slot.setdefault(record.slot, []).append(record)

    def tally(self, slot: Slot) -> Tally:
        return Tally.of(self._by_slot.get(slot, []))

    def grid(self, items: Sequence[Tile]) -> Block | None:
        profile = self.world.profile
        shown = [slot_tile(own, self._by_slot.get(own.slot, []), profile) for own in items]
        return tiles(shown) if shown else None

    def card(self, title: Words, items: Sequence[Tile], *below: Block) -> Section:
        return section(title, self.grid(items), *below, style="open")


def _star(shown: Sequence[Record]) -> Block | None:
    return text(STAR_NOTE, "quiet") if any(record.flags for record in shown) else None


def picker_cards(mode: Mode, day: date | None, world: World) -> list[Section]:
    """`day` is the date that the route asks for. A mode with no picker here gets a plain one."""
    results = _Results(mode, world)
    if mode.slots_of_day(today := world.now.day):
        return _by_date(results, min(day or today, today))
    return _PICKERS.get(mode.name, _plain)(results)


def _plain(results: _Results) -> list[Section]:
    return [results.card(say("Choose a board"), [Tile.named(slot) for slot in results.slots])]


def _cases(results: _Results) -> list[Section]:
    items = [Tile.named(slot) for slot in results.slots]
    done = results.mode.progress(results.world.profile)
    bar = done and progress(done.words, done.done / done.total)
    return [section(say("Three atoms in each"), bar, results.grid(items), style="open")]


def _classic(results: _Results) -> list[Section]:
    leaders = {
        (slot, verdict): [r for r in results.tally(slot).ranked if r.verdict == verdict][
            :_BEST_SCORES_SHOWN
        ]
        for slot in results.slots
        for verdict in _COLUMNS
    }
    verdicts = [own for own in _COLUMNS if own or any(leaders[s, own] for s in results.slots)]
    rows = [
        [
            results.mode.size(slot).words,
            *(
                listed([starred(r) for r in leaders[slot, own]] or ["–"], "plain")
                for own in verdicts
            ),
        ]
        for slot in results.slots
    ]
    best = table(
        say("Best scores for each size"), (say("Size"), *(_COLUMNS[own] for own in verdicts)), rows
    )
    return [
        results.card(say("Choose a size"), [Tile.sized(slot) for slot in results.slots]),
        section(say("Best scores"), best, _star([r for own in leaders.values() for r in own])),
    ]


def _by_date(results: _Results, day: date) -> list[Section]:
    mode, now = results.mode, results.world.now
    title, days = (
        say("Today’s boards", id="todays_boards") if day == now.day else dated(day),
        results.world.profile.streak(mode.name, now),
    )
    fired, puzzles = tiles_of_day(mode, day, results.world.profile)
    return [
        section(title, tiles(puzzles, "rows"), tiles(fired), style="open"),
        section(dated(day, "month"), *calendar(mode, day, results.world, results.records)),
        section(
            say("Streak"),
            facts(
                fact("streak", say("Days in a row"), days.current),
                fact("longest", say("Longest"), days.longest),
            ),
            text(say("Start any board on its own day, and solve it without giving up."), "quiet"),
        ),
    ]


def _free(results: _Results) -> list[Section]:
    mode = results.mode
    tiers = [Tile.named(slot)._replace(about=mode.size(slot).atoms_words) for slot in results.slots]
    games = results.world.profile.current_games(mode.name)
    games = [game for game in games if game.slot.variant not in (*mode.variants, *BIG_SIZES)]
    own = [Tile.sized(g.slot) for n, g in enumerate(games) if n < _MOST_OWN_SIZES or g.is_in_play]
    deal = form(
        "size", say("Deal"), *size_fields(games[0].board.size if games else Size.of(9, 9, 5))
    )
    return [
        results.card(say("On 8×8"), tiers),
        results.card(say("Big boxes"), [Tile.sized(mode.slot(name)) for name in BIG_SIZES]),
        results.card(say("Your own size"), own, deal),
    ]


_PICKERS: dict[str, Callable[[_Results], list[Section]]] = {
    "case": _cases,
    "classic": _classic,
    "free": _free,
}
