"""Free play: the tiers, some big boxes, or any size at all."""

from datetime import date

from raybox.boards import TIERS, Size
from raybox.game import Scoring, Slot, Stamp, Unit, WrongCheck
from raybox.modes.mode import History, Mode
from raybox.modes.pickers import Shelf, SizeForm, Tile, Tiles, size_name, size_tile
from raybox.rules import BY_POINTS

BIG_SIZES = ("10x10-5", "10x10-6", "10x10-4-10", "12x12-8", "14x10-11", "20x12-15")

_MOST_OWN_SIZES = 6


class Free(Mode):
    """A slot is a tier's name, or else a size."""

    name = icon = "free"
    title = "Free play"
    about = "Endless boards, of any size."
    scoring = Scoring(name, BY_POINTS, Unit.POINTS, WrongCheck.SHOWS_A_RAY, 5)
    variants = tuple(TIERS)

    def slot(self, text: str) -> Slot:
        size = Size.named(text)
        return Slot(self.name, next((t for t, own in TIERS.items() if own == size), str(size)))

    def size(self, slot: Slot) -> Size:
        return Size.named(slot.variant)

    def heading(self, slot: Slot) -> str:
        return f"Free play · {slot.variant.title()}" if slot.variant in TIERS else self.title

    def variant_name(self, slot: Slot) -> str:
        return slot.variant.title() if slot.variant in TIERS else size_name(self.size(slot))

    def picker(self, history: History, now: Stamp, day: date | None) -> list[Shelf]:
        tiers = [Tile(t.title(), self.slot(t), size.atoms_phrase) for t, size in TIERS.items()]
        big = [size_tile(self.slot(name), Size.named(name)) for name in BIG_SIZES]
        games = [
            game
            for game in history.current_games(self.name)
            if game.slot.variant not in (*TIERS, *BIG_SIZES)
        ]
        own = [
            size_tile(game.slot, game.board.size)
            for place, game in enumerate(games)
            if place < _MOST_OWN_SIZES or game.is_in_play
        ]
        return [
            Shelf("Tiers, on 8×8", [Tiles(tiers)]),
            Shelf("Big boxes", [Tiles(big)]),
            Shelf(
                "Your own size",
                [Tiles(own), SizeForm(games[0].board.size if games else Size.of(9, 9, 5))],
            ),
        ]
