"""Free play: the tiers, some big boxes, or any size at all."""

from raybox.boards import TIERS, Size
from raybox.game import Scoring, Slot, Unit, WrongCheck
from raybox.modes.mode import Mode
from raybox.rules import BY_POINTS
from raybox.text.sizes import size_name

BIG_SIZES = ("10x10-5", "10x10-6", "10x10-4-10", "12x12-8", "14x10-11", "20x12-15")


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
