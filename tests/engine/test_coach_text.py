import pytest

from raybox import HIT, Box, Ray, Size
from raybox.coach import Advice, Conflict, Forecast
from raybox.text.advice import best_ray_sentences, conflict_sentences

BOX = Box(8, 8)
HALVES = Forecast(2, {HIT: 1, 2: 1})


@pytest.mark.parametrize(
    ("layouts", "left"),
    [(2, "1 layout"), (3, "1.5 layouts"), (4, "2 layouts"), (2468, "1,230 layouts")],
)
def test_the_best_ray_comes_with_the_layouts_that_it_leaves(layouts, left):
    said = best_ray_sentences(BOX, Advice(layouts, HALVES, [HALVES], exact=True))
    assert str(said) == f"The best ray is top-C. On average it leaves {left}."


@pytest.mark.parametrize(
    ("advice", "start"),
    [
        (Advice(9, HALVES, [HALVES], exact=False), "The estimated best ray is top-C."),
        (Advice(None, None, [], exact=False), "No best ray could be estimated yet."),
        (Advice(1, None, [], exact=True), "No ray can tell more."),
    ],
)
def test_an_estimate_is_never_told_as_a_fact(advice, start):
    assert str(best_ray_sentences(BOX, advice)).startswith(start)


def test_a_conflict_says_when_its_search_was_cut_short():
    rays = [Ray(2, HIT), Ray(5, 5), Ray(2, 2)]
    said = conflict_sentences(Size.named("8x8-1"), rays, Conflict([0, 2], [], complete=False))
    assert list(map(str, said)) == [
        "No layout of 1 atom gives top-C=H and top-C=R.",
        "No single removal was found to mend it.",
        "The box is large, so the search was cut short.",
    ]
