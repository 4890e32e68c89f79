"""Sizes in words."""

from raybox.boards import Size
from raybox.messages import say


def atoms_figure(atoms: range, dash: str = "–") -> str:
    """A number of atoms or a range of them, in digits alone: "5", or "3–5"."""
    return dash.join(map(str, sorted({atoms[0], atoms[-1]})))


def size_name(size: Size) -> str:
    """A size at its shortest, such as 8×8/5."""
    return str(size).replace("-", "/", 1).replace("x", "×")


KINDS_OF_BOARD = {
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
    "fog": say("Fog"),
}
"""The names of the tiers."""
