"""A hint that takes long to find opens on a nudge that needs only the count. The player reads
that while the search goes on."""

from collections.abc import Callable

from raybox.app.hints.mistake_pages import ways_needing
from raybox.app.hints.pages import Page, Question, nudge, settled
from raybox.app.runtime.tasks import Report
from raybox.messages import say
from raybox.work import Work

_TITLE = say("Hint", id="hint_title")
STILL_LOOKING = nudge(_TITLE, say("Looking for the easiest step…"))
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
    truth = settled(question.candidates)
    if not question.candidates.count:
        return nudge(_TITLE, say("These rays cannot all be true. Look for a few that clash."))
    if question.atoms & truth.empties or question.empties & truth.atoms:
        return nudge(_TITLE, say("One of your marks cannot be right."))
    if new := truth.atoms - question.atoms - question.sketched:
        meeting = [way.ray for way in ways_needing(question, new)]
        words = say(
            "Another atom is certain already. Each lit ray meets one.", id="another_is_certain"
        )
        return nudge(
            _TITLE, words if meeting else say("Another atom is certain already."), *meeting
        )
    return nudge(
        _TITLE,
        say("No new atom is certain. Which cells has no ray come near?", id="none_is_certain"),
    )
