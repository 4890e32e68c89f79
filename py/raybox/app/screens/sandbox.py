"""An open box to experiment in, and to hide a board for a friend."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from raybox.app import blocks
from raybox.app.blocks import Json, actions, button, copy, link, note, section, share, text
from raybox.app.drawing import board_view, path_view, paths_through
from raybox.app.jobs import Job
from raybox.app.screen import Screen, Session
from raybox.app.sizes import side_fields, size_from
from raybox.boards import Board, Size, code_of
from raybox.boards.board import ATOMS
from raybox.boards.dealing import PROOF_STEPS
from raybox.boards.tatham import game_id
from raybox.coach import Par, finding_par
from raybox.counter import all_rays, finding_look_alikes
from raybox.errors import InputError
from raybox.phrases import listed, plural, ray_phrase
from raybox.rules import BY_POINTS, Box, Layout, kind_of, path_from_cell
from raybox.work import OverBudgetError, Work, within

_START = "8x8 C3 F4 D7"
_LOOP = "8x8 B2 G2 B7 G7"
_SHOWN = 6
_TOOLS = {
    "atom": "Atom",
    "up": "Ray up",
    "right": "Ray right",
    "down": "Ray down",
    "left": "Ray left",
}
_HEADINGS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def open_screen(session: Session, _: str) -> Screen:
    """The sandbox as it was left."""
    return _Sandbox(session)


def _read(state: str) -> tuple[Box, Layout]:
    sides, *names = state.split() or [""]
    box = Size.named(f"{sides}-1").box
    return box, frozenset(map(box.cell_named, names[: ATOMS[-1]]))


def _finding_look_alikes(board: Board) -> Work[list[Layout] | None]:
    try:
        search = finding_look_alikes(board.box, board.layout, board.atoms, _SHOWN + 1)
        return (yield from within(PROOF_STEPS, search))
    except OverBudgetError:
        return None


class _Sandbox(Screen):
    route = "sandbox"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._tool = "atom"
        self._is_vague = False
        self._earlier: list[tuple[Box, Layout]] = []
        state = _read(_START)
        with suppress(InputError):
            state = _read(self.library.setting("sandbox", _START))
        self._study(*state)

    def jobs(self) -> Iterable[Job[Any] | None]:
        return self._twins, self._par

    def _study(self, box: Box, layout: Layout) -> None:
        self._box, self._layout, self._rays = box, layout, all_rays(box, layout)
        self._port: int | None = None
        self._inside: tuple[int, str] | None = None
        self._invisible = [a for a in sorted(layout) if all_rays(box, layout - {a}) == self._rays]
        self._board: Board | None = None
        self._twins: Job[list[Layout] | None] | None = None
        self._par: Job[Par] | None = None
        if layout:
            self._board = Board(Size.of(box.width, box.height, *self._told()), layout)
            self._twins = Job(_finding_look_alikes(self._board))
            self._par = Job(finding_par(self._board, BY_POINTS))

    def _told(self) -> tuple[int, int]:
        """A range is the fixed block of three that holds the count, so it gives no more away."""
        count = len(self._layout)
        if not self._is_vague:
            return count, count
        start = count // 3 * 3
        return max(start, ATOMS[0]), min(start + 2, ATOMS[-1], self._box.area)

    def _change(self, box: Box, layout: Layout) -> None:
        self._earlier.append((self._box, self._layout))
        self._save(box, layout)

    def _save(self, box: Box, layout: Layout) -> None:
        self._study(box, layout)
        self.session.set("sandbox", " ".join([str(box), *box.cell_names(layout)]))

    def on_mark(self, intent: Json) -> None:
        cell = self._box.cell_named(intent["cell"])
        if self._tool != "atom":
            path_from_cell(
                self._box, self._layout, divmod(cell, self._box.width), _HEADINGS[self._tool]
            )
            self._inside, self._port = (cell, self._tool), None
        elif len(self._layout ^ {cell}) > ATOMS[-1]:
            raise InputError(f"a board has at most {ATOMS[-1]} atoms")
        else:
            port = self._port
            self._change(self._box, self._layout ^ {cell})
            self._port = port

    def on_fire(self, intent: Json) -> None:
        port = self._box.port_named(intent["port"])
        self._port, self._inside = None if port == self._port else port, None

    def on_tool(self, intent: Json) -> None:
        self._tool = intent["value"]

    def on_clear(self, _: Json) -> None:
        self._change(self._box, frozenset())

    def on_undo(self, _: Json) -> None:
        if self._earlier:
            self._save(*self._earlier.pop())

    def on_loop(self, _: Json) -> None:
        self._change(*_read(_LOOP))
        self._inside = self._box.cell_named("D3"), "right"

    def on_resize(self, intent: Json) -> None:
        box = size_from(intent).box
        self._change(box, box.layout(c for c in self._box.cells(self._layout) if box.holds(*c)))

    def on_told(self, intent: Json) -> None:
        self._is_vague = intent["value"] == "range"
        self._study(self._box, self._layout)

    def view(self) -> Json:
        box, layout = self._box, self._layout
        paths, message = self._paths()
        tools = blocks.choice("A tap on a cell places", "tool", _TOOLS, self._tool)
        for item in tools["items"]:
            item |= (
                {"icon": "atom"}
                if item["value"] == "atom"
                else {"icon": item["value"], "style": "icon"}
            )
        buttons = actions(
            button("Undo", "undo", icon="undo", disabled=not self._earlier),
            button("Clear", "clear", disabled=not layout),
            button("Show a loop", "loop"),
            style="fill",
        )
        flags = dict.fromkeys(self._invisible, "invisible")
        board = board_view(box, self._rays, atoms=layout, paths=paths, cells=flags)
        heading = {"title": plural(len(layout), "atom"), "note": self._summary(), "tools": []}
        return blocks.page(
            "Sandbox",
            self._look_alikes(),
            self._for_a_friend(),
            section(
                "Box",
                blocks.form("resize", "Resize", *side_fields(box.width, box.height), version=box),
            ),
            subtitle="Place atoms, and watch the paths",
            stage=blocks.stage(board, heading, self.message or message, tools, buttons),
        )

    def _paths(self) -> tuple[list[Json], Json]:
        box, layout = self._box, self._layout
        paths = paths_through(box, layout, self._rays, "faint")
        if self._inside:
            cell, heading = self._inside
            trail = path_from_cell(box, layout, divmod(cell, box.width), _HEADINGS[heading])
            ending = {"loop": "never gets out: a loop, L", "hit": "is absorbed"}.get(
                kind_of(None, trail.result)
            ) or f"leaves by {box.port_name(trail.result)}"
            words = f"The ray from {box.cell_name(cell)} {ending}."
            return [*paths, path_view(box, None, trail)], note(words, "hint")
        if self._port is not None:
            ray = next(ray for ray in self._rays if self._port in ray.ports)
            return paths + paths_through(box, layout, [ray]), note(f"{ray_phrase(box, ray)}.")
        if self._tool != "atom":
            return paths, note("Tap an empty cell to start a ray inside the box.")
        return paths, note("Tap a cell to place or remove an atom. Tap a port to follow its ray.")

    def _summary(self) -> str:
        if not (self._twins and self._par):
            return "An empty box"
        twins, par = self._twins.result, self._par.result
        if twins is None:
            verdict = "Too large to prove" if self._twins.is_done else "Looking for look-alikes…"
        elif len(twins) > _SHOWN:
            verdict = f"More than {_SHOWN} look-alikes"
        else:
            verdict = plural(len(twins), "look-alike") if twins else "No look-alike"
        return f"{verdict} · Par {('≈ ' * (not par.exact) + str(par.score)) if par else '…'}"

    def _look_alikes(self) -> Json | None:
        box, twins = self._box, (self._twins.result if self._twins else None) or []
        if not twins and not self._invisible:
            return None
        names = listed(box.cell_names(self._invisible))
        pictures = ((board_view(box, atoms=t), " ".join(box.cell_names(t))) for t in twins[:_SHOWN])
        return section(
            "Look-alikes",
            text(f"Invisible: {names}. Take one away and no result changes.") if names else None,
            text("These layouts give the same result at every port.") if twins else None,
            blocks.figures(pictures, "small") if twins else None,
        )

    def _for_a_friend(self) -> Json:
        title, board = "Hide it for a friend", self._board
        if board is None:
            return section(title, text("Place an atom first.", "quiet"))
        code = code_of(board)
        told = {"exact": "The number", "range": "Only a range"}
        return section(
            title,
            text(f"They are told: {board.size.phrase}. The link does not show where they are."),
            blocks.choice("Tell them", "told", told, "range" if self._is_vague else "exact"),
            text(code, "code"),
            actions(
                share("Send link", "Can you find the atoms I hid?", f"play/{code}", "primary"),
                copy("Copy code", code),
                copy("Copy game ID", game_id(board)) if board.atoms[0] < board.box.area else None,
                link("Try it", f"play/{code}"),
            ),
        )
