"""Sealed: the ordinary screen, which explains sealed ports in a puzzle of any kind."""

from raybox.app.screens.kinds.base import KindScreen, Rule, example
from raybox.messages import Phrase, say
from raybox.puzzles import Puzzle


def sealed_rule() -> Rule:
    """What sealed ports mean."""
    sentence = say("Find the atoms. Sealed ports cannot fire, but rays may leave by them.")
    words = say("Only the top is open. This ray still leaves on the left.")
    return Rule(sentence, ((example("C3", "top-B", sealed="left right bottom"), words),))


class SealedScreen(KindScreen):
    icon = "sealed"
    about = say("They fire rays, but you shut some of the ports.")

    def invitation(self, puzzle: Puzzle) -> Phrase:
        atoms = puzzle.board.size.atoms_words
        return say(
            "Find the {atoms} in this box, though some of its ports are sealed.", atoms=atoms
        )

    def introduction(self, puzzle: Puzzle) -> Rule:
        return sealed_rule()


SCREEN = SealedScreen()
