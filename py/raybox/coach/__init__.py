"""The coach: best rays, ways, steps, conflicts, par, odds and reviews, all from the rays seen."""

from raybox.coach.advice import Advice, advising, best_ray
from raybox.coach.conflicts import Conflict, finding_conflict
from raybox.coach.explanation import explain, explaining, finding_next_steps
from raybox.coach.odds import finding_odds
from raybox.coach.par import Par, finding_par, par
from raybox.coach.ranking import Forecast
from raybox.coach.ray_ways import Way, finding_ways, way_in, ways
from raybox.coach.review import ReviewedRay, reviewing
from raybox.coach.steps import Rival, Step, StepKind

__all__ = [
    "Advice",
    "Conflict",
    "Forecast",
    "Par",
    "ReviewedRay",
    "Rival",
    "Step",
    "StepKind",
    "Way",
    "advising",
    "best_ray",
    "explain",
    "explaining",
    "finding_conflict",
    "finding_next_steps",
    "finding_odds",
    "finding_par",
    "finding_ways",
    "par",
    "reviewing",
    "way_in",
    "ways",
]
