"""The solver: results seen elsewhere go in; the count, the lens and the best ray come out."""

from collections.abc import Iterable
from typing import NamedTuple

from raybox.app import blocks
from raybox.app.blocks import actions, button, copy, field, form, note, screen_view, section, text
from raybox.app.drafts import Visit, earlier_work, saved_work
from raybox.app.drawing import (
    RayRows,
    board_view,
    flag_all,
    flag_rays,
    known_marks,
    layout_figure,
    ray_list,
    stage,
)
from raybox.app.entries import Entries, read_entries
from raybox.app.forms import file_data, size_fields, size_from
from raybox.app.live_count import LiveCount
from raybox.app.numbered_box import NumberedBox
from raybox.app.protocol.blocks import Actions, Choice, Section, Text
from raybox.app.protocol.boards import Flag
from raybox.app.protocol.intents import Intent
from raybox.app.protocol.views import Note, ScreenView
from raybox.app.screen import Screen, Update, World
from raybox.app.tasks import Task, task
from raybox.boards import Size
from raybox.boards.notation import MOST_BYTES, distinct, ray_text, read_rays
from raybox.coach import Advice, Conflict, advising, finding_conflict
from raybox.coach_text import best_ray_sentences, conflict_sentences
from raybox.counter import Candidates
from raybox.counter.known import Known
from raybox.errors import InputError, quoted
from raybox.game import Mark
from raybox.input_text import decode
from raybox.notation_text import reading_sentence
from raybox.phrases import plural, ray_phrase
from raybox.rules import BY_PROBES, HIT, Box, Ray, ports_clash
from raybox.work import Work

_TOOL = "solver"
_START = "8x8-5"
_LENS_WORDS = "Each number is the percentage of fitting layouts with an atom in that cell."


class Solver(NamedTuple):
    """The entries, and those that they replaced."""

    entries: Entries
    counter: LiveCount
    visit: Visit
    earlier: tuple[Entries, ...] = ()
    port: int | None = None
    """The port whose result is being entered."""
    place: int | None = None
    """Which entry that result replaces. Entries that conflict may share a port."""
    shows_lens: bool = True
    pastes: int = 0

    @property
    def route(self) -> str:
        """The route holds the entries, so that a link gives the same position."""
        return f"solver/{self.entries}"

    @property
    def advice(self) -> Task[Advice | Conflict]:
        """The search for the best ray, or for why no layout fits."""
        return task(_advising, self.counter.candidates)


def _advising(candidates: Candidates) -> Work[Advice | Conflict]:
    if not ports_clash(candidates.rays):
        advice = yield from advising(candidates, BY_PROBES)
        if advice.layouts != 0:
            return advice
    size = Size(candidates.box, candidates.atoms)
    return (yield from finding_conflict(size, candidates.rays, candidates.known))


def open_screen(rest: str, world: World) -> Screen[Solver]:
    """`rest` is a size and entries, such as `8x8-5/top-C=H,C3=atom`; by default, the saved ones."""
    saved = next(saved_work(_TOOL, read_entries, world), read_entries(_START))
    entries = read_entries(rest) if rest else saved
    earlier = (saved,) if saved != entries and not saved.is_blank else ()
    state = Solver(
        entries, LiveCount.of(*entries, may_conflict=True), Visit.to(_TOOL, world), earlier
    )
    return Screen(state, view, update, lambda s, world: s.counter.among(world.findings, s.advice))


