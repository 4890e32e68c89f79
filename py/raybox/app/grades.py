"""A review's figures, in words for a casual player."""

from collections.abc import Sequence

from raybox.app.scores import score_phrase
from raybox.coach import ReviewedRay
from raybox.game import Record, Unit
from raybox.phrases import plural, roughly
from raybox.rules import Box, Costs

_SKILL = ((0.999, "Best ray"), (0.9, "Strong"), (0.7, "Fair"), (0.001, "Weak"), (0, "Wasted"))
_LUCK = ((1.5, "very lucky"), (0.5, "lucky"), (-0.5, "as expected"), (-1.5, "unlucky"))


def layouts_phrase(position: ReviewedRay) -> str:
    """How many layouts fitted."""
    if position.layouts is None:
        return "an unknown number of layouts"
    return (
        plural(position.layouts, "{} layout", "{} layouts")
        if position.exact
        else f"≈ {roughly(position.layouts)} layouts"
    )


def grade(position: ReviewedRay, costs: Costs) -> str:
    """A ray's skill and luck in a few words, such as "Strong, unlucky"."""
    skill, gained = position.skill(costs), position.bits_gained
    if position.is_proven:
        return "Not needed"
    if skill is None or position.fired is None:
        return "Could not be rated"
    word = next(word for least, word in _SKILL if skill >= least)
    if not skill:
        return word
    surplus = 9 if gained is None else gained - position.fired.bits
    return f"{word}, {next((w for least, w in _LUCK if surplus >= least), 'very unlucky')}"


def explanation(box: Box, position: ReviewedRay, costs: Costs) -> str:
    """The figures behind `grade`."""
    fired, best, gained = position.fired, position.best, position.bits_gained
    if position.is_proven:
        return "The answer could already be proven."
    if fired is None or best is None:
        return "There were too many layouts to weigh."
    expected = f"{fired.bits:.1f}" if position.exact else f"about {fired.bits:.1f}"
    better = f"{box.port_name(best.port)} offered {best.bits:.1f}"
    if position.skill(costs) == 1:
        words = f"Expected {expected} bits."
    elif best.bits <= fired.bits:
        words = f"Expected {expected} bits; {better} at a lower cost."
    else:
        words = f"Expected {expected} bits; {better}."
    if gained is None:
        return words
    return (
        f"{words} It gave {gained:.1f}."
        if position.exact
        else f"{words} It gave about {gained:.1f}."
    )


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
