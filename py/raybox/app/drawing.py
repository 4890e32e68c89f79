"""Boards, rays and plots as the shell draws them."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, log10

from raybox.app.blocks import Json
from raybox.phrases import ray_phrase
from raybox.rules import Box, Layout, Path, Ray, kind_of, path, port_labels


def board_view(
    box: Box,
    rays: Sequence[Ray] = (),
    *,
    marks: Mapping[int, str] | None = None,
    atoms: Layout | None = None,
    shares: list[Json] | None = None,
    paths: Iterable[Json] = (),
    ports: Mapping[int, str] | None = None,
    cells: Mapping[int, str] | None = None,
    **more: object,
) -> Json:
    """A box with the results of `rays`. It is open if `atoms` is given.

    `ports` and `cells` put a flag on some: suggested, evidence, disagrees, ticked, and so on.
    """
    labels = port_labels(rays)
    known = {}
    for ray in reversed(rays):
        for port, other in zip(ray.ports, reversed(ray.ports), strict=True):
            known[box.port_name(port)] = {
                "kind": ray.kind,
                "label": labels[port],
                "to": box.port_name(other),
            }
    return {
        "columns": [box.column_name(column) for column in range(box.width)],
        "height": box.height,
        "known": known,
        "marks": {box.cell_name(cell): mark for cell, mark in (marks or {}).items()},
        "atoms": None if atoms is None else box.cell_names(atoms),
        "shares": shares,
        "paths": list(paths),
        "flags": {
            **{box.port_name(port): flag for port, flag in (ports or {}).items()},
            **{box.cell_name(cell): flag for cell, flag in (cells or {}).items()},
        },
        **more,
    }


def path_view(box: Box, port: int | None, trail: Path, style: str = "") -> Json:
    """A path as the points of a line, in rows and columns."""
    points: list[tuple[float, float]] = list(trail.places)
    if port is not None and len(points) == 1:  # Turned away at the door: a stub shows it.
        (row, column), (down, right) = box.entry(port)
        points += [(row + 0.7 * down, column + 0.7 * right), (row, column)]
    ends = {end for end in (port, trail.result) if end is not None and end >= 0}
    return {
        "points": points,
        "kind": kind_of(port, trail.result),
        "ends": [box.port_name(end) for end in sorted(ends)],
        "inside": port is None,
        "style": style,
    }


def paths_through(box: Box, layout: Layout, rays: Iterable[Ray], style: str = "") -> list[Json]:
    """Where rays from the ports of `rays` go, if the atoms are at `layout`."""
    return [path_view(box, ray.port, path(box, layout, ray.port), style) for ray in rays]


def flag_rays(rays: Iterable[Ray], flag: str) -> dict[int, str]:
    """A flag for both ends of each ray."""
    return {port: flag for ray in rays for port in ray.ports}


def ray_list(box: Box, rays: Sequence[Ray], extras: Iterable[Json]) -> Json:
    """The list of probes. Each of `extras` gives a row its `note` and `actions`."""
    labels = port_labels(rays)
    rows = [
        {
            "port": box.port_name(ray.port),
            "kind": ray.kind,
            "label": min(labels[port] for port in ray.ports)
            if ray.kind == "detour"
            else ray.kind[0].upper(),
            "text": ray_phrase(box, ray),
            **extra,
        }
        for ray, extra in zip(rays, extras, strict=True)
    ]
    return {"type": "rays", "items": rows}


Series = tuple[str, str, Sequence[tuple[int, float]]]
"""A name, a style (line, dashed, dots or rings), and points."""


def plot(label: str, x_label: str, series: Sequence[Series], log: bool = False) -> Json:
    """A plot whose points and ticks all lie between 0 and 1."""
    scale = log10 if log else float
    points = [point for _, _, own in series for point in own]
    first, last = min(x for x, _ in points), max(x for x, _ in points)
    width = max(last - first, 1)
    step = max(1, ceil(max(scale(y) for _, y in points) / 4))
    top = 4 * step
    return {
        "type": "plot",
        "label": label,
        "xLabel": x_label,
        "x": [[(x - first) / width, str(x)] for x in range(first, last + 1, ceil(width / 8))],
        "y": [[y / top, _power(y) if log else str(y)] for y in range(0, top + 1, step)],
        "series": [
            {
                "name": name,
                "style": style,
                "points": [
                    [round((x - first) / width, 4), round(scale(y) / top, 4)] for x, y in own
                ],
            }
            for name, style, own in series
            if own
        ],
    }


def _power(exponent: int) -> str:
    thousands, rest = divmod(exponent, 3)
    return f"{10**rest}{('', 'k', 'M', 'B', 'T')[thousands]}" if thousands < 5 else f"1e{exponent}"
