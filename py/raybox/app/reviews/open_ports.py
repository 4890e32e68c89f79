"""Scenes for a box with sealed ports: what the open ones could see."""

from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.app.ui.slides import Scene, Slide, way_path
from raybox.coach import way_in
from raybox.ladder.moments import met_first
from raybox.messages import plural, say
from raybox.puzzles import Puzzle
from raybox.rules import looked_at
from raybox.text.steps import cell_list

_TITLE = say("What the open ports see", id="open_ports_see")


def what_is_seen(puzzle: Puzzle) -> list[Scene]:
    """Every open port's ray, then the atoms in plain sight, and then each of the others."""
    box, layout = puzzle.board.box, puzzle.board.layout
    rays = [puzzle.board.ray(port) for port in box.ports if port not in puzzle.sealed]
    unseen = frozenset(range(box.area)).difference(
        *(looked_at(box, layout, ray.port) for ray in rays)
    )
    words = plural(
        "Here is the ray of every open port. None of them looks at the lit cell.",
        "Here is the ray of every open port. None of them looks at the {count} lit cells.",
        len(unseen),
        id="cells_unseen",
    )
    if not unseen:
        words = say("Here is the ray of every open port. Between them, they look at every cell.")
    paths = paths_through(box, layout, rays, "faint")
    slides = [Slide("picture", _TITLE, words, {}, flag_all(unseen, "unseen"), paths)]
    ways = sorted(
        (way_in(box, layout, ray) for ray in rays),
        key=lambda way: (way.ray.kind != "detour", len(way.atoms)),
    )
    firsts = {atom: way for way in reversed(ways) for atom in met_first(box, layout, way.ray.port)}
    if firsts:
        words = plural(
            "{cells} is in plain sight: a ray meets it before any other atom.",
            "{cells} are in plain sight: for each, a ray meets it before any other atom.",
            len(firsts),
            cells=cell_list(box, frozenset(firsts)),
        )
        lit = flag_rays((way.ray for way in firsts.values()), "evidence")
        paths = [way_path(box, way) for way in firsts.values()]
        slides.append(Slide("picture", _TITLE, words, lit, flag_all(firsts, "needed"), paths))
    for atom in sorted(layout - firsts.keys() - puzzle.windows.atoms):
        cell, ringed = box.cell_name(atom), flag_all([atom], "needed")
        if way := next((own for own in ways if atom in own.atoms), None):
            words = say(
                "No open port meets {cell} first. The ray from {port} gets there off another atom.",
                cell=cell,
                port=box.port_words(way.ray.port),
                id="met_after_a_turn",
            )
            lit = flag_rays([way.ray], "evidence")
            slides.append(Slide("picture", _TITLE, words, lit, ringed, [way_path(box, way)]))
        else:
            words = say(
                "No ray needs {cell}. Only counting finds it: an atom is left, with nowhere "
                "else to be.",
                cell=cell,
                id="never_met",
            )
            slides.append(
                Slide("picture", _TITLE, words, {}, ringed, lesson="lessons/what-is-left")
            )
    return [Scene(slide, rays, layout) for slide in slides]
