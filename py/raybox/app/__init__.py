"""The page's side of the engine: screens that turn intents into views."""

from collections.abc import Callable
from time import perf_counter

from raybox.app.routes import screen_at
from raybox.app.runtime.core import Runtime

__all__ = ["App"]


class App(Runtime):
    """The runtime, with Raybox's screens."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        super().__init__(screen_at, clock)
