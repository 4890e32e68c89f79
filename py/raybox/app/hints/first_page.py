"""A hint that takes long to find opens on a nudge that needs only the count. The player reads
that while the search goes on."""

from collections.abc import Callable

from raybox.app.hints.pages import Page, Question, nudge, settled
from raybox.app.runtime.tasks import Report
from raybox.app.ui.slides import Slide
from raybox.coach import way_in
from raybox.messages import say
from raybox.rules import disagreeing
from raybox.work import Work

STILL_LOOKING = Page(
    Slide("nudge", say("Hint", id="hint_title"), say("Looking for the easiest step…"))
)
_PATIENCE = 30_000
_STEPS_OF_A_PAUSE = 3_000
"""A search that keeps its own budget counts no steps at a pause, but has taken about so many."""


def hinting_early(
    report: Report[list[Page]], hinting: Callable[[Question], Work[list[Page]]], question: Question
) -> Work[list[Page]]:
    """The pages of `hinting`. If they are slow to come, a nudge is reported, and stays first."""
    work, spent, first = hinting(question), 0, list[Page]()
    try:
        while True:
            yield (steps := next(work))
            spent += steps or _STEPS_OF_A_PAUSE
            if spent > _PATIENCE and not first and question.candidates.is_summed:
                first = [_nudge(question)]
                report([*first, STILL_LOOKING])
    except StopIteration as stop:
        return [*first, *stop.value]
    finally:
        work.close()


def _nudge(question: Question) -> Page:
    candidates, truth, title = (
        question.candidates,
        settled(question.candidates),
        say("Hint", id="hint_title"),
    )
    if not candidates.count:
        return nudge(title, say("These rays cannot all be true. Look for a few that clash."))
    if question.atoms & truth.empties or question.empties & truth.atoms:
        return nudge(title, say("One of your marks cannot be right."))
    if new := truth.atoms - question.atoms - question.sketched:
        box = candidates.box
        followed = (ray for ray in candidates.rays if not disagreeing(box, truth.atoms, [ray]))
        meeting = [ray for ray in followed if way_in(box, truth.atoms, ray).atoms & new]
        words = say(
            "Another atom is certain already. Each lit ray meets one.", id="another_is_certain"
        )
        return nudge(title, words if meeting else say("Another atom is certain already."), *meeting)
    return nudge(
        title,
        say("No new atom is certain. Which cells has no ray come near?", id="none_is_certain"),
    )
