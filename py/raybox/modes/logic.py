"""Logic: puzzles whose rays are already fired."""

from raybox.boards import LEVELS, Deal, Size
from raybox.coach.grading import choosing_puzzle
from raybox.errors import InputError, quoted
from raybox.game import Scoring, Slot, Unit, WrongCheck
from raybox.modes.mode import Mode
from raybox.rules import BY_PROBES
from raybox.work import Work

_NEEDS = {
    "easy": "Follow one ray at a time.",
    "medium": "Rule out one ray’s path with another ray.",
    "hard": "Use three rays at once, or count the atoms left.",
}


class Logic(Mode):
    """A slot is a level."""

    name = icon = "puzzle"
    title = "Logic"
    about = "The rays are already fired. Reason out the rest."
    scoring = Scoring(name, BY_PROBES, Unit.SLIPS, WrongCheck.SHOWS_A_RAY, 1, can_fire=False)
    variants = tuple(LEVELS)

    def slot(self, text: str) -> Slot:
        if text.lower() not in LEVELS:
            raise InputError(f"{quoted(text)} is not a level: the levels are {', '.join(LEVELS)}")
        return Slot(self.name, text.lower())

    def size(self, slot: Slot) -> Size:
        return LEVELS[slot.variant].size

    def dealing(self, slot: Slot, seed: str) -> Work[Deal]:
        chosen = yield from choosing_puzzle(slot.variant, seed)
        return Deal(chosen.board, "unique")

    def heading(self, slot: Slot) -> str:
        return f"Logic · {self.variant_name(slot)}"

    def about_slot(self, slot: Slot) -> str:
        return f"{self.size(slot).phrase}. {_NEEDS[slot.variant]}"
