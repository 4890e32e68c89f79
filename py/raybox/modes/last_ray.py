"""Last ray: positions without end, in which a few shots must leave one layout."""

from raybox.boards import Board, Deal, Size
from raybox.errors import InputError, quoted
from raybox.game import Scoring, Slot, Unit, WrongCheck
from raybox.levels.last_ray import LastRay
from raybox.levels.positions import ENDLESS, making_position
from raybox.messages import Phrase, Words, joined, plural, say
from raybox.modes.mode import Example, Mode
from raybox.rules import Costs
from raybox.work import Work

_BY_SHOTS = {str(brief.shots): level for level, brief in ENDLESS.items()}


def scoring_with(shots: int) -> Scoring:
    """A ray costs nothing. A failed try costs one more, and so does a wrong check."""
    twist = LastRay("shots", shots=shots)
    return Scoring("lastray", Costs(0, 0), Unit.TRIES, WrongCheck.SHOWS_A_RAY, 1, twist=twist)


def shots_phrase(shots: int) -> Phrase:
    """Such as "2 shots"."""
    return plural("{count} shot", "{count} shots", shots)


def insist_on_position(board: Board, scoring: Scoring) -> None:
    """Refuse a board from elsewhere that does not take the shots of its rules."""
    if isinstance(twist := scoring.twist, LastRay) and not twist.is_sound(board):
        words = say("this is no board for {shots}", shots=shots_phrase(twist.shots), id="unsound")
        raise InputError(words)


class LastRayMode(Mode):
    """A slot is a level. A route may give its number of shots instead."""

    name = "lastray"
    example = Example(5, "D3 A1", "top-C right-3")
    title = say("Last ray")
    about = say("A few layouts fit. Find the shot that leaves one.")
    scoring = scoring_with(1)
    variants = tuple(ENDLESS)

    def slot(self, text: str) -> Slot:
        level = _BY_SHOTS.get(text, text.lower())
        if level not in ENDLESS:
            raise InputError(
                say(
                    "{text} is not a level: the levels are {names}",
                    text=quoted(text),
                    names=", ".join(ENDLESS),
                )
            )
        return Slot(self.name, level)

    def size(self, slot: Slot) -> Size:
        return ENDLESS[slot.variant].size

    def scoring_of(self, slot: Slot) -> Scoring:
        return scoring_with(ENDLESS[slot.variant].shots)

    def dealing(self, slot: Slot, seed: str) -> Work[Deal]:
        return Deal((yield from making_position(ENDLESS[slot.variant], seed)), "unique")

    def heading(self, slot: Slot) -> Words:
        return joined(" · ", self.title, self.variant_name(slot))

    def about_slot(self, slot: Slot) -> Words:
        return shots_phrase(ENDLESS[slot.variant].shots)
