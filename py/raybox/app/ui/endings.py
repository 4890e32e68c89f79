"""Layouts, grouped by how one ray ends in them."""

from collections.abc import Iterable

from raybox.app.protocol.blocks import Section
from raybox.app.protocol.boards import PathView
from raybox.app.ui.blocks import figures, section
from raybox.app.ui.boards import board_view, path_view, paths_through
from raybox.messages import Phrase, listed, say
from raybox.rules import Box, Layout, Ray, path, trace

MOST_DRAWN = 16
"""More layouts than this are too many to compare by eye."""


def by_ending(box: Box, layouts: Iterable[Layout], port: int) -> dict[Ray, list[Layout]]:
    """The layouts that give each result to the ray from `port`. The largest group is first."""
    groups: dict[Ray, list[Layout]] = {}
    for layout in layouts:
        groups.setdefault(Ray(port, trace(box, layout, port)), []).append(layout)
    return dict(sorted(groups.items(), key=lambda own: -len(own[1])))


def paths_through_each(box: Box, layouts: Iterable[Layout], port: int) -> list[PathView]:
    """Each different path that the ray from `port` takes through one of `layouts`."""
    trails = dict.fromkeys(path(box, layout, port) for layout in layouts)
    return [path_view(box, port, trail, "likely") for trail in trails]


def ending_heading(box: Box, ray: Ray) -> Phrase:
    """How a ray ends, in a word or two."""
    if ray.kind == "detour":
        return say("To {port}", port=box.port_words(ray.result), id="to_port")
    return say("Hit") if ray.kind == "hit" else say("Reflection")


def endings_card(box: Box, layouts: list[Layout], port: int) -> Section | None:
    """Each layout with the ray from `port` drawn through it, unless there are too many."""
    if len(layouts) > MOST_DRAWN:
        return None
    groups = (
        section(
            ending_heading(box, ray),
            figures(
                (
                    {
                        "board": board_view(box, atoms=own, paths=paths_through(box, own, [ray])),
                        "caption": listed(box.cell_names(own), "plain"),
                    }
                    for own in alike
                ),
                is_small=True,
            ),
            style="group",
        )
        for ray, alike in by_ending(box, layouts, port).items()
    )
    title = say("How {port} ends in each layout", port=box.port_words(port))
    return section(title, *groups, style="groups")
