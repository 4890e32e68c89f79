"""The solver: results seen elsewhere go in; the count, the lens and the best ray come out."""

from collections.abc import Iterable
from typing import Any

from raybox.app import blocks
from raybox.app.blocks import Json, actions, button, copy, field, form, note, section, text
from raybox.app.drawing import board_view, flag_rays, ray_list
from raybox.app.files import file_data
from raybox.app.jobs import Job
from raybox.app.screen import Screen, Session
from raybox.app.sizes import size_fields, size_from
from raybox.app.tally import Tally
from raybox.boards import Size
from raybox.boards.notation import MOST_BYTES, distinct, ray_text, read_rays
from raybox.coach import Advice, advising
from raybox.coach.advice import best_ray_words
from raybox.coach.conflicts import Conflict, conflict_words, finding_conflict
from raybox.errors import InputError, quoted
from raybox.input_text import decode
from raybox.phrases import plural, ray_phrase
from raybox.rules import BY_PROBES, HIT, Ray
from raybox.work import Work

_START = "8x8-5"

State = tuple[Size, list[Ray]]


def open_screen(session: Session, rest: str) -> Screen:
    """`rest` is a size and rays, such as `8x8-5/top-C=H,left-4=R`; by default, the saved ones."""
    try:
        saved = _read(session.library.setting("solver", _START))
    except InputError:
        saved = _read(_START)
    return _Solver(session, saved, _read(rest) if rest else saved)


def _read(state: str) -> State:
    name, _, entries = state.partition("/")
    size = Size.named(name)
    return size, read_rays(size.box, entries, headers=False).rays


