"""A hint for a builder, where no atom is forced: one more ray, from a layout that works."""

from raybox.app.screens.game.hints.pages import Page, Question, marking
from raybox.app.ui.boards import flag_all, flag_rays
from raybox.app.ui.slides import Slide, way_lesson, way_path
from raybox.coach import way_in
from raybox.messages import say, sentences
from raybox.text.steps import way_sentence


def next_way(question: Question) -> list[Page]:
    """The way that needs the fewest new atoms. The marks must be part of some answer."""
    box, marked, title = question.candidates.box, question.atoms, say("One way to build it")
    layout = min(
        question.candidates.layouts(),
        key=lambda own: (len(marked - own), len(own & question.empties), sorted(own)),
    )
    ways = (way_in(box, layout, ray) for ray in question.candidates.rays)
    needy = [way._replace(atoms=way.atoms - marked) for way in ways if way.atoms - marked]
    if not needy:
        words = say("Every ray ends as asked. Close this, and check.", id="built")
        return [Page(Slide("conclusion", say("All explained"), words))]
    way = min(needy, key=lambda own: len(own.atoms))
    words = sentences(
        say(
            "Several layouts work. In one, {port} goes like this.",
            port=box.port_words(way.ray.port),
        ),
        way_sentence(box, way),
    )
    ports, cells = flag_rays([way.ray], "evidence"), flag_all(way.atoms, "needed")
    slide = Slide("picture", title, words, ports, cells, [way_path(box, way)], {}, way_lesson(way))
    return [Page(slide, offer=marking(box, way.atoms, frozenset()))]
