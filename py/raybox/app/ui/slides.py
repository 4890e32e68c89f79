"""A step of reasoning as a few pictures with words: a nudge, each rival failing, the way, and the
conclusion. Hints, walk-throughs and lessons all show steps with these."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from raybox.app.protocol.blocks import Figure, Section
from raybox.app.protocol.boards import BoardView, Flag, PathStyle, PathView
from raybox.app.ui.blocks import figures, section
from raybox.app.ui.boards import (
    board_view,
    counted_off,
    flag_all,
    flag_rays,
    path_view,
    paths_through,
)
from raybox.coach import Rival, Step, Way
from raybox.coach.failures import Failure
from raybox.messages import Phrase, Words, plural, say, sentences
from raybox.rules import Box, Layout, Ray
from raybox.text.failures import failure_sentences, reason_for, wrong_ray
from raybox.text.rays import result_sentence
from raybox.text.steps import (
    TECHNIQUES,
    conclusion,
    last_way_sentences,
    port_list,
    rival_sentences,
    supposing_atom,
    way_sentence,
)

Role = Literal["nudge", "rival", "picture", "conclusion"]

_LESSONS = {
    "doorway": "doorways",
    "straight across": "doorways/5",
    "corner": "corners",
    "U-turn": "two-turns",
    "zigzag": "two-turns",
    "winding": "two-turns",
    "doorstep reflection": "reflections",
    "gate": "reflections",
    "direct hit": "hits",
    "turn then hit": "hits",
    "ruled out": "ruled-out",
    "search": "ruled-out",
    "no atom to spare": "what-is-left/4",
    "crossing": "crossing",
    "what is left": "what-is-left",
}


class Slide(NamedTuple):
    """Two short sentences at most, and what to draw on the board beside them."""

    role: Role
    technique: Words
    text: Words
    ports: Mapping[int, Flag] = {}
    cells: Mapping[int, Flag] = {}
    paths: Sequence[PathView] = ()
    numbers: Mapping[int, str] = {}
    """For the cells whose atoms are counted off."""
    lesson: str = ""
    """The route that teaches it, if any does."""
    other_ways: Sequence[Figure] = ()
    """Small pictures of the ways that have no slide of their own."""
    card: Section | None = None
    """Any other pictures, to stand below the board."""


def slides_of(box: Box, step: Step) -> list[Slide]:
    """The step from its nudge to its conclusion. Draw `step.known_atoms` under each."""
    name, lesson = TECHNIQUES[step.kind], lesson_route(step)
    first = step.rays[:1] if step.rivals or len(step.ways) == 1 else step.rays
    slides = [Slide("nudge", name, _nudge(box, step), flag_rays(first, "evidence"))]
    slides += (_rival(box, step, rival) for rival in step.rivals)
    for way in step.ways:
        words = last_way_sentences(box, way) if step.rivals else way_sentence(box, way)
        if len(step.ways) > 1:
            words = sentences(result_sentence(box, way.ray), words)
        cells = flag_all(box.layout(set(way.turns)), "turn") | flag_all(way.atoms, "needed")
        ports, shape = flag_rays([way.ray], "evidence"), way_lesson(way)
        slides.append(Slide("picture", name, words, ports, cells, [way_path(box, way)], {}, shape))
    slides += (_rival(box, step, rival) for rival in step.longer if rival.failure)
    if step.failure:
        supposing = supposing_atom(box, min(step.empties))
        words = sentences(supposing, failure_sentences(box, step.failure))
        supposed = Slide("rival", name, words, {}, flag_all(step.empties, "rival"))
        slides.append(with_failure(box, supposed, step.failure, step.known_atoms))
    cells = flag_all(step.empties, "cleared") | flag_all(step.atoms, "needed")
    paths = [way_path(box, way) for way in step.ways]
    ports = flag_rays(step.rays, "evidence")
    rest = [_small(box, step, rival) for rival in step.longer if not rival.failure]
    words = sentences(conclusion(box, step), say("All are drawn below.") if rest else None)
    slides.append(Slide("conclusion", name, words, ports, cells, paths, other_ways=rest))
    return [slide._replace(lesson=slide.lesson or lesson) for slide in slides]


def way_path(box: Box, way: Way, style: PathStyle = "plain") -> PathView:
    """A way, as a line."""
    return path_view(box, way.ray.port, way.path, style)


def _nudge(box: Box, step: Step) -> Phrase:
    ports = port_list(box, step.rays)
    if step.kind == "doorway":
        return say("Look at the lit ports. Could an atom sit just inside them?")
    if step.kind == "what is left":
        return say("Count the atoms still to find. Which cells has no ray ruled out?")
    if step.kind == "crossing" and not step.rivals:
        return say("Look at {ports}. How few atoms could serve them at once?", ports=ports)
    if step.failure:
        cell = box.cell_name(min(step.empties))
        return say("Look at {ports}. Could an atom be in {cell}?", ports=ports, cell=cell)
    if step.kind == "search" or len(step.ways) > 1:
        if not 1 <= len(step.rays) <= 3:
            return say("No short argument serves here. Try the open cells against the lit rays.")
        return plural(
            "Look at {ports}. Where can that ray have gone?",
            "Look at {ports}. Where can those rays have gone?",
            len(step.rays),
            ports=ports,
        )
    if step.rivals:
        question = plural(
            "Which way did it go? One other way fails, and comes next, shaded red.",
            "Which way did it go? {count} other ways fail, and come next, shaded red.",
            len(step.rivals),
        )
    elif step.kind == "only way":
        question = say("Follow it in from its ports. With the atoms that are left, it has one way.")
    else:
        question = say("What is the simplest way to do that?")
    return sentences(result_sentence(box, step.rays[0]), question)


def _rival(box: Box, step: Step, rival: Rival) -> Slide:
    """The rival's own way is faint, and hatched in red if it is a whole way that is supposed."""
    slide = Slide(
        "rival",
        TECHNIQUES[step.kind],
        rival_sentences(box, step, rival),
        flag_rays(step.rays[:1], "evidence"),
        flag_all(rival.way.empties if step.ways else (), "swept")
        | flag_all(rival.way.atoms, "rival"),
        [way_path(box, rival.way, "faint")],
    )
    return with_failure(box, slide, rival.failure, step.known_atoms) if rival.failure else slide


