"""An open box to experiment in, and to hide a board for a friend."""

from typing import NamedTuple

from raybox.app import blocks
from raybox.app.blocks import (
    actions,
    button,
    choice,
    copy,
    link,
    note,
    screen_view,
    section,
    share,
    text,
)
from raybox.app.drafts import Visit, earlier_work, reopening, saved_work
from raybox.app.drawing import board_view, flag_all, layout_figure, path_view, paths_through, stage
from raybox.app.forms import side_fields, size_from
from raybox.app.protocol.blocks import Action, Block, Section
from raybox.app.protocol.boards import PathView
from raybox.app.protocol.intents import Intent, SandboxTool
from raybox.app.protocol.views import Note, ScreenView
from raybox.app.scores import par_figure
from raybox.app.screen import Screen, Update, World
from raybox.app.tasks import Task, task
from raybox.boards import Board, Size, code_of
from raybox.boards.board import ATOMS
from raybox.boards.dealing import PROOF_STEPS
from raybox.boards.layouts import read_atoms
from raybox.boards.tatham import game_id
from raybox.coach import Par, finding_par
from raybox.counter import all_rays, finding_look_alikes
from raybox.errors import InputError
from raybox.modes.shared import UNAIDED
from raybox.phrases import listed, plural, ray_phrase
from raybox.rules import BY_POINTS, HIT, LOOP, Box, Layout, Path, Ray, path_from_cell
from raybox.saves.profile import SANDBOX
from raybox.work import OverBudgetError, Work, within

_START = "8x8 C3 F4 D7"
_LOOP = "8x8 B2 G2 B7 G7"
_SUBTITLE = "Place atoms, and watch the paths"
_SHOWN = 6
_NAMED = 5
_HEADINGS: dict[SandboxTool, tuple[int, int]] = {
    "up": (-1, 0),
    "right": (0, 1),
    "down": (1, 0),
    "left": (0, -1),
}


class Placement(NamedTuple):
    """Atoms in a box. Unlike a board, it may have none."""

    box: Box
    layout: Layout
    tells_range: bool = False
    """Whether a friend is told only a range of atoms."""

    def __str__(self) -> str:
        text = " ".join([str(self.box), *self.box.cell_names(self.layout)])
        return f"{text} range" if self.tells_range else text


def _read(saved: str) -> Placement:
    sides, *names = saved.removesuffix(" range").split() or [""]
    box = Size.named(f"{sides}-1").box
    return Placement(
        box, frozenset(map(box.cell_named, names[: ATOMS[-1]])), saved.endswith(" range")
    )


class Sandbox(NamedTuple):
    """The atoms, and the ray that is being followed."""

    placement: Placement
    visit: Visit
    earlier: tuple[Placement, ...] = ()
    tool: SandboxTool = "atom"
    port: int | None = None
    inside: Path | None = None
    """The path of a ray that was started inside the box."""
    shows_loop: bool = False
    """Whether the example of a loop is on screen, in front of the player's own atoms."""
    is_hiding: bool = False
    """Whether the player came to hide a board for a friend."""

    @property
    def board(self) -> Board | None:
        """The board that a friend would get."""
        box, layout, tells_range = self.placement
        if not layout:
            return None
        fewest = most = len(layout)
        if tells_range:  # The fixed block of three that holds the count gives no more away.
            start = len(layout) // 3 * 3
            fewest, most = max(start, ATOMS[0]), min(start + 2, ATOMS[-1], box.area)
        return Board(Size.of(box.width, box.height, fewest, most), layout)

    @property
    def look_alikes(self) -> Task[list[Layout] | None] | None:
        """The search for look-alikes."""
        return task(_finding_look_alikes, board) if (board := self.board) else None

    @property
    def par(self) -> Task[Par] | None:
        """The best-ray player's game."""
        return task(finding_par, board, BY_POINTS) if (board := self.board) else None


