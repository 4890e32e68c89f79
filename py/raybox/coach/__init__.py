"""The coach: best rays, certain cells, conflicts, par, odds and reviews, all from the rays seen."""

from raybox.coach.advice import Advice, advising, best_ray
from raybox.coach.certainty import Certainty, disagreeing, finding_evidence, next_certainty
from raybox.coach.conflicts import Conflict, finding_conflict
from raybox.coach.odds import finding_odds
from raybox.coach.par import Par, finding_par, par
from raybox.coach.ranking import Forecast
from raybox.coach.review import ReviewedRay, reviewing

__all__ = [
    "Advice",
    "Certainty",
    "Conflict",
    "Forecast",
    "Par",
    "ReviewedRay",
    "advising",
    "best_ray",
    "disagreeing",
    "finding_conflict",
    "finding_evidence",
    "finding_odds",
    "finding_par",
    "next_certainty",
    "par",
    "reviewing",
]
