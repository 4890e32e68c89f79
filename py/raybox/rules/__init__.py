"""The rules of Black Box: boxes, ports, rays and what they cost."""

from raybox.rules.box import MAX_SIDE, Box, Cell, Heading, Layout, atom_range
from raybox.rules.rays import (
    BY_POINTS,
    BY_PROBES,
    HIT,
    LOOP,
    Costs,
    Ray,
    kind_of,
    port_labels,
    ports_clash,
)
from raybox.rules.symmetry import Symmetry, symmetries
from raybox.rules.tracer import Path, disagreeing, looked_at, path, path_from_cell, pattern, trace

__all__ = [
    "BY_POINTS",
    "BY_PROBES",
    "HIT",
    "LOOP",
    "MAX_SIDE",
    "Box",
    "Cell",
    "Costs",
    "Heading",
    "Layout",
    "Path",
    "Ray",
    "Symmetry",
    "atom_range",
    "disagreeing",
    "kind_of",
    "looked_at",
    "path",
    "path_from_cell",
    "pattern",
    "port_labels",
    "ports_clash",
    "symmetries",
    "trace",
]
