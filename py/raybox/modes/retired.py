"""Endless Logic and Last ray deal no more games. Those that players have stored still open."""

from collections.abc import Mapping
from datetime import date

from raybox.boards import DIFFICULTIES, Board, Size
from raybox.errors import InputError, quoted
from raybox.game import Slot
from raybox.kinds import READ, SHOTS
from raybox.levels.positions import WEEK
from raybox.messages import Words, joined, say
from raybox.modes.ladder import Ladder
from raybox.modes.mode import History, Mode, Onward
from raybox.puzzles import Puzzle
from raybox.puzzles.rules import LOGIC_RULES

_LEVELS_BY_SHOTS = {"1": "easy", "2": "medium", "3": "hard"}


class Retired(Mode):
    """A slot is a level. A route leads to its game in play, or else to the ladder."""

    has_picker = False

    def __init__(self, name: str, title: Words, outlines: Mapping[str, Puzzle]) -> None:
        self.name, self.title, self._outlines = name, title, outlines
        self.rules = outlines["easy"].rules

    def slot(self, text: str) -> Slot:
        level = _LEVELS_BY_SHOTS.get(text, text.lower())
        if level not in self._outlines:
            names = ", ".join(self._outlines)
            raise InputError(
                say("{text} is not a level: the levels are {names}", text=quoted(text), names=names)
            )
        return Slot(self.name, level)

    def find(self, text: str, history: History, today: date) -> tuple[Slot, str]:
        slots = [self.slot(level) for level in ([text] if text else self._outlines)]
        in_play = [game for slot in slots for game in history.games(slot) if not game.is_over]
        if not in_play:
            return Ladder().find("", history, today)
        slot = max(in_play, key=lambda game: game.touched).slot
        return slot, str(slot)

    def size(self, slot: Slot) -> Size:
        return self.outline(slot).board.size

    def outline(self, slot: Slot) -> Puzzle:
        return self._outlines[slot.variant]

    def heading(self, slot: Slot) -> Words:
        """Easy, Medium and Hard are the names of the daily boards, so a level goes by its size."""
        return joined(" · ", self.title, self.size(slot).words)

    def after(self, slot: Slot, history: History, today: date) -> Onward:
        return Onward(say("Next puzzle"), Ladder.name)


LOGIC = Retired(
    "puzzle",
    say("Logic"),
    {
        level: Puzzle(READ, Board(own.size, frozenset()), LOGIC_RULES)
        for level, own in DIFFICULTIES.items()
    },
)
LAST_RAY = Retired(
    "lastray",
    SHOTS.title,
    {"easy": WEEK[1].outline, "medium": WEEK[4].outline, "hard": WEEK[6].outline},
)