def _small(box: Box, step: Step, rival: Rival) -> Figure:
    atoms, rays = step.known_atoms | rival.way.atoms, [rival.way.ray, *rival.breaks]
    paths = [way_path(box, rival.way), *paths_through(box, atoms, rival.breaks, "disagrees")]
    left = plural(
        "{count} atom is left, and {ports} cannot be put right.",
        "{count} atoms are left, and {ports} cannot be put right.",
        rival.atoms_left,
        ports=port_list(box, rival.breaks),
    )
    return {"board": board_view(box, rays, atoms=atoms, paths=paths), "caption": left}


def card_below(slide: Slide, board: BoardView) -> Section | None:
    """The slide's small pictures. Their markers have the numbers that they have on `board`."""
    if not (count := len(slide.other_ways)):
        return slide.card

    def renumbered(figure: Figure) -> Figure:
        known = {port: board["known"][port] for port in figure["board"]["known"]}
        return {**figure, "board": {**figure["board"], "known": known}}

    title = plural("The other way", "The other {count} ways", count, id="other_ways")
    pictures = figures(map(renumbered, slide.other_ways), is_small=True)
    return section(title, pictures, style="folded")


class Scene(NamedTuple):
    """A slide about a finished game, and the board under it."""

    slide: Slide
    rays: Sequence[Ray]
    atoms: Layout = frozenset()


def with_failure(box: Box, slide: Slide, failure: Failure, known: Layout) -> Slide:
    """`slide` shows a supposition. This adds the ray that it breaks, and counts off the atoms if
    that is the reason."""
    reason, cells = reason_for(box, failure), dict(slide.cells)
    needed = {cell for way in failure.needs for cell in way.atoms} if reason == "too many" else ()
    if reason == "too many":
        cells |= flag_all(needed, "needed")
        paths = [way_path(box, way) for way in failure.needs]
    elif reason == "blocked" and failure.blocked:
        cells |= flag_all(failure.blocked.atoms, "needed") | flag_all(failure.clash, "clash")
        paths = [way_path(box, failure.blocked)]
    else:
        ray = wrong_ray(box, failure) if reason != "no fit" else None
        paths = paths_through(box, failure.atoms, [ray] if ray else [], "disagrees")
    if reason == "no fit" or (reason == "beyond repair" and len(failure.rays) == 1):
        cells |= flag_all(failure.open_cells, "unseen")
    is_counted = reason in ("too many", "none to spare")
    return slide._replace(
        ports={**slide.ports, **flag_rays(failure.rays, "disagrees")},
        cells=cells,
        paths=[*slide.paths, *paths],
        numbers=counted_off(known, failure.atoms - known, needed) if is_counted else {},
    )


def way_lesson(way: Way) -> str:
    """The lesson that teaches a way's shape."""
    return f"lessons/{_LESSONS[way.shape]}"


def lesson_route(step: Step) -> str:
    """The lesson that teaches a step: by its kind, or for a step from one ray, by its shape."""
    return f"lessons/{_LESSONS[step.kind]}" if step.kind in _LESSONS else way_lesson(step.ways[0])