def update(state: Solver, intent: Intent, world: World) -> Update[Solver] | None:
    """Every change to the entries is saved, and can be undone."""
    size, rays, _ = state.entries
    match intent["do"]:
        case "open" if state.earlier:
            return Update(state, note=note("Your own entries are kept. Undo brings them back."))
        case "all_drafts":
            return Update(state._replace(visit=state.visit._replace(lists_all=True)))
        case "lens":
            return Update(state._replace(shows_lens=not state.shows_lens))
        case "remove":
            return _with_rays(state, (r for n, r in enumerate(rays) if n != intent["index"]), world)
        case "mark":
            known = _tapped(
                state.entries.known, size.box.cell_named(intent["cell"]), intent.get("mark")
            )
            return _change(state, state.entries._replace(known=known), world)
        case "clear":
            return _change(_on_new_draft(state, world), Entries(size), world)
        case "undo":
            if not state.earlier:
                return Update(state)
            return _show(state._replace(earlier=state.earlier[:-1]), state.earlier[-1], world)
        case "submit" if intent["form"] == "size":
            return _on_board(_resize(_on_new_draft(state, world), size_from(intent), world))
        case "submit" if intent["form"] == "rays":
            state = state._replace(pastes=state.pastes + 1)
            return _on_board(_add(state, intent["fields"]["rays"], world))
        case "file" if intent["form"] == "rays":
            typed = decode(file_data(intent, MOST_BYTES, "a list of rays"))
            return _on_board(_add(state, typed, world))
    return _enter_by_taps(state, intent, world)


def _tapped(known: Known, cell: int, key: Mark | None) -> Known:
    """A cell becomes an atom, then empty, then unknown. A mark's key sets or clears that mark."""
    old = known_marks(known).get(cell)
    new: str | None = key if key != old else None
    if key is None:
        new = {None: "atom", "atom": "empty"}.get(old)
    atoms, empties = known.atoms - {cell}, known.empties - {cell}
    if new == "atom":
        return Known(atoms | {cell}, empties)
    return Known(atoms, empties | {cell} if new == "empty" else empties)


def _on_board(update: Update[Solver]) -> Update[Solver]:
    """For a tap far down the page, whose outcome is on the board."""
    return update._replace(events=[{"event": "shown"}])


def _on_new_draft(state: Solver, world: World) -> Solver:
    return state._replace(visit=Visit.to(_TOOL, world))


def _enter_by_taps(state: Solver, intent: Intent, world: World) -> Update[Solver] | None:
    """A first tap chooses a port. A second port, or a button, gives its result."""
    box, rays = state.entries.size.box, state.entries.rays
    match intent["do"]:
        case "fire":
            port = box.port_named(intent["port"])
            if state.port is None:
                # Of several entries at one port, the board shows the first.
                places = [n for n, ray in enumerate(rays) if port in ray.ports]
                return Update(state._replace(port=port, place=min(places, default=None)))
            if state.port == port:
                return Update(state._replace(port=None))
            return _enter(state, port, world)
        case "edit" if 0 <= intent["index"] < len(rays):
            place = intent["index"]
            return _on_board(Update(state._replace(port=rays[place].port, place=place)))
        case "result":
            return _enter(
                state, {"hit": HIT, "reflection": state.port}.get(intent["result"]), world
            )
        case "cancel":
            return Update(state._replace(port=None))
    return None


def _enter(state: Solver, result: int | None, world: World) -> Update[Solver]:
    """Put a result, or with None nothing, in the place of the chosen entry."""
    if (port := state.port) is None:
        return Update(state)
    old = state.entries.rays
    place = len(old) if state.place is None else state.place
    new = [] if result is None else [Ray(port, result)]
    return _with_rays(state, [*old[:place], *new, *old[place + 1 :]], world)


def _resize(state: Solver, size: Size, world: World) -> Update[Solver]:
    box = state.entries.size.box
    typed = "\n".join(ray_text(box, ray) for ray in state.entries.rays)
    try:
        known = Known.named(size.box, *map(box.cell_names, state.entries.known))
        return _change(state, Entries(size, tuple(read_rays(size.box, typed).rays), known), world)
    except InputError as error:
        raise InputError(f"remove the entries that do not fit first: {error}") from None


