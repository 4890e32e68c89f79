"""The page's side of the engine: screens that turn intents into views."""

from collections.abc import Callable
from time import perf_counter

from raybox.app.routes import screen_at
from raybox.app.runtime.core import Runtime
from raybox.app.runtime.garbage import free_garbage, has_garbage

__all__ = ["App"]


class App(Runtime):
    """The runtime, with Raybox's screens."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        super().__init__(screen_at, clock)

    @property
    def is_busy(self) -> bool:
        """Whether `work` has anything to do."""
        return super().is_busy or has_garbage(self._world.is_visible)

    def work(self) -> str:
        """Work for one slice. Garbage is freed in one of its own, so that no reply waits."""
        if has_garbage(self._world.is_visible):
            free_garbage()
            return ""
        return super().work()
