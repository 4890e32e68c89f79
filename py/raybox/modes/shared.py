"""Shared boards: any board, from its code."""

from datetime import date
from functools import lru_cache

from raybox.boards import Board, Size, board_of, code_of, plain_code
from raybox.boards.naming import board_named
from raybox.game import Scoring, Slot, Unit, WrongCheck
from raybox.messages import Words, joined, say
from raybox.modes.cases import Cases
from raybox.modes.classic import Classic
from raybox.modes.last_ray import LastRayMode, insist_on_position, scoring_with
from raybox.modes.logic import Logic
from raybox.modes.mode import History, Mode
from raybox.rules import BY_POINTS
from raybox.text.sizes import size_name

_board_of = lru_cache(maxsize=64)(board_of)
"""Every view of a game asks for its heading, which depends on the board."""


UNAIDED = "unaided"
_SHOTS = {f"{LastRayMode.name}{shots}": scoring_with(shots) for shots in (1, 2, 3)}
_RULES = {Cases.name: say("as a case"), Classic.name: Classic.title, UNAIDED: say("without help")}
_RULES |= dict.fromkeys(_SHOTS, say("Last ray"))
_BORROWED = {mode.name: mode.scoring for mode in (Cases, Classic)} | _SHOTS


def shared_slot(board: Board, rules: str = "") -> Slot:
    """Where `board` is played when it comes from elsewhere. `rules` is a word from a route."""
    return Slot(Shared.name, f"{plain_code(board)}/{rules}" if rules else plain_code(board))


def split_rules(text: str) -> tuple[str, str]:
    """What names the board, and the word for its rules if one follows. A seed may hold anything."""
    code, _, rules = text.partition("/")
    has_rules = rules.lower() in (*_BORROWED, UNAIDED) and "#" not in code
    return (code, rules.lower()) if has_rules else (text, "")


def rules_named_by(scoring: Scoring) -> str | None:
    """The word that gives a shared board this scoring, if there is one."""
    known = {"": Shared.scoring, **_BORROWED}
    return next((word for word, own in known.items() if own[1:] == scoring[1:]), None)


class Shared(Mode):
    """A slot is a code, and perhaps a word for its rules. A route may give a game ID instead."""

    name = "play"
    title = say("Shared")
    scoring = Scoring(name, BY_POINTS, Unit.POINTS, WrongCheck.SHOWS_A_RAY, 5)
    has_picker = False
    has_endless_slots = True

    def slot(self, text: str) -> Slot:
        name, rules = split_rules(text)
        return shared_slot(board_named(name), rules)

    def size(self, slot: Slot) -> Size:
        return self.board(slot).size

    def find(self, text: str, history: History, today: date) -> tuple[Slot, str]:
        slot = self.slot(text)
        insist_on_position(self.board(slot), self.scoring_of(slot))
        return slot, str(slot)

    def is_fixed(self, slot: Slot) -> bool:
        return True

    def board(self, slot: Slot) -> Board:
        return _board_of(split_rules(slot.variant)[0])

    def scoring_of(self, slot: Slot) -> Scoring:
        rules = split_rules(slot.variant)[1]
        if rules in _SHOTS:
            return _SHOTS[rules]
        scoring = Logic.scoring if self.board(slot).clues else _BORROWED.get(rules, self.scoring)
        return scoring._replace(has_aids=rules != UNAIDED)

    def heading(self, slot: Slot) -> Words:
        if self.scoring_of(slot).twist.shots:
            return LastRayMode.title
        if self.board(slot).clues:
            return say("Logic puzzle")
        is_classic = self.scoring_of(slot) == Classic.scoring
        return joined(
            " · ", say("Shared board", id="shared_board"), Classic.title if is_classic else None
        )

    def variant_name(self, slot: Slot) -> Words:
        board, rules = self.board(slot), split_rules(slot.variant)[1]
        return joined(" ", size_name(board.size), code_of(board), _RULES.get(rules))
