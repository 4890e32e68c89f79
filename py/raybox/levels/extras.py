"""Levels outside the chapters. Their ids and puzzles never change, since saves and links hold them.

`EXTRAS` are for whoever wants more. `RETIRED` holds those that have left the campaign, each under
the id of the level that stands nearest its old place.
"""

from raybox.levels.level import Level
from raybox.messages import say

# fmt: off
EXTRAS: tuple[Level, ...] = (
    Level("nothing-to-go-on", say("Nothing to go on"), "shots", "5x5-2", "A1 B1",
          say("Three hundred layouts, and four shots always do. The first must be one lane in"
              " from a corner."),
          shots=4,
          introduction=say("This is a hard extra. No ray is given, and it takes trial and "
                           "error to find four shots that always win.")),
)

RETIRED: dict[str, Level] = {
    "second-turn":
        Level("crossed-wires", say("Crossed wires"), "read", "5x5-2", "A1 E5",
              say("The rays cross twice and ignore each other. Each atom is far from both its "
                  "markers."),
              clues="top-D right-2"),
    "your-own-ray":
        Level("staircase", say("Staircase"), "read", "5x5-3", "B2 C3 D4",
              say("Rays that go in one lane apart turn one row apart, so the atoms make a "
                  "staircase."),
              clues="top-C top-D bottom-C"),
    "fan":
        Level("long-way-round", say("Long way round"), "read", "6x6-3", "E1 F2 A6",
              say("A long ray may still be one corner: top-B goes down five rows before A6 turns "
                  "it."),
              clues="top-B bottom-E bottom-D"),
    "both-ends":
        Level("crowd", say("Crowd"), "read", "7x7-5", "E2 D4 E4 B5 D5",
              say("With as many corners as atoms, no ray can afford a longer way. Each takes its "
                  "simplest."),
              clues="top-A top-C top-F right-5 right-6"),
    "mist":
        Level("two-birds", say("Two birds"), "read", "5x5-2", "A1 B4",
              say("One atom is left for two hits. Only A1 serves both: it turns one ray, and "
                  "stops the other."),
              clues="right-2 left-3", windows="B4"),
    "fog-bank":
        Level("last-one-in", say("Last one in"), "read", "6x6-3", "E1 B2 E4",
              say("Two atoms come quickly. The last must make hits of both rays from the bottom, "
                  "and only B2 does."),
              clues="top-F right-2 bottom-C bottom-B left-4"),
    "headcount":
        Level("crossroads", say("Crossroads"), "read", "6x6-4", "D2 A3 E3 D6",
              say("After the corners, two atoms are left for four hits. Each must take two."),
              clues="top-E right-4 bottom-B bottom-A left-6 left-5"),
    "short-staffed":
        Level("no-numbers", say("No numbers"), "read", "6x6-4", "C1 E3 B5 F5",
              say("There is no detour to follow. Five rays and three hidden atoms: counting does "
                  "the rest."),
              clues="top-B top-E right-3 right-6 bottom-D", windows="B5"),
    "grapevine":
        Level("side-streets", say("Side streets"), "sealed", "6x6-3", "D2 E3 A6",
              say("Rays from the sides give away the rows. It is their turns that give the "
                  "columns."),
              sealed="top bottom", par=7),
    "whiteout":
        Level("seven-sisters", say("Seven sisters"), "read", "8x8-7", "A1 E2 H2 B4 H6 A7 F7",
              say("Seven atoms, and only eight rays. Each U-turn waits for an atom that another "
                  "ray must find first."),
              clues="top-B top-C top-F right-2 right-7 right-8 bottom-E left-3"),
}
