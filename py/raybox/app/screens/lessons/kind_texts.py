"""The lessons that open a kind of puzzle. They have only pictures: the levels are their drills."""

from raybox.app.screens.lessons.value import Lesson, Picture
from raybox.messages import say

KIND_LESSONS = (
    Lesson(
        "choosing-rays",
        say("Choosing rays"),
        say("Fire where the layouts differ"),
        None,
        say(
            "Mark each layout that fits, and pin it. Then tap a port to see how its ray would end "
            "in each. A good ray has many different endings, and no awkward group left over."
        ),
        None,
        (
            Picture(
                say(
                    "One atom is hidden, and left-2 was a hit. So five layouts fit, one for each "
                    "lit cell. Which ray should come next?"
                ),
                "C2",
                "left-2",
                lit="A2 B2 C2 D2 E2",
            ),
            Picture(
                say(
                    "Not right-2. It is a hit in all five, and a ray whose result you can foresee "
                    "tells you nothing."
                ),
                "C2",
                "left-2 right-2",
                drawn="right-2",
                needed="C2",
                lit="A2 B2 D2 E2",
            ),
            Picture(
                say("Come at the cells from the side. With the atom in C2, top-C is a hit."),
                "C2",
                "left-2 top-C",
                drawn="top-C",
                needed="C2",
                lit="A2 B2 D2 E2",
            ),
            Picture(
                say(
                    "With it in B2, the same ray turns to right-1. With it in D2, it turns the "
                    "other way. One ray looks at three lanes."
                ),
                "B2",
                "left-2 top-C",
                drawn="top-C",
                needed="B2",
                lit="A2 C2 D2 E2",
            ),
            Picture(
                say(
                    "But A2 and E2 both let it go straight. In these levels the box picks the "
                    "result that helps you least, so top-C leaves two layouts."
                ),
                "A2",
                "left-2 top-C",
                drawn="top-C",
                lit="A2 E2",
            ),
            Picture(
                say(
                    "Best of all is left-1, which runs beside the cells. Each of the five turns it "
                    "at another place, so this one ray always settles it."
                ),
                "D2",
                "left-2 left-1",
                drawn="left-1",
                needed="D2",
                lit="A2 B2 C2 E2",
            ),
            Picture(
                say(
                    "In a box with more atoms, use those that you have found. Here D3 turns top-C "
                    "along row 2, where A1 turns it again. So one ray looks two ways."
                ),
                "D3 A1",
                "top-C",
                drawn="top-C",
                found="D3",
                needed="A1",
            ),
        ),
    ),
    Lesson(
        "building",
        say("Building"),
        say("Make each atom do several jobs"),
        None,
        say(
            "Start with the ray that has the fewest ways, often a corner. Then mend the others "
            "with as few new atoms as you can. If one breaks, move the atom that broke it."
        ),
        None,
        (
            Picture(
                say(
                    "Now nothing is hidden. The markers are orders: place two atoms so that top-C "
                    "comes out at left-2, and right-3 and bottom-A are hits."
                ),
                "D3 A4",
                "top-C right-3 bottom-A",
            ),
            Picture(
                say(
                    "Start with the corner, which leaves the least choice. It takes an atom in D3."
                ),
                "D3 A4",
                "top-C right-3 bottom-A",
                drawn="top-C",
                needed="D3",
            ),
            Picture(
                say(
                    "See what that atom does for free. It stops right-3 as well, so one atom "
                    "has done two jobs."
                ),
                "D3 A4",
                "top-C right-3 bottom-A",
                drawn="top-C right-3",
                found="D3",
            ),
            Picture(
                say(
                    "The last atom must stop bottom-A. In A1 it does, but it also bends top-C, "
                    "which now comes out in the wrong place."
                ),
                "D3 A4",
                "top-C right-3 bottom-A",
                drawn="top-C bottom-A",
                found="D3",
                supposed="D3 A1",
            ),
            Picture(
                say(
                    "So slide it down the lane, clear of the other ray. A4 works, and so does "
                    "A5. Any layout that works wins, the moment that you place it."
                ),
                "D3 A4",
                "top-C right-3 bottom-A",
                drawn="top-C right-3 bottom-A",
                found="D3 A4",
            ),
        ),
    ),
    Lesson(
        "liars",
        say("Liars"),
        say("Find rays that cannot both be true"),
        None,
        say(
            "Look for a few rays that cannot all be true. The liar is one of them, so trust the "
            "rest. The ray that is in every such clash is the liar."
        ),
        None,
        (
            Picture(
                say(
                    "One atom is hidden, and one of these three rays is false. No ray looks false "
                    "by itself, so compare them."
                ),
                "D3",
                "top-C right-4",
                lie="left-5=H",
            ),
            Picture(
                say(
                    "The corner from top-C needs the atom in D3. But the hit at left-5 needs it "
                    "in row 5. These two clash, so one of them lies."
                ),
                "D3",
                "top-C right-4",
                drawn="top-C",
                needed="D3",
                lit="A5 B5 C5 D5 E5",
                lie="left-5=H",
                clashing="top-C left-5",
            ),
            Picture(
                say(
                    "Only one ray lies, so any ray outside a clash is true. You can trust "
                    "right-4, and that corner needs D3 too."
                ),
                "D3",
                "top-C right-4",
                drawn="right-4",
                needed="D3",
                lie="left-5=H",
                clashing="right-4",
            ),
            Picture(
                say(
                    "Follow the two suspects past D3. The ray from top-C ends as its marker says. "
                    "The one from left-5 goes straight across, so it is the liar."
                ),
                "D3",
                "top-C right-4",
                drawn="top-C left-5",
                found="D3",
                lie="left-5=H",
            ),
            Picture(
                say(
                    "In a puzzle, tap the liar’s marker and choose “Call it false”. Mark the "
                    "atoms that explain the other rays, and check."
                ),
                "D3",
                "top-C right-4",
                drawn="top-C right-4",
                found="D3",
                lie="left-5=H",
                struck="left-5",
            ),
        ),
    ),
)
