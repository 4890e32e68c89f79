"""The page's side of the engine: screens that turn intents into views."""

import gc
from collections.abc import Callable
from time import perf_counter

from raybox.app.routes import screen_at
from raybox.app.runtime.core import Runtime
from raybox.app.runtime.garbage import is_collection_due

__all__ = ["App"]


class App(Runtime):
    """The runtime, with Raybox's screens."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        super().__init__(screen_at, clock)

    @property
    def is_busy(self) -> bool:
        """Whether `work` has anything to do."""
        return super().is_busy or is_collection_due(self._world.is_visible)

    def work(self) -> str:
        """Work for one slice. Garbage is collected in one of its own, so that no reply waits."""
        if is_collection_due(self._world.is_visible):
            gc.collect()
            return ""
        return super().work()
