"""A review's figures, in words for a casual player."""

from collections.abc import Sequence

from raybox.coach import ReviewedRay
from raybox.phrases import plural, roughly
from raybox.rules import Box, Costs

_SKILL = ((0.999, "Best ray"), (0.9, "Strong"), (0.7, "Fair"), (0.001, "Weak"), (0, "Wasted"))
_LUCK = ((1.5, "very lucky"), (0.5, "lucky"), (-0.5, "as expected"), (-1.5, "unlucky"))


def count_words(moment: ReviewedRay) -> str:
    """How many layouts fitted."""
    if moment.layouts is None:
        return "an unknown number of layouts"
    return (
        plural(moment.layouts, "layout") if moment.exact else f"≈ {roughly(moment.layouts)} layouts"
    )


def grade(moment: ReviewedRay, costs: Costs) -> str:
    """A ray's skill and luck in a few words, such as "Strong, unlucky"."""
    skill, gained = moment.skill(costs), moment.bits_gained
    if moment.is_proven:
        return "Not needed"
    if skill is None or moment.fired is None:
        return "Could not be rated"
    word = next(word for least, word in _SKILL if skill >= least)
    if not skill:
        return word
    surplus = 9 if gained is None else gained - moment.fired.bits
    return f"{word}, {next((w for least, w in _LUCK if surplus >= least), 'very unlucky')}"


def explanation(box: Box, moment: ReviewedRay, costs: Costs) -> str:
    """The figures behind `grade`."""
    fired, best, gained = moment.fired, moment.best, moment.bits_gained
    if moment.is_proven:
        return "The answer could already be proven."
    if fired is None or best is None:
        return "There were too many layouts to weigh."
    about = "" if moment.exact else "about "
    words = f"Expected {about}{fired.bits:.1f} bits"
    if moment.skill(costs) != 1:
        dearer = " at a lower cost" if best.bits <= fired.bits else ""
        words += f"; {box.port_name(best.port)} offered {best.bits:.1f}{dearer}"
    return words + ("." if gained is None else f". It gave {about}{gained:.1f}.")


def moment_of_proof(
    moments: Sequence[ReviewedRay], paid: Sequence[int], unit: str, status: str
) -> str:
    """When the answer could be proven. `paid` is each ray's cost."""
    proven = next((n for n, moment in enumerate(moments) if moment.is_proven), None)
    if proven is None:
        verb = "gave up" if status == "revealed" else "guessed"
        return f"You {verb} with {count_words(moments[-1])} left."
    spare = paid[proven:]
    if not spare and status == "solved":
        return f"You stopped at just the right time: ray {proven} proved the answer."
    words = f"You could have proven it after ray {proven}"
    if not spare:
        return f"{words}: the rays held all that you needed."
    last = len(spare) if len(spare) > 1 else "one"
    return f"{words}; the last {last} cost {plural(sum(spare), unit)}."
