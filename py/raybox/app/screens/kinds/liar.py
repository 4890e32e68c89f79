"""Liar on screen: calling a ray false, and a review of how it is cornered."""

from raybox.app.hints.clashes import (
    attempts,
    clash_sentence,
    finding_clashes,
    finding_liar,
    narrowed,
    not_the_liar,
)
from raybox.app.hints.pages import Page, Question
from raybox.app.protocol.blocks import Action
from raybox.app.protocol.views import Note
from raybox.app.reviews.deducing import wrong_check
from raybox.app.screens.kinds.base import (
    KindScreen,
    Rule,
    counting_for_hint,
    example,
    first_question,
)
from raybox.app.ui.blocks import button, note
from raybox.app.ui.boards import flag_rays, paths_through
from raybox.app.ui.slides import Scene, Slide
from raybox.game import Game, Record
from raybox.game.attempts import Played
from raybox.messages import Phrase, plural, say, sentences
from raybox.puzzles import Puzzle
from raybox.rules import Box, Layout, Ray, disagreeing
from raybox.text.rays import would_sentence
from raybox.work import Work


class LiarScreen(KindScreen):
    icon = "unsure"
    about = say("You show some rays, and one of them is false.")

    def goal(self, puzzle: Puzzle) -> Rule:
        sentence = say("One of these rays is false. Find the atoms, and name the liar.")
        words = say(
            "One atom explains both detours, but not the H. So tap the H, and call it false."
        )
        return Rule(sentence, ((example("C3", "top-B right-4", "left-1=H"), words),))

    def invitation(self, puzzle: Puzzle) -> Phrase:
        return say("One of the rays in this box is false. Find the atoms, and name the liar.")

    def progress_note(self, game: Game) -> Note | None:
        box, marked = game.board.box, game.marked("atom")
        if game.doubted and marked == game.puzzle.windows.atoms:
            words = say(
                "You call {port} false. Now mark the atoms that explain the other rays.",
                port=box.port_words(game.doubted.port),
                id="mark_the_rest",
            )
            return note(words)
        if game.doubted or len(marked) not in game.board.atoms:
            return None
        words = say("One ray is left over. Tap its end, and call it false.")
        return note(words, "hint") if len(disagreeing(box, marked, game.rays)) < 2 else None

    def keeps_goal_in_view(self, game: Game) -> bool:
        return not game.doubted

    def explained_title(self, game: Game, done: int) -> Phrase:
        true = len(game.rays) - 1
        return plural(
            "{done} of {count} true ray explained",
            "{done} of {count} true rays explained",
            true,
            done=min(done, true),
        )

    def disagreement(self, box: Box, guess: Layout, ray: Ray) -> Phrase:
        return sentences(would_sentence(box, guess, ray.port), say("Its port shows otherwise."))

    def marker_action(self, game: Game, port: int) -> Action:
        label = say("Trust it again") if game.ray_at(port) == game.doubted else say("Call it false")
        return button(label, {"do": "doubt", "port": game.board.box.port_name(port)}, id="doubt")

    def opening_steps(self, record: Record) -> Work[list[Page]]:
        return finding_liar(first_question(record.puzzle))

    def reviewing(self, played: Played) -> Work[list[Scene]]:
        """Each clash with its simplest attempt, and then what the liar really does."""
        puzzle, title = played.record.puzzle, say("Cornering the liar")
        box, layout, rays = puzzle.board.box, puzzle.board.layout, puzzle.clues
        question, scenes = first_question(puzzle), wrong_check(played)
        accused = [own.doubted for own in played.attempts if own.doubted != puzzle.lie]
        for ray in filter(None, accused[:1]):
            lit = flag_rays([ray], "doubted")
            slide = Slide("rival", say("The wrong suspect"), not_the_liar(box, ray), lit)
            scenes = [Scene(slide, rays)]
        left = list(rays)
        for clash in (yield from finding_clashes(question, left)):
            is_first, left = len(left) == len(rays), [ray for ray in left if ray in clash]
            words = sentences(clash_sentence(box, clash), narrowed(question, left, is_first))
            scenes.append(Scene(Slide("picture", title, words, flag_rays(clash, "evidence")), rays))
            for page in attempts(question, clash)[0][:1]:
                scenes.append(
                    Scene(page.slide._replace(technique=say("The simplest try fails")), rays)
                )
        lie, true = (
            [ray for ray in rays if ray == puzzle.lie],
            [ray for ray in rays if ray != puzzle.lie],
        )
        words = sentences(
            say("These atoms explain every other ray."), self.disagreement(box, layout, lie[0])
        )
        paths = [
            *paths_through(box, layout, true, "faint"),
            *paths_through(box, layout, lie, "disagrees"),
        ]
        truth = Slide(
            "conclusion",
            say("The truth"),
            words,
            flag_rays(lie, "doubted"),
            {},
            paths,
            lesson="lessons/liars",
        )
        return [*scenes, Scene(truth, rays, layout)]

    def hinting(self, question: Question) -> Work[list[Page]]:
        yield from counting_for_hint(question)
        if question.candidates.is_summed and not question.candidates.count:
            return (yield from finding_liar(question))
        return (yield from super().hinting(question))


SCREEN = LiarScreen()
