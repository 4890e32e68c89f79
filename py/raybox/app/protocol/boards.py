"""A box as the page draws it. Cells and ports go by their names."""

from typing import Literal, NotRequired, TypedDict

from raybox.game import Mark
from raybox.messages import Words
from raybox.rules.rays import ResultKind

Flag = Literal[
    "suggested",
    "chosen",
    "evidence",
    "disagrees",
    "ticked",
    "missed",
    "wrong",
    "look-alike",
    "invisible",
    # The ray that is called false.
    "doubted",
    # In the workshop: a clue that is not needed, and an atom that a second layout lacks.
    "spare",
    "moved",
    # In a step of reasoning: its atoms, a rival's atoms, where its ray turns, its empty cells.
    "needed",
    "rival",
    "turn",
    "cleared",
    # Empty only if a rival way is taken.
    "swept",
    # A cell on which two suppositions disagree.
    "clash",
    # In a hint: a wrong mark, a mark that plays no part, a second layout, cells not looked at.
    "mistaken",
    "aside",
    "other",
    "unseen",
]
Side = Literal["top", "right", "bottom", "left"]
PathStyle = Literal["plain", "faint", "disagrees", "likely", "sketch"]


class Marker(TypedDict):
    """What stands at a port whose result is known."""

    kind: ResultKind
    label: str
    to: str
    """The ray's other end; for a hit or a reflection, the port itself."""
    speech: Words


class Share(TypedDict):
    """One cell of the lens."""

    text: str
    speech: Words
    certainty: Literal["never", "maybe", "always"]
    heat: float


class PathLabel(TypedDict):
    """A few letters on a path."""

    text: str
    at: tuple[float, float]


class PathView(TypedDict):
    """A ray's path, as a line."""

    points: list[tuple[float, float]]
    """Rows and columns."""
    kind: ResultKind
    ends: list[str]
    startsInside: bool
    style: PathStyle
    label: NotRequired[PathLabel]


class Thumbnail(TypedDict):
    """A small picture of a board, with no letters. Places are rows and columns."""

    width: int
    height: int
    atoms: list[tuple[int, int]]
    markers: list[tuple[int, int, ResultKind]]
    paths: list[PathView]
    isCalendar: NotRequired[bool]
    """It has a bar across the top, and no ports."""
    pips: NotRequired[tuple[int, int]]
    """For a board that is still to be played: the fewest and the most atoms that it hides. They
    are drawn as on a die, which says nothing of where they are."""


class BoardView(TypedDict):
    """A box, and all that is drawn on it."""

    columns: list[str]
    height: int
    coordinates: dict[Side, list[str]]
    """What is printed beside each port, from the left or from the top."""
    isNumbered: NotRequired[bool]
    """Whether a port is spoken of by its coordinate alone, as in the board game."""
    isBig: NotRequired[bool]
    """Whether its cells may be too small to tap, so that Zoom is always on offer."""
    known: dict[str, Marker]
    marks: dict[str, Mark]
    atoms: list[str] | None
    """Null while the box is closed."""
    shares: list[Share] | None
    paths: list[PathView]
    flags: dict[str, Flag]
    numbers: NotRequired[dict[str, str]]
    """For the cells whose atoms are counted off."""
    canSketch: NotRequired[bool]
    """Whether a drag from a marker sketches its ray."""
    raysCost: bool
    """Whether firing costs something, so that the setting "Aim, then fire" applies."""
    cannotFire: NotRequired[bool]
    """Whether no more rays can be fired, as in a logic puzzle."""
    sealed: NotRequired[list[str]]
    """A level's sealed ports."""
    windows: NotRequired[list[str]]
    showing: int
    """The paths are drawn anew, with their motion, whenever this number changes."""