def _finding_look_alikes(board: Board) -> Work[list[Layout] | None]:
    try:
        search = finding_look_alikes(board.box, board.layout, board.atoms, _SHOWN + 1)
        return (yield from within(PROOF_STEPS, search))
    except OverBudgetError:
        return None


def open_screen(rest: str, world: World) -> Screen[Sandbox]:
    """The sandbox as it was left; or with `hide`, an empty box to fill for a friend."""
    is_hiding = rest == "hide"
    saved = next(saved_work(SANDBOX, _read, world), _read(_START))
    placement = _read("8x8") if is_hiding else saved
    state = Sandbox(placement, Visit.to(SANDBOX, world), is_hiding=is_hiding)
    return Screen(state, view, update, lambda state, _: (state.look_alikes, state.par))


def update(state: Sandbox, intent: Intent, world: World) -> Update[Sandbox] | None:
    """Taps that only change what is shown are answered here."""
    box = state.placement.box
    match intent["do"]:
        case "loop":
            return Update(state._replace(shows_loop=not state.shows_loop))
        case "mark" | "fire" if state.shows_loop:
            return Update(state._replace(shows_loop=False))
        case "mark":
            return _tap_cell(state, box.cell_named(intent["cell"]), world)
        case "fire":
            port = box.port_named(intent["port"])
            return Update(state._replace(port=None if port == state.port else port, inside=None))
        case "sandbox_tool":
            return Update(state._replace(tool=intent["tool"], shows_loop=False))
        case "all_drafts":
            return Update(state._replace(visit=state.visit._replace(lists_all=True)))
    return _edit(state, intent, world)


def _edit(state: Sandbox, intent: Intent, world: World) -> Update[Sandbox] | None:
    """Every change is saved, and can be undone. One that could lose work starts a new draft."""
    placement = state.placement
    on_new_draft = state._replace(visit=Visit.to(SANDBOX, world))
    match intent["do"]:
        case "tell_range":
            return _change(state, placement._replace(tells_range=intent["on"]), world)
        case "clear":
            return _change(on_new_draft, placement._replace(layout=frozenset()), world)
        case "undo":
            if not state.earlier:
                return Update(state)
            return _show(state._replace(earlier=state.earlier[:-1]), state.earlier[-1], world)
        case "reopen":
            return _change(on_new_draft, _read(intent["name"]), world)._replace(
                profile=reopening(SANDBOX, intent["name"], world), events=[{"event": "replaced"}]
            )
        case "submit" if intent["form"] == "size":
            box, cells = size_from(intent).box, placement.box.cells(placement.layout)
            kept = box.layout(cell for cell in cells if box.holds(*cell))
            return _change(on_new_draft, placement._replace(box=box, layout=kept), world)
        case "submit" if intent["form"] == "board":
            typed = _typed(intent["fields"].get("text", ""), placement)
            return _change(on_new_draft, typed, world)._replace(events=[{"event": "replaced"}])
    return None


def _typed(source: str, placement: Placement) -> Placement:
    atoms = read_atoms(source, placement.box)
    if atoms is None:
        raise InputError("write atoms as a list such as C3 F4 D7, or as a picture of dots and O’s")
    return placement._replace(box=atoms.board.box, layout=atoms.layout)


def _tap_cell(state: Sandbox, cell: int, world: World) -> Update[Sandbox]:
    box, layout, _ = state.placement
    if state.tool != "atom":
        trail = path_from_cell(box, layout, divmod(cell, box.width), _HEADINGS[state.tool])
        return Update(state._replace(inside=trail, port=None))
    if len(layout ^ {cell}) > ATOMS[-1]:
        raise InputError(f"a board has at most {ATOMS[-1]} atoms")
    after = _change(state, state.placement._replace(layout=layout ^ {cell}), world)
    return after._replace(state=after.state._replace(port=state.port))


