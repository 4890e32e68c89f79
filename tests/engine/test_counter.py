import random
from collections import Counter
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

import raybox
from raybox import HIT, Box, Candidates
from raybox.counter import all_rays, candidates, sieve, surveying
from raybox.counter.estimate import Estimator
from raybox.work import finish
from tests import oracle

SHAPES = [
    (Box(4, 4), range(4, 5)),
    (Box(5, 5), range(3, 4)),
    (Box(6, 3), range(1, 5)),
    (Box(3, 4), range(13)),
    (Box(1, 7), range(8)),
    (Box(6, 1), range(2, 4)),
    (Box(1, 1), range(2)),
    (Box(11, 7), range(2, 3)),
]


@st.composite
def positions(draw):
    """Mostly true rays, and now and then any result at all."""
    box, atoms = draw(st.sampled_from(SHAPES))
    table = oracle.patterns(box, atoms)
    pattern = list(table.values())[draw(st.integers(0, len(table) - 1))]
    rays = []
    for port in draw(st.lists(st.sampled_from(box.ports), max_size=7)):
        is_true = draw(st.integers(0, 9))
        rays.append((port, pattern[port] if is_true else draw(st.integers(HIT, box.ports[-1]))))
    return box, atoms, rays


@given(positions())
def test_count_and_lens_match_brute_force_after_every_ray(position):
    box, atoms, rays = position
    found = Candidates(box, atoms)
    for fired, ray in enumerate(rays, 1):
        found = found.observe(*ray)
        expected = oracle.fitting(box, atoms, rays[:fired])
        assert (found.count, found.lens()) == (len(expected), oracle.lens(box, expected))


@given(positions())
def test_rays_observed_together_leave_exactly_the_layouts_that_fit(position):
    box, atoms, rays = position
    found = Candidates(box, atoms).observe_all(rays)
    assert Counter(found.layouts()) == Counter(oracle.fitting(box, atoms, rays))


@given(positions(), st.integers(0, 99))
def test_each_result_of_an_unfired_ray_has_its_exact_share(position, port):
    box, atoms, rays = position
    port %= len(box.ports)
    found = Candidates(box, atoms).observe_all(rays)
    assert found.results(port) == oracle.results(box, atoms, rays, port)


@pytest.mark.parametrize("atoms", [range(5, 6), range(3, 6), range(6, 7)])
def test_the_results_at_a_port_divide_up_a_large_count(atoms):
    """Too many layouts for brute force, and enough families for every bulk shortcut."""
    found = Candidates(Box(8, 8), atoms).observe(3, HIT).observe(12, HIT)
    shares = found.results(21)
    parts = {result: found.observe(21, result) for result in range(HIT, 32)}
    assert {result: part.count for result, part in parts.items() if part.count} == shares
    lenses = [part.lens() for part in parts.values()]
    assert list(map(sum, zip(*lenses, strict=True))) == found.lens()
    assert sum(shares.values()) == found.count > 10**5


def test_families_past_the_memory_limit_are_made_again(monkeypatch):
    monkeypatch.setattr(candidates, "MOST_BYTES", 100)
    monkeypatch.setattr(sieve, "CROWD", 5)
    box, atoms, rays = Box(5, 5), range(3, 4), [(2, HIT), (7, HIT), (11, 11)]
    found = Candidates(box, atoms)
    for fired, ray in enumerate(rays, 1):
        found = found.observe(*ray)
        assert found.lens() == oracle.lens(box, oracle.fitting(box, atoms, rays[:fired]))
        assert found.families is None
    assert found.results(0) == oracle.results(box, atoms, rays, 0)


def test_packed_families_serve_as_well_as_any(monkeypatch):
    monkeypatch.setattr(candidates, "_MOST_SORTED", 10)
    monkeypatch.setattr(sieve, "_MOST_SWEPT", 5)
    box, atoms, rays = Box(5, 5), range(3, 4), [(2, HIT), (7, HIT), (11, 11)]
    found = Candidates(box, atoms)
    for fired, ray in enumerate(rays, 1):
        found = found.observe(*ray)
        expected = oracle.fitting(box, atoms, rays[:fired])
        assert (found.count, Counter(found.layouts())) == (len(expected), Counter(expected))
        assert found.results(0) == oracle.results(box, atoms, rays[:fired], 0)


def test_contradictory_rays_leave_nothing():
    found = Candidates(Box(8, 8), 5).observe(3, HIT).observe(3, 3)
    assert (found.count, found.lens()) == (0, [0] * 64)


def test_observing_leaves_the_old_value_valid():
    start = Candidates(Box(8, 8), atoms=5)
    hit, reflection = start.observe(3, HIT), start.observe(3, 3)
    assert hit.count > reflection.count > 0
    hit.lens()[0] = -1
    assert (start.count, hit.lens()[0] > 0) == (7_624_512, True)


