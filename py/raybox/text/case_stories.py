"""Each case's name, which gives nothing away, and what makes it tick, which gives all away."""

from typing import NamedTuple

from raybox.messages import Phrase, say


class Story(NamedTuple):
    """tests/app/test_case_stories.py holds every claim of `closing` against the tracer."""

    name: Phrase
    closing: Phrase


STORIES = (
    Story(
        say("First light"),
        say(
            "No ray turns twice here, so each detour points at an atom. The ray from top-A "
            "turns at A4, away from B5, and top-D turns at D1, away from E2. F2 bends no ray, "
            "but it sends right-1 and right-3 back at the door."
        ),
    ),
    Story(
        say("Side street"),
        say(
            "Just one detour turns twice. The ray from right-2 turns at B2, away from A1, and "
            "again at B5, away from C6. So it comes out at left-5, on the far side but in "
            "another row."
        ),
    ),
    Story(
        say("False leads"),
        say(
            "A hit need not mean an atom straight ahead. The rays from top-C, right-5, bottom-E"
            " and left-3 are all hits, yet their own rows and columns are empty. Each turns "
            "once, and only then meets an atom."
        ),
    ),
    Story(
        say("Pinball"),
        say(
            "All three atoms sit on the edge, where they send six rays back at the door. The "
            "ray from right-4 visits them all: it turns at B4, B2 and C2, once for each atom, "
            "and comes out at bottom-C."
        ),
    ),
    Story(
        say("Fine print"),
        say(
            "No ray turns twice, and the detours lead to D3 and C5. But F1 bends no ray at all."
            " It shows only in four hits, and in the reflections at top-E and right-2."
        ),
    ),
    Story(
        say("Echoes"),
        say(
            "Two atoms with one cell between them make a gate, which sends a ray back. Here "
            "there are two gates: D1 and D3 return left-2 from C2, and D3 and F3 return "
            "bottom-E from E4. Six rays come back in all, and just one detour bends."
        ),
    ),
    Story(
        say("Cold trail"),
        say(
            "All three atoms share row 2, so D2 hides from both ends of it: left-2 stops at C2,"
            " and right-2 at F2. Column E gives it away. D2 and F2 make a gate that returns "
            "top-E from E1, and bottom-E from E3."
        ),
    ),
    Story(
        say("Two faces"),
        say(
            "Column C reflects at both ends, for different reasons. The ray from top-C travels "
            "to C5, where B6 and D6 send it back. The ray from bottom-C never gets in, since "
            "the same two atoms stand beside its door."
        ),
    ),
    Story(
        say("Red herring"),
        say(
            "The ray from left-2 is a hit, though row 2 is empty. It meets all three atoms: it "
            "turns at C2, away from D1, then at C3, away from B4, and stops at F3. The hit at "
            "bottom-E misleads too: it turns at E4, and stops at B4."
        ),
    ),
    Story(
        say("Déjà vu"),
        say(
            "The ray from right-2 comes back, yet no atom is beside its door. It turns at E2, "
            "away from D1, is sent back at E3 by D4 and F4, and retraces its path. The ray from"
            " left-3 makes a U-turn at C3 and C2, and comes out next door, at left-2."
        ),
    ),
    Story(
        say("Smokescreen"),
        say(
            "Row 2 and column E are empty, yet each gives a hit at one end and a reflection at "
            "the other. Both hits are on C4, round a corner: left-2 turns at C2, and bottom-E "
            "at E4."
        ),
    ),
    Story(
        say("Last word"),
        say(
            "A1 and A2 huddle in a corner, and neither bends a ray, so every bent detour is the"
            " work of C4. They cover for each other: without A1, only top-B, right-1 and left-1"
            " would give another result."
        ),
    ),
)
