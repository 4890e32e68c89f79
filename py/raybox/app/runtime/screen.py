"""What a screen is: a state value, and pure functions of it.

update(state, intent, world)  gives the next state, with its events and effects
view(state, world)            gives what is on screen
tasks(state, world)           names the long work that the state calls for
ahead(state, world)           names work that it will call for later, to be done in idle time
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from raybox.app.protocol.intents import Intent
from raybox.app.protocol.replies import Download, Event, Send
from raybox.app.protocol.views import Dialog, FormError, Note, ScreenView
from raybox.app.runtime.tasks import Findings, Task
from raybox.game import Stamp
from raybox.messages import ENGLISH, Language, Words
from raybox.saves import Profile
from raybox.work import Progress, Work

S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)

Tasks = Iterable[Task[object] | None]


class World(NamedTuple):
    """All that lies outside a screen's own state, at one moment."""

    profile: Profile
    now: Stamp
    random: str = "0"
    """New random text comes with every intent, for seeds and ids."""
    findings: Findings = Findings()
    board_in_view: str | None = None
    """The code of the board that the player saw when they sent the latest intent."""
    is_visible: bool = False
    """Whether the page can be seen. A `wake` comes whenever that changes."""
    language: Language = ENGLISH
    languages: Mapping[str, str] = {}
    """Those that can be chosen: each one's own name, by its code."""
    way_back: str = "continue"
    """The route of the board that an aside was opened from."""
    came_from: str = ""
    """The route that was on screen before this one. It is empty when the page has just loaded."""

    def with_setting(self, name: str, value: str) -> Profile:
        """The profile with one setting changed."""
        return self.profile.with_setting(name, value, self.now.seconds)


class Update(NamedTuple, Generic[S_co]):
    """What an intent leads to."""

    state: S_co
    profile: Profile | None = None
    """The player's data as it is to be stored, if that changes."""
    events: Sequence[Event] = ()
    note: Note | None = None
    """Words that answer the tap. Like the dialog, speech and error, they last until the next."""
    dialog: Dialog | None = None
    speech: Words = ""
    effect: Download | Send | None = None
    go: OpenScreen | str | None = None
    """A screen or a route to move on to, as a new entry in the browser's history."""
    becomes: OpenScreen | None = None
    """A screen that takes this one's place, in the same entry of the history."""
    is_all_or_nothing: bool = False
    """Whether to take all of the change to `profile` back if some of it cannot be stored."""
    form_error: FormError | None = None
    slow: Slow[S_co] | None = None
    """The rest of the answer, if that takes longer the more input there is."""

    def at(self, state: S) -> Update[S]:
        """The same news with another state, and without the slow part."""
        return Update(state, *self[1:-1])


class Slow(NamedTuple, Generic[S_co]):
    """Work that ends in an `Update`, or raises `InputError`. `app.waiting` runs it as a task."""

    label: Words
    work: Callable[[Progress], Work[Update[S_co]]]


class OpenScreen(Protocol):
    """A `Screen`, whatever the type of its state."""

    def updated(self, intent: Intent, world: World) -> Update[OpenScreen] | None:
        """What `intent` leads to, or None if it is not for this screen."""

    def viewed(self, world: World) -> ScreenView:
        """What is on screen."""

    def wanted(self, world: World) -> Tasks:
        """The tasks to work on, the most urgent first."""

    def foreseen(self, world: World) -> Tasks:
        """The tasks to work on when there are no others. The view must not read their results."""

    @property
    def takes_taps(self) -> bool:
        """False while taps must wait, as they do for a board that is being dealt."""

    @property
    def is_aside(self) -> bool:
        """Whether a board that is left for this screen, such as a lesson, waits for the return."""


class Screen(NamedTuple, Generic[S]):
    """A state together with its functions. A screen that only shows something needs just `view`."""

    state: S
    view: Callable[[S, World], ScreenView]
    update: Callable[[S, Intent, World], Update[S] | None] = lambda *_: None
    tasks: Callable[[S, World], Tasks] = lambda *_: ()
    is_ready: Callable[[S], bool] = lambda _: True
    ahead: Callable[[S, World], Tasks] = lambda *_: ()
    is_aside: bool = False

    def updated(self, intent: Intent, world: World) -> Update[OpenScreen] | None:
        after = self.update(self.state, intent, world)
        return None if after is None else self._following(after)

    def _following(self, after: Update[S]) -> Update[OpenScreen]:
        """The same update, with a whole screen in the place of each state."""
        whole: Update[OpenScreen] = after.at(self._replace(state=after.state))
        if (slow := after.slow) is None:
            return whole

        def working(progress: Progress) -> Work[Update[OpenScreen]]:
            return self._following((yield from slow.work(progress)))

        return whole._replace(slow=Slow(slow.label, working))

    def viewed(self, world: World) -> ScreenView:
        return self.view(self.state, world)

    def wanted(self, world: World) -> Tasks:
        return self.tasks(self.state, world)

    def foreseen(self, world: World) -> Tasks:
        return self.ahead(self.state, world)

    @property
    def takes_taps(self) -> bool:
        return self.is_ready(self.state)
