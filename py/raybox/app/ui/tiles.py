"""Tiles: large links that say how far the player has come where they lead."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal, NamedTuple

from raybox.app.protocol.blocks import TileGrid, TileView
from raybox.game import Record, Slot, Tally
from raybox.messages import Words, joined, say
from raybox.modes import MODES, Mode
from raybox.saves import Profile
from raybox.text.scores import score_phrase, starred, verdict_name

_MOST_DOTS = 6
"""More atoms than this cannot be counted at a glance."""


class Tile(NamedTuple):
    """One slot to choose."""

    label: Words
    slot: Slot
    about: Words
    shows_atoms: bool
    """Whether its number of atoms sets it apart from its neighbours, and so is drawn."""

    @staticmethod
    def named(slot: Slot, shows_atoms: bool = True) -> "Tile":
        """The tile of a slot that its mode has a name for."""
        mode = MODES[slot.mode]
        return Tile(mode.variant_name(slot), slot, mode.about_slot(slot), shows_atoms)

    @staticmethod
    def sized(slot: Slot) -> "Tile":
        """The tile of a slot that is known by its size."""
        size = MODES[slot.mode].size(slot)
        sides = f"{size.box.width}×{size.box.height}"
        return Tile(sides, slot, size.atoms_words, max(size.atoms) <= _MOST_DOTS)


def tiles_of_day(mode: Mode, day: date) -> list[Tile]:
    """A date's boards. A puzzle's number of atoms is not what sets it apart."""
    return [Tile.named(own, not mode.scoring_of(own).is_puzzle) for own in mode.slots_of_day(day)]


def tiles(
    items: Iterable[TileView | None], style: Literal["plain", "small", "rows", "hero"] = "plain"
) -> TileGrid:
    """Tiles, as one block."""
    return {"type": "tiles", "items": [item for item in items if item], "style": style}


def place_tile(label: Words, route: str, about: Words, icon: str, status: Words = "") -> TileView:
    """The way to a screen."""
    return {
        "label": label,
        "route": route,
        "about": about,
        "status": status,
        "state": "new",
        "icon": icon,
    }


def slot_tile(tile: Tile, records: Sequence[Record], profile: Profile) -> TileView:
    """The way to a slot, with its best result and its game in play. `records` are the slot's."""
    mode, tally, games = MODES[tile.slot.mode], Tally.of(records), profile.games(tile.slot)
    shown = place_tile(tile.label, str(tile.slot), tile.about, "")
    if tile.shows_atoms:
        counts = mode.size(tile.slot).atoms
        shown["atoms"] = min(counts), max(counts)
    if top := tally.shown:
        score = starred(score_phrase(top.score, mode.scoring_of(tile.slot).unit), top)
        is_only_try = mode.is_fixed(tile.slot) and len(records) == 1
        shown |= {
            "state": "guessed" if top.verdict == "guessed" else "solved",
            "status": score if is_only_try else say("Best: {score}", score=score),
            "verdict": verdict_name(top) or say("Solved"),
        }
        if tally.best is None:
            shown |= {
                "verdict": say("Solved"),
                "status": say("Answer shown first", id="answer_shown_first"),
            }
        elif top.verdict == "guessed" and tally.proven:
            shown["verdict"] = say("Guessed, later proven")
    elif records:
        shown["status"] = say("Answer seen")
    if games and games[0].is_in_play:
        shown["status"] = joined(
            " · ", shown["status"] if top else None, say("In play", id="in_play")
        )
        shown["state"] = shown["state"] if top else "begun"
    return shown
