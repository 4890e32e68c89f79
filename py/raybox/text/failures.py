"""Why a supposition fails: the plainest way to show it, and the words for that."""

from typing import Literal

from raybox.coach.failures import Failure
from raybox.messages import Phrase, listed, plural, say, sentences, some_of
from raybox.rules import Box, Ray, disagreeing
from raybox.text.rays import failing_sentences

Reason = Literal["turned", "none to spare", "too many", "beyond repair", "blocked", "no fit"]


def reason_for(box: Box, failure: Failure) -> Reason:
    """Choose how to explain a failure. Reasons that need only tracing a ray come first."""
    if failure.is_forced:
        return "turned"
    if failure.atoms_left <= 0 and wrong_ray(box, failure):
        return "none to spare"
    if failure.needs:
        return "too many"
    if failure.turned:
        return "beyond repair"
    return "blocked" if failure.clash else "no fit"


def wrong_ray(box: Box, failure: Failure) -> Ray | None:
    """The ray to draw going wrong. One that the supposition turns comes first."""
    return failure.turned or next(iter(disagreeing(box, failure.atoms, failure.rays)), None)


def failure_sentences(box: Box, failure: Failure) -> Phrase:
    """Say why a supposition fails. The caller has already stated the supposition."""
    reason, ray, used = reason_for(box, failure), wrong_ray(box, failure), len(failure.atoms)
    ports = listed(box.port_words(own.port) for own in failure.rays)
    open_cells = some_of(box.cell_names(failure.open_cells), 3, "or")
    if reason == "too many":
        more = len(frozenset[int]().union(*(way.atoms for way in failure.needs)))
        needs = plural(
            "Then {ports} needs more atoms: at least {more}, as drawn.",
            "Then {ports} need more atoms: at least {more}, as drawn.",
            len(failure.rays),
            ports=ports,
            more=more,
            id="needs_more",
        )
        most = used + failure.atoms_left
        total = say("That makes {total} atoms, not {most}.", total=used + more, most=most)
        return sentences(needs, total)
    if reason == "blocked":
        return say(
            "Then {port} has no way left. Its simplest way is drawn, and clashes at {cells}.",
            port=ports,
            cells=listed(box.cell_names(failure.clash)),
        )
    if reason == "no fit" or ray is None:
        return say(
            "Then the other atoms must go in {cells}, and no choice of those fits {ports}.",
            cells=open_cells,
            ports=ports,
        )
    failing = failing_sentences(box, failure.atoms, ray)
    if reason == "none to spare":
        return sentences(say("That leaves no atom to spare.", id="none_to_spare"), failing)
    if reason == "turned":
        return failing
    if len(failure.rays) > 1:
        return sentences(failing, say("No other atoms can fit both {ports}.", ports=ports))
    unmended = plural(
        "Only an atom in {cells} could change its path, and none mends it.",
        "Only atoms in {cells} could change its path, and none mend it.",
        failure.atoms_left,
        cells=open_cells,
    )
    return sentences(failing, unmended)