def _change(state: Sandbox, placement: Placement, world: World) -> Update[Sandbox]:
    if placement == state.placement:
        return Update(state)
    return _show(state._replace(earlier=(*state.earlier, state.placement)), placement, world)


def _show(state: Sandbox, placement: Placement, world: World) -> Update[Sandbox]:
    state = state._replace(placement=placement, port=None, inside=None, shows_loop=False)
    return Update(state, state.visit.saving(placement, world))


def view(state: Sandbox, world: World) -> ScreenView:
    """The open box with every path, and what can be said of its layout."""
    if state.shows_loop:
        return _loop_view(state, world)
    box, layout, _ = state.placement
    rays = all_rays(box, layout)
    invisible = [atom for atom in sorted(layout) if all_rays(box, layout - {atom}) == rays]
    followed, words = _followed(state, rays)
    others = world.findings.of(state.look_alikes)
    paths = paths_through(box, layout, rays, "faint") + followed
    board = board_view(box, rays, atoms=layout, paths=paths, cells=flag_all(invisible, "invisible"))
    meter = blocks.title_meter(plural(len(layout), "{} atom", "{} atoms"), _summary(state, world))
    return screen_view(
        "sandbox/hide" if state.is_hiding and not layout else "sandbox",
        "Hide a board" if state.is_hiding else "Sandbox",
        _look_alikes(box, others or [], invisible),
        _for_a_friend(state, world),
        section("Box", blocks.form("size", "Resize", *side_fields(box), version=box)),
        _typing(box),
        _earlier_work(state, world),
        subtitle="Place atoms, then send the link" if state.is_hiding else _SUBTITLE,
        stage=stage(board, meter, words, *_tools(state, world)),
    )


def _loop_view(state: Sandbox, world: World) -> ScreenView:
    box, layout, _ = _read(_LOOP)
    rays, trail = all_rays(box, layout), path_from_cell(box, layout, (2, 3), _HEADINGS["right"])
    paths = [*paths_through(box, layout, rays, "faint"), path_view(box, None, trail)]
    board = board_view(box, rays, atoms=layout, paths=paths)
    meter = blocks.title_meter("An example", "Your own atoms are kept")
    words = note("This ray never gets out: a loop, L. Tap the box to go back to yours.", "hint")
    shown = stage(board, meter, words, *_tools(state, world))
    return screen_view("sandbox", "Sandbox", subtitle=_SUBTITLE, stage=shown)


def _typing(box: Box) -> Section:
    return section(
        "Type or paste atoms",
        text(
            "For another box, put its size first. A picture of dots and O’s gives its own.", "quiet"
        ),
        blocks.form(
            "board", "Place them", blocks.field("text", "Atoms", "lines", "", f"{box} A1 B2")
        ),
    )


def _earlier_work(state: Sandbox, world: World) -> Section | None:
    buttons, seen = [], {state.placement[:2]}
    for placement in saved_work(SANDBOX, _read, world):
        box, layout, _ = placement
        if layout and (box, layout) not in seen:
            seen.add((box, layout))
            names = box.cell_names(layout)
            more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
            label = f"{box} · {' '.join(names[:_NAMED])}{more}"
            buttons.append(button(label, {"do": "reopen", "name": str(placement)}))
    return earlier_work(state.visit, buttons)


def _tools(state: Sandbox, world: World) -> list[Block]:
    atom = button("Atom", {"do": "sandbox_tool", "tool": "atom"}, icon="atom")
    atom["pressed"] = state.tool == "atom"
    rays = (
        button(
            f"Ray {tool}",
            {"do": "sandbox_tool", "tool": tool},
            style="icon",
            icon=tool,
            pressed=tool == state.tool,
        )
        for tool in _HEADINGS
    )
    last: Action = button("Show a loop", "loop", pressed=state.shows_loop)
    if state.is_hiding and (board := state.board):
        last = _sender(_route_for_a_friend(board, world))
    buttons = actions(
        button("Undo", "undo", icon="undo", disabled=state.shows_loop or not state.earlier),
        button("Clear", "clear", disabled=state.shows_loop or not state.placement.layout),
        None if state.is_hiding and not state.board else last,
        style="fill",
    )
    return [choice("A tap on a cell places", [atom, *rays]), buttons]


