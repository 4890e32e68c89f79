"""The form for a box's size and atom count."""

import re

from raybox.app.blocks import Json, field
from raybox.boards import Size
from raybox.errors import InputError, quoted
from raybox.input_text import tidy


def side_fields(width: int, height: int) -> list[Json]:
    """Width and height."""
    return [field("width", "Width", width, "number"), field("height", "Height", height, "number")]


def size_fields(size: Size) -> list[Json]:
    """Width, height and atoms."""
    atoms = str(size).split("-", 1)[1]
    sides = side_fields(size.box.width, size.box.height)
    return [*sides, field("atoms", "Atoms", atoms, "short", "5, or 3-5")]


def size_from(intent: Json) -> Size:
    """The size that was typed."""
    width, height, atoms = (tidy(intent.get(name, "1")) for name in ("width", "height", "atoms"))
    for name, typed in (("width", width), ("height", height)):
        if not re.fullmatch(r"\d{1,9}", typed):
            raise InputError(f"the {name} must be a whole number, not {quoted(typed)}")
    counts = re.fullmatch(r"(\d{1,9})(?: *(?:-|to|\.\.) *(\d{1,9}))?", atoms.lower())
    if not counts:
        raise InputError(f"atoms must be a number, or a range such as 3-5, not {quoted(atoms)}")
    return Size.of(int(width), int(height), int(counts[1]), int(counts[2] or counts[1]))
