"""A step of reasoning as a few pictures with words: a nudge, each rival failing, the way, and the
conclusion. Hints, walk-throughs and lessons all show steps with these."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from raybox.app.protocol.boards import Flag, PathStyle, PathView
from raybox.app.ui.boards import flag_all, flag_rays, path_view, paths_through
from raybox.coach import Rival, Step, Way
from raybox.messages import Phrase, Words, plural, say, sentences
from raybox.rules import Box
from raybox.text.rays import result_sentence
from raybox.text.steps import (
    TECHNIQUES,
    broken_ray,
    conclusion,
    last_way_sentences,
    port_list,
    rival_sentences,
    way_sentence,
)

Role = Literal["nudge", "rival", "picture", "conclusion"]

_LESSONS = {
    "doorway": "doorways",
    "straight across": "corners",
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


def slides_of(box: Box, step: Step) -> list[Slide]:
    """The step from its nudge to its conclusion. Draw `step.known_atoms` under each."""
    name = TECHNIQUES[step.kind]
    first = step.rays[:1] if step.rivals else step.rays
    slides = [Slide("nudge", name, _nudge(box, step), flag_rays(first, "evidence"))]
    slides += (_failing(box, step, rival) for rival in step.rivals)
    for way in step.ways:
        words = last_way_sentences(box, way) if step.rivals else way_sentence(box, way)
        if len(step.ways) > 1:
            words = sentences(result_sentence(box, way.ray), words)
        cells = flag_all(box.layout(set(way.turns)), "turn") | flag_all(way.atoms, "needed")
        ports = flag_rays([way.ray], "evidence")
        slides.append(Slide("picture", name, words, ports, cells, [way_path(box, way)]))
    cells = flag_all(step.empties, "cleared") | flag_all(step.atoms, "needed")
    paths = [way_path(box, way) for way in step.ways]
    ports = flag_rays(step.rays, "evidence")
    return [*slides, Slide("conclusion", name, conclusion(box, step), ports, cells, paths)]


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
            "One simple way to do that would break another ray.",
            "Each of {count} simple ways to do that would break another ray.",
            len(step.rivals),
        )
    elif step.kind == "only way":
        question = say("With what is known, and the atoms left, it has just one way.")
    else:
        question = say("What is the simplest way to do that?")
    return sentences(result_sentence(box, step.rays[0]), question)


def _failing(box: Box, step: Step, rival: Rival) -> Slide:
    """The rival's own way is faint and hatched. The ray that it breaks runs to the wrong end."""
    broken = broken_ray(box, step, rival)
    failing = paths_through(box, step.known_atoms | rival.way.atoms, [broken], "disagrees")
    return Slide(
        "rival",
        TECHNIQUES[step.kind],
        rival_sentences(box, step, rival),
        flag_rays(step.rays[:1], "evidence") | flag_rays(rival.breaks, "disagrees"),
        flag_all(rival.way.empties, "cleared") | flag_all(rival.way.atoms, "rival"),
        [way_path(box, rival.way, "faint"), *failing],
    )


def lesson_route(step: Step) -> str:
    """The lesson that teaches a step: by its kind, or for a step from one ray, by its shape."""
    name = _LESSONS.get(step.kind) or _LESSONS[step.ways[0].shape]
    return f"lessons/{name}"
