"""A review's figures, in words for a casual player."""

from collections.abc import Sequence
from typing import Literal

from raybox.coach import ReviewedRay
from raybox.game import Record
from raybox.messages import Phrase, listed, plural, say
from raybox.puzzles import Unit
from raybox.rules import Box, Costs
from raybox.text.numbers import roughly, rounded_down
from raybox.text.scores import score_phrase

Chooser = Literal["player", "hint", "free"]

FAIR = 0.7
"""A ray with less skill than this is worth a lesson."""
_STRONG = 0.9
_CLEARLY_FEWER = 0.9
"""A better ray leaves at most this share of what the fired one does."""


def layouts_phrase(position: ReviewedRay) -> Phrase:
    """How many layouts fitted."""
    if (count := position.layouts) is None:
        found = position.at_least
        return plural(
            "at least {figure} layout",
            "at least {figure} layouts",
            found,
            figure=rounded_down(found),
        )
    if position.exact:
        return plural("{count} layout", "{count} layouts", count)
    return plural("≈ {figure} layout", "≈ {figure} layouts", count, figure=roughly(count))


def better_port(before: ReviewedRay, after: ReviewedRay, costs: Costs) -> int | None:
    """The best ray's port, if that ray beats the fired one in every way: in bits,
    in the layouts left on average, and against what the fired ray really left."""
    fired, best, layouts = before.fired, before.best, before.layouts
    if not (fired and best and layouts and after.layouts):
        return None
    theirs, yours = best.layouts_left(layouts), fired.layouts_left(layouts)
    if (
        (before.skill(costs) or 0) >= _STRONG
        or round(best.bits, 1) <= round(fired.bits, 1)
        or theirs > _CLEARLY_FEWER * min(yours, after.layouts)
    ):
        return None
    return best.port


def choice_sentence(
    box: Box, before: ReviewedRay, after: ReviewedRay, costs: Costs, chooser: Chooser
) -> Phrase:
    """How well a ray was chosen. Only the player's own choice is judged."""
    if chooser != "player":
        return (
            say("Given free.", id="given_free")
            if chooser == "free"
            else say("A hint chose it.", id="hint_chose")
        )
    if before.is_proven:
        return say("The answer was already proven.")
    if (port := better_port(before, after, costs)) is not None:
        return say("A ray from {port} promised more.", port=box.port_words(port))
    skill = before.skill(costs)
    if skill is None or before.fired is None:
        return say("There were too many layouts to judge the choice.")
    if skill >= _STRONG:
        return (
            say("No ray was a better choice.")
            if skill == 1 and before.exact
            else say("A strong choice.")
        )
    if before.is_foregone:
        return say("Its result was certain.")
    if skill >= FAIR:
        return say("A fair choice.")
    if (before.bits_gained or 0) > before.fired.bits + 0.5:
        return say("A long shot, but it paid off.")
    return say("It was unlikely to tell much for its cost.")


def settled_sentence(box: Box, before: ReviewedRay, after: ReviewedRay) -> Phrase:
    """The cells that a ray made certain."""
    if before.is_proven or before.is_foregone:
        return say("It told you nothing new.")
    if after.is_proven and not (before.is_counted and after.is_counted):
        return say("After it, no ray could tell more.")
    if not (before.is_counted and after.is_counted):
        return say("It left {layouts}.", layouts=layouts_phrase(after))
    atoms, empties = after.atoms - before.atoms, len(after.empties - before.empties)
    names = listed(box.cell_names(atoms))
    cleared = plural("{count} empty cell", "{count} empty cells", empties)
    if atoms and empties:
        return plural(
            "It settled an atom in {cells} and {empties}.",
            "It settled atoms in {cells}, and {empties}.",
            len(atoms),
            cells=names,
            empties=cleared,
        )
    if atoms:
        return plural(
            "It settled an atom in {cells}.",
            "It settled atoms in {cells}.",
            len(atoms),
            cells=names,
        )
    if empties:
        return say("It settled {empties}.", empties=cleared)
    return say("It settled no cell, but left {layouts}.", layouts=layouts_phrase(after))


def moment_of_proof(
    positions: Sequence[ReviewedRay], paid: Sequence[int], unit: Unit, record: Record
) -> Phrase:
    """When the answer could be proven. `paid` is each ray's cost."""
    proven = next((n for n, position in enumerate(positions) if position.is_proven), None)
    if proven is None:
        left = layouts_phrase(positions[-1])
        if record.status == "revealed":
            return say("You gave up with {left} left.", left=left)
        if positions[-1].exact:
            return say("You guessed with {left} left.", left=left, id="guessed_with_left")
        return say("You answered with {left} left.", left=left)  # They might all be look-alikes.
    spare = paid[proven:]
    if not spare and record.is_solved and not record.wrong_checks:
        return say(
            "You stopped at just the right time: ray {proven} proved the answer.", proven=proven
        )
    if not spare:
        return say(
            "You could have proven it after ray {proven}: the rays held all that you needed.",
            proven=proven,
        )
    cost = score_phrase(sum(spare), unit)
    return plural(
        "You could have proven it after ray {proven}; the last one cost {cost}.",
        "You could have proven it after ray {proven}; the last {count} cost {cost}.",
        len(spare),
        proven=proven,
        cost=cost,
        id="proven_earlier",
    )
