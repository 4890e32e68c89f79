"""The one door to the engine: an intent goes in as JSON, and a view comes out."""

import json
from collections.abc import Callable
from time import perf_counter
from typing import Any

from raybox.app.blocks import Json, button, link
from raybox.app.jobs import Job
from raybox.app.routes import screen_at
from raybox.app.screen import Screen, Session
from raybox.errors import InputError
from raybox.game import Stamp
from raybox.phrases import sentence
from raybox.saves import Library

SLICE_SECONDS = 0.012
_PROGRESS_SECONDS = 0.15
_SWITCHES = {"theme": "system", "count": "shown", "aim": "off"}


class App:
    """Holds the screen that is open. The first intent must be `start`."""

    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._session = Session(Library({}))
        self._screen = Screen(self._session)
        self._audit = Job(self._session.library.store.auditing())
        self._waiting: list[Json] = []
        self._form_error: Json | None = None
        self._last_view: Json = {}
        self._last_reply = 0.0

    @property
    def is_busy(self) -> bool:
        """Whether `work` has anything to do."""
        return self._next_job() is not None

    def handle(self, message: str) -> str:
        """Apply an intent. The reply has the `view`, what to `store`, and other `effects`."""
        intent: Json = json.loads(message)
        if intent["do"] == "start":
            self._session = Session(Library(intent["store"]))
            self._audit = Job(self._session.library.store.auditing())
        session = self._session
        session.now, session.fresh = Stamp(intent["now"], intent["zone"]), intent["fresh"]

        if intent["do"] in ("start", "open"):
            self._show(screen_at(session, intent["route"]))
            # What the page shows but nothing stores, so that a new engine carries on from there.
            self._waiting += filter(None, [intent.get("resume")])
            self._answer_waiting()
        elif intent["do"] == "stored":
            session.library.store.absorb(intent["key"], intent["text"])
            self._screen.refresh()
        elif intent["do"] == "set" and intent["name"] in _SWITCHES:
            session.set(intent["name"], intent["value"])
        elif intent["do"] == "backup":
            self._back_up()
        elif intent["do"] != "wake":
            self._waiting.append(intent)
            self._answer_waiting()
        return self._reply(self._view())

    def work(self) -> str:
        """Work for one slice. The reply is empty unless there is news."""
        finished = self._work_a_slice()
        self._answer_waiting()
        if finished or self._clock() - self._last_reply > _PROGRESS_SECONDS:
            view = self._view()
            if view != self._last_view or self._session.library.store.has_writes:
                return self._reply(view)
            self._last_reply = self._clock()
        return ""

    def _show(self, screen: Screen) -> None:
        # A screen and its jobs refer to each other, which would keep both until a collection.
        for job in filter(None, self._screen.jobs()):
            job.drop()
        self._screen, self._waiting, self._form_error = screen, [], None
        self._work_a_slice(audit=False)  # Most screens need no more, and so open complete.

    def _next_job(self, audit: bool = True) -> Job[Any] | None:
        jobs = (*self._screen.jobs(), self._audit if audit else None)
        return next((job for job in jobs if job and not job.is_done), None)

    def _work_a_slice(self, audit: bool = True) -> bool:
        """Returns whether any job was finished."""
        deadline = self._clock() + SLICE_SECONDS
        finished = False
        while self._clock() < deadline and (job := self._next_job(audit)):
            job.step()
            finished |= job.is_done
        return finished

    def _answer_waiting(self) -> None:
        while self._waiting and self._screen.is_ready:
            self._answer(self._waiting.pop(0))
            if not self._screen.is_ready:
                self._work_a_slice(audit=False)

    def _answer(self, intent: Json) -> None:
        screen, session = self._screen, self._session
        answer = getattr(screen, f"on_{intent['do']}", None)
        if answer is None:  # A tap on a screen that has since been left.
            return
        screen.message = screen.dialog = self._form_error = None
        try:
            answer(intent)
        except InputError as error:
            if intent.get("form"):
                self._form_error = {"form": intent["do"], "text": sentence(str(error))}
            else:
                screen.tell(sentence(str(error)), "warning")
        if session.next_screen:
            self._show(session.next_screen)
            session.next_screen = None
            session.effects.append({"go": self._screen.route})

    def _back_up(self) -> None:
        from raybox.saves.backup import backup_text

        now = self._session.now
        text = backup_text(self._session.library.store, now)
        self._session.download(f"raybox-backup-{now.day}.json", text)
        self._session.set("backup", str(now.day))

    def _view(self) -> Json:
        screen, library = self._screen, self._session.library
        return {
            "tab": screen.tab,
            "dialog": screen.dialog,
            "formError": self._form_error,
            **screen.view(),
            "route": screen.route,
            **{name: library.setting(name, default) for name, default in _SWITCHES.items()},
            "notices": self._notices(),
        }

    def _notices(self) -> list[Json]:
        library = self._session.library
        notices = []
        if library.store.newer:
            words = (
                "Some saved data is from a newer version of Raybox and was left untouched. "
                "Until you update, what you play in its place is not saved."
            )
            notices.append({"id": "newer", "text": words, "actions": [button("Update", "update")]})
        if " ".join(library.store.keys("damaged")) not in library.setting("damage"):
            words = "A damaged save was set aside. Everything else has loaded."
            notices.append(
                {"id": "damaged", "text": words, "actions": [link("See it", "settings")]}
            )
        return notices

    def _reply(self, view: Json) -> str:
        session = self._session
        reply = {
            "view": view,
            "store": session.library.store.take_writes(),
            "allOrNothing": session.is_restoring,
            "effects": session.effects,
        }
        session.effects, session.is_restoring = [], False
        self._last_view, self._last_reply = view, self._clock()
        return json.dumps(reply, separators=(",", ":"))