def _followed(state: Sandbox, rays: list[Ray]) -> tuple[list[PathView], Note]:
    """The path that stands out, and the words for it."""
    box, layout, _ = state.placement
    if trail := state.inside:
        (start,) = box.cell_names(box.layout(trail.places[:1]))
        if trail.result == LOOP:
            words = f"The ray from {start} never gets out: a loop, L."
        elif trail.result == HIT:
            words = f"The ray from {start} is absorbed."
        else:
            words = f"The ray from {start} leaves by {box.port_name(trail.result)}."
        return [path_view(box, None, trail)], note(words, "hint")
    if state.port is not None:
        ray = next(ray for ray in rays if state.port in ray.ports)
        return paths_through(box, layout, [ray]), note(f"{ray_phrase(box, ray)}.")
    if state.tool != "atom":
        return [], note("Tap an empty cell to start a ray inside the box.")
    return [], note("Tap a cell to place or remove an atom. Tap a port to follow its ray.")


def _summary(state: Sandbox, world: World) -> str:
    if not state.board:
        return "An empty box"
    others = world.findings.of(state.look_alikes)
    if not world.findings.is_done(state.look_alikes):
        verdict = "Looking for look-alikes…"
    elif others is None:
        verdict = "Too large to prove"
    elif len(others) > _SHOWN:
        verdict = f"More than {_SHOWN} look-alikes"
    else:
        verdict = (
            plural(len(others), "{} look-alike", "{} look-alikes") if others else "No look-alike"
        )
    return f"{verdict} · Par {par_figure(world.findings.of(state.par))}"


def _look_alikes(box: Box, others: list[Layout], invisible: list[int]) -> Section | None:
    if not others and not invisible:
        return None
    names = listed(box.cell_names(invisible))
    pictures = (layout_figure(box, layout) for layout in others[:_SHOWN])
    return section(
        "Look-alikes",
        text(f"Invisible: {names}. Take one away and no result changes.") if names else None,
        text("These layouts give the same result at every port.") if others else None,
        blocks.figures(pictures, is_small=True) if others else None,
    )


def _route_for_a_friend(board: Board, world: World) -> str:
    route = f"play/{code_of(board)}"
    return route if world.profile.setting("friendaids", "on") == "on" else f"{route}/{UNAIDED}"


def _sender(route: str) -> Action:
    return share("Send link", "Can you find the atoms I hid?", route, style="primary")


def _for_a_friend(state: Sandbox, world: World) -> Section:
    title, board = "Hide it for a friend", state.board
    if board is None:
        return section(title, text("Place an atom first.", "quiet"))
    code, chosen = code_of(board), world.profile.setting("friendaids", "on")
    route = _route_for_a_friend(board, world)
    aids = (
        button(label, {"do": "set", "name": "friendaids", "value": value}, pressed=value == chosen)
        for label, value in (("With aids", "on"), ("No aids", "off"))
    )
    told = (
        button(label, {"do": "tell_range", "on": on}, pressed=on == state.placement.tells_range)
        for label, on in (("The number", False), ("Only a range", True))
    )
    return section(
        title,
        text(f"They are told: {board.size.phrase}. The link does not show where they are."),
        choice("Tell them", told),
        choice("The count, lens and hints", aids),
        text("Only the link keeps the aids off: a code does not.", "quiet")
        if chosen != "on"
        else None,
        text(code, "code"),
        actions(
            _sender(route),
            copy("Copy code", code),
            copy("Copy game ID", game_id(board)) if board.atoms[0] < board.box.area else None,
            link("Try it", route),
        ),
    )
