"""The campaign: its levels as slots, and the way through them."""

from datetime import date

from raybox.boards import Size
from raybox.errors import InputError, quoted
from raybox.game import Slot
from raybox.levels.campaign import CHAPTERS
from raybox.levels.extras import EXTRAS, RETIRED
from raybox.levels.level import Chapter, Level
from raybox.messages import Words, joined, say
from raybox.modes.mode import Completion, History, Mode, Onward
from raybox.puzzles import Puzzle
from raybox.puzzles.rules import LOGIC_RULES

NAME = "campaign"
ENDING = "ending"
"""The route of the page that follows the last level."""
COURSE = tuple(level for chapter in CHAPTERS for level in chapter.levels)
"""The levels of the chapters, in order."""
LEVELS = {level.id: level for level in (*COURSE, *EXTRAS, *RETIRED.values())}
"""Every level that has a route."""
_CHAPTER_OF = {level.id: chapter for chapter in CHAPTERS for level in chapter.levels}
_PLACES = {level.id: place for place, level in enumerate(COURSE)}
_PLACES |= {level.id: _PLACES[successor] for successor, level in RETIRED.items()}
_PLACES |= {level.id: len(COURSE) - 1 for level in EXTRAS}
_OPEN_AHEAD = 3
"""So many levels are open after the furthest that is solved."""


def slot_of(level: Level) -> Slot:
    """Where a level is played."""
    return Slot(NAME, level.id)


def chapter_of(level: Level) -> Chapter:
    """The chapter of a level of the course."""
    return _CHAPTER_OF[level.id]


def chapter_name(chapter: Chapter) -> Words:
    """Such as "Chapter 3"."""
    return say("Chapter {number}", number=CHAPTERS.index(chapter) + 1)


def place_of(level: Level) -> Words:
    """Such as "Corners · 2 of 8"."""
    if (chapter := _CHAPTER_OF.get(level.id)) is None:
        return say("Extra level")
    place = say(
        "{page} of {pages}", page=chapter.levels.index(level) + 1, pages=len(chapter.levels)
    )
    return joined(" · ", chapter.title, place)


def key_to(level: Level) -> Level:
    """The earliest level whose solving opens this one on the map."""
    return COURSE[max(_PLACES[level.id] - _OPEN_AHEAD, 0)]


class Journey:
    """How far a player has come."""

    def __init__(self, history: History) -> None:
        records = history.records(NAME)
        self.solved = frozenset(own.slot.variant for own in records if own.is_solved)
        self.given_up = frozenset(own.slot.variant for own in records) - self.solved
        self._reach = max(map(_PLACES.__getitem__, self.solved), default=-1) + _OPEN_AHEAD
        self.done = sum(level.id in self.solved for level in COURSE)
        self.is_at_the_end = COURSE[-1].id in self.solved | self.given_up
        self.next = self.after(records[-1].slot.variant if records else COURSE[-1].id)
        """None once the whole course is solved."""

    def is_open(self, level: Level) -> bool:
        """Whether the map leads to it."""
        return _PLACES[level.id] <= self._reach or level.id in self.given_up

    def after(self, level_id: str) -> Level | None:
        """The open, unsolved level that follows this one, going round at the end. One that was
        given up comes only when no other is left."""
        start = _PLACES[level_id] + (level_id in _CHAPTER_OF)
        in_turn = (*COURSE[start:], *COURSE[:start])
        unsolved = (own for own in in_turn if own.id not in self.solved and self.is_open(own))
        return min(unsolved, key=lambda own: own.id in self.given_up, default=None)

    def first_in(self, chapter: Chapter) -> Level:
        """The chapter's first unsolved level, or else its first."""
        return min(chapter.levels, key=lambda level: level.id in self.solved)


class Campaign(Mode):
    """A slot is a level's id. The route with none is the map."""

    name = NAME
    title = say("Campaign")
    rules = LOGIC_RULES
    is_under_play = False
    hides_old_answers = True
    has_endless_slots = True  # They end, but a finished game is not worth replaying at each start.

    def slot(self, text: str) -> Slot:
        if (level := LEVELS.get(text.strip().lower())) is None:
            raise InputError(
                say("the campaign has no level {text}", text=quoted(text), id="no_such_level")
            )
        return slot_of(level)

    def find(self, text: str, history: History, today: date) -> tuple[Slot, str]:
        slot = self.slot(text)
        return slot, str(slot)

    def size(self, slot: Slot) -> Size:
        return self.puzzle(slot).board.size

    def is_fixed(self, slot: Slot) -> bool:
        return True

    def puzzle(self, slot: Slot) -> Puzzle:
        return LEVELS[slot.variant].puzzle

    outline = puzzle

    def may_hold(self, slot: Slot, puzzle: Puzzle) -> bool:
        return puzzle.is_same_but_for_par(self.puzzle(slot))

    def is_saved_unplayed(self, slot: Slot) -> bool:
        return False

    def heading(self, slot: Slot) -> Words:
        return LEVELS[slot.variant].name

    def subheading(self, slot: Slot, history: History) -> Words:
        return place_of(LEVELS[slot.variant])

    def introduction(self, slot: Slot) -> Words:
        return LEVELS[slot.variant].introduction

    def closing(self, slot: Slot) -> Words:
        return LEVELS[slot.variant].closing

    def progress(self, history: History) -> Completion:
        done, total = Journey(history).done, len(COURSE)
        words = say("{done} of {total} solved", done=done, total=total, id="levels_solved")
        return Completion(words, done, total)

    def after(self, slot: Slot, history: History, today: date) -> Onward:
        """A chapter ends on the map, where the next one opens."""
        if slot.variant == COURSE[-1].id:
            return Onward(say("The ending"), ENDING)
        level, chapter = Journey(history).after(slot.variant), _CHAPTER_OF.get(slot.variant)
        is_last = chapter is None or chapter.levels[-1].id == slot.variant
        if is_last or not level or level.id == slot.variant:
            return Onward(say("To the map"), NAME)
        return Onward(say("Next level"), str(slot_of(level)))
