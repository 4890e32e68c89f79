"""The campaign's levels, in order. CONTRIBUTING.md says how to add one.

`python build.py levels` found most of these boards. Their order, names and closing lines are
model-written.
"""

from raybox.levels.level import Chapter, Level
from raybox.messages import say

# fmt: off
CHAPTERS = (
    Chapter(say("Corners"), ("corners",), (
        Level("first-light", say("One bend"), "read", "3x3-1", "B2",
              say("Both ends lead to A3, so the ray turned there, away from the atom diagonally "
                  "ahead."),
              clues="bottom-A",
              introduction=say("One atom turned this ray, from diagonally ahead of the bend. Tap "
                               "the atom’s cell.")),
        Level("back-to-back", say("Back to back"), "read", "4x4-2", "B2 C3",
              say("The atoms touch at their corners, but each ray meets only one of them."),
              clues="top-D bottom-A"),
        Level("second-turn", say("Second turn"), "read", "5x5-2", "A2 C5",
              say("The corner gives A2, and A2 also turns the ray from right-3. To leave by row "
                  "4, that ray needs C5."),
              clues="top-B right-3",
              introduction=say("A ray can turn again, even at an atom that you have already "
                               "found. Start with the plain corner.")),
        Level("not-so-fast", say("Not so fast"), "read", "6x6-3", "B2 E4 D5",
              say("The ray from top-D looks like one corner, but E4 turns it aside first, and "
                  "then B2. Its third turn gives D5."),
              clues="top-A top-D top-F",
              introduction=say("One atom can turn many rays. Check each ray against the atoms "
                               "that you have found.")),
        Level("your-own-ray", say("Your own ray"), "fire", "4x4-1", "B2",
              say("One ray that turns would give the atom away. A hit tells you only its lane."),
              par=2,
              introduction=say("Now you choose the rays. Tap an arrow to fire one, and use few.")),
        Level("fan", say("Fan"), "read", "6x6-4", "A2 B4 C5 E6",
              say("Rays cross each other freely. Only atoms turn them, each from outside its "
                  "bend."),
              clues="top-B top-C top-D top-F"),
        Level("dominoes", say("Dominoes"), "read", "6x6-4", "B1 E1 B4 E4",
              say("The only corner gives E4. After that, each U-turn uses one atom that you have, "
                  "and gives you a new one."),
              clues="right-2 right-5 bottom-D left-3"),
        Level("both-ends", say("Both ends"), "read", "6x6-4", "C2 E2 E4 A6",
              say("Follow the long ray in from both ends. E4 turns one half and C2 the other, and "
                  "they meet at B5, beside A6."),
              clues="top-B top-F right-5 bottom-D"),
    )),
    Chapter(say("Lanes and hits"), ("doorways", "hits"), (
        Level("dead-end", say("Dead end"), "read", "4x4-1", "A1",
              say("The hit gives the column. The straight ray clears three rows of it, and only "
                  "A1 is left."),
              clues="right-3 bottom-A",
              introduction=say("H is a hit: the ray ran into an atom. A straight ray clears the "
                               "lanes beside it.")),
        Level("crosshairs", say("Crosshairs"), "read", "4x4-2", "D1 C2",
              say("Two hits, and one atom left for them: it lies where their lanes meet, in D1."),
              clues="top-D right-1 bottom-B"),
        Level("squeeze", say("Squeeze"), "read", "5x5-2", "A3 C3",
              say("A straight ray clears its own lane and both neighbours. Only row 3 is left for"
                  " the atoms."),
              clues="top-A right-1 right-5 bottom-C"),
        Level("sweep", say("Sweep"), "fire", "5x5-2", "C3 B4",
              say("C3 and B4 shield each other, so only four ports give a hit. Any ray that turns "
                  "points at one of them."),
              par=5),
        Level("ricochet", say("Ricochet"), "read", "4x4-2", "B1 C4",
              say("Neither hit goes straight. Each atom turns one ray into the other atom."),
              clues="right-2 bottom-A left-3"),
        Level("peephole", say("Peephole"), "read", "5x5-2", "C2 B3",
              say("Without the window, B5 would do as well: C2 would turn left-3 down into it."),
              clues="top-D bottom-B left-3", windows="B5"),
        Level("pinball", say("Off the cushion"), "read", "6x6-3", "B1 E2 D6",
              say("No H here points at its atom. The ray from left-5 turns twice before it "
                  "strikes."),
              clues="top-D right-3 right-4 left-5 left-3"),
        Level("four-posts", say("Four posts"), "read", "6x6-4", "B1 F1 A5 E5",
              say("E5 turns three rays and stops a fourth. Once you have it, the hits at top-D "
                  "and right-4 point somewhere new."),
              clues="top-B top-D right-3 right-4 right-6 bottom-C left-5"),
    )),
    Chapter(say("Reflections"), ("reflections",), (
        Level("turned-away", say("Turned away"), "read", "4x4-1", "A1",
              say("An R at the door has two suspects, A1 and C1. The straight ray clears C1."),
              clues="top-B top-D",
              introduction=say("R came straight back out: an atom beside its port turned it "
                               "away.")),
        Level("doorstep", say("Doorstep"), "read", "5x5-2", "A1 C3",
              say("An atom beside the door never lets the ray in. C1 is in the doorway of top-D, "
                  "so it is A1."),
              clues="top-B top-D bottom-B"),
        Level("hall-of-mirrors", say("Hall of mirrors"), "read", "5x5-3", "B1 E4 A5",
              say("Four reflections and three atoms: A5 sits in the corner, and turns two rays "
                  "away."),
              clues="top-A right-5 bottom-B left-4"),
        Level("gate", say("Gate"), "read", "5x5-2", "B2 B4",
              say("No atom is on the edge. Two with one lane between them send a ray back from "
                  "either side."),
              clues="right-3 right-5 left-3",
              introduction=say("Two atoms, one on each side of its lane, send a ray back the way "
                               "it came.")),
        Level("two-mirrors", say("Two mirrors"), "read", "5x5-3", "A3 C3 C5",
              say("Two rays are turned away at the door, but right-4 gets in, as far as the gate."),
              clues="top-E right-1 right-4 bottom-B left-2"),
        Level("echoes", say("No entry"), "fire", "5x5-3", "B1 D1 D4",
              say("B1 and D1 answer every ray from the top with H or R. The way in is from "
                  "elsewhere."),
              par=7),
        Level("playing-catch", say("Playing catch"), "read", "6x6-3", "F1 C2 C4",
              say("C2 is half of a gate, and also plays catch with F1: each turns a ray into the "
                  "other."),
              clues="top-D right-3 right-5 bottom-E left-3"),
        Level("deep-echo", say("Deep echo"), "read", "6x6-4", "C2 F3 A5 F5",
              say("The R at left-3 turns twice before a gate sends it all the way home. It meets "
                  "all four atoms."),
              clues="top-B right-2 bottom-D left-4 left-3"),
    )),
    Chapter(say("Two turns"), ("two-turns", "ruled-out"), (
        Level("sidestep", say("Sidestep"), "read", "5x5-2", "A2 E4",
              say("The corner gives E4, which also turns the ray from top-D. That ray’s second "
                  "turn gives A2."),
              clues="top-D bottom-D",
              introduction=say("From here on, many rays turn twice or more. One that leaves by "
                               "the far side, in another lane, is a zigzag.")),
        Level("hairpin", say("Hairpin"), "read", "5x5-2", "A3 D3",
              say("A U-turn does not say how deep it went. The hit at left-3 does."),
              clues="top-B left-3"),
        Level("switchback", say("Switchback"), "read", "6x6-3", "E1 C2 E5",
              say("E5 serves twice: it is half of the zigzag, and half of the U-turn."),
              clues="top-A right-2 right-3"),
        Level("bends-ahead", say("Bends ahead"), "fire", "6x6-3", "E1 B3 E4",
              say("E1 and E4 share a column, so a ray fired from right-2 or right-3 would make a "
                  "U-turn between them."),
              par=7),
        Level("false-corner", say("False corner"), "read", "5x5-3", "A1 E3 C5",
              say("The ray from top-D looks like one corner, but the hit at right-3 is in its "
                  "way. It turns three times."),
              clues="top-D right-3 bottom-A"),
        Level("straight-face", say("Straight face"), "read", "6x6-4", "F1 D2 A4 D6",
              say("The ray from top-B comes out opposite, yet it turns four times. A4 would not "
                  "let it by."),
              clues="top-A top-B top-C top-F right-3"),
        Level("loop-the-loop", say("Loop the loop"), "read", "6x6-4", "C1 B2 E2 E6",
              say("The ray from bottom-C looks like a small corner, but it loops round and "
                  "crosses its own path."),
              clues="top-A top-C top-F bottom-D bottom-C"),
        Level("tangle", say("Tangle"), "read", "7x7-4", "F2 A4 D5 F6",
              say("Four of the five rays meet A4, so everything else follows from it."),
              clues="top-B top-C right-3 bottom-B left-4"),
    )),
    Chapter(say("Building"), ("building",), (
        Level("blueprint", say("Blueprint"), "build", "4x4-1", "B2",
              say("One atom can do several jobs at once: here it turns two rays, and stops a "
                  "third."),
              clues="top-C left-3 left-2"),
        Level("horseshoe", say("Horseshoe"), "build", "5x5-2", "C1 C4",
              say("A U-turn takes both atoms, so they must also stop the ray from bottom-C."),
              clues="right-2 bottom-C"),
        Level("sponge", say("Sponge"), "build", "5x5-3", "B2 E4 B5",
              say("Five hits from three atoms: there is none to waste, so two of them must each "
                  "stop two rays."),
              clues="top-B top-D top-E right-5 bottom-D left-2"),
        Level("thrift", say("Thrift"), "build", "5x5-3", "E3 A4 B5",
              say("The zigzag takes two atoms of the three, so one of those, B5, must stop a ray "
                  "as well."),
              clues="top-A top-B top-C right-5"),
        Level("arches", say("Arches"), "build", "7x7-4", "A2 G2 B6 F6",
              say("Each U-turn needs its own pair, and rows 3 to 5 must stay clear for the ray "
                  "that crosses."),
              clues="top-B top-C left-4"),
        Level("three-echoes", say("Three echoes"), "build", "5x5-4", "A1 E1 B3 D3",
              say("An atom in B1 or D1 would block a neighbour’s door. So the middle ray needs a "
                  "gate."),
              clues="top-B top-C top-D"),
        Level("scenic-route", say("Scenic route"), "build", "6x6-3", "A1 E4 A6",
              say("The window forbids the easy corner, with its atom in C1. So the ray goes round"
                  " in three turns."),
              clues="right-2 bottom-B", windows="C1"),
        Level("bypass", say("Bypass"), "build", "6x6-4", "F2 C4 B5 F6",
              say("The corner needs C4, which stands beside the lane of top-D. So that ray must "
                  "be led round it."),
              clues="top-B top-D right-4 bottom-B"),
    )),
    Chapter(say("Counting atoms"), ("crossing",), (
        Level("mist", say("Mist"), "read", "4x4-1-2", "B3",
              say("One atom makes all four corners, and between them the rays see every cell. "
                  "There is no second."),
              clues="top-A top-C right-4 bottom-A"),
        Level("fog-bank", say("Fog bank"), "fire", "6x6-2-4", "B2 B3 E5",
              say("Finding three atoms is half the job. You must also show that no fourth hides "
                  "behind them."),
              par=8),
        Level("double-duty", say("Double duty"), "read", "6x6-3", "A3 D3 E6",
              say("The corner, the R and the U-turn want four atoms, and there are three. So the "
                  "U-turn must share D3."),
              clues="top-E bottom-D bottom-C"),
        Level("stowaway", say("Stowaway"), "read", "6x6-4-5", "B3 B4 A5 F5",
              say("Three atoms explain every ray, but the box holds at least four. B4 is the only "
                  "cell that no ray has seen."),
              clues="top-A top-C top-D right-4 bottom-E left-4",
              introduction=say("The lower number counts too: the box may hold more atoms than its "
                               "rays need.")),
        Level("short-staffed", say("Short-staffed"), "read", "6x6-4", "B1 D1 F4 A5",
              say("Six rays come back from four atoms. F4 guards two doors, and B1 and D1 guard "
                  "one each and also make a gate."),
              clues="top-A top-E right-3 right-5 bottom-C left-6"),
        Level("headcount", say("Headcount"), "read", "6x6-3-5", "D1 A2 A5 D6",
              say("Five atoms are allowed, but four explain every ray, and they leave a fifth "
                  "nowhere to hide."),
              clues="top-A top-B top-C right-2 right-3 bottom-D bottom-B bottom-A"),
        Level("on-loan", say("On loan"), "read", "7x7-3-5", "B1 D3 F3 F6 D7",
              say("The corner and the U-turns take all five atoms. None is left for the R, so it "
                  "borrows D3 and F3 as a gate."),
              clues="top-E right-4 bottom-A left-6"),
        Level("pea-soup", say("Pea soup"), "read", "7x7-3-5", "A4 F4 G4 B5 F7",
              say("Seven rays use up all five atoms. The last, F7, stops one ray and turns two "
                  "more into hits."),
              clues="top-B right-3 right-6 right-7 bottom-C bottom-A left-5"),
    )),
    Chapter(say("The last ray"), ("choosing-rays",), (
        Level("one-shot", say("One shot"), "shots", "3x3-1", "A2",
              say("A ray looks at its own lane and both neighbours. So any shot that is not along "
                  "row 2 tells the three cells apart."),
              clues="left-2", shots=1),
        Level("three-doors", say("Three doors"), "shots", "5x5-2", "B4 D4",
              say("Column A wins from either end. B4 and B5 would each turn that shot in their "
                  "own way, and D5 would let it through."),
              clues="top-E bottom-C", shots=1),
        Level("down-the-middle", say("Down the middle"), "shots", "6x6-3", "E3 D4 F6",
              say("Only left-5 wins. Four suspects would each send it to a different port, and "
                  "the fifth, F5, would stop it."),
              clues="top-B top-D top-F right-3 right-6 bottom-F left-6", shots=1),
        Level("line-up", say("Line-up"), "shots", "7x7-4", "D3 C4 B6 F6",
              say("Only right-2 wins. Each of the six suspects, D1, E2 and D3 to G3, would give "
                  "it a different result."),
              clues="top-B right-3 bottom-E left-4", shots=1),
        Level("two-shots", say("Two shots"), "shots", "4x4-2", "A1 B2",
              say("No ray parts all six layouts. The first shot need only leave groups that a "
                  "second can finish."),
              clues="top-D right-4", shots=2),
        Level("bank-shot", say("Bank shot"), "shots", "6x6-3", "B2 D3 E5",
              say("Start at right-3 or bottom-C. If the last atom lets it by, B2 bends that shot, "
                  "so it tests a row and a column."),
              clues="top-C right-6 bottom-B left-5", shots=2),
        Level("eleven", say("Eleven"), "shots", "7x7-4", "A3 D5 E6 A7",
              say("Two atoms are in doubt, in eleven layouts. Only right-4 begins a way to settle"
                  " both."),
              clues="top-B top-D top-F bottom-B left-4", shots=2),
        Level("greed", say("Greed"), "shots", "5x5-3", "A1 D3 C4",
              say("The shot with the most different endings loses here. Only right-3 leaves no "
                  "awkward group."),
              clues="top-B top-C left-4", shots=2),
    )),
    Chapter(say("Seals and shadows"), ("what-is-left",), (
        Level("one-way-in", say("One way in"), "sealed", "4x4-1", "B1",
              say("Sealed ports still let rays out, and where a ray comes out is all that you "
                  "need."),
              sealed="top right bottom", par=2),
        Level("leftovers", say("Leftovers"), "read", "5x5-2", "E3 E5",
              say("The straight rays clear all but three cells, and an R cannot come from E4. "
                  "Both others are full."),
              clues="top-B top-C right-1 right-4",
              introduction=say("An atom that no ray has met must be in a cell that no ray has "
                               "seen.")),
        Level("skylight", say("Skylight"), "sealed", "5x5-2", "B4 D4",
              say("An atom turns the rays on both sides of it, so one side of the box is enough."),
              sealed="left right bottom", par=4),
        Level("periscope", say("Periscope"), "sealed", "6x6-3", "D1 F3 B5",
              say("The atom in the window is a tool. A ray fired from bottom-E would meet both "
                  "the others, and then bounce off it."),
              sealed="top right left", windows="D1", par=4),
        Level("far-corner", say("Far corner"), "sealed", "6x6-3", "F1 B2 E5",
              say("F1 lies in the shadow of the other two. You find it by clearing every other "
                  "cell."),
              sealed="top right", par=7),
        Level("blind-spot", say("Blind spot"), "read", "6x6-4", "B3 C3 A4 F4",
              say("B3 hides between A4 and C3, where none of these rays looks. It is the only "
                  "cell left."),
              clues="top-C top-E right-1 right-3 bottom-E bottom-D left-3"),
        Level("grapevine", say("Grapevine"), "sealed", "6x6-4", "C1 B2 E4 D5",
              say("Only a ray from left-4 or right-2 can tell C1 from D1. It would pass for a "
                  "zigzag, but it turns at all four atoms."),
              sealed="top bottom", par=8),
        Level("eclipse", say("Eclipse"), "sealed", "7x7-4", "E1 G1 B6 A7",
              say("B6 turns away every ray that heads for A7. Only counting shows that an atom is"
                  " there."),
              sealed="left bottom", par=9),
    )),
    Chapter(say("Liars"), ("liars",), (
        Level("white-lie", say("White lie"), "liar", "4x4-1", "B2",
              say("Two corners agree on B2, and the third wants an atom of its own. It is "
                  "outvoted."),
              clues="top-C bottom-A", lie="right-2=bottom-C"),
        Level("alibi", say("Alibi"), "liar", "5x5-2", "A3 D3",
              say("A hit is easy to fake. The two U-turns vouch for each other, and leave no atom"
                  " to stop right-5."),
              clues="top-B bottom-C left-2", lie="right-5=H"),
        Level("eyewitness", say("Eyewitness"), "liar", "5x5-3", "B3 E3 D4",
              say("The window takes one atom, and the honest rays the other two. The liar would "
                  "need a fourth."),
              clues="right-5 bottom-C bottom-A left-3", lie="top-C=right-1", windows="E3"),
        Level("too-tidy", say("Too tidy"), "liar", "5x5-2", "D2 C5",
              say("The neatest corner is the liar, and the two crooked hits are honest."),
              clues="top-B right-4 right-5 left-3", lie="bottom-B=left-5"),
        Level("smoke", say("Smoke"), "liar", "6x6-2-3", "C3 E3 C6",
              say("To turn right, top-B needs an atom in column A. But top-A shows that column "
                  "empty."),
              clues="top-A top-D right-1 right-4 bottom-E left-6", lie="top-B=right-5"),
        Level("poker-face", say("Poker face"), "liar", "6x6-3", "D1 D3 D5",
              say("A straight ray looks innocent, but right-2 would have had to pass through a "
                  "gate."),
              clues="top-B top-C right-4 right-6 left-4", lie="right-2=left-2"),
        Level("perjury", say("Perjury"), "liar", "7x7-4", "C1 E1 A3 A5",
              say("No two rays clash by themselves. It takes three at a time to corner right-2."),
              clues="top-C top-F top-G right-4 right-7 bottom-D left-6 left-3",
              lie="right-2=bottom-B"),
        Level("honest-crook", say("Honest crook"), "liar", "6x6-3", "A1 F1 D6",
              say("The ray that winds through three turns is honest. The plain zigzag from "
                  "right-3 is the lie."),
              clues="right-2 right-5 right-6 left-1", lie="right-3=left-5"),
    )),
    Chapter(say("Finale"), (), (
        Level("night-shift", say("Night shift"), "sealed", "8x8-3-4", "F2 B4 D7",
              say("Two sides, and fog: every cell must be seen before you can rule a fourth atom "
                  "out."),
              sealed="top bottom", par=9),
        Level("cross-examination", say("Cross-examination"), "liar", "7x7-4-5", "G1 E3 A6 D7",
              say("E3 would make the corner from top-F, but G1 turns that ray away at the door. "
                  "No fifth atom hides."),
              clues="top-C top-D top-E top-G right-3 right-4 bottom-B left-5 left-4 left-3 "
                    "left-1",
              lie="top-F=right-2"),
        Level("twice-bitten", say("Twice bitten"), "read", "6x6-4", "A1 F1 A4 D4",
              say("The ray from top-C makes five turns with four atoms. D4 turns it first, and "
                  "after a full lap D4 turns it again."),
              clues="top-A top-C right-6 bottom-C"),
        Level("grand-tour", say("Grand tour"), "read", "8x8-5", "G1 B3 E4 E7 G7",
              say("The U-turn is the key. Once it gives E4, the long ray from top-C has only one "
                  "way left."),
              clues="top-C top-D top-H right-8 left-6 left-3"),
        Level("three-shots", say("Three shots"), "shots", "6x6-4", "B2 E4 B6 E6",
              say("Two atoms are in doubt, in fourteen layouts. Only two first shots keep them "
                  "all within reach."),
              clues="top-C top-D top-F left-6", shots=3),
        Level("diamond", say("Diamond"), "build", "7x7-4", "D2 A4 G4 D6",
              say("Both rays that look straight must be led round an atom, and they share D2 and "
                  "D6 to do it."),
              clues="top-B top-F bottom-G left-5"),
        Level("whiteout", say("Whiteout"), "read", "8x8-4-6", "B1 D1 G1 G6 A8 B8",
              say("The R at bottom-F meets four atoms. The rays need six in all, so the fog hides"
                  " nothing more."),
              clues="right-3 right-7 bottom-F bottom-E left-8 left-2"),
        Level("last-light", say("Last light"), "read", "7x7-4-5", "C2 E2 A6 G6 D7",
              say("The ray from right-3 only looks straight: it turns at four atoms. A fifth, D7, "
                  "must stop both ricochets."),
              clues="top-D top-F right-3 bottom-G bottom-F bottom-B bottom-A left-7"),
    )),
)
