"""What a mode must say about itself, and what it may leave as usual."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Protocol

from raybox.boards import Board, Size, dealing, proving
from raybox.errors import InputError, quoted
from raybox.game import Game, Record, Slot
from raybox.kinds import FIRE
from raybox.ladder.player import Progress
from raybox.messages import Words, say
from raybox.puzzles import Dealt, Puzzle, PuzzleKind, Rules
from raybox.text.sizes import KINDS_OF_BOARD
from raybox.work import Work, ready


class History(Protocol):
    """What a mode may ask about the player. `raybox.saves.Profile` answers."""

    def games(self, slot: Slot) -> list[Game]:
        """The slot's current game, then those that it replaced."""

    def current_games(self, mode: str) -> list[Game]:
        """The current game of each of a mode's slots, the last played first."""

    def records(self, mode: str, month: date | None = None) -> list[Record]:
        """A mode's records, oldest first: all of them, or those of one month."""

    def latest_in_play(self, mode: str = "") -> Game | None:
        """Of the games in play, of one mode or of all, the last played."""

    def ladder_progress(self) -> Progress:
        """The player's rank and results on the ladder."""

    def setting(self, name: str, default: str = "") -> str:
        """A setting's value."""


class Completion(NamedTuple):
    """How many of a mode's boards are done."""

    words: Words
    """Such as "Cases solved: 3 of 12"."""
    done: int
    total: int


class Onward(NamedTuple):
    """Where a finished game leads."""

    label: Words
    route: str


class Example(NamedTuple):
    """A square board to draw, with its atoms and the ports of its rays by name."""

    side: int
    atoms: str
    ports: str
    is_open: bool = True


def proven(puzzle: Puzzle) -> Work[Dealt]:
    """Deal a puzzle that is already chosen: find out whether its board has look-alikes."""
    return Dealt(puzzle, (yield from proving(puzzle.board)))


class Mode(ABC):
    """One way to play: its boards, and how they are dealt, scored and named."""

    name: str
    """The first word of its routes, and part of its storage keys, so it never changes."""
    title: Words
    about: Words = ""
    """One line that says what it is."""
    rules: Rules
    kind: PuzzleKind = FIRE
    example = Example(5, "D1 B4 E5", "left-2")
    """The picture that stands for it."""
    variants: Sequence[str] = ()
    """The variants that are always on offer. A new player gets the first."""
    has_picker = True
    """Whether it has a screen to choose a board from. If not, its games come from elsewhere."""
    is_under_play = True
    """False if another tab leads to its picker."""
    keeps_records = True
    has_endless_slots = False
    """Whether new slots keep coming, so that finished ones must be cleared out."""
    has_streak = False
    hides_old_answers = False
    """Whether a player who comes back to a finished board is first offered it afresh."""
    is_trusted = True
    """False if its puzzles come from elsewhere, and are checked each time before play begins."""
    restart_label: Words = ""
    """The button that clears a game in progress and keeps its board, if the mode offers one."""

    @abstractmethod
    def slot(self, text: str) -> Slot:
        """The slot for what follows the mode's name in a route. Raises `InputError` for none."""

    @abstractmethod
    def size(self, slot: Slot) -> Size:
        """The size of the slot's boards."""

    def find(self, text: str, history: History, today: date) -> tuple[Slot, str]:
        """The slot to open for a route that may leave some of it out, and the route to show."""
        slot = self.slot(text) if text else self._last_played(history)
        return slot, str(slot)

    def _last_played(self, history: History) -> Slot:
        """A later release may have left a variant in the setting that this one lacks."""
        try:
            return self.slot(history.setting(self.name, self.variants[0]))
        except InputError:
            return self.slot(self.variants[0])

    def is_fixed(self, slot: Slot) -> bool:
        """Whether every game in the slot has the same board."""
        return False

    def outline(self, slot: Slot) -> Puzzle:
        """The slot's puzzle, as far as it is known before it is dealt. Its board may be empty."""
        return Puzzle(self.kind, Board(self.size(slot), frozenset()), self.rules)

    def puzzle(self, slot: Slot) -> Puzzle:
        """The one puzzle that the slot's route names."""
        raise InputError(say("the link to {text} does not name one board", text=quoted(slot)))

    def making_puzzle(self, slot: Slot) -> Work[Puzzle]:
        """`puzzle`, in slices, for a mode whose puzzles take long to make."""
        return ready(self.puzzle(slot))

    def dealing(self, slot: Slot, seed: str) -> Work[Dealt]:
        """Get the puzzle for a new game. One that a mode has fixed is sound."""
        if self.is_fixed(slot):
            return Dealt((yield from self.making_puzzle(slot)), "unique")
        board, proof = yield from dealing(self.size(slot), seed)
        return Dealt(self.outline(slot)._replace(board=board), proof)

    def rules_of(self, slot: Slot) -> Rules:
        """The rules of a new game in the slot."""
        return self.outline(slot).rules

    def may_hold(self, slot: Slot, puzzle: Puzzle) -> bool:
        """Whether a saved game in the slot can be of `puzzle`."""
        return True

    def is_saved_unplayed(self, slot: Slot) -> bool:
        """An untouched fixed board is not, so that a daily starts on the day that it is played.
        A logic puzzle is, since to have seen its clues matters."""
        return self.rules_of(slot).rays_are_given or not self.is_fixed(slot)

    def is_timed(self, slot: Slot) -> bool:
        """Whether the time taken is kept. It is filed under the slot's date."""
        return False

    def hides_proof(self, slot: Slot) -> bool:
        """Whether it is part of the puzzle if the board has look-alikes."""
        return False

    def heading(self, slot: Slot) -> Words:
        """The name of a game in the slot."""
        return self.title

    def subheading(self, slot: Slot, history: History) -> Words:
        """What stands under the heading, in the place of the date or the size."""
        done = self.progress(history)
        return done.words if done else ""

    def introduction(self, slot: Slot) -> Words:
        """What to know before the first move on the slot's board. Most have none."""
        return ""

    def closing(self, slot: Slot) -> Words:
        """What makes the slot's board tick, to be read once its game is over. Most have none."""
        return ""

    def variant_name(self, slot: Slot) -> Words:
        """What sets the slot apart from the mode's others."""
        return KINDS_OF_BOARD.get(slot.variant, slot.variant)

    def progress(self, history: History) -> Completion | None:
        """How far the player has come, if the mode has an end."""
        return None

    def about_slot(self, slot: Slot) -> Words:
        """A few words for the slot's tile."""
        return self.size(slot).words

    def up_next(self, history: History) -> Slot | None:
        """The board for the home screen to suggest, if the mode's boards come in an order."""
        return None

    def slots_of_day(self, day: date) -> list[Slot]:
        """The boards that belong to a date. The home screen shows today's."""
        return []

    def after(self, slot: Slot, history: History, today: date) -> Onward | None:
        """Where to go once a game in the slot is over. None means a new game in the same slot."""
        return Onward(say("Free play"), "free") if self.is_fixed(slot) else None
