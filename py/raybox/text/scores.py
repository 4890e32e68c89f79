"""Scores, verdicts and aids, in words."""

from math import gcd
from typing import NamedTuple

from raybox.boards import Odds
from raybox.coach import Par
from raybox.game import Record, Unit
from raybox.game.records import REPLAY, SAW_ANSWER
from raybox.text.numbers import plural, roughly

STAR_NOTE = "* A replay, or played with an aid."
ENDINGS = {"solved": "Solved", "lost": "Wrong answer", "revealed": "Gave up"}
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


def chance_phrase(odds: Odds) -> str:
    """A chance in words.

    >>> chance_phrase(Odds(2, 14)), chance_phrase(Odds(2, 7)), chance_phrase(Odds(2, 24690, False))
    ('1 in 7', '2 in 7', 'about 1 in 12,300')
    """
    right, fitting, exact = odds
    if fitting >= right * (10**9 if exact else 10):
        return f"about 1 in {roughly(fitting // right)}"
    shared = gcd(right, fitting)
    chance = f"{right // shared:,} in {fitting // shared:,}"
    return chance if exact else f"about {chance}"


def verdict_name(record: Record) -> str:
    """Proven or Guessed; or nothing, where neither is known."""
    return (record.verdict or "").title()


def verdict_phrase(record: Record) -> str:
    """The verdict, and for a guess its wrong checks or its odds."""
    if record.verdict != "guessed":
        return verdict_name(record)
    if SAW_ANSWER in record.flags and not record.wrong_checks:
        return "Guessed, answer seen"
    if odds := record.known_odds:
        return f"Guessed at {chance_phrase(odds)}"
    if not record.wrong_checks:
        return "Guessed"
    return plural(record.wrong_checks, "Guessed, {} wrong check", "Guessed, {} wrong checks")


def starred(score: object, record: Record) -> str:
    """A record's score, with the star that `STAR_NOTE` explains if it needs one."""
    return f"{score}*" if record.flags else str(score)


def remarks_on(record: Record) -> list[str]:
    """What helped the player: having seen the board, and each aid."""
    names = {REPLAY: "replay", SAW_ANSWER: "answer shown", **AID_NAMES}
    return [name for letter, name in names.items() if letter in record.flags]
