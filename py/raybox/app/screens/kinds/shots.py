"""Last ray on screen: how a try stands, and why one has failed."""

from itertools import combinations

from raybox.app.hints.deductions import Deduction
from raybox.app.hints.endings import ending
from raybox.app.hints.pages import Page, Question, names
from raybox.app.hints.winning_shot import choosing_shot
from raybox.app.protocol.blocks import Button, Section
from raybox.app.protocol.views import Meter, Note, Stage
from raybox.app.reviews.shots import until_wrong_shot, why_it_fails, why_it_wins
from raybox.app.screens.kinds.base import CHECK, KindScreen, Rule, example, first_question
from raybox.app.ui.blocks import actions, button, note, section, text
from raybox.app.ui.boards import board_view, flag_all, flag_rays, paths_through, stage
from raybox.app.ui.slides import Scene
from raybox.game import Game, Record
from raybox.game.attempts import Played
from raybox.kinds import SHOTS
from raybox.messages import Phrase, Words, listed, plural, say, sentences
from raybox.puzzles import Puzzle
from raybox.rules import Layout
from raybox.text.rays import ray_sentence
from raybox.work import Work

_TRY_AGAIN = button(say("Try again"), "try_again", style="primary")


class ShotsScreen(KindScreen):
    icon = "aim"
    about = say("Your rays leave a few layouts. They get a few shots to leave one.")

    def goal(self, puzzle: Puzzle) -> Rule:
        sentence = plural(
            "Leave one layout with {count} shot. The box gives the result that helps you least.",
            "Leave one layout with {count} shots. The box gives the result that helps you least.",
            puzzle.shots,
            id="shots_rule",
        )
        first = say("Say the atom is in B2 or C2. The box may choose. This shot is a hit…")
        examples = (
            (example("B2", "left-2"), first),
            (example("C2", "left-2"), say("…either way, so it fails.")),
            (example("B2", "top-B"), say("This shot ends one way for B2…")),
            (example("C2", "top-B"), say("…and another for C2, so it wins.")),
        )
        return Rule(sentence, examples)

    def scoring(self, puzzle: Puzzle) -> list[Words]:
        pins = say(
            "Mark a layout that fits, and pin it. A tap on a port then draws its ray through "
            "every pin. Pins cost no medal."
        )
        return [*super().scoring(puzzle), pins]

    def invitation(self, puzzle: Puzzle) -> Phrase:
        return plural(
            "Several layouts fit these rays. Leave just one, with {count} shot.",
            "Several layouts fit these rays. Leave just one, with {count} shots.",
            puzzle.shots,
        )

    def progress_note(self, game: Game) -> Note | None:
        """What the latest shot did, and what is left to do."""
        if not game.shots_fired:
            return None
        last = ray_sentence(game.board.box, game.rays[-1])
        if SHOTS.is_try_lost(game.puzzle, game.rays):
            words = say("This try can no longer be won.", id="try_is_lost")
            return note(sentences(words, _blame(game)), "warning")
        if not game.shots_left:
            words = say("One layout is left. Mark it, and check.", id="one_is_left")
            return note(sentences(last, words), "good")
        return note(sentences(last, say("Choose your next shot.")), "hint")

    def keeps_goal_in_view(self, game: Game) -> bool:
        return True

    def main_button(self, game: Game) -> Button:
        return _TRY_AGAIN if SHOTS.is_try_lost(game.puzzle, game.rays) else CHECK

    def has_failed(self, game: Game) -> bool:
        is_out_of_shots = game.shots_left == 0 and not game.is_over
        return is_out_of_shots and SHOTS.is_try_lost(game.puzzle, game.rays)

    def failure_stage(self, game: Game, meter: Meter) -> Stage | None:
        """Two layouts on one board, with the shots through each."""
        (one, other), box, shots = _most_alike(game), game.board.box, game.shots_fired
        board = board_view(
            box,
            game.rays,
            marks=dict.fromkeys(one & other, "atom"),
            paths=[*paths_through(box, other, shots, "likely"), *paths_through(box, one, shots)],
            ports=flag_rays(shots, "evidence"),
            cells=flag_all(one - other, "needed") | flag_all(other - one, "other"),
        )
        words = plural(
            "Not enough: {one} or {other}? Your shot ends the same way with either.",
            "Not enough: {one} or {other}? Your shots end the same way with either.",
            len(shots),
            one=names(box, one - other),
            other=names(box, other - one),
            id="not_told_apart",
        )
        why = sentences(_blame(game), say("Scroll down to see why."))
        again = actions({**_TRY_AGAIN, "icon": "again"}, style="fill")
        return stage(board, meter, note(words, "warning"), text(why, "quiet"), again)

    def failure_card(self, game: Game) -> Section | None:
        """The layouts that the losing shot left, and how little could be done about them."""
        if game.is_over or not SHOTS.is_try_lost(game.puzzle, game.rays):
            return None
        slides = [
            own.slide for own in why_it_fails(game.puzzle, until_wrong_shot(game.puzzle, game.rays))
        ]
        words, card = text(sentences(*(own.text for own in slides))), slides[-1].card
        pictures = [text(card["title"], "label"), *card["blocks"]] if card else []
        return section(slides[0].technique, words, *pictures, style="groups")

    def reviewing(self, played: Played) -> Work[list[Scene]]:
        """The latest try that was lost, and then shots that win from where it went wrong."""
        puzzle, own = played.record.puzzle, played.record.rays()
        yield from SHOTS.preparing(puzzle, puzzle.clues)
        tries = (own, *(attempt.rays for attempt in reversed(played.attempts)))
        lost = next((rays for rays in tries if SHOTS.is_try_lost(puzzle, rays)), None)
        if lost is None:
            return why_it_wins(puzzle, puzzle.clues, own)
        lost = until_wrong_shot(puzzle, lost)
        return [*why_it_fails(puzzle, lost), *why_it_wins(puzzle, lost[:-1], own)]

    def after_giving_up(self, game: Game) -> Phrase:
        ports = SHOTS.winning_ports(game.puzzle, game.puzzle.clues)[:3]
        first = listed([game.board.box.port_words(port) for port in ports], "or")
        return say("The way to win begins with {ports}.", ports=first, id="way_to_win")

    def opening_steps(self, record: Record) -> Work[list[Page]]:
        """A winner is shown why their own first shot works."""
        own = next((port for _, port in record.firings() if record.is_solved), None)
        return choosing_shot(first_question(record.puzzle), own)

    def leading_on(self, question: Question, deduction: Deduction) -> Work[list[Page]]:
        if deduction.is_best_help(question):
            return deduction.pages
        return (yield from choosing_shot(question)) if question.shots_left else ending(question)


def _most_alike(game: Game) -> tuple[Layout, Layout]:
    """After a try that has failed, the two layouts left that differ least."""
    pairs = combinations(SHOTS.fitting(game.puzzle, game.rays), 2)
    return min(pairs, key=lambda pair: len(pair[0] ^ pair[1]))


def _blame(game: Game) -> Phrase:
    """The first shot after which no shots could be sure to win."""
    if game.puzzle.shots == 1:
        return say("A winning shot ends differently for every layout.")
    rays = until_wrong_shot(game.puzzle, game.rays)
    port = game.board.box.port_words(rays[-1].port)
    if len(rays) == len(game.board.clues) + 1:
        return say(
            "After your first shot, {port}, no win was sure.", port=port, id="first_went_wrong"
        )
    return say("You were on course until {port}.", port=port, id="on_course_until")


SCREEN = ShotsScreen()