def test_counts_past_two_to_the_53_are_exact():
    start = Candidates(Box(20, 12), 15)
    assert start.observe(0, start.box.port_named("bottom-A")).count == comb(240 - 24, 15) > 2**53
    assert start.lens() == [comb(239, 14)] * 240


def census(box, atoms):
    """Split the candidates by every port's result in turn: each leaf is one pattern."""
    sizes = Counter()

    def split(found):
        if found.count <= 40:
            sizes.update(Counter(tuple(all_rays(box, own)) for own in found.layouts()).values())
        else:
            port = found.unknown_ports[len(found.rays) * 7 % len(found.unknown_ports)]
            for result in found.results(port):
                split(found.observe(port, result))

    split(Candidates(box, atoms))
    return sum(size * n for size, n in sizes.items()), sum(sizes.values()), sizes[1], max(sizes)


def on_request(*row):
    return pytest.param(*row, marks=[pytest.mark.slow, pytest.mark.timeout(3600)])


@pytest.mark.parametrize(
    ("side", "atoms", "known"),
    [
        (5, 3, (2_300, 2_292, 2_284, 2)),
        (6, 3, (7_140, 7_128, 7_116, 2)),
        (6, 4, (58_905, 58_033, 57_269, 5)),
        (8, 3, (41_664, 41_644, 41_624, 2)),
        on_request(8, 4, (635_376, 633_040, 630_844, 5)),
        on_request(8, 5, (7_624_512, 7_400_641, 7_226_548, 16)),
        on_request(8, range(3, 6), (8_301_552, 7_883_380, 7_576_311, 16)),
    ],
)
@pytest.mark.cpython_only
def test_census(side, atoms, known):
    assert census(Box(side, side), atoms) == known


def test_look_alikes_match_brute_force_for_every_layout():
    box, atoms = Box(4, 4), range(2, 5)
    groups = {}
    for layout, pattern in oracle.patterns(box, atoms).items():
        groups.setdefault(pattern, set()).add(layout)
    assert max(map(len, groups.values())) > 2
    for group in groups.values():
        layout = min(group, key=sorted)
        assert set(raybox.look_alikes(box, layout, atoms=atoms)) == group - {layout}


def test_an_atom_boxed_in_by_four_others_is_invisible():
    box, layout = oracle.drawn("""
        . . . . . . . .
        . . . . . . . .
        . . O . O . . .
        . . . O . . . .
        . . O . O . . .
        . . . . . . . .
    """)
    four = layout - oracle.named(box, "D4")
    assert raybox.pattern(box, layout) == raybox.pattern(box, four)
    assert four in raybox.look_alikes(box, layout, atoms=range(3, 6))


def sampled(found, samples):
    estimator = Estimator(found)
    for size in list(estimator.sizes())[:samples]:
        finish(estimator.sampling(size))
    return estimator.estimate()


def test_estimates_are_near_the_count_and_their_ranges_hold_it():
    box, chance, errors, held = Box(8, 8), random.Random(3), [], 0
    for _ in range(12):
        layout = frozenset(chance.sample(range(64), 5))
        rays = [(port, raybox.trace(box, layout, port)) for port in chance.sample(box.ports, 3)]
        found = Candidates(box, 5).observe_all(rays)
        estimate = sampled(found, 24)
        errors.append(estimate.layouts / found.count - 1)
        held += estimate.low <= found.count <= estimate.high
    assert any(errors)
    assert max(map(abs, errors)) < 0.2
    assert abs(sum(errors) / len(errors)) < 0.03
    assert held >= 11


def test_an_estimate_never_claims_one_layout_or_a_certain_cell():
    box = Box(5, 5)
    found = Candidates(box, 3).observe_all(all_rays(box, oracle.named(box, "B2 D2 C4")))
    assert sampled(found, 6) is None
    assert found.count == 1
    estimate = sampled(Candidates(Box(8, 8), 5).observe(0, HIT), 6)
    assert 0 < min(estimate.shares) < max(estimate.shares) < 1


def test_an_estimate_never_claims_that_nothing_fits():
    assert sampled(Candidates(Box(5, 5), 3).observe(0, HIT).observe(0, 0), 12) is None


def test_past_its_budget_surveying_reports_estimates_that_sharpen():
    found = Candidates(Box(10, 10), 6).observe_all([(4, HIT), (15, HIT), (26, HIT)])
    reports = []
    last = finish(surveying(found, reports.append, exact_steps=100, most_samples=30))
    assert not found.is_summed
    assert last == reports[-1]
    assert last.high / last.low < reports[0].high / reports[0].low


def test_work_pauses_often():
    found = Candidates(Box(10, 10), 6).observe_all([(4, HIT), (15, HIT)])
    steps = list(found.summing())
    assert max(steps) < 5000 < sum(steps)


def test_one_atom_in_a_long_box():
    box = Box(255, 2)
    layouts = [frozenset(cells) for cells in combinations(range(box.area), 1)]
    hits = [layout for layout in layouts if raybox.trace(box, layout, 255) == HIT]
    assert Candidates(box, 1).observe(255, HIT).count == len(hits) == 255
