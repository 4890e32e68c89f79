"""Say how some rays were read, so that a wrong guess at their notation shows."""

from raybox.boards.notation import Notation, port_number
from raybox.rules import Box
from raybox.text.numbers import plural


def reading_sentence(box: Box, rays: int, notation: tuple[Notation, ...]) -> str:
    """Such as "Read 2 rays. Notation: port names, such as top-A."."""
    corner = box.port_named("right-1")
    words: dict[Notation, str] = {
        "names": "port names, such as top-A",
        "sides": "sides and numbers, where north-1 or T1 is top-A and R1 is right-1",
        "pairs": "(row,column) pairs, where (0,1) is top-A, and not left-1 as in (x,y)",
        "numbers": f"numbered ports, where 1 is left-1 and {port_number(box, corner)} is right-1",
        "picture": f"a picture of the {box.width}×{box.height} box",
    }
    read = plural(rays, "Read {} ray.", "Read {} rays.")
    return f"{read} Notation: {'; '.join(words[name] for name in notation)}."
