"""The reasoning benchmark's wrong marks, on a few small boards."""

from random import Random

from benchmarks.wrong_marks import hint_for_a_wrong_mark
from raybox import Size, deal
from raybox.app.hints.mistake_pages import BY_SEARCH


def test_a_wrong_mark_has_a_drawn_ray_or_says_that_a_search_found_it():
    chance, size, searched = Random(1), Size.named("6x6-3"), 0
    for seed in range(120):
        board = deal(size, str(seed)).board
        rays = [board.ray(port) for port in chance.sample(board.box.ports, 6)]
        if hint := hint_for_a_wrong_mark(size, rays, chance):
            is_search = hint[-1].slide.technique == BY_SEARCH
            searched += is_search
            assert is_search or any(page.slide.paths or page.slide.numbers for page in hint)
    assert searched <= 6
