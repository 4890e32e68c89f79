"""What the coach found, as sentences that the page and the command share."""

from collections.abc import Sequence

from raybox.boards import Size
from raybox.boards.notation import ray_text
from raybox.coach import Advice, Conflict
from raybox.phrases import listed, roughly
from raybox.rules import Box, Ray


def best_ray_sentences(box: Box, advice: Advice) -> str:
    """Name the best ray, and how many layouts it is expected to leave."""
    if advice.best is None:
        return "No ray can tell more." if advice.exact else "No best ray could be estimated yet."
    port = box.port_name(advice.best.port)
    if advice.layouts is None or not advice.forecasts:
        return f"Try {port}: the layouts found so far differ there."
    choice = f"The best ray is {port}." if advice.exact else f"The estimated best ray is {port}."
    return f"{choice} {_layouts_left_sentence(advice.best.layouts_left(advice.layouts))}"


def _layouts_left_sentence(mean: float) -> str:
    if round(mean, 1) == 1:
        return "On average it leaves 1 layout."
    number = f"{mean:.1f}".removesuffix(".0") if mean < 10 else roughly(round(mean))
    return f"On average it leaves {number} layouts."


def conflict_sentences(size: Size, rays: Sequence[Ray], conflict: Conflict) -> list[str]:
    """Say which of `rays` cannot all be true, and which one to remove so that a layout fits."""
    clashing = [ray_text(size.box, rays[place]) for place in conflict.clashing]
    menders = [ray_text(size.box, rays[place]) for place in conflict.menders]
    sentences = [f"No layout of {size.atoms_phrase} gives {listed(clashing)}."]
    if menders:
        sentences.append(f"Removing {listed(menders, 'or')} mends it.")
    else:
        sentences.append("No single removal was found to mend it.")
    if not conflict.complete:
        sentences.append("The box is large, so the search was cut short.")
    return sentences