def _add(state: Solver, typed: str, world: World) -> Update[Solver]:
    entries, size = state.entries, state.entries.size
    rays, headers, notation, box = read_rays(size.box, typed)
    if not rays:
        raise InputError("there is no ray in that: write one like top-C=H")
    said = [reading_sentence(box or size.box, len(rays), notation)]
    if box and box != size.box:
        size = Size.of(box.width, box.height, size.atoms[0], size.atoms[-1])
        state, entries = _on_new_draft(state, world), Entries(size)
        said.append(f"The box is now {size.phrase}. Undo brings back the last one.")
    after = _change(state, entries._replace(rays=tuple(distinct([*entries.rays, *rays]))), world)
    if not headers:
        is_plain = notation == ("names",) or ports_clash(after.state.entries.rays)
        return after if is_plain else after._replace(note=note(" ".join(said)))
    passed = ", ".join(quoted(header, 24) for header in headers[:3])
    if len(headers) > 3:
        passed += f" and {len(headers) - 3} more"
    read = " ".join(said)
    return after._replace(note=note(f"{read} Taken as a title or header: {passed}."))


def _with_rays(state: Solver, rays: Iterable[Ray], world: World) -> Update[Solver]:
    return _change(state, state.entries._replace(rays=tuple(distinct(rays))), world)


def _change(state: Solver, entries: Entries, world: World) -> Update[Solver]:
    if entries == state.entries:
        return Update(state._replace(port=None))
    return _show(state._replace(earlier=(*state.earlier, state.entries)), entries, world)


def _show(state: Solver, entries: Entries, world: World) -> Update[Solver]:
    count = state.counter.following(entries.size, entries.rays, world.findings, entries.known)
    state = state._replace(entries=entries, counter=count, port=None)
    return Update(state, state.visit.saving(entries, world))


def view(state: Solver, world: World) -> ScreenView:
    """The box with its lens, and the entries below it."""
    (size, rays, known), findings = state.entries, world.findings
    is_numbered = world.profile.setting("ports") == "numbers"
    numbered = NumberedBox(size.box.width, size.box.height) if is_numbered else None
    in_words = size._replace(box=numbered or size.box)
    advice = findings.of(state.advice)
    conflict = advice if isinstance(advice, Conflict) else None
    shares = state.counter.shares(findings) if state.shows_lens else None
    clashing = conflict.clashing_cells if conflict else Known()
    board = board_view(
        size.box,
        rays,
        marks=known_marks(known),
        shares=shares,
        ports=_flags(state, advice),
        cells=flag_all(clashing.atoms | clashing.empties, "disagrees"),
        numbered=numbered,
    )
    meter = state.counter.meter(
        findings, button("Lens", "lens", icon="lens", pressed=state.shows_lens)
    )
    example = "14=H, 4=R, 1=24" if is_numbered else "top-C=H, left-4=R, top-B=right-3"
    typing = field("rays", "Rays", "lines", hint=example)
    return screen_view(
        state.route,
        "Solver",
        actions(blocks.link("How to solve it", f"steps/{state.entries}", icon="hint"), style="fill")
        if not (state.entries.is_blank or conflict)
        else None,
        _earlier_work(state, is_numbered, world),
        _layouts(state, world),
        _entry_list(state.entries, conflict, numbered),
        section(
            "Type or paste",
            form("rays", "Add rays", typing, version=state.pastes),
            blocks.file_picker("rays", "Load a file of rays", MOST_BYTES),
        ),
        section(
            "Box",
            form("size", "Set size", *size_fields(size), version=size),
            _port_labels(is_numbered),
        ),
        subtitle=size.phrase,
        stage=stage(
            board,
            meter,
            _note(state, advice, in_words),
            _tools(state),
            _remark(in_words, rays, conflict, bool(shares)),
        ),
    )


def _port_labels(is_numbered: bool) -> Choice:
    sides = button(
        "Ports by side", {"do": "set", "name": "ports", "value": "sides"}, pressed=not is_numbered
    )
    numbers = button(
        "Ports by number", {"do": "set", "name": "ports", "value": "numbers"}, pressed=is_numbered
    )
    return blocks.choice("Port labels", [sides, numbers])


def _flags(state: Solver, advice: Advice | Conflict | None) -> dict[int, Flag]:
    if state.port is not None:
        return {state.port: "chosen"}
    if isinstance(advice, Conflict):
        return flag_rays((state.entries.rays[place] for place in advice.clashing), "disagrees")
    return {advice.best.port: "suggested"} if advice and advice.best else {}


