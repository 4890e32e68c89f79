"""How a hint explains one wrong mark. This is part of the reasoning benchmark."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from benchmarks.harness import against, quantile, table
from raybox import BY_POINTS, Candidates, Ray, Size
from raybox.app.hints.mistake_pages import BY_SEARCH
from raybox.app.hints.mistakes import finding_mistake
from raybox.app.hints.pages import Page, Question, settled
from raybox.work import finish

_FEWEST_RAYS = 3


def hint_for_a_wrong_mark(size: Size, rays: Sequence[Ray], chance: Random) -> list[Page]:
    """The only mark is an atom on a cell that is sure to be empty, or as often the reverse."""
    candidates = Candidates(*size).observe_all(rays)
    finish(candidates.summing())
    truth, none = settled(candidates), frozenset[int]()
    is_atom = not truth.atoms or chance.random() < 0.5
    if not (cells := sorted(truth.empties if is_atom else truth.atoms)):
        return []
    mark = frozenset([chance.choice(cells)])
    atoms, empties = (mark, none) if is_atom else (none, mark)
    question = Question(candidates, BY_POINTS, none, atoms, empties, none, False, frozenset())
    return finish(finding_mistake(question))


def print_wrong_marks(positions: dict[tuple[str, str], list[list[Ray]]], chance: Random) -> None:
    """Each game gets one wrong mark when it is proven, and one at a random ray before that."""
    slides: dict[str, list[float]] = {}
    searched = Counter[str]()
    for (size, _), games in positions.items():
        for rays in games:
            early = rays[: chance.randrange(_FEWEST_RAYS, max(len(rays), _FEWEST_RAYS + 1))]
            for some in (rays, early):
                if pages := hint_for_a_wrong_mark(Size.named(size), some, chance):
                    slides.setdefault(size, []).append(len(pages))
                    searched[size] += pages[-1].slide.technique == BY_SEARCH
    rows = []
    for size, lengths in slides.items():
        share = 100 * searched[size] / len(lengths)
        spread = (f"{quantile(lengths, own):.0f}" for own in (0.5, 0.95))
        rows.append([size, str(len(lengths)), f"{share:.1f}% ({against(share, 5)})", *spread])
    table(("size", "wrong marks", "found by search", "slides: median", "95%"), *rows)
