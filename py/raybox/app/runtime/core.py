"""The one door to the engine: a request goes in as JSON, and a reply comes out.

This is the only part of the app that changes over time. It holds the latest values, hands them to
the open screen's pure functions, and gathers what those return into the next reply.
"""

import json
from collections.abc import Callable, Mapping

from raybox.app.protocol.intents import TAGS, Intent, Request, Start
from raybox.app.protocol.replies import Effect, Event, HomeDay, Reply, worded
from raybox.app.protocol.views import View
from raybox.app.runtime.backing_up import backing_up
from raybox.app.runtime.chores import Chores
from raybox.app.runtime.home import home_task
from raybox.app.runtime.refusals import refusal
from raybox.app.runtime.screen import OpenScreen, Update, World
from raybox.app.runtime.tasks import Runner, Task
from raybox.app.runtime.waiting import Waiting
from raybox.app.ui.frame import Answer, framed, tab_after
from raybox.backups.item_types import profile_in
from raybox.errors import InputError, quoted
from raybox.game import Stamp
from raybox.messages import ENGLISH, Language
from raybox.saves import Profile
from raybox.saves.item_type import PREFIX
from raybox.saves.item_types import RECORDS
from raybox.saves.summaries import SUMMARY_KEY

SLICE_SECONDS = 0.012
_SHORT_SECONDS = 0.004
"""A slice of chores or of work ahead is short, since a tap is likely to come during it."""
_COUNT_SECONDS = 0.006
"""A ray's answer waits this long for its count. Most are as quick, so both are painted at once."""
_PROGRESS_SECONDS = 0.15
_CHORE_NEWS_SECONDS = 1


class UnknownIntentError(Exception):
    """The page sent an intent that is not in the protocol. That is a fault of the program."""


