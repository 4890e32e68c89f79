"""The last hint, once every certain atom is marked and no ray can tell more."""

from itertools import islice

from raybox.app.hints.pages import Offer, Page, Question, marking, names, nudge
from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.app.ui.slides import Slide
from raybox.counter.estimate import Floor
from raybox.game import Mark
from raybox.messages import Phrase, Words, plural, say, sentences
from raybox.rules import Box, Layout, disagreeing
from raybox.text.rays import failing_sentences

_NAME = say("Look-alikes")


def ending(question: Question) -> list[Page]:
    """Either the marks are the answer, or there are look-alikes to choose from."""
    candidates, box, marked = question.candidates, question.candidates.box, question.atoms
    if candidates.count == 1:
        words = say(
            "Your marks explain every ray, and nothing is left to find. Close this, and check.",
            id="nothing_left_to_find",
        )
        paths = paths_through(box, marked, candidates.rays, "faint")
        return [Page(Slide("conclusion", say("All explained"), words, paths=paths))]
    is_right = len(marked) in candidates.atoms and not disagreeing(box, marked, candidates.rays)
    some = sorted(islice(candidates.layouts(), 200), key=lambda own: len(own ^ marked))
    one = marked if is_right else some[0]
    other = min((own for own in some if own != one), key=lambda own: len(own ^ one))
    first = sentences(
        say("Your marks are a right answer.", id="right_answer")
        if is_right
        else say("Only look-alikes are left."),
        _holding(box, one, other),
    )
    second = sentences(
        say("Here is a look-alike."),
        _holding(box, other, one),
        say("Every ray ends the same way in both."),
    )
    differ = sentences(
        say(
            "They differ at {cells}, and no ray can tell them apart.",
            cells=names(box, one ^ other),
            id="differ_at",
        ),
        say("Either is right.", id="either_right")
        if candidates.count == 2
        else say("Every layout that fits is right."),
        say("Close this, and check.", id="close_and_check") if is_right else None,
    )
    both = flag_all(one - other, "needed") | flag_all(other - one, "other")
    offer = None if is_right else _offer(say("Mark the first"), marked, one)
    ones = flag_all(one - (other & marked), "needed")
    others = flag_all(other - marked, "needed") | flag_all(other - one, "other")
    alike = say("No ray can tell more. Several layouts fit, and any of them is right.")
    return [
        *([] if is_right else [nudge(_NAME, alike)]),
        Page(Slide("picture", _NAME, first, cells=ones), one),
        Page(Slide("picture", _NAME, second, cells=others), other),
        Page(Slide("conclusion", _NAME, differ, cells=both), one | other, offer),
    ]


def marking_sketches(question: Question) -> list[Page]:
    """All that is left to do is to turn the rings of the player's sketches into marks."""
    words = say(
        "Your sketches hold, and nothing is left to find. Mark their rings.", id="sketches_hold"
    )
    offer = marking(question.candidates.box, question.sketched, frozenset())
    return [Page(Slide("conclusion", say("All explained"), words), offer=offer)]


def uncounted_ending(question: Question, floor: Floor) -> list[Page]:
    """No port is left, so any layout that fits is right, however many there are."""
    candidates, box, marked = question.candidates, question.candidates.box, question.atoms
    broken = disagreeing(box, marked, candidates.rays)
    if len(marked) in candidates.atoms and not broken:
        words = say(
            "Your marks explain every ray, so they are a right answer. Close this, and check.",
            id="are_right_answer",
        )
        paths = paths_through(box, marked, candidates.rays, "faint")
        return [Page(Slide("conclusion", say("All explained"), words, paths=paths))]
    title, words = (
        say("No ray is left"),
        say("Any layout that explains every ray is right.", id="any_layout_right"),
    )
    if broken:
        words = sentences(
            words, say("Say your marks are right."), failing_sentences(box, marked, broken[0])
        )
    else:
        words = sentences(words, say("Yours do, but with the wrong number of atoms."))
    lit = flag_rays(broken[:1], "disagrees")
    paths = paths_through(box, marked, broken[:1], "disagrees")
    pages = [Page(Slide("nudge", title, words, lit, {}, paths))]
    if floor.examples:
        one = min(floor.examples, key=lambda own: len(own ^ marked))
        words = say("Trial and error found this layout. It explains every ray, so it is right.")
        slide = Slide("conclusion", title, words, cells=flag_all(one, "needed"))
        pages.append(Page(slide, one, _offer(say("Mark the atoms"), marked, one)))
    return pages


def _offer(label: Words, marked: Layout, layout: Layout) -> Offer:
    marks: dict[int, Mark | None] = dict.fromkeys(sorted(marked - layout))
    return Offer(label, marks | dict.fromkeys(sorted(layout - marked), "atom"))


def _holding(box: Box, layout: Layout, other: Layout) -> Phrase:
    """What sets `layout` apart from `other`."""
    if own := layout - other:
        return plural(
            "This one has an atom in {cells}.",
            "This one has atoms in {cells}.",
            len(own),
            cells=names(box, own),
        )
    return say("This one leaves {cells} empty.", cells=names(box, other - layout))
