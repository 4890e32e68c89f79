"""The boards of a lesson: a worked picture, and a drill as it is asked, helped and answered."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from raybox.app.protocol.boards import BoardView, Flag
from raybox.app.screens.lessons.value import Lesson, Picture
from raybox.app.ui.boards import board_view, flag_all, flag_rays, paths_through
from raybox.app.ui.misses import miss, miss_at_door
from raybox.app.ui.slides import Slide
from raybox.coach import way_in
from raybox.coach.drills import BOX, Drill
from raybox.game import Mark
from raybox.levels.level import ray_named
from raybox.messages import Words, say, sentences
from raybox.rules import Layout, Ray, trace
from raybox.text.rays import result_sentence
from raybox.text.steps import how_often


class Illustration(NamedTuple):
    """A board, and the words that go with it."""

    board: BoardView
    text: Words


def worked(picture: Picture) -> Illustration:
    """One slide of a worked example."""
    layout, found = _cells(picture.layout), _cells(picture.found)

    def rays(names: str) -> list[Ray]:
        return [Ray(port, trace(BOX, layout, port)) for port in map(BOX.port_named, names.split())]

    fired, drawn = rays(picture.fired), rays(picture.drawn)
    fired += [ray_named(BOX, picture.lie)] if picture.lie else []
    if picture.wrong and (failing := miss(BOX, found, BOX.cell_named(picture.wrong), fired)):
        return _illustration(
            failing._replace(text=sentences(picture.text, failing.text)), fired, found
        )
    layout = _cells(picture.supposed) or layout
    swept = (way_in(BOX, layout, ray).empties for ray in rays(picture.sweeps))
    cells = (
        _turns(layout, drawn)
        | flag_all(_cells(picture.lit), "suggested")
        | flag_all(_cells(picture.needed), "needed")
        | flag_all(_cells(picture.supposed) - found, "rival")
    )
    flagged: list[tuple[str, Flag]] = [(picture.clashing, "evidence"), (picture.struck, "doubted")]
    ports = {
        port: flag
        for names, flag in flagged
        for ray in fired
        if BOX.port_name(ray.port) in names.split()
        for port in ray.ports
    }
    slide = Slide("picture", "", picture.text, ports, cells, paths_through(BOX, layout, drawn))
    return _illustration(slide, fired, found, _cells(picture.cleared).union(*swept))


def asked(lesson: Lesson, drill: Drill) -> Illustration:
    """The question."""
    words: Words | None = lesson.question
    if drill.odds:
        words = say("Several atoms are still hidden. Which cell turns it most simply?")
    elif _crossed(lesson, drill):
        words = sentences(words, say("Crossed cells are empty."))
    result = result_sentence(BOX, drill.rays[0]) if lesson.asks_about_a_ray else None
    return _posed(lesson, drill, sentences(result, words))


def missed(lesson: Lesson, drill: Drill, cell: int) -> Illustration:
    """A wrong answer, failing."""
    if drill.choices:
        at_door = miss_at_door(BOX, cell, drill.rays)
        cells = {**flag_all(drill.choices, "suggested"), **at_door.cells}
        return _illustration(at_door._replace(cells=cells), drill.rays, drill.given)
    failing = miss(BOX, drill.given, cell, drill.rays)
    assert failing, "a drill has one right cell"
    if drill.odds:
        failing = failing._replace(
            text=sentences(say("That cell is not enough by itself."), failing.text)
        )
    return _illustration(failing, drill.rays, drill.given, _crossed(lesson, drill) - {cell})


def tipped(lesson: Lesson, drill: Drill) -> Illustration:
    """The method, without the answer. Several bent lanes are hard to hold in mind, so are drawn."""
    if lesson.name == "what-is-left":
        paths = paths_through(BOX, drill.layout, drill.rays)
        return _illustration(Slide("picture", "", lesson.tip, paths=paths), drill.rays, drill.given)
    return _posed(lesson, drill, lesson.tip)


def shown(lesson: Lesson, drill: Drill) -> Illustration:
    """The answer, for the learner to tap."""
    words = say(
        "The picture shows why it is {cell}. Tap that cell.", cell=BOX.cell_name(drill.answer)
    )
    return _illustration(_solution(lesson, drill, words), drill.rays, drill.given, drill.empties)


def solved(lesson: Lesson, drill: Drill) -> Illustration:
    """The right answer, and why it is right."""
    cell = BOX.cell_name(drill.answer)
    words = lesson.praise(cell) if lesson.praise else ""
    if drill.odds:
        words = say(
            "Yes, {cell} is the simplest way. It is not the only way, since more atoms are "
            "hidden, but it holds {odds}.",
            cell=cell,
            odds=how_often(*drill.odds),
            id="yes_simplest_way",
        )
    marked = drill.given if drill.choices else drill.layout
    return _illustration(_solution(lesson, drill, words), drill.rays, marked, drill.empties)


def _posed(lesson: Lesson, drill: Drill, words: Words) -> Illustration:
    lit = drill.rays[:1] if lesson.asks_about_a_ray else ()
    cells = flag_all(drill.choices, "suggested")
    slide = Slide("nudge", "", words, flag_rays(lit, "evidence"), cells)
    return _illustration(slide, drill.rays, drill.given, _crossed(lesson, drill))


def _solution(lesson: Lesson, drill: Drill, words: Words) -> Slide:
    if drill.choices:
        return Slide("conclusion", "", words, {}, flag_all(drill.choices, "suggested"))
    rays = drill.rays[:1] if _crossed(lesson, drill) else drill.rays
    cells = _turns(drill.layout, rays) | flag_all([drill.answer], "needed")
    return Slide("conclusion", "", words, {}, cells, paths_through(BOX, drill.layout, rays))


def _crossed(lesson: Lesson, drill: Drill) -> Layout:
    """The empty cells are given, unless finding them is what the lesson teaches."""
    return frozenset() if lesson.name in ("doorways", "what-is-left") else drill.empties


def _turns(layout: Layout, rays: Iterable[Ray]) -> dict[int, Flag]:
    places = {place for ray in rays for place in way_in(BOX, layout, ray).turns}
    return flag_all(BOX.layout(places), "turn")


def _illustration(
    slide: Slide, rays: Sequence[Ray], atoms: Layout, empties: Iterable[int] = ()
) -> Illustration:
    marks: dict[int, Mark] = dict.fromkeys(empties, "empty")
    marks.update(dict.fromkeys(atoms, "atom"))
    board = board_view(
        BOX, rays, marks=marks, paths=slide.paths, ports=slide.ports, cells=slide.cells
    )
    return Illustration(board, slide.text)


def _cells(names: str) -> Layout:
    return frozenset(map(BOX.cell_named, names.split()))