def _note(state: Solver, advice: Advice | Conflict | None, in_words: Size) -> Note:
    box = in_words.box
    if state.port is not None:
        name = box.port_name(state.port)
        return note(f"What did {name} give? For a detour, tap the port where it came out.", "hint")
    if isinstance(advice, Conflict):
        return note(conflict_sentences(in_words, state.entries.rays, advice)[0], "error")
    if advice is None:
        return blocks.busy_note("Weighing the rays…")
    best = best_ray_sentences(box, advice)
    how = "Tap a port to enter its result, or a cell that you know."
    return note(f"{best} {how}" if state.entries.is_blank else best)


def _remark(size: Size, rays: tuple[Ray, ...], conflict: Conflict | None, has_lens: bool) -> Text:
    """Under the tools: how to mend a conflict, or else what the lens's numbers are."""
    if conflict:
        return text(" ".join(conflict_sentences(size, rays, conflict)[1:]))
    return text(_LENS_WORDS if has_lens else "", "quiet")


def _tools(state: Solver) -> Actions:
    if state.port is None:
        return actions(
            button("Undo", "undo", icon="undo", disabled=not state.earlier),
            button("Clear", "clear", disabled=state.entries.is_blank),
            copy("Copy link", route=state.route),
            style="fill",
        )
    is_known = state.place is not None
    return actions(
        button("Hit", {"do": "result", "result": "hit"}, style="hit"),
        button("Reflection", {"do": "result", "result": "reflection"}, style="reflection"),
        button("Remove", {"do": "result", "result": "none"}) if is_known else None,
        button("Cancel", "cancel"),
        style="fill",
    )


def _earlier_work(state: Solver, is_numbered: bool, world: World) -> Section | None:
    links = [
        blocks.link(_summary(entries, is_numbered), f"solver/{entries}")
        for entries in saved_work(_TOOL, read_entries, world)
        if not entries.is_blank and entries != state.entries
    ]
    return earlier_work(state.visit, links)


def _summary(entries: Entries, is_numbered: bool) -> str:
    (box, _), rays, known = entries
    parts = [str(box)]
    if rays:
        last = ray_text(NumberedBox(box.width, box.height) if is_numbered else box, rays[-1])
        parts += [plural(len(rays), "{} ray", "{} rays"), f"last {last}"]
    if known:
        parts.append(plural(len(known.cells), "{} cell", "{} cells"))
    return " · ".join(parts)


def _layouts(state: Solver, world: World) -> Section | None:
    count = state.counter.latest(world.findings)
    if not count or not count.few:
        return None
    pictures = (layout_figure(state.entries.size.box, layout) for layout in count.few)
    title = plural(len(count.few), "The answer", "The {} layouts that fit")
    names = state.entries.size.box.cell_names(count.few[0])
    atoms = text(f"Atoms: {' '.join(names)}") if len(count.few) == 1 else None
    return section(title, atoms, blocks.figures(pictures, is_small=True))


def _entry_list(
    entries: Entries, conflict: Conflict | None, numbered: Box | None
) -> Section | None:
    box = entries.size.box
    builder, rows = RayRows(box, entries.rays, numbered), []
    for place, ray in enumerate(entries.rays):
        words = ray_phrase(numbered or box, ray)
        edit = button(f"Edit {words}", {"do": "edit", "index": place}, style="icon", icon="edit")
        drop = button(
            f"Remove {words}", {"do": "remove", "index": place}, style="icon", icon="empty"
        )
        clashes = conflict and place in conflict.clashing
        rows.append(builder.row(ray, edit, drop, note="conflicts" if clashes else ""))
    cells = (
        text(f"{label}: {' '.join(box.cell_names(own))}")
        for label, own in zip(("Known atoms", "Known to be empty"), entries.known, strict=True)
        if own
    )
    if entries.is_blank:
        return None
    return section("Entries", ray_list(rows) if rows else None, *cells)
