"""What each lesson says: its worked pictures, and the words round its drills."""

from raybox.app.screens.lessons.kind_texts import KIND_LESSONS
from raybox.app.screens.lessons.value import Lesson, Picture
from raybox.messages import say

_LESSONS = (
    Lesson(
        "doorways",
        say("Doorways", id="doorways"),
        say("Empty cells, for free"),
        say("Only one of the four outlined cells can hold an atom. Tap it."),
        say(
            "Both ends of a numbered ray have an empty doorway: the cell inside the port, and "
            "the cell on each side of that."
        ),
        lambda cell: say(
            "Yes. {cell} is in no doorway, so it may hold an atom. The other three cannot.",
            cell=cell,
        ),
        (
            Picture(
                say(
                    "This ray went in at top-C and came out at left-2. The three cells just "
                    "inside a port are its doorway. No atom can be there."
                ),
                "D3",
                "top-C",
                lit="B1 C1 D1",
            ),
            Picture(say("Why not?"), "D3", "top-C", wrong="C1"),
            Picture(say("And on one side?"), "D3", "top-C", wrong="D1"),
            Picture(
                say(
                    "So the doorway is empty. A ray runs the same way backwards, so the doorway"
                    " at its other end is empty too."
                ),
                "D3",
                "top-C",
                cleared="B1 C1 D1 A1 A2 A3",
            ),
            Picture(
                say(
                    "A ray that comes out opposite its port has most likely gone straight. Then "
                    "its lane is empty, and so is the lane on each side."
                ),
                "A1",
                "top-D",
                drawn="top-D",
                sweeps="top-D",
            ),
        ),
        asks_about_a_ray=False,
    ),
    Lesson(
        "corners",
        say("Corners"),
        say("One turn, one atom"),
        say("One atom is still hidden. Tap its cell."),
        say(
            "Follow both ends inwards until they meet. The atom is diagonally next to that "
            "cell, on the outside of the bend."
        ),
        lambda cell: say(
            "Yes, {cell} is just outside the bend. With one atom left, that is the only way.",
            cell=cell,
            id="only_way",
        ),
        (
            Picture(
                say(
                    "One atom is hidden. This ray went in at top-C and came out at left-2, so "
                    "the atom turned it on the way."
                ),
                "D3",
                "top-C",
            ),
            Picture(
                say("Follow both ends inwards. They meet at C2, so the ray turned there."),
                "D3",
                "top-C",
                drawn="top-C",
            ),
            Picture(
                say(
                    "A ray turns away from an atom diagonally ahead, so the atom is outside the"
                    " bend, in D3. With one atom, this is the only way."
                ),
                "D3",
                "top-C",
                drawn="top-C",
                needed="D3",
            ),
            Picture(
                say(
                    "With more atoms hidden, there can be other ways. These three give the same"
                    " result, and D3 is empty."
                ),
                "B5 E5 E1",
                "top-C",
                drawn="top-C",
                needed="B5 E5 E1",
            ),
            Picture(
                say(
                    "The corner needs the fewest atoms, so it is the simplest way: likely, but "
                    "not certain. Try it first, and see if the other rays agree."
                ),
                "D3",
                "top-C",
                drawn="top-C",
                needed="D3",
            ),
        ),
    ),
    Lesson(
        "two-turns",
        say("Two turns"),
        say("U-turns and zigzags"),
        say("One atom is marked, and one is still hidden. Tap its cell."),
        say(
            "Follow the ray from each end. The marked atom makes one turn, and the other is "
            "where the two parts meet. Look outside that bend."
        ),
        lambda cell: say(
            "Yes, {cell} makes the other turn. With one atom left, that is the only way.", cell=cell
        ),
        (
            Picture(
                say(
                    "A ray that comes out on the side where it went in has made a U-turn. That "
                    "takes two atoms, one outside each bend."
                ),
                "A4 E4",
                "top-B",
                drawn="top-B",
                needed="A4 E4",
            ),
            Picture(
                say(
                    "The same ray could have turned sooner. That is just as simple, so this ray"
                    " alone does not say which row the atoms are in."
                ),
                "A3 E3",
                "top-B",
                drawn="top-B",
                needed="A3 E3",
            ),
            Picture(
                say(
                    "A ray that crosses the box but changes lane has made a zigzag. Say that "
                    "you have found D1, which turns this one down at C2."
                ),
                "D1 B5",
                "left-2",
                found="D1",
                lit="C2",
            ),
            Picture(
                say(
                    "To come out at right-4, it must turn again at C4, away from B5. If just "
                    "one atom is left, this is the only way."
                ),
                "D1 B5",
                "left-2",
                drawn="left-2",
                found="D1",
                needed="B5",
            ),
            Picture(
                say(
                    "With more atoms left, another path may fit, like this one. B5 is then only"
                    " the simplest way: likely, but not certain."
                ),
                "D1 E2 B4 C5",
                "left-2",
                drawn="left-2",
                found="D1",
                needed="E2 B4 C5",
            ),
        ),
    ),
    Lesson(
        "reflections",
        say("Reflections"),
        say("Why a ray comes back"),
        say("One atom is still hidden. Tap its cell."),
        say(
            "Look first on each side of the cell inside the R. If both are empty, look for a "
            "gate: two atoms with the ray’s lane between them."
        ),
        lambda cell: say("Yes, {cell} sends it back, and no other open cell does.", cell=cell),
        (
            Picture(
                say(
                    "R means that the ray came back. Most often, an atom beside its door turned"
                    " it away before it got in."
                ),
                "B1",
                "top-C",
                drawn="top-C",
                needed="B1",
            ),
            Picture(
                say(
                    "An atom on the other side does the same. So one R leaves two simple places"
                    " to look."
                ),
                "D1",
                "top-C",
                drawn="top-C",
                needed="D1",
            ),
            Picture(
                say(
                    "Deeper in, it takes two atoms, one on each side of the ray’s lane. They "
                    "make a gate, which sends it back."
                ),
                "B4 D4",
                "top-C",
                drawn="top-C",
                needed="B4 D4",
            ),
            Picture(
                say(
                    "Here one atom is hidden, so there is no gate. The ray from top-A went "
                    "straight past B1, so B1 is empty, and the atom is in D1."
                ),
                "D1",
                "top-C top-A",
                drawn="top-C top-A",
                needed="D1",
                sweeps="top-A",
            ),
        ),
    ),
    Lesson(
        "hits",
        say("Hits"),
        say("Where a ray stops"),
        say("One atom is still hidden. Tap its cell."),
        say(
            "Follow the ray in from the H, turning where a marked atom turns it. Find an open "
            "cell that stops it, or turns it into a marked atom."
        ),
        lambda cell: say(
            "Yes. With an atom in {cell} the ray is a hit, and no other open cell does that.",
            cell=cell,
        ),
        (
            Picture(
                say(
                    "H means that the ray ran into an atom. The simplest way is straight ahead,"
                    " but the H does not say how far."
                ),
                "C5",
                "top-C",
                lit="C1 C2 C3 C4 C5",
            ),
            Picture(
                say(
                    "Other rays narrow it down. One that goes straight across clears its own "
                    "lane, and the lane on each side."
                ),
                "C5",
                "top-C left-2",
                drawn="left-2",
                sweeps="left-2",
            ),
            Picture(
                say(
                    "The ray from left-3 clears row 4 as well. One cell is still open in column"
                    " C, so the atom is in C5."
                ),
                "C5",
                "top-C left-2 left-3",
                drawn="top-C",
                needed="C5",
                sweeps="left-2 left-3",
            ),
            Picture(
                say(
                    "Take care: a ray can turn first, and hit later. Always follow it past the "
                    "atoms that you have found."
                ),
                "D3 A2",
                "top-C",
                drawn="top-C",
                found="D3",
                needed="A2",
            ),
        ),
    ),
    Lesson(
        "ruled-out",
        say("Ruled out"),
        say("Let another ray decide"),
        say("One atom is still hidden, and it must suit the other ray too. Tap its cell."),
        say(
            "Find each cell that explains the lit ray. Imagine an atom in each in turn, and "
            "follow the other ray past it."
        ),
        lambda cell: say(
            "Yes. More than one cell explains the first ray, but only {cell} suits both.", cell=cell
        ),
        (
            Picture(
                say(
                    "One atom is hidden. The ray from top-C came back, so the atom is in B1 or "
                    "D1. Both are equally simple."
                ),
                "D1",
                "top-C",
                lit="B1 D1",
            ),
            Picture(
                say(
                    "Another ray can decide. The ray from top-D was a hit. Imagine the atom in "
                    "each cell in turn, and follow that ray."
                ),
                "D1",
                "top-C top-D",
                lit="B1 D1",
            ),
            Picture(say("Take B1 first."), "D1", "top-C top-D", wrong="B1"),
            Picture(
                say("That rules out B1. With the atom in D1, both rays do just what you saw."),
                "D1",
                "top-C top-D",
                drawn="top-C top-D",
                needed="D1",
            ),
        ),
    ),
    Lesson(
        "crossing",
        say("Crossing"),
        say("One atom for two rays"),
        say("Both rays need an atom, and only one is still hidden. Tap its cell."),
        say(
            "The atom may stop a ray, or turn it into a marked atom. List the cells that would "
            "do for each ray, and find the one on both lists."
        ),
        lambda cell: say(
            "Yes. Each ray alone leaves several cells, but only {cell} serves both.", cell=cell
        ),
        (
            Picture(
                say(
                    "One atom is hidden. The ray from top-D was a hit, so it is somewhere in "
                    "column D."
                ),
                "D2",
                "top-D",
                lit="D1 D2 D3 D4 D5",
            ),
            Picture(
                say("The ray from left-2 was a hit too, so the same atom is somewhere in row 2."),
                "D2",
                "top-D left-2",
                lit="A2 B2 C2 D2 E2",
            ),
            Picture(say("One ray is not enough."), "D2", "top-D left-2", wrong="D4"),
            Picture(
                say(
                    "The atom is where the two lanes cross, in D2. This works only because it "
                    "is the last atom."
                ),
                "D2",
                "top-D left-2",
                drawn="top-D left-2",
                needed="D2",
            ),
            Picture(
                say(
                    "It need not stop both rays. Here D2 stops top-D, and turns left-3 into the"
                    " marked atom in C5: two hits again."
                ),
                "D2 C5",
                "top-D left-3",
                drawn="top-D left-3",
                needed="D2",
                found="C5",
            ),
        ),
        asks_about_a_ray=False,
    ),
    Lesson(
        "what-is-left",
        say("What is left"),
        say("Where no ray has looked"),
        say("One atom is still hidden, in the one cell that no ray has ruled out. Tap it."),
        say(
            "Follow each ray. The cells on its path are empty, and so are those beside it. "
            "Which cell did they all miss?"
        ),
        lambda cell: say(
            "Yes. The rays clear every other cell, so the atom is in {cell}.", cell=cell
        ),
        (
            Picture(
                say(
                    "One atom is hidden, and this ray met nothing. That is news too: its lane "
                    "is empty, and so is the lane on each side."
                ),
                "A1",
                "top-C",
                drawn="top-C",
                sweeps="top-C",
            ),
            Picture(
                say("Two more rays go straight through. Only two cells are still open."),
                "A1",
                "top-C top-E left-3",
                drawn="top-E left-3",
                sweeps="top-C top-E left-3",
            ),
            Picture(
                say(
                    "The ray from left-5 clears A5. The atom must be somewhere, so it is in A1,"
                    " though no ray has touched it."
                ),
                "A1",
                "top-C top-E left-3 left-5",
                drawn="left-5",
                needed="A1",
                sweeps="top-C top-E left-3 left-5",
            ),
            Picture(
                say(
                    "Count the atoms that are left, too. Say this box holds three. The ray from "
                    "top-C can turn once, by one atom. The R needs another, beside its port."
                ),
                "D3 A4 E5",
                "top-C left-5",
                drawn="top-C",
                needed="D3 A4",
            ),
            Picture(
                say(
                    "A longer way for top-C takes all three atoms. That leaves none to spare for "
                    "the R, so top-C took the short way."
                ),
                "D3 A4 E5",
                "top-C left-5",
                drawn="top-C",
                supposed="E1 B4 E4",
            ),
        ),
        asks_about_a_ray=False,
    ),
    *KIND_LESSONS,
)
LESSONS = {lesson.name: lesson for lesson in _LESSONS}
