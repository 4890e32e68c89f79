"""The ladder: puzzles without end, each at the player's own rank."""

import re
from datetime import date

from raybox.boards import Size
from raybox.coach.effort import RANKS
from raybox.errors import InputError, quoted
from raybox.game import Slot
from raybox.kinds import BUILD, LIAR, READ, SEALED, SHOTS
from raybox.ladder.choosing import SHIFTS, Wish, next_variant
from raybox.ladder.collection import ORIENTATIONS, entries
from raybox.ladder.moments import IDEAS
from raybox.ladder.player import entry_in
from raybox.messages import Words, say
from raybox.modes.mode import Example, History, Mode, Onward
from raybox.puzzles import Puzzle
from raybox.puzzles.rules import LOGIC_RULES
from raybox.text.ideas import closing_line

LADDER_KINDS = {kind.name: kind for kind in (READ, BUILD, LIAR, SEALED, SHOTS)}

_VARIANT = re.compile(r"([1-9][0-9]?)-([1-9][0-9]{0,4})-([0-9])")


def wish_in(route: str) -> Wish:
    """What a route of the ladder asks for, after its puzzle or in the place of one."""
    words = [own for own in route.lower().split("/") if own not in ("", Ladder.name)]
    shift = only = ""
    for word in words[1:] if words and _VARIANT.fullmatch(words[0]) else words:
        if word in SHIFTS:
            shift = word
        elif word in (*LADDER_KINDS, *IDEAS):
            only = word
        else:
            raise _no_such_puzzle(word)
    return Wish(shift, only)


def route_for(wish: Wish) -> str:
    """The route to the next puzzle that meets a wish."""
    return f"{Ladder.name}/{wish}".rstrip("/")


def _no_such_puzzle(text: str) -> InputError:
    return InputError(
        say("the ladder has no puzzle, kind or idea {text}", text=quoted(text), id="no_such_puzzle")
    )


class Ladder(Mode):
    """A slot is a rank, a number and a symmetry. A route with none leads to the next puzzle."""

    name = "ladder"
    example = Example(5, "B5 C4 C5 D3 D4 D5 E2 E3 E4 E5", "left-4 left-3 left-2 left-1")
    title = say("Puzzles")
    about = say("Thousands of puzzles of five kinds, each at your own rank.")
    kind, rules = READ, LOGIC_RULES
    has_endless_slots = True

    def slot(self, text: str) -> Slot:
        if parts := _VARIANT.fullmatch(text):
            rank, number, orientation = map(int, parts.groups())
            if rank in RANKS and number <= len(entries(rank)) and orientation in ORIENTATIONS:
                return Slot(self.name, text)
        raise _no_such_puzzle(text)

    def find(self, text: str, history: History, today: date) -> tuple[Slot, str]:
        """The route keeps the wish, so that it lasts from one puzzle to the next."""
        wish, first, progress = wish_in(text), text.partition("/")[0], history.ladder_progress()
        game = None if text else history.latest_in_play(self.name)
        if _VARIANT.fullmatch(first):
            slot = self.slot(first)
        elif game and all(game.touched >= own.record.ended for own in progress.results[-1:]):
            slot = game.slot
        else:
            slot = Slot(self.name, next_variant(progress, wish))
        return slot, f"{slot}/{wish}".rstrip("/")

    def size(self, slot: Slot) -> Size:
        return self.puzzle(slot).board.size

    def is_fixed(self, slot: Slot) -> bool:
        return True

    def puzzle(self, slot: Slot) -> Puzzle:
        return entry_in(slot).puzzle(int(slot.variant.rpartition("-")[2]))

    outline = puzzle

    def may_hold(self, slot: Slot, puzzle: Puzzle) -> bool:
        return puzzle.is_same_but_for_par(self.puzzle(slot))

    def is_saved_unplayed(self, slot: Slot) -> bool:
        return False

    def heading(self, slot: Slot) -> Words:
        return LADDER_KINDS[entry_in(slot).kind].title

    def closing(self, slot: Slot) -> Words:
        return closing_line(self.puzzle(slot))

    def after(self, slot: Slot, history: History, today: date) -> Onward:
        return Onward(say("Next puzzle"), self.name)