class Runtime:
    """Holds the screen that is open. The first intent must be `start`."""

    def __init__(
        self, screen_at: Callable[[str, World], OpenScreen], clock: Callable[[], float]
    ) -> None:
        self._screen_at, self._clock = screen_at, clock
        self._runner = Runner()
        self._world = World(profile_in({}), Stamp(0, 0))
        self._screen: OpenScreen = screen_at("", self._world)
        self._answer = Answer()
        self._waiting: list[Request] = []
        """Taps that came before the screen could take them."""
        self._is_awaiting = False
        """Whether the screen waits for a task."""
        self._chores = Chores()
        self._wants_home = False
        self._stored: Mapping[str, str] = {}
        """What the page's storage holds, once it has carried out every reply so far."""
        self._stored_summary = ""
        self._events: list[Event] = []
        self._effects: list[Effect] = []
        self._is_all_or_nothing = False
        self._last_view: View | None = None
        self._last_reply_time = 0.0
        self._left: OpenScreen | None = None
        self._tab = ""

    @property
    def is_busy(self) -> bool:
        """Whether `work` has anything to do. A hidden page does no work ahead."""
        return self._runner.has_work if self._world.is_visible else self._runner.is_busy

    @property
    def is_awaited(self) -> bool:
        """Whether the screen waits for some of that work."""
        return self._is_awaiting

    @property
    def view(self) -> View | None:
        """The last view that was sent, with its phrases not yet worded."""
        return self._last_view

    def set_region(self, region: str) -> None:
        """Take the browser's `Region`, as JSON. The worker calls this before the first request."""
        language = self._world.language._replace(region=json.loads(region))
        self._world = self._world._replace(language=language)

    def handle(self, message: str) -> str:
        """Answer a `Request` with a `Reply`."""
        request: Request = json.loads(message)
        intent = request["intent"]
        if intent["do"] not in TAGS:
            raise UnknownIntentError(f"no screen knows the intent {quoted(intent['do'])}")
        self._take_in(request)
        self._world = self._world._replace(is_visible=request.get("visible", False))
        match intent["do"]:
            case "start":
                self._start(intent, request)
            case "speak":
                self._speak(intent["catalogue"])
            case "open":
                self._open(intent["route"])
            case "stored":
                self._stored = {**self._stored, intent["key"]: intent["text"]}
                storage = self._world.profile.storage.absorbing(intent["key"], intent["text"])
                self._world = self._world._replace(profile=Profile(storage))
                if intent["key"].startswith(PREFIX + RECORDS.name):
                    self._chores = self._chores.rescanning(self._world.profile)
                self._wake()
            case "wake":
                self._wake()
            case "keep_home":
                self._wants_home = True
                self._plan()
            case "set":
                self._apply(
                    Update(self._screen, self._world.with_setting(intent["name"], intent["value"]))
                )
            case "backed_up":
                today = str(self._world.now.day)
                self._apply(Update(self._screen, self._world.with_setting("backup", today)))
            case _:
                self._waiting.append(request)
        self._answer_waiting()
        if intent["do"] == "fire" and self._world.is_visible:
            self._work_a_slice(_COUNT_SECONDS)
        return self._reply(self._view())

    def work(self) -> str:
        """Work for one slice. The reply is empty unless there is news."""
        if self._last_view is None:  # The worker may be up before the page has sent `start`.
            return ""
        if self.is_busy and not self._runner.is_busy:
            self._work_ahead()
            return ""
        if self._is_awaiting:
            has_finished, interval = self._work_a_slice(), _PROGRESS_SECONDS
        else:
            self._do_chores()
            has_finished, interval = False, _CHORE_NEWS_SECONDS
        self._answer_waiting()
        is_due = self._clock() - self._last_reply_time > interval
        if has_finished or is_due or not self._runner.is_busy:
            view = self._view()
            if view != self._last_view or self._events or self._changes() or self._has_home:
                return self._reply(view)
            self._last_reply_time = self._clock()
        return ""

    def _take_in(self, request: Request) -> None:
        self._world = self._world._replace(
            now=Stamp(request["now"], request["zone"]),
            random=request["random"],
            board_in_view=request["boardId"],
        )

    def _speak(self, catalogue: str) -> None:
        language = Language.unpacked(catalogue) if catalogue else ENGLISH
        region = self._world.language.region
        self._world = self._world._replace(language=language._replace(region=region))

    def _start(self, intent: Start, request: Request) -> None:
        self._speak(intent.get("catalogue", ""))
        self._world = self._world._replace(languages=intent.get("languages", {}))
        storage = profile_in(intent["store"]).storage
        self._world, self._stored = self._world._replace(profile=Profile(storage)), storage.texts
        self._chores, self._stored_summary = Chores(), storage.summary_text
        self._open(intent["route"])
        self._events.clear()  # The page has painted this screen already.
        self._chores = Chores.at_start(self._world.profile)
        self._plan()
        if "resume" in intent:
            self._waiting.append({**request, "intent": intent["resume"]})

    def _open(self, target: OpenScreen | str) -> None:
        is_return = False
        self._world = self._world._replace(
            came_from=self._last_view["route"] if self._last_view else ""
        )
        if isinstance(target, str):
            left = self._left if target == self._world.way_back else None
            is_return, target = left is not None, left or self._screen_at(target, self._world)
            self._left = self._leaving_for(target)
        self._screen = target
        self._waiting, self._answer = [], Answer()
        view, last = self._screen.viewed(self._world), self._last_view
        self._tab = tab_after(view["route"], self._tab)
        is_same_page = (
            last is not None and last["route"].split("/")[0] == view["route"].split("/")[0]
        )
        self._events.append({"event": "opened", "keepsPlace": is_same_page and "stage" not in view})
        self._tell_screen({"do": "open", "route": view["route"]})
        if is_return:
            self._wake()
        self._work_a_slice()  # Most screens need no more, and so open complete.

    def _leaving_for(self, target: OpenScreen) -> OpenScreen | None:
        """A board that is left for an aside waits as it was, with its hint open."""
        last, is_visible = self._last_view, self._world.is_visible
        if target.is_aside and self._screen.is_aside:
            return self._left
        if not (target.is_aside and last and "stage" in last):
            self._world = self._world._replace(way_back="continue")
            return None
        self._world = self._world._replace(is_visible=False)
        self._wake()  # A clock stops when its page cannot be seen.
        self._world = self._world._replace(is_visible=is_visible, way_back=last["route"])
        return self._screen

    def _wake(self) -> None:
        self._tell_screen({"do": "wake"})

    def _tell_screen(self, intent: Intent) -> None:
        """Pass on news that is no tap, and so leaves the last tap's answer standing."""
        self._apply(self._updated(intent) or Update(self._screen))

    def _updated(self, intent: Intent) -> Update[OpenScreen] | None:
        screen, world = self._screen, self._world
        if intent["do"] == "backup":
            update: Update[OpenScreen] | None = backing_up(screen, world)
        else:
            update = screen.updated(intent, world)
        if update and update.slow:
            return update._replace(state=Waiting.on(update.slow, update.state, intent, world))
        return update

    def _answer_waiting(self) -> None:
        while self._waiting and self._screen.takes_taps:
            request = self._waiting.pop(0)
            self._take_in(request)
            self._answer_tap(request["intent"])
            if not self._screen.takes_taps:
                self._work_a_slice()

    def _answer_tap(self, intent: Intent) -> None:
        try:
            update = self._updated(intent)
        except InputError as error:
            update = refusal(self._screen, intent, error)
        if update is None and intent["do"] != "dismiss":
            self._events.append({"event": "dropped"})  # It was for a screen that has been left.
            return
        self._answer = Answer()
        self._apply(update or Update(self._screen))

    def _apply(self, update: Update[OpenScreen]) -> None:
        self._screen = update.state
        if update.profile:
            self._world = self._world._replace(profile=update.profile)
        if update.is_all_or_nothing or {"event": "won"} in update.events:  # A restore, or a win.
            self._chores = self._chores.rescanning(self._world.profile)
        if any(answer := Answer(update.note, update.dialog, update.speech, update.form_error)):
            self._answer = answer
        self._events += update.events
        self._effects += [update.effect] if update.effect else []
        self._is_all_or_nothing |= update.is_all_or_nothing
        if update.go is not None:
            self._effects.append({"effect": "push_route"})
            self._open(update.go)
        elif update.becomes:
            self._open(update.becomes)
        self._plan()

    def _plan(self) -> None:
        wanted = [own for own in self._screen.wanted(self._world) if own]
        needed = *wanted, *self._chores.tasks, self._home_task
        self._runner.want(needed, self._screen.foreseen(self._world))
        self._is_awaiting = not all(map(self._runner.findings.is_done, wanted))
        self._world = self._world._replace(findings=self._runner.findings)

    @property
    def _home_task(self) -> Task[list[HomeDay]] | None:
        return home_task(self._home_at, self._world) if self._wants_home else None

    @property
    def _has_home(self) -> bool:
        return self._world.findings.is_done(self._home_task)

    def _work_a_slice(self, seconds: float = SLICE_SECONDS) -> bool:
        """Only on what the screen waits for. Returns whether a task was finished."""
        deadline = self._clock() + seconds
        has_finished = False
        while self._is_awaiting and self._clock() < deadline:
            has_finished |= self._step()
        return has_finished

    def _do_chores(self) -> None:
        """Thousands may wait, so one that is finished is no reason for a reply."""
        deadline = self._clock() + _SHORT_SECONDS
        while self._runner.is_busy and self._clock() < deadline:
            self._step()

    def _step(self) -> bool:
        findings = self._runner.findings
        is_done = self._runner.step()
        if self._runner.findings is not findings:
            findings = self._runner.findings
            self._chores, profile = self._chores.settled(self._world.profile, findings)
            self._world = self._world._replace(profile=profile, findings=findings)
            self._wake()
        return is_done

    def _work_ahead(self) -> None:
        """No screen is told and no reply is sent, so nothing shows what is found, or when."""
        deadline = self._clock() + _SHORT_SECONDS
        while self._runner.has_work and self._clock() < deadline:
            self._runner.step()
        self._world = self._world._replace(findings=self._runner.findings)

    def _view(self) -> View:
        world = self._world
        return framed(self._screen.viewed(world), world.profile, self._answer, self._tab)

    def _home_at(self, profile: Profile, now: Stamp) -> View:
        world = World(profile, now)
        return framed(self._screen_at("", world).viewed(world), profile, Answer())

    def _changes(self) -> list[tuple[str, str | None]]:
        storage = self._world.profile.storage
        changes = storage.changes_from(self._stored)
        if storage.summary_text != self._stored_summary:
            changes.append((SUMMARY_KEY, storage.summary_text or None))
        return changes

    def _reply(self, view: View) -> str:
        reply: Reply = {"view": view, "events": self._events, "effects": self._effects}
        if changes := self._changes():
            reply["effects"].insert(
                0, {"effect": "write", "changes": changes, "allOrNothing": self._is_all_or_nothing}
            )
        if (days := self._world.findings.of(self._home_task)) is not None:
            reply["effects"].append({"effect": "keep_home", "days": days})
            self._wants_home = False
        storage = self._world.profile.storage
        self._stored, self._stored_summary = storage.texts, storage.summary_text
        self._events, self._effects, self._is_all_or_nothing = [], [], False
        self._last_view, self._last_reply_time = view, self._clock()
        return worded(reply, self._world.language)
