"""Which hint a position calls for: a wrong mark, else the easiest deduction, else the next ray.

Hints are given no board, only the candidates and the player's marks.
"""

from contextlib import suppress

from raybox.app.screens.game.hints.building import next_way
from raybox.app.screens.game.hints.deductions import deducing
from raybox.app.screens.game.hints.endings import ending, uncounted_ending
from raybox.app.screens.game.hints.guesses import guessing
from raybox.app.screens.game.hints.liars import finding_liar
from raybox.app.screens.game.hints.mistakes import finding_mistake
from raybox.app.screens.game.hints.next_ray import choosing_ray
from raybox.app.screens.game.hints.pages import Page, Question, settled
from raybox.app.screens.game.hints.shots import choosing_shot
from raybox.boards import Size
from raybox.coach import advising
from raybox.counter.candidates import ALWAYS_EXACT
from raybox.work import OverBudgetError, Work, within

__all__ = ["Page", "Question", "hinting"]

_SUM_STEPS = 400_000


def hinting(question: Question) -> Work[list[Page]]:
    """The pages of the hint. There is always at least one."""
    candidates = question.candidates
    if Size(candidates.box, candidates.atoms).layouts <= ALWAYS_EXACT:
        yield from candidates.summing()
    else:
        with suppress(OverBudgetError):
            yield from within(_SUM_STEPS, candidates.summing())
    if question.kind == "liar" and not candidates.count:
        return (yield from finding_liar(question))
    if mistake := (yield from finding_mistake(question)):
        return mistake
    pages, is_try = (yield from deducing(question)) if candidates.is_summed else ([], False)
    has_new_atom = bool(settled(candidates).atoms - question.atoms)
    if question.kind == "build" and (is_try or not has_new_atom):
        return next_way(question)
    if has_new_atom and not (is_try and question.open_ports):
        return pages
    if question.kind == "shots":
        return (yield from choosing_shot(question)) if question.shots_left else ending(question)
    known, among = question.advised, question.open_ports if question.kind == "sealed" else None
    advice = (
        known.advice if known else (yield from advising(candidates, question.costs, among=among))
    )
    if has_new_atom:  # Nobody can check a try by eye, so another ray is the better help.
        return (yield from choosing_ray(question, advice)) if advice.best else pages
    if advice.is_proven:
        return uncounted_ending(question, advice.floor) if advice.floor else ending(question)
    guess = (yield from guessing(question)) if candidates.is_summed and candidates.count > 2 else []
    return guess + (yield from choosing_ray(question, advice))
