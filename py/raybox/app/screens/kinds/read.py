"""Read: the ordinary screen, with the rays already fired."""

from raybox.app.screens.kinds.base import KindScreen
from raybox.messages import say


class ReadScreen(KindScreen):
    icon = "eye"
    about = say("You show some rays, and they deduce the atoms.")
    has_ray_review = True


SCREEN = ReadScreen()
