"""Sizes in words."""

from raybox.boards import Size


def size_name(size: Size) -> str:
    """A size at its shortest, such as 8×8/5."""
    return str(size).replace("-", "/", 1).replace("x", "×")
