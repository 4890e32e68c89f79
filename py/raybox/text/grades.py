"""A review's figures, in words for a casual player."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from raybox.coach import ReviewedRay
from raybox.game import Record, Unit
from raybox.rules import Box, Costs
from raybox.text.numbers import listed, plural, roughly, rounded_down
from raybox.text.scores import score_phrase

Chooser = Literal["player", "hint", "free"]

FAIR = 0.7
"""A ray with less skill than this is worth a lesson."""
_STRONG = 0.9
_CLEARLY_FEWER = 0.9
"""A better ray leaves at most this share of what the fired one does."""


class Better(NamedTuple):
    """A ray that would have been a better choice."""

    port: int
    why: str


def layouts_phrase(position: ReviewedRay) -> str:
    """How many layouts fitted."""
    if position.layouts is None:
        found = position.at_least
        return plural(found, "at least 1 layout", f"at least {rounded_down(found)} layouts")
    return (
        plural(position.layouts, "{} layout", "{} layouts")
        if position.exact
        else f"≈ {roughly(position.layouts)} layouts"
    )


def better_ray(box: Box, before: ReviewedRay, after: ReviewedRay, costs: Costs) -> Better | None:
    """The best ray, if it beats the fired one in every figure that the review shows: in bits, in
    the layouts left on average, and against what the fired ray really left."""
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
    port, was = box.port_name(best.port), "was" if before.exact else "was probably"
    left = "1 layout" if _mean(theirs) == "1" else f"{_mean(theirs)} layouts"
    why = (
        f"A ray from {port} {was} better: "
        f"it leaves {left} on average, against {_mean(yours)} for yours."
    )
    return Better(best.port, why)


def _mean(layouts: float) -> str:
    return f"{layouts:.1f}".removesuffix(".0") if layouts < 10 else roughly(round(layouts))


def choice_sentence(
    box: Box, before: ReviewedRay, after: ReviewedRay, costs: Costs, chooser: Chooser
) -> str:
    """How well a ray was chosen. Only the player's own choice is judged."""
    if chooser != "player":
        return "Given free." if chooser == "free" else "A hint chose it."
    if before.is_proven:
        return "The answer was already proven."
    if better := better_ray(box, before, after, costs):
        return better.why
    skill = before.skill(costs)
    if skill is None or before.fired is None:
        return "There were too many layouts to judge the choice."
    if skill >= _STRONG:
        return "No ray was a better choice." if skill == 1 and before.exact else "A strong choice."
    if before.is_foregone:
        return "Its result was certain."
    if skill >= FAIR:
        return "A fair choice."
    if (before.bits_gained or 0) > before.fired.bits + 0.5:
        return "A long shot, but it paid off."
    return "It was unlikely to tell much for its cost."


def settled_sentence(box: Box, before: ReviewedRay, after: ReviewedRay) -> str:
    """The cells that a ray made certain."""
    if before.is_proven or before.is_foregone:
        return "It told you nothing new."
    if after.is_proven and not (before.is_counted and after.is_counted):
        return "After it, no ray could tell more."
    if not (before.is_counted and after.is_counted):
        return f"It left {layouts_phrase(after)}."
    atoms, empties = after.atoms - before.atoms, len(after.empties - before.empties)
    names, found = listed(box.cell_names(atoms)), []
    if atoms:
        found.append(plural(len(atoms), f"an atom in {names}", f"atoms in {names}"))
    if empties:
        found.append(plural(empties, "{} empty cell", "{} empty cells"))
    if not found:
        return f"It settled no cell, but left {layouts_phrase(after)}."
    return f"It settled {(', and ' if len(atoms) > 1 else ' and ').join(found)}."


def moment_of_proof(
    positions: Sequence[ReviewedRay], paid: Sequence[int], unit: Unit, record: Record
) -> str:
    """When the answer could be proven. `paid` is each ray's cost."""
    proven = next((n for n, position in enumerate(positions) if position.is_proven), None)
    if proven is None:
        left = layouts_phrase(positions[-1])
        if record.status == "revealed":
            return f"You gave up with {left} left."
        if positions[-1].exact:
            return f"You guessed with {left} left."
        return f"You answered with {left} left."  # They might all be look-alikes.
    spare = paid[proven:]
    if not spare and record.is_solved and not record.wrong_checks:
        return f"You stopped at just the right time: ray {proven} proved the answer."
    if not spare:
        return f"You could have proven it after ray {proven}: the rays held all that you needed."
    cost = score_phrase(sum(spare), unit)
    return plural(
        len(spare),
        f"You could have proven it after ray {proven}; the last one cost {cost}.",
        f"You could have proven it after ray {proven}; the last {{}} cost {cost}.",
    )
