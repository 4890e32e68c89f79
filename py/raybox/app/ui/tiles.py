"""Tiles: large links that say how far the player has come where they lead."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from raybox.app.protocol.blocks import TileGrid, TileStyle, TileView
from raybox.app.protocol.boards import Thumbnail
from raybox.app.ui.clock import shown_time, time_taken
from raybox.app.ui.thumbnails import as_it_ended, as_it_stands, of_kind, unplayed
from raybox.game import Record, Slot, Tally
from raybox.game.standing import standing
from raybox.ladder.collection import KINDS_OF_WEEK
from raybox.messages import Words, joined, say
from raybox.modes import MODES, Mode
from raybox.modes.daily import PUZZLE
from raybox.saves import Profile
from raybox.text.scores import score_phrase


class Tile(NamedTuple):
    """One slot to choose."""

    label: Words
    slot: Slot
    about: Words

    @staticmethod
    def named(slot: Slot) -> "Tile":
        """The tile of a slot that its mode has a name for."""
        mode = MODES[slot.mode]
        return Tile(mode.variant_name(slot), slot, mode.about_slot(slot))

    @staticmethod
    def sized(slot: Slot) -> "Tile":
        """The tile of a slot that is known by its size."""
        size = MODES[slot.mode].size(slot)
        return Tile(f"{size.box.width}×{size.box.height}", slot, size.atoms_words)


def tiles(items: Iterable[TileView | None], style: TileStyle = "plain") -> TileGrid:
    """Tiles, as one block."""
    return {"type": "tiles", "items": [item for item in items if item], "style": style}


def place_tile(
    label: Words, route: str, about: Words, picture: Thumbnail, status: Words = ""
) -> TileView:
    """The way to a screen."""
    return {
        "label": label,
        "route": route,
        "about": about,
        "status": status,
        "state": "new",
        "picture": picture,
    }


def tiles_of_day(mode: Mode, day: date, profile: Profile) -> tuple[list[TileView], list[TileView]]:
    """A date's boards to fire rays into, and its puzzles. One that is no longer offered is there
    only if it has been played."""
    fired: list[TileView] = []
    puzzles: list[TileView] = []
    slots = mode.slots_of_day(day)
    month = profile.records(mode.name, day) if slots else []
    for slot in dict.fromkeys([*slots, *(own.slot for own in month if own.slot.day == day)]):
        records = [own for own in month if own.slot == slot]
        group = fired if slot.variant in mode.variants else puzzles
        group.append(slot_tile(Tile.named(slot), records, profile))
    return fired, puzzles


def slot_tile(tile: Tile, records: Sequence[Record], profile: Profile) -> TileView:
    """The way to a slot, with its best result and its game in play. `records` are the slot's."""
    slot, mode = tile.slot, MODES[tile.slot.mode]
    top, games = Tally.of(records).shown, profile.games(slot)
    picture = as_it_ended(top or records[-1]) if records else None
    if picture is None and slot.day and slot.variant == PUZZLE:
        picture = of_kind(KINDS_OF_WEEK[slot.day.weekday()].name)
    shown = place_tile(tile.label, str(slot), tile.about, picture or unplayed(mode.size(slot)))
    if top:
        shown |= {
            "state": "solved",
            "medal": standing(records).won or "none",
            "status": _result(top, records, profile),
        }
    elif records:
        shown["status"] = say("Answer seen")
    seconds = profile.seconds_so_far(slot) if mode.is_timed(slot) else 0
    time = "" if records else shown_time(profile, seconds)
    if games and (games[0].is_in_play or time):
        in_play = say("In play", id="in_play")
        shown["status"] = joined(" · ", shown["status"] if top else None, in_play, time)
        shown["state"] = shown["state"] if top else "begun"
        if not mode.is_timed(slot):  # A timed puzzle is seen only while its clock runs.
            shown["picture"] = as_it_stands(games[0])
    return shown


def _result(top: Record, records: Sequence[Record], profile: Profile) -> Words:
    mode = MODES[top.slot.mode]
    rules = top.puzzle.rules
    if Tally.of(records).best is None:
        return say("Answer shown first", id="answer_shown_first")
    score = score_phrase(top.score, rules.unit)
    if time := time_taken(profile, top):
        return joined(" · ", score, time)
    is_only_try = mode.is_fixed(top.slot) and len(records) == 1
    return score if is_only_try else say("Best: {score}", score=score)