class _Solver(Screen):
    def __init__(self, session: Session, saved: State, state: State) -> None:
        super().__init__(session)
        self._earlier = [saved] if saved != state and saved[1] else []
        self._tally = Tally(*state)
        self._lens = True
        self._pastes = 0
        self._load(*state)

    def jobs(self) -> Iterable[Job[Any] | None]:
        return self._tally.among(self._advice)

    def _load(self, size: Size, rays: list[Ray]) -> None:
        self._size, self._rays = size, rays
        self._port: int | None = None
        """The port whose result is being entered."""
        if size != self._tally.size:
            self._tally = Tally(size)
        self._tally.follow(rays)
        self._advice = Job(self._advising())
        state = f"{size}/{','.join(ray_text(size.box, ray) for ray in rays)}".rstrip("/")
        self.route = f"solver/{state}"
        self.session.set("solver", state)

    def _advising(self) -> Work[Advice | Conflict]:
        if self._tally.count != 0:
            outlook = yield from advising(self._tally.candidates, BY_PROBES)
            if outlook.layouts != 0:
                return outlook
        return (yield from finding_conflict(self._size, self._rays))

    def _change(self, size: Size, rays: Iterable[Ray]) -> None:
        rays = distinct(rays)
        self._earlier.append((self._size, self._rays))
        self._load(size, rays)

    def _enter(self, result: int | None) -> None:
        """Put a result, or with None nothing, in the place of the chosen port's entries."""
        if (port := self._port) is None:
            return
        place = next((n for n, ray in enumerate(self._rays) if port in ray.ports), len(self._rays))
        rays = [ray for ray in self._rays if port not in ray.ports]
        if result is not None:
            rays.insert(place, Ray(port, result))
        self._change(self._size, rays)

    def on_fire(self, intent: Json) -> None:
        port = self._size.box.port_named(intent["port"])
        if self._port in (None, port):
            self._port = port if self._port is None else None
        else:
            self._enter(port)

    def on_edit(self, intent: Json) -> None:
        self._port = self._size.box.port_named(intent["value"])

    def on_result(self, intent: Json) -> None:
        self._enter({"hit": HIT, "reflection": self._port}.get(intent["value"]))

    def on_cancel(self, _: Json) -> None:
        self._port = None

    def on_remove(self, intent: Json) -> None:
        box = self._size.box
        self._change(self._size, (r for r in self._rays if ray_text(box, r) != intent["value"]))

    def on_clear(self, _: Json) -> None:
        self._change(self._size, [])

    def on_undo(self, _: Json) -> None:
        if self._earlier:
            self._load(*self._earlier.pop())

    def on_lens(self, _: Json) -> None:
        self._lens = not self._lens

    def on_resize(self, intent: Json) -> None:
        size = size_from(intent)
        entries = "\n".join(ray_text(self._size.box, ray) for ray in self._rays)
        try:
            self._change(size, read_rays(size.box, entries).rays)
        except InputError as error:
            raise InputError(f"remove the entries that do not fit first: {error}") from None

    def on_paste(self, intent: Json) -> None:
        self._add(intent["rays"])
        self._pastes += 1

    def on_load(self, intent: Json) -> None:
        self._add(decode(file_data(intent, MOST_BYTES, "a list of rays")))

    def _add(self, typed: str) -> None:
        rays, headers = read_rays(self._size.box, typed)
        if not rays:
            raise InputError("there is no ray in that: write one like top-C=H")
        self._change(self._size, [*self._rays, *rays])
        if headers:
            passed = ", ".join(quoted(header, 24) for header in headers[:3])
            more = f" and {len(headers) - 3} more" if len(headers) > 3 else ""
            self.tell(
                f"Read {plural(len(rays), 'ray')}. Taken as a title or header: {passed}{more}."
            )

    def view(self) -> Json:
        size, tally = self._size, self._tally
        board = board_view(
            size.box,
            self._rays,
            shares=tally.shares() if self._lens else None,
            ports=self._flags(),
            estimated=bool(tally.estimate),
        )
        meter = tally.meter(button("Lens", "lens", icon="lens", pressed=self._lens))
        typing = field("rays", "Rays", kind="lines", hint="top-C=H, left-4=R, top-B=right-3")
        return blocks.page(
            "Solver",
            self._conflict(),
            self._layouts(),
            self._entries(),
            section(
                "Type or paste",
                form("paste", "Add rays", typing, version=self._pastes),
                blocks.file_picker("Load a file of rays", "load", MOST_BYTES),
            ),
            section("Box", form("resize", "Set size", *size_fields(size), version=size)),
            subtitle=size.phrase,
            stage=blocks.stage(board, meter, self._message(), self._tools()),
        )

    def _flags(self) -> dict[int, str]:
        advice = self._advice.result
        if self._port is not None:
            return {self._port: "chosen"}
        if isinstance(advice, Conflict):
            return flag_rays((self._rays[place] for place in advice.clashing), "disagrees")
        best = advice.best if advice else None
        return {best.port: "suggested"} if best else {}

    def _message(self) -> Json:
        advice = self._advice.result
        if self.message:
            return self.message
        if self._port is not None:
            name = self._size.box.port_name(self._port)
            return note(
                f"What did {name} give? For a detour, tap the port where it came out.", "hint"
            )
        if isinstance(advice, Conflict):
            return note(
                "No layout fits. The entries that conflict are flagged, and named below.", "error"
            )
        if advice is None:
            return {**note("Weighing the rays…"), "progress": None}
        start = "" if self._rays else " Tap a port to enter its result."
        return note(best_ray_words(self._size.box, advice) + start)

    def _tools(self) -> Json:
        if self._port is None:
            return actions(
                button("Undo", "undo", icon="undo", disabled=not self._earlier),
                button("Clear", "clear", disabled=not self._rays),
                copy("Copy link", route=self.route),
                style="fill",
            )
        is_known = any(self._port in ray.ports for ray in self._rays)
        return actions(
            button("Hit", "result", value="hit", style="hit"),
            button("Reflection", "result", value="reflection", style="reflection"),
            button("Remove", "result", value="none") if is_known else None,
            button("Cancel", "cancel"),
            style="fill",
        )

    def _conflict(self) -> Json | None:
        advice = self._advice.result
        if not isinstance(advice, Conflict):
            return None
        return section("What conflicts", *map(text, conflict_words(self._size, self._rays, advice)))

    def _layouts(self) -> Json | None:
        box, few = self._size.box, self._tally.few
        pictures = ((board_view(box, atoms=own), " ".join(box.cell_names(own))) for own in few)
        title = "The answer" if len(few) == 1 else f"The {len(few)} layouts that fit"
        return section(title, blocks.figures(pictures, "small")) if few else None

    def _entries(self) -> Json | None:
        box, advice = self._size.box, self._advice.result
        conflict = advice if isinstance(advice, Conflict) else Conflict([], [], True)
        extras = []
        for place, ray in enumerate(self._rays):
            words = ray_phrase(box, ray)
            edit = button(
                f"Edit {words}", "edit", style="icon", icon="edit", value=box.port_name(ray.port)
            )
            drop = button(
                f"Remove {words}", "remove", style="icon", icon="empty", value=ray_text(box, ray)
            )
            extras.append(
                {"note": "conflicts" * (place in conflict.clashing), "actions": [edit, drop]}
            )
        return section("Entries", ray_list(box, self._rays, extras)) if extras else None
