"""What the tutorial says: one rule at a time on open boxes, a guided deduction, and then an atom to
find alone."""

from typing import NamedTuple

from raybox.boards import Size
from raybox.messages import Words, say

SIZE = Size.of(5, 5, 2)
HIDDEN = "D3 B5"
ALONE = "B2"
"""The last step's atom, which has a box to itself."""


class TutorialStep(NamedTuple):
    """Something to tap, and the words before and after."""

    title: Words
    atoms: str
    target: str
    """A port, a cell, or "check"."""
    task: Words
    outcome: Words
    clue: Words = ""
    """For a step that asks for a cell: the help that a miss brings on offer."""


STEPS = (
    TutorialStep(
        say("Fire a ray"),
        "",
        "top-C",
        say("This box is open and empty. Tap the glowing port, top-C, to fire a ray."),
        say(
            "It went straight through. A ray that comes out elsewhere gets one number at both ends."
        ),
    ),
    TutorialStep(
        say("A hit"),
        "C3",
        "top-C",
        say("Now an atom is in the way. Fire from top-C again."),
        say("An atom straight ahead absorbs the ray. The port shows H, for hit."),
    ),
    TutorialStep(
        say("A turn"),
        "C3",
        "top-B",
        say("Fire just past the atom, from top-B."),
        say("An atom diagonally ahead turns the ray away, one cell before it. That is a detour."),
    ),
    TutorialStep(
        say("A reflection"),
        "B4 D4",
        "top-C",
        say("Fire between these two atoms, from top-C."),
        say("With an atom on both diagonals, the ray comes back. The port shows R."),
    ),
    TutorialStep(
        say("At the edge"),
        "B1",
        "top-C",
        say("This atom sits on the edge. Fire beside it, from top-C."),
        say("The ray would turn before it got in, so that is a reflection too."),
    ),
    TutorialStep(
        say("Close the box"),
        HIDDEN,
        "top-C",
        say(
            "Two atoms are hidden now. A layout is one way to place them, and the count says "
            "how many still fit. Fire from top-C.",
            id="two_atoms_hidden",
        ),
        say("It came out at left-2, so something turned it. See how far the count fell."),
    ),
    TutorialStep(
        say("Find the first"),
        HIDDEN,
        "D3",
        say(
            "The ray went in at top-C and came out at left-2. Which cell holds the atom that "
            "turned it? Tap that cell."
        ),
        say("Yes: a ray turns away from an atom that is diagonally ahead."),
        say("It was going down, and turned at C2. A ray turns away from an atom diagonally ahead."),
    ),
    TutorialStep(
        say("Hunt the second"),
        HIDDEN,
        "left-5",
        say("One atom to go. Fire along the bottom row, from left-5."),
        say("A hit, but where? The lens shows each cell’s chance of an atom, in percent."),
    ),
    TutorialStep(
        say("Pin it down"),
        HIDDEN,
        "left-4",
        say("A ray that passes close by tells more. Fire from left-4."),
        say("It came out at top-A. Just one layout fits now."),
    ),
    TutorialStep(
        say("Mark it"),
        HIDDEN,
        "B5",
        say(
            "Sketch the ray to find the second atom: tap its marker at left-4, then the cell "
            "where it turned to reach top-A."
        ),
        say("Yes. That atom turns this ray, and it explains the hit from left-5 too."),
        say("It was going right, and turned up at A4. Look diagonally ahead, outside the bend."),
    ),
    TutorialStep(
        say("Check"),
        HIDDEN,
        "check",
        say("The count is 1, so this is no guess. Press Check."),
        say("Solved, and proven. Now try one by yourself."),
    ),
    TutorialStep(
        say("On your own"),
        ALONE,
        ALONE,
        say(
            "A new box, with one atom. Fire from any ports you like. When you know where the "
            "atom is, tap its cell."
        ),
        say(
            "You found it by yourself, and proved it. In a real game, gold takes few rays.",
            id="tutorial_proved",
        ),
        say(
            "A hit means that the atom is in that lane. A turn means that it is just outside "
            "the bend. Fire until the count is 1."
        ),
    ),
)
OPEN_STEPS = [step.atoms for step in STEPS].index(HIDDEN)
"""How many steps come before the box is closed."""
