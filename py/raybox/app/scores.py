"""Scores and aids, in words."""

from typing import NamedTuple

from raybox.coach import Par
from raybox.game import Record, Unit
from raybox.game.records import REPLAY

AID_NAMES = {"L": "lens", "H": "hints", "M": "tested marks"}


class UnitWords(NamedTuple):
    """What a unit of score is called."""

    one: str
    many: str
    heading: str


UNITS = {
    Unit.PROBES: UnitWords("probe", "probes", "Probes"),
    Unit.POINTS: UnitWords("point", "points", "Points"),
    Unit.SLIPS: UnitWords("slip", "slips", "Slips"),
}


def unit_name(score: int, unit: Unit) -> str:
    """The word that follows `score`."""
    return UNITS[unit].one if score == 1 else UNITS[unit].many


def score_phrase(score: int, unit: Unit) -> str:
    """Such as "12 points"."""
    return f"{score:,} {unit_name(score, unit)}"


def par_figure(par: Par | None) -> str:
    """Par, or that it is an estimate, or that it is still being worked out."""
    if par is None:
        return "…"
    return str(par.score) if par.exact else f"≈ {par.score}"


def remarks_on(record: Record) -> list[str]:
    """What sets a game apart from a clean first try."""
    names = {REPLAY: "replay", **AID_NAMES}
    return [name for letter, name in names.items() if letter in record.flags]
