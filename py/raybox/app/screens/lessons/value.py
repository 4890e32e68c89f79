"""What a lesson is made of."""

from collections.abc import Callable
from typing import NamedTuple

from raybox.messages import Phrase


class Picture(NamedTuple):
    """One slide of a worked example. Cells and ports go by their names, with spaces between."""

    text: Phrase
    layout: str
    """The atoms that give the rays their results. Only `found` and `needed` ones are shown."""
    fired: str
    drawn: str = ""
    """The ports whose true paths are drawn."""
    needed: str = ""
    found: str = ""
    lit: str = ""
    cleared: str = ""
    sweeps: str = ""
    """The ports whose rays show the cells along them to be empty."""
    supposed: str = ""
    """Atoms to draw the paths through, in the place of the true ones."""
    wrong: str = ""
    """A cell to show failing. The words for that follow `text`."""
    lie: str = ""
    """A false ray to show beside those that are fired, such as `top-C=H`."""
    struck: str = ""
    """The ports of the rays that are called false."""
    clashing: str = ""
    """The ports of the rays to light."""


class Lesson(NamedTuple):
    """One technique: how it is shown, and how it is asked for."""

    name: str
    title: Phrase
    about: Phrase
    question: Phrase | None
    tip: Phrase
    praise: Callable[[str], Phrase] | None
    """Takes the answer's cell. A lesson whose levels are its drills has no question or praise."""
    pictures: tuple[Picture, ...]
    asks_about_a_ray: bool = True
    """Whether the question follows a sentence on what the first ray did."""
