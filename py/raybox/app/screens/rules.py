"""The rules. Every diagram is traced by the engine, so none can be wrong."""

from raybox.app.protocol.blocks import Figure, Figures
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, World
from raybox.app.ui.blocks import actions, figures, link, screen_view, section, table, text
from raybox.app.ui.boards import board_view, layout_figure, path_view, paths_through
from raybox.counter import all_rays, look_alikes
from raybox.messages import Words, say
from raybox.rules import Box, Ray, path_from_cell, trace

_BOX = Box(5, 5)


def open_screen(_: str, _world: World) -> Screen[None]:
    """The one page."""
    return Screen(None, view)


def _diagram(atoms: str, ports: str, caption: Words) -> Figure:
    layout = frozenset(map(_BOX.cell_named, atoms.split()))
    rays = [Ray(port, trace(_BOX, layout, port)) for port in map(_BOX.port_named, ports.split())]
    board = board_view(_BOX, rays, atoms=layout, paths=paths_through(_BOX, layout, rays))
    return {"board": board, "caption": caption}


def _loop(caption: Words) -> Figure:
    layout = frozenset(map(_BOX.cell_named, ("A1", "E1", "A5", "E5")))
    trail = path_from_cell(_BOX, layout, (1, 2), (0, 1))
    board = board_view(_BOX, atoms=layout, paths=[path_view(_BOX, None, trail)])
    return {"board": board, "caption": caption}


def _look_alikes() -> Figures:
    box = Box(8, 8)
    first = box.layout([(0, 0), (0, 2), (7, 2)])
    return figures(
        layout_figure(box, layout, all_rays(box, layout))
        for layout in (first, *look_alikes(box, first))
    )


_SCORING = (
    (say("Cases"), say("Each one counts"), say("Is noted")),
    (say("Classic"), say("H or R 1, detour 2"), say("Ends the game")),
    (say("Daily, Free"), say("H or R 1, detour 2"), say("Costs 5, shows a ray")),
    (say("Puzzles"), say("Already fired"), say("Is the score")),
)


def view(_: None, _world: World) -> ScreenView:
    """The rules, and the questions that they raise."""
    return screen_view(
        "rules",
        say("How to play"),
        section(
            say("The aim"),
            text(
                say("Atoms hide in a closed box. Fire rays in from the edge, and find them."),
                "lead",
            ),
            text(
                say(
                    "Tap a port on the edge to fire. Tap a cell to mark an atom. When you have "
                    "marked them all, press Check. The count shows how many layouts still fit "
                    "your rays: when it reaches 1, the answer can be proven."
                )
            ),
            actions(
                link(say("Play"), "continue", style="primary"), link(say("Learn by doing"), "learn")
            ),
        ),
        section(
            say("What a ray does"),
            figures(
                [
                    _diagram(
                        "C3", "top-C", say("H, a hit. An atom straight ahead absorbs the ray.")
                    ),
                    _diagram(
                        "C3",
                        "top-B left-5",
                        say(
                            "A numbered pair, a detour. An atom diagonally ahead turns the ray "
                            "away. It also runs backwards."
                        ),
                    ),
                    _diagram(
                        "B4 D4",
                        "top-C",
                        say("R, a reflection. Atoms on both diagonals send the ray back."),
                    ),
                    _diagram(
                        "C4 D4",
                        "top-C",
                        say("A hit comes first, even with an atom on the diagonal."),
                    ),
                    _diagram(
                        "B2 E2 E5",
                        "bottom-C",
                        say("A ray may turn many times. You see only where it ends."),
                    ),
                    _loop(
                        say(
                            "L, a loop. No ray from a port can loop, but one started inside the"
                            " box can. Try it in the workshop, under Paths."
                        )
                    ),
                ]
            ),
        ),
        section(
            say("Scoring"),
            text(say("Lower is better. Par is a good score for a box of that size.")),
            table(
                say("Scoring in each mode"),
                (say("Mode"), say("Rays"), say("A wrong check")),
                _SCORING,
            ),
            text(
                say(
                    "Gold is for proving it within par, at the first try and with no lens or "
                    "hint. Any other proof wins silver, and a guess no medal.",
                    id="medal_rule",
                )
            ),
            text(say("Sketching, or Test my marks, never costs a point or a medal.")),
        ),
        section(
            say("Saving"),
            text(
                say(
                    "Every move is saved in this browser, and nothing is sent anywhere. "
                    "Browsers can clear what they store, so download a backup now and then. A "
                    "lost Classic game leaves no score."
                )
            ),
        ),
        section(
            say("Why did my ray come straight back?", id="why_straight_back"),
            text(
                say(
                    "Either it met two atoms, one on each diagonal, or an atom sits on the edge"
                    " right beside its way in. A ray that would turn before it has entered is a"
                    " reflection too."
                )
            ),
            figures(
                [
                    _diagram(
                        "B1", "top-A top-C", say("An atom on the edge reflects both neighbours.")
                    )
                ]
            ),
        ),
        section(
            say("Can two layouts both be right?"),
            text(
                say(
                    "Yes: look-alikes give the same result at every port, and Raybox accepts "
                    "either. Numbered cases, Classic and the dailies are proven to have none."
                )
            ),
            _look_alikes(),
        ),
        section(
            say("Does a wrong check cost anything?"),
            text(
                say(
                    "It always costs the medal. In Daily and free play it also costs 5 points, and "
                    "shows a ray that your marks cannot explain. In Classic it ends the game. A"
                    " check with the wrong number of marks never counts."
                )
            ),
        ),
    )
