"""Why another ray was better, as something to see: new ground, or layouts that it would part."""

from collections.abc import Sequence
from typing import NamedTuple

from raybox.app.protocol.boards import Flag, PathView
from raybox.app.screens.review.state import Review
from raybox.app.ui.boards import flag_all, paths_through
from raybox.coach import ReviewedRay
from raybox.coach.ground import finding_unseen, in_sight
from raybox.counter.partial import Partial
from raybox.messages import Phrase, plural, say, sentences
from raybox.rules import HIT, Ray
from raybox.work import finish


class Shown(NamedTuple):
    """The words, and what they point to."""

    text: Phrase
    ports: dict[int, Flag]
    cells: dict[int, Flag]
    paths: Sequence[PathView]


def why_better(state: Review, index: int, before: ReviewedRay, port: int) -> Shown:
    """For the ray at `port`, against the one that was fired from the position `before`."""
    (box, totals), name = state.board.size, state.board.box.port_words(port)
    known = Partial.of(box, totals, before.atoms, before.empties)
    unseen = finish(finding_unseen(known, state.rays[:index]))
    theirs, yours = (in_sight(known, own) & unseen for own in (port, state.rays[index].port))
    verdict = say("A ray from {port} was better.", port=name, id="was_better")
    if not before.exact:
        verdict = say("A ray from {port} was probably better.", port=name)
    if len(theirs) > len(yours) + 1 or not (before.exact and before.best and before.fired):
        looks = plural(
            "It heads past the lit cell, which no ray had come near.",
            "It heads past the {count} lit cells, which no ray had come near.",
            len(theirs),
            id="heads_past",
        )
        line = paths_through(box, before.atoms, [Ray(port, HIT)], "likely")
        words = sentences(verdict, looks if theirs else None)
        return Shown(words, {port: "suggested"}, flag_all(theirs, "unseen"), line)
    exits = [end for end in before.best.results if end not in (HIT, port)]
    parts = say(
        "It parts the layouts into {groups} groups, by how it ends, and the largest has {theirs}. "
        "Yours could leave {yours}.",
        groups=len(before.best.results),
        theirs=max(before.best.results.values()),
        yours=max(before.fired.results.values()),
        id="parts_into",
    )
    lit = say("Its possible exits are ringed.") if exits else None
    ports = flag_all(exits, "evidence") | flag_all([port], "suggested")
    return Shown(sentences(verdict, parts, lit), ports, {}, ())
