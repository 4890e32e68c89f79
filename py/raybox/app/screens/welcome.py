"""What a first visit sees: the name, a sentence, a ray, and the way in."""

from raybox.app.protocol.blocks import Welcome
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, World
from raybox.app.ui.blocks import link, screen_view
from raybox.app.ui.boards import board_view, paths_through
from raybox.messages import say
from raybox.rules import Box, Ray, trace

_BOX = Box(5, 5)
_ATOMS = "D1 B4 E5"
_PORT = "left-2"


def open_screen(_: str, _world: World) -> Screen[None]:
    """The one page."""
    return Screen(None, view)


def view(_: None, _world: World) -> ScreenView:
    """It depends on nothing, so the build can make it ahead."""
    layout, port = frozenset(map(_BOX.cell_named, _ATOMS.split())), _BOX.port_named(_PORT)
    rays = [Ray(port, trace(_BOX, layout, port))]
    welcome: Welcome = {
        "type": "welcome",
        "name": "Raybox",
        "text": say("Fire rays into a closed box, and work out where the atoms hide."),
        "board": board_view(_BOX, rays, atoms=layout, paths=paths_through(_BOX, layout, rays)),
        "start": link(say("Fire your first ray", id="fire_first_ray"), "learn", style="primary"),
        "others": [
            link(say("Language"), "settings/language", icon="globe"),
            link(say("Restore a backup"), "settings/restore"),
        ],
    }
    return screen_view("", "", welcome)
