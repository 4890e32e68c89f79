"""Build on screen: the rays follow the marks, and the game ends as soon as they are right."""

from collections.abc import Sequence
from itertools import islice

from raybox.app.hints.deductions import Deduction
from raybox.app.hints.pages import Page, Question, marking, nudge
from raybox.app.protocol.blocks import Button
from raybox.app.screens.kinds.base import CHECK, KindScreen, Rule, example
from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.app.ui.slides import Scene, Slide, way_path
from raybox.app.ui.thumbnails import last_position
from raybox.coach import Way, way_in
from raybox.game import Game, Record
from raybox.game.attempts import Played
from raybox.messages import Phrase, Words, plural, say, sentences
from raybox.puzzles import Puzzle
from raybox.rules import Box, Layout, Ray, disagreeing
from raybox.text.rays import would_sentence
from raybox.text.steps import port_list, way_sentence
from raybox.work import Work, ready

_MOST_COMPARED = 5000
_LESSON = "lessons/building"
_ONE_WAY = say("One way to build it")


class BuildScreen(KindScreen):
    icon = "edit"
    about = say("You ask for some results, and they place atoms to give them.")
    draws_every_ray = True
    has_proof = False
    steps_opening = say(
        "Read each marker as if its ray had been fired. Place what is forced first, then choose."
    )

    def goal(self, puzzle: Puzzle) -> Rule:
        atoms = puzzle.board.size.atoms_words
        sentence = say("Place {atoms} so that each ray ends as its port shows.", atoms=atoms)
        words = say("Rays are drawn as you place atoms. Any layout that works wins.")
        return Rule(sentence, ((example("C3", "top-B bottom-C"), words),))

    def invitation(self, puzzle: Puzzle) -> Phrase:
        atoms = puzzle.board.size.atoms_words
        return say("Place {atoms} to send each ray where it is asked to go.", atoms=atoms)

    def scoring(self, puzzle: Puzzle) -> list[Words]:
        return [self.medal_rule(puzzle)]

    def medal_rule(self, puzzle: Puzzle) -> Phrase:
        return say(
            "Gold is for building it the first time with no hint. Any other build gets silver.",
            id="build_medal_rule",
        )

    def is_won_unchecked(self, game: Game) -> bool:
        marked = game.marked("atom")
        return len(marked) in game.board.atoms and not disagreeing(
            game.board.box, marked, game.rays
        )

    def main_button(self, game: Game) -> Button | None:
        """Only a game from a release that waited for Check can be built, and still be in play."""
        return CHECK if self.is_won_unchecked(game) else None

    def explained_title(self, game: Game, done: int) -> Phrase:
        done = len(game.rays) - len(disagreeing(game.board.box, game.marked("atom"), game.rays))
        return plural(
            "{done} of {count} ray as asked",
            "{done} of {count} rays as asked",
            len(game.rays),
            done=done,
        )

    def disagreement(self, box: Box, guess: Layout, ray: Ray) -> Phrase:
        return sentences(would_sentence(box, guess, ray.port), say("That is not what was asked."))

    def closing_steps(self, record: Record, placed: Layout) -> list[Scene]:
        """The atoms that are a matter of choice, as the player placed them, a ray at a time."""
        box, (layout, rays) = record.board.box, last_position(record)
        scenes = []
        while way := _next_way_in(box, layout, rays, placed):
            scenes.append(Scene(_way_slide(box, way), rays, placed))
            placed |= way.atoms
        words = say(
            "Every ray ends as asked, and no layout with fewer atoms does that.", id="is_built"
        )
        slide = Slide("conclusion", say("Built"), words, paths=paths_through(box, layout, rays))
        return [*scenes, Scene(slide, rays, layout)]

    def reviewing(self, played: Played) -> Work[list[Scene]]:
        """Each atom is taken away in turn, to show the rays that need it."""
        box, (layout, rays) = played.record.board.box, last_position(played.record)
        scenes = []
        for atom in sorted(layout - played.record.puzzle.windows.atoms):
            rest, cell = layout - {atom}, box.cell_name(atom)
            broken = disagreeing(box, rest, rays)
            others = plural(
                "{ports} needs it too.",
                "{ports} need it too.",
                len(broken) - 1,
                ports=port_list(box, broken[1:]),
            )
            words = sentences(
                say("Take {cell} away.", cell=cell, id="take_away"),
                self.disagreement(box, rest, broken[0]),
                others if broken[1:] else None,
            )
            title = say("Why it needs {cell}", cell=cell, id="why_atom")
            lit, paths = (
                flag_rays(broken, "disagrees"),
                paths_through(box, rest, broken, "disagrees"),
            )
            slide = Slide("rival", title, words, lit, {atom: "needed"}, paths, lesson=_LESSON)
            scenes.append(Scene(slide, rays, rest))
        return ready([*scenes, *self.closing_steps(played.record, layout)])

    def keeps_goal_in_view(self, game: Game) -> bool:
        return True

    def leading_on(self, question: Question, deduction: Deduction) -> Work[list[Page]]:
        is_forced = deduction.has_new_atom and not deduction.is_try
        return ready(deduction.pages if is_forced else _next_way(question))


def _next_way(question: Question) -> list[Page]:
    """The next ray of a layout that works. The marks must be part of some answer."""
    box, marked = question.candidates.box, question.atoms
    layout = min(
        islice(question.candidates.layouts(), _MOST_COMPARED),
        key=lambda own: (len(marked - own), len(own & question.empties), sorted(own)),
    )
    if (way := _next_way_in(box, layout, question.candidates.rays, marked)) is None:
        words = say("Every ray ends as asked. Close this, and check.", id="built")
        return [Page(Slide("conclusion", say("All explained"), words))]
    asking = plural(
        "Take {port} next. One more atom can send it where it is asked to go.",
        "Take {port} next. {count} more atoms can send it where it is asked to go.",
        len(way.atoms),
        port=box.port_words(way.ray.port),
    )
    shown = Page(_way_slide(box, way), offer=marking(box, way.atoms, frozenset()))
    return [nudge(_ONE_WAY, asking, way.ray), shown]


def _next_way_in(box: Box, layout: Layout, rays: Sequence[Ray], placed: Layout) -> Way | None:
    """Of the ways through `layout` that need an atom not yet placed, the one that needs fewest."""
    ways = (way_in(box, layout, ray) for ray in rays)
    needy = (way._replace(atoms=way.atoms - placed) for way in ways if way.atoms - placed)
    return min(needy, key=lambda own: len(own.atoms), default=None)


def _way_slide(box: Box, way: Way) -> Slide:
    opening = say(
        "In one layout that works, {port} goes like this.",
        port=box.port_words(way.ray.port),
        id="one_way_to_build",
    )
    words = sentences(opening, way_sentence(box, way))
    ports, cells = flag_rays([way.ray], "evidence"), flag_all(way.atoms, "needed")
    return Slide("picture", _ONE_WAY, words, ports, cells, [way_path(box, way)], {}, _LESSON)


SCREEN = BuildScreen()
