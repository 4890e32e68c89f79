"""What a kind of puzzle adds to the game screen: its goal, its hints and its ending."""

from contextlib import suppress
from typing import NamedTuple

from raybox.app.hints.deductions import Deduction, deducing
from raybox.app.hints.endings import ending, marking_sketches, uncounted_ending
from raybox.app.hints.guesses import guessing
from raybox.app.hints.mistakes import finding_mistake
from raybox.app.hints.next_ray import choosing_ray
from raybox.app.hints.pages import Page, Question
from raybox.app.protocol.blocks import Action, Button, Section
from raybox.app.protocol.views import Meter, Note, Stage
from raybox.app.reviews.deducing import finding_use_of_windows, weighing_rays, wrong_check
from raybox.app.reviews.open_ports import what_is_seen
from raybox.app.ui.blocks import button
from raybox.app.ui.boards import paths_through
from raybox.app.ui.slides import Scene, Slide
from raybox.boards import Size
from raybox.coach import advising
from raybox.counter.candidates import ALWAYS_EXACT
from raybox.game import Game, Record
from raybox.game.attempts import Played
from raybox.levels.level import Level
from raybox.messages import Phrase, Words, plural, say, sentences
from raybox.puzzles import Puzzle, Rules, WrongCheck
from raybox.puzzles.par import par_of
from raybox.rules import Box, Layout, Ray
from raybox.text.rays import failing_sentences
from raybox.text.scores import PROOF_RULE, cost_sentence, medal_rule
from raybox.work import OverBudgetError, Work, ready, within

_SUM_STEPS = 400_000
_REVIEW_STEPS = 5_000_000


CHECK = button(say("Check"), "check", style="primary")


class Rule(NamedTuple):
    """What is asked, and an example of it: a few small boards, each with a few words."""

    sentence: Phrase
    examples: tuple[tuple[Puzzle, Words], ...]


def example(layout: str, clues: str, lie: str = "", sealed: str = "", windows: str = "") -> Puzzle:
    """A small board to draw. Its parts are written as a level's are."""
    kind = "liar" if lie else "read"
    return Level("", "", kind, "4x4-1-2", layout, "", clues, lie, sealed, windows).puzzle


