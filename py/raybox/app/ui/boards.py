"""Boards and rays as the shell draws them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from raybox.app.protocol.blocks import Action, Block, Figure, RayList, RayRow
from raybox.app.protocol.boards import BoardView, Flag, Marker, PathStyle, PathView, Share
from raybox.app.protocol.views import Meter, Note, Stage
from raybox.counter.known import Known
from raybox.game import Mark
from raybox.messages import Phrase, Words, say
from raybox.puzzles import Puzzle
from raybox.rules import Box, Layout, Path, Ray, kind_of, path, port_labels
from raybox.text.rays import is_straight_across, ray_phrase

_ALWAYS_TAPPABLE = 8
"""With no side longer than this, a whole box has 24 px cells on the smallest phone."""


def board_view(
    box: Box,
    rays: Sequence[Ray] = (),
    *,
    marks: Mapping[int, Mark] | None = None,
    atoms: Layout | None = None,
    shares: list[Share] | None = None,
    paths: Iterable[PathView] = (),
    ports: Mapping[int, Flag] | None = None,
    cells: Mapping[int, Flag] | None = None,
    numbers: Mapping[int, str] | None = None,
    rays_cost: bool = False,
    showing: int = 0,
    numbered: Box | None = None,
) -> BoardView:
    """A box with the results of `rays`. It is open if `atoms` is given.

    `ports` and `cells` put a flag on some of them. `numbered` gives the ports' numbers, if the
    ports are to be labelled with those.
    """
    labels = port_labels(rays)
    known: dict[str, Marker] = {}
    for ray in reversed(rays):
        for port, other in zip(ray.ports, reversed(ray.ports), strict=True):
            known[box.port_name(port)] = {
                "kind": ray.kind,
                "label": labels[port],
                "to": box.port_name(other),
                "speech": _marker_speech(
                    box, ray, labels[port], (numbered or box).port_words(other)
                ),
            }
    columns = [box.column_name(column) for column in range(box.width)]
    rows = [str(row + 1) for row in range(box.height)]
    board: BoardView = {
        "columns": columns,
        "height": box.height,
        "coordinates": {"top": columns, "right": rows, "bottom": columns, "left": rows},
        "known": known,
        "marks": {box.cell_name(cell): mark for cell, mark in (marks or {}).items()},
        "atoms": None if atoms is None else box.cell_names(atoms),
        "shares": shares,
        "paths": list(paths),
        "flags": {
            **{box.port_name(port): flag for port, flag in (ports or {}).items()},
            **{box.cell_name(cell): flag for cell, flag in (cells or {}).items()},
        },
        "raysCost": rays_cost,
        "showing": showing,
    }
    if numbers:
        board["numbers"] = {box.cell_name(cell): text for cell, text in numbers.items()}
    if numbered:
        across, down = range(box.width), range(box.height)
        board["isNumbered"] = True
        board["coordinates"] = {
            "top": [numbered.port_name(box.port_at(-1, column)) for column in across],
            "right": [numbered.port_name(box.port_at(row, box.width)) for row in down],
            "bottom": [numbered.port_name(box.port_at(box.height, column)) for column in across],
            "left": [numbered.port_name(box.port_at(row, -1)) for row in down],
        }
    if max(box.width, box.height) > _ALWAYS_TAPPABLE:
        board["isBig"] = True
    return board


def with_seals_and_windows(board: BoardView, puzzle: Puzzle) -> BoardView:
    """Add the puzzle's sealed ports and windows to a board's view."""
    box, (atoms, empties) = puzzle.board.box, puzzle.windows
    if puzzle.sealed:
        board = {**board, "sealed": [box.port_name(port) for port in sorted(puzzle.sealed)]}
    if puzzle.windows:
        board = {**board, "windows": box.cell_names(atoms | empties)}
    return board


def opened_view(
    puzzle: Puzzle,
    layout: Layout,
    rays: Sequence[Ray],
    marks: Mapping[int, Mark] | None = None,
    cells: Mapping[int, Flag] | None = None,
) -> BoardView:
    """A puzzle's box with `layout` on show. Each true ray has its path, and a lie is flagged."""
    box, true = puzzle.board.box, [ray for ray in rays if ray != puzzle.lie]
    lit = flag_rays((ray for ray in rays if ray == puzzle.lie), "doubted")
    paths = paths_through(box, layout, true)
    board = board_view(box, rays, marks=marks, atoms=layout, paths=paths, ports=lit, cells=cells)
    return with_seals_and_windows(board, puzzle)


