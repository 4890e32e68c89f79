"""Fire: the ordinary screen."""

from raybox.app.screens.kinds.base import KindScreen
from raybox.messages import say


class FireScreen(KindScreen):
    icon = "play"
    about = say("They choose their own rays, and find the atoms.")
    has_ray_review = True


SCREEN = FireScreen()
