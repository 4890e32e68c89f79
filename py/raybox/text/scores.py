"""Scores, verdicts and medals, in words."""

from math import gcd

from raybox.boards import Odds
from raybox.coach import Par
from raybox.game import Record
from raybox.game.play import REPLAY, SAW_ANSWER
from raybox.game.records import Medal
from raybox.messages import Phrase, Words, joined, number, plural, say, say_as
from raybox.puzzles import Unit
from raybox.text.numbers import roughly

STAR_NOTE = say("* A replay, or played with the lens or a hint.")
PROOF_RULE = say("The answer is proven when your rays leave only one layout that fits.")
ENDINGS = {
    "solved": say("Solved"),
    "lost": say("Wrong answer", id="wrong_answer"),
    "revealed": say("Gave up", id="gave_up"),
}
VERDICTS = {"proven": say("Proven"), "guessed": say("Guessed", id="guessed")}
AID_NAMES = {"L": say("lens"), "H": say("hints"), "M": say("tested marks")}
MEDALS: dict[Medal, Phrase] = {"gold": say("Gold"), "silver": say("Silver"), "none": say("Solved")}
_PROOF_MEDAL_RULE = say(
    "Gold is for proving it at the first try, with no lens or hint. Any other proof wins silver.",
    id="medal_rule",
)
_GIVEN_RAYS_MEDAL_RULE = say(
    "Gold is for a first try with no hint. A hint means silver, and a wrong check no medal.",
    id="medal_rule",
)
_TRIES_MEDAL_RULE = say("Gold is for a first try with no hint. Any other win gets silver.")
UNITS = {
    Unit.PROBES: say("Rays"),
    Unit.POINTS: say("Points"),
    Unit.SLIPS: say("Tries"),
    Unit.TRIES: say("Tries"),
}
"""As headings."""


def medal_rule(unit: Unit, par: int | None) -> Phrase:
    """What wins which medal."""
    if par:
        return say(
            "Gold is for proving it in {score} or fewer, which is par, at the first try and with "
            "no lens or hint. Any other proof wins silver.",
            score=score_phrase(par, unit),
            id="medal_rule",
        )
    puzzles = {Unit.TRIES: _TRIES_MEDAL_RULE, Unit.SLIPS: _GIVEN_RAYS_MEDAL_RULE}
    return puzzles.get(unit, _PROOF_MEDAL_RULE)


def shown_score(score: int, unit: Unit) -> int:
    """Where the rays are given, wrong checks are stored, and tries are shown."""
    return score + (unit is Unit.SLIPS)


def unit_name(score: int, unit: Unit) -> Phrase:
    """The word that stands beside the score of a game in play."""
    if unit is Unit.PROBES:
        return plural("ray", "rays", score)
    if unit is Unit.POINTS:
        return plural("point", "points", score)
    return say_as("before its number, as in Try 2", "Try", id="try_number")


def score_phrase(score: int, unit: Unit) -> Phrase:
    """Such as "12 points"."""
    if unit is Unit.PROBES:
        return plural("{count} ray", "{count} rays", score, id="rays")
    if unit is Unit.POINTS:
        return plural("{count} point", "{count} points", score)
    return plural("{count} try", "{count} tries", shown_score(score, unit), id="tries")


def cost_sentence(unit: Unit) -> Phrase:
    """What a ray costs."""
    if unit is Unit.POINTS:
        return say("A ray costs 1 point, or 2 if it comes out elsewhere.", id="ray_cost")
    return say("Each ray counts, so use few.", id="rays_count")


def own_score_figure(par: Par | None) -> str:
    """What Raybox takes on a board, which may be an estimate, or still being worked out."""
    if par is None:
        return "…"
    return str(par.score) if par.exact else f"≈ {par.score}"


def chance_phrase(odds: Odds) -> Phrase:
    """A chance in words.

    >>> chance_phrase(Odds(2, 14)), chance_phrase(Odds(2, 7)), chance_phrase(Odds(2, 24690, False))
    (<1 in 7>, <2 in 7>, <about 1 in 12,300>)
    """
    right, fitting, exact = odds
    if fitting >= right * (10**9 if exact else 10):
        return say("about {right} in {fitting}", right=1, fitting=roughly(fitting // right))
    shared = gcd(right, fitting)
    right, fitting = right // shared, fitting // shared
    if exact:
        return say("{right} in {fitting}", right=right, fitting=fitting, id="right_in_fitting")
    return say("about {right} in {fitting}", right=right, fitting=fitting)


def verdict_name(record: Record) -> Words:
    """Proven or Guessed; or nothing, where neither is known."""
    return VERDICTS[record.verdict] if record.verdict else ""


def verdict_phrase(record: Record) -> Words:
    """The verdict, and for a guess its wrong checks or its odds."""
    if record.verdict != "guessed":
        return verdict_name(record)
    if SAW_ANSWER in record.flags and not record.wrong_checks:
        return say("Guessed, answer seen")
    if odds := record.known_odds:
        return say("Guessed at {odds}", odds=chance_phrase(odds), id="guessed_at")
    if not record.wrong_checks:
        return say("Guessed", id="guessed")
    return plural(
        "Guessed, {count} wrong check", "Guessed, {count} wrong checks", record.wrong_checks
    )


def starred(record: Record) -> Phrase:
    """A record's score, with the star that `STAR_NOTE` explains if it needs one."""
    score = shown_score(record.score, record.puzzle.rules.unit)
    return joined("", number(score), record.flags and "*")


def remarks_on(record: Record) -> list[Phrase]:
    """What helped the player: having seen the board, and each aid."""
    names = {REPLAY: say("replay"), SAW_ANSWER: say("answer shown"), **AID_NAMES}
    return [name for letter, name in names.items() if letter in record.flags]