def known_marks(known: Known) -> dict[int, Mark]:
    """Known cells, drawn as a player's marks are."""
    return {cell: "atom" if has_atom else "empty" for cell, has_atom in known.cells}


@lru_cache(maxsize=256)  # Every view has every marker.
def _marker_speech(box: Box, ray: Ray, label: str, other_end: Words) -> Phrase:
    if is_straight_across(box, ray):
        return say(
            "pair {label}, straight across to {port}",
            label=label,
            port=other_end,
            id="pair_straight_across",
        )
    if ray.kind == "detour":
        return say("detour {label} to {port}", label=label, port=other_end, id="detour")
    return say("hit") if ray.kind == "hit" else say("reflection")


def stage(board: BoardView, meter: Meter, note: Note | None, *tools: Block) -> Stage:
    """A board to tap, with the count above it and the tools below."""
    return {"board": board, "meter": meter, "note": note, "tools": list(tools), "result": None}


def layout_figure(box: Box, layout: Layout, rays: Sequence[Ray] = ()) -> Figure:
    """An open box, with its atoms named under it."""
    caption = " ".join(box.cell_names(layout))
    return {"board": board_view(box, rays, atoms=layout), "caption": caption}


def path_view(box: Box, port: int | None, trail: Path, style: PathStyle = "plain") -> PathView:
    """The path of a ray from `port`, or of one started inside the box if that is None."""
    points: list[tuple[float, float]] = list(trail.places)
    if port is not None and len(points) == 1:  # Turned away at the door: a stub shows it.
        (row, column), (down, right) = box.entry(port)
        points += [(row + 0.7 * down, column + 0.7 * right), (row, column)]
    ends = {end for end in (port, trail.result) if end is not None and end >= 0}
    return {
        "points": points,
        "kind": kind_of(port, trail.result),
        "ends": [box.port_name(end) for end in sorted(ends)],
        "startsInside": port is None,
        "style": style,
    }


def paths_through(
    box: Box, layout: Layout, rays: Iterable[Ray], style: PathStyle = "plain"
) -> list[PathView]:
    """Where rays from the ports of `rays` go, if the atoms are at `layout`."""
    return [path_view(box, ray.port, path(box, layout, ray.port), style) for ray in rays]


def counted_off(*groups: Iterable[int]) -> dict[int, str]:
    """A number for each cell, from 1, one group after another."""
    cells = (cell for group in groups for cell in sorted(group))
    return {cell: str(number) for number, cell in enumerate(cells, 1)}


def flag_rays(rays: Iterable[Ray], flag: Flag) -> dict[int, Flag]:
    """A flag for both ends of each ray."""
    return {port: flag for ray in rays for port in ray.ports}


def flag_all(places: Iterable[int], flag: Flag) -> dict[int, Flag]:
    """One flag for some cells, or for some ports."""
    return dict.fromkeys(places, flag)


class RayRows:
    """Builds the rows of a list of rays, whose detours are numbered together."""

    def __init__(self, box: Box, rays: Sequence[Ray], numbered: Box | None = None) -> None:
        self._box, self._labels, self._in_words = box, port_labels(rays), numbered or box

    def row(self, ray: Ray, *actions: Action, note: Words = "", detail: Words = "") -> RayRow:
        """One ray, with buttons beside it."""
        number = min(self._labels[port] for port in ray.ports)
        return {
            "port": self._box.port_name(ray.port),
            "kind": ray.kind,
            "label": {"hit": "H", "reflection": "R"}.get(ray.kind, number),
            "text": ray_phrase(self._in_words, ray),
            "detail": detail,
            "note": note,
            "actions": list(actions),
        }


def ray_list(rows: Iterable[RayRow]) -> RayList:
    """The rows, as one block."""
    return {"type": "rays", "items": list(rows)}