class KindScreen:
    """The screen of an ordinary puzzle. Each kind overrides the methods that differ."""

    icon: str
    """It stands for a level on the map. `web/draw/icons.js` has the names."""
    about: Words = ""
    """One line that tells a maker what the kind is."""
    has_ray_review = False
    """Whether its rays are reviewed one by one. If not, `reviewing` gives its review."""
    steps_opening: Words = ""
    """What "How to solve it" says before its first step, if the usual words do not fit."""
    has_proof = True
    """Whether a win can be called proven or guessed."""
    draws_every_ray = False
    """Whether the rays are drawn through the marks all the time, so that no test is needed."""

    def goal(self, puzzle: Puzzle) -> Rule | None:
        """What is asked, if that is more than to find the atoms."""
        return None

    def introduction(self, puzzle: Puzzle) -> Rule:
        """What a player is told who meets the kind for the first time."""
        sentence = say("The rays are already fired. Mark the atoms that explain them all.")
        words = say("One atom turns the ray whose ends are numbered 1, and absorbs the H.")
        return self.goal(puzzle) or Rule(sentence, ((example("C3", "top-B bottom-C"), words),))

    def invitation(self, puzzle: Puzzle) -> Phrase:
        """What a friend who is challenged will have to do."""
        atoms = puzzle.board.size.atoms_words
        if puzzle.rules.rays_are_given:
            return say("Read the rays, and find the {atoms} in this box.", atoms=atoms)
        return say("Fire rays into this box, and find its {atoms}.", atoms=atoms)

    def scoring(self, puzzle: Puzzle) -> list[Words]:
        """What wins a medal, and what counts. A tap on the seal shows it."""
        testing = say("Sketches and “Test my marks” are free.")
        return [self.medal_rule(puzzle), *_costs(puzzle.rules), testing]

    def medal_rule(self, puzzle: Puzzle) -> Phrase:
        """What wins which medal."""
        return medal_rule(puzzle.rules.unit, par_of(puzzle))

    def is_won_unchecked(self, game: Game) -> bool:
        """Whether the marks are so plainly right that the game checks them by itself."""
        return False

    def main_button(self, game: Game) -> Button | None:
        """The last button under the board."""
        return CHECK

    def progress_note(self, game: Game) -> Note | None:
        """How the game stands, if the kind has something to say of that."""
        return None

    def keeps_goal_in_view(self, game: Game) -> bool:
        """False if the goal may give way to other words, once the player has got going."""
        return False

    def explained_title(self, game: Game, done: int) -> Phrase:
        """What stands above a puzzle whose rays are given, when the marks explain `done` rays."""
        return plural(
            "{done} of {count} ray explained",
            "{done} of {count} rays explained",
            len(game.rays),
            done=done,
        )

    def disagreement(self, box: Box, guess: Layout, ray: Ray) -> Phrase:
        """What to say of a ray that the marks do not explain."""
        return failing_sentences(box, guess, ray)

    def marker_action(self, game: Game, port: int) -> Action | None:
        """A button for the marker that was tapped."""
        return None

    def failure_stage(self, game: Game, meter: Meter) -> Stage | None:
        """A picture that stands in the place of the player's own board, if `has_failed`."""
        return None

    def has_failed(self, game: Game) -> bool:
        """Whether the player must try again before they can do anything else."""
        return False

    def failure_card(self, game: Game) -> Section | None:
        """What stands below the board once a try is lost."""
        return None

    def after_giving_up(self, game: Game) -> Phrase | None:
        """What to tell a player who gives up, where there is no one layout to name."""
        return None

    def opening_steps(self, record: Record) -> Work[list[Page]]:
        """What "How to solve it" shows before it places any atom."""
        return ready([])

    def closing_steps(self, record: Record, placed: Layout) -> list[Scene]:
        """What "How to solve it" shows in the place of its usual ending, once the certain atoms
        are `placed`."""
        return []

    def reviewing(self, played: Played) -> Work[list[Scene]]:
        """The review, unless the rays are reviewed one by one. There is at least one scene."""
        puzzle, scenes = played.record.puzzle, wrong_check(played)
        with suppress(OverBudgetError):
            if puzzle.rules.has_par:
                scenes.append((yield from within(_REVIEW_STEPS, weighing_rays(played.record))))
                scenes += what_is_seen(puzzle) if puzzle.sealed else []
            if puzzle.windows:
                scenes.append((yield from within(_REVIEW_STEPS, finding_use_of_windows(puzzle))))
        box, layout, rays = puzzle.board.box, puzzle.board.layout, played.record.rays()
        words = say("These atoms explain every ray.")
        answer = Slide(
            "conclusion", say("The answer"), words, paths=paths_through(box, layout, rays)
        )
        return scenes or [Scene(answer, rays, layout)]

    def hinting(self, question: Question) -> Work[list[Page]]:
        """The pages of a hint: a wrong mark, or else the next step. There is at least one.

        An atom that the player has sketched counts as found, unless it is wrong.
        """
        yield from counting_for_hint(question)
        if mistake := (yield from finding_mistake(question._replace(sketched=frozenset()))):
            return mistake
        question = question._replace(atoms=question.atoms | question.sketched)
        if question.sketched and (mistake := (yield from finding_mistake(question))):
            return mistake
        pages = yield from self.leading_on(question, (yield from deducing(question)))
        return marking_sketches(question) if question.sketched and not pages[-1].offer else pages

    def leading_on(self, question: Question, deduction: Deduction) -> Work[list[Page]]:
        """The hint where no mark is wrong: the easiest deduction, or else the next ray."""
        if deduction.is_best_help(question):
            return deduction.pages
        candidates, among = question.candidates, question.open_ports if question.sealed else None
        if question.advised:
            advice = question.advised.advice
        else:
            advice = yield from advising(candidates, question.costs, among=among)
        if deduction.has_new_atom:
            return (yield from choosing_ray(question, advice)) if advice.best else deduction.pages
        if advice.is_proven:
            return uncounted_ending(question, advice.floor) if advice.floor else ending(question)
        is_open = candidates.is_summed and candidates.count > 2
        guess = (yield from guessing(question)) if is_open else []
        return guess + (yield from choosing_ray(question, advice))


def first_question(puzzle: Puzzle) -> Question:
    """What a hint would be asked before any move."""
    nothing, ports = frozenset[int](), frozenset(puzzle.board.box.ports) - puzzle.sealed
    return Question(
        puzzle.candidates(puzzle.clues),
        puzzle.rules.costs,
        ports,
        *puzzle.windows,
        nothing,
        hides_count=False,
        told=frozenset(),
        sealed=puzzle.sealed,
        shots_left=puzzle.shots,
    )


def counting_for_hint(question: Question) -> Work[None]:
    """Count the candidates, unless the box is large and that takes too long."""
    candidates = question.candidates
    if Size(candidates.box, candidates.atoms).layouts <= ALWAYS_EXACT:
        yield from candidates.summing()
    else:
        with suppress(OverBudgetError):
            yield from within(_SUM_STEPS, candidates.summing())


def _costs(rules: Rules) -> list[Words]:
    if not rules.has_par:
        return [say("You may try again as often as you like. Only the number of tries counts.")]
    rays = sentences(cost_sentence(rules.unit), PROOF_RULE)
    if rules.wrong_check is WrongCheck.ENDS_THE_GAME:
        return [rays, say("One check ends the game.")]
    if rules.wrong_check_cost:
        return [rays, say("A wrong check costs {cost}.", cost=rules.wrong_check_cost)]
    return [rays]
