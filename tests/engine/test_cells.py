"""The cell search, against brute force and against the ray-by-ray walk."""

from collections import Counter
from random import Random

import pytest

import raybox
from raybox import HIT, Box, Candidates, Ray, Size
from raybox.counter import all_rays
from raybox.counter.cells import deciding, suits_cells
from raybox.counter.families import Sums
from raybox.counter.partial import Partial
from raybox.work import finish, within
from tests import oracle


def by_cells(start, rays, sink):
    finish(deciding(start.box, start.totals, start.placed, start.open, rays, sink))


def random_position(size, chance, share):
    layout = frozenset(chance.sample(range(size.box.area), chance.choice(size.atoms)))
    rays = all_rays(size.box, layout)
    return layout, chance.sample(rays, round(share * len(rays)))


@pytest.mark.parametrize(
    ("box", "atoms"),
    [
        (Box(4, 4), range(4, 5)),
        (Box(6, 3), range(1, 5)),
        (Box(3, 4), range(13)),
        (Box(1, 7), range(8)),
        (Box(6, 1), range(2, 4)),
        (Box(1, 1), range(2)),
    ],
)
def test_the_cell_search_finds_each_layout_that_fits_once(box, atoms):
    chance = Random(1)
    patterns = list(oracle.patterns(box, atoms).values())
    for _ in range(40):
        pattern = chance.choice(patterns)
        ports = chance.choices(box.ports, k=chance.randrange(12))
        rays = [Ray(port, pattern[port]) for port in ports]
        if chance.random() < 0.2:
            rays.append(Ray(chance.choice(box.ports), chance.choice([HIT, *box.ports])))
        cells = chance.sample(range(box.area), min(chance.randrange(4), box.area))
        full, empty = frozenset(cells[1:2]), frozenset(cells[::2])
        found = []
        by_cells(Partial.of(box, atoms, full, empty), rays, found.extend)
        expected = [a for a in oracle.fitting(box, atoms, rays) if full <= a and not empty & a]
        assert Counter(own for batch in found for own in batch.layouts()) == Counter(expected)


@pytest.mark.parametrize(
    ("kind", "share"), [("8x8-3-5", 0.3), ("11x6-7", 0.6), ("7x12-4-8", 0.8), ("12x12-8", 1)]
)
def test_both_searches_give_the_same_count_and_lens(kind, share):
    size, chance = Size.named(kind), Random(2)
    start = Partial.of(*size, frozenset(), frozenset())
    for _ in range(5):
        _, rays = random_position(size, chance, share)
        cells, walk = Sums(size.box.area), Sums(size.box.area)
        by_cells(start, rays, cells.add)
        finish(start.walking(rays, walk.add))
        assert (cells.count, cells.lens) == (walk.count, walk.lens)


def test_later_rays_are_walked_through_the_families_of_the_cell_search():
    size, chance = Size.named("9x7-5-7"), Random(3)
    for _ in range(4):
        _, rays = random_position(size, chance, 1)
        half = len(rays) // 2 + 1
        assert suits_cells(size.box, 7, rays[:half])
        found = Candidates(*size).observe_all(rays[:half])
        assert found.results(rays[half].port)[rays[half].result] == found.observe(*rays[half]).count
        for fired, ray in enumerate(rays[half:], half + 1):
            found, afresh = found.observe(*ray), Candidates(*size).observe_all(rays[:fired])
            assert (found.count, found.lens()) == (afresh.count, afresh.lens())


def test_a_large_board_with_many_look_alikes_gets_its_true_count():
    board = raybox.board_of("Q99FZ-CA9CT-WHTR3-ZT7EF-W")
    found = Candidates(*board.size).observe_all(map(board.ray, board.box.ports))
    assert finish(within(200_000, found.summing())).count == 222
    layouts = set(found.layouts())
    assert len(layouts) == 222
    whole = raybox.pattern(board.box, board.layout)
    assert all(raybox.pattern(board.box, layout) == whole for layout in layouts)
