import random
from math import log2

import pytest

import raybox
from raybox import BY_POINTS, BY_PROBES, HIT, Board, Box, Candidates, Ray, Size
from raybox.coach import Forecast, advising, finding_conflict, reviewing
from raybox.coach.ranking import best_of
from raybox.rules import disagreeing
from raybox.work import finish
from tests import oracle

SIZES = [Size.named(name) for name in ("4x4-3", "5x3-1-3", "5x5-2")]


def games(count, most_rays=4):
    chance = random.Random(5)
    for number in range(count):
        size = SIZES[number % len(SIZES)]
        board = Board(size, chance.choice(list(oracle.patterns(*size))))
        rays = []
        for port in chance.sample(size.box.ports, chance.randint(0, most_rays)):
            if all(port not in ray.ports for ray in rays):
                rays.append(board.ray(port))
        yield board, rays


@pytest.mark.parametrize("costs", [BY_PROBES, BY_POINTS])
def test_the_best_ray_matches_brute_force(costs):
    for board, rays in games(60):
        found = Candidates(*board.size).observe_all(rays)
        expected = oracle.best_port(*board.size, rays, costs.detour)
        lowest = found.unknown_ports[0]
        assert raybox.best_ray(found, costs) == (lowest if expected is None else expected)


def test_the_best_ray_of_a_symmetric_position_is_the_lowest_of_its_kind():
    size = SIZES[0]
    for rays in (
        [],
        [(1, HIT), (2, HIT)],
        [(1, 10)],
        [(0, 0), (15, 15)],
        [(1, 14)],
        [(1, HIT), (2, 2)],
    ):
        found = Candidates(*size).observe_all(rays)
        assert raybox.best_ray(found) == oracle.best_port(*size, rays)


@pytest.mark.parametrize("costs", [BY_PROBES, BY_POINTS])
def test_no_ray_that_is_dropped_early_could_have_won(costs):
    chance, dropped = random.Random(2), 0
    for _ in range(12):
        board = Board(Size.named("7x6-3-4"), frozenset(chance.sample(range(42), 4)))
        rays = [board.ray(port) for port in chance.sample(board.box.ports, chance.randint(1, 3))]
        found = Candidates(*board.size).observe_all(rays)
        every = [Forecast(port, found.results(port)) for port in found.unknown_ports]
        advice = finish(advising(found, costs, also=every[-1].port))
        assert (advice.best, every[-1] in advice.forecasts) == (best_of(every, costs), True)
        dropped += len(every) - len(advice.forecasts)
    assert dropped > 20


def test_a_true_tie_goes_to_the_lowest_port_and_a_near_tie_does_not():
    # Both leave the same doubt, since 4**4 == 2**2 * 2**2 * 2**2 * 2**2.
    spread = Forecast(5, {0: 4, 1: 1, 2: 1, 3: 1, 4: 1})
    even = Forecast(3, {0: 2, 1: 2, 2: 2, 4: 2})
    assert best_of([spread, even], BY_PROBES).port == 3
    big = 10**12
    assert (
        best_of(
            [Forecast(1, {0: big + 1, 2: big - 1}), Forecast(7, {0: big, 2: big})], BY_PROBES
        ).port
        == 7
    )


@pytest.mark.parametrize("costs", [BY_PROBES, BY_POINTS])
def test_par_matches_brute_force(costs):
    for board, _ in games(15):
        rays = []
        while (port := oracle.best_port(*board.size, rays, costs.detour)) is not None:
            rays.append(board.ray(port))
        par = raybox.par(board, costs)
        assert (par.rays, par.exact) == (rays, True)
        assert par.score == sum(costs.of(*ray) for ray in rays)
        assert par.counts[-1] == len(oracle.fitting(*board.size, rays))


def test_review_figures_match_brute_force():
    for board, rays in games(15, most_rays=7):
        positions = []
        finish(reviewing(board.size, rays, BY_PROBES, positions.append))
        for fired, (position, ray) in enumerate(zip(positions[:-1], rays, strict=True)):
            counts = oracle.results(*board.size, rays[:fired], ray.port)
            best = oracle.best_port(*board.size, rays[:fired])
            assert position.layouts == sum(counts.values())
            assert position.fired.bits == pytest.approx(oracle.bits(counts))
            assert position.bits_gained == pytest.approx(
                log2(position.layouts / counts[ray.result])
            )
            assert position.is_proven == (best is None)
            if best is not None:
                on_offer = oracle.bits(oracle.results(*board.size, rays[:fired], best))
                assert position.skill(BY_PROBES) == pytest.approx(oracle.bits(counts) / on_offer)


def test_marks_are_tested_against_each_ray():
    box, marks = oracle.drawn("""
        . . .
        . . .
        . O .
    """)
    assert disagreeing(box, marks, [Ray(1, HIT), Ray(0, 8), Ray(3, 11)]) == [Ray(0, 8)]


def test_conflicts_and_their_menders_match_brute_force():
    chance, checked = random.Random(8), 0
    for board, rays in games(60, most_rays=7):
        box = board.box
        rays.append(Ray(chance.choice(box.ports), chance.choice([HIT, *box.ports])))
        if not oracle.fitting(*board.size, rays):
            conflict = finish(finding_conflict(board.size, rays))
            clashing = [rays[place] for place in conflict.clashing]
            assert not oracle.fitting(*board.size, clashing)
            assert all(oracle.fitting(*board.size, set(clashing) - {ray}) for ray in clashing)
            without = [rays[:n] + rays[n + 1 :] for n in range(len(rays))]
            menders = [n for n, rest in enumerate(without) if oracle.fitting(*board.size, rest)]
            assert conflict.menders == menders
            checked += 1
    assert checked > 20


@pytest.mark.cpython_only
def test_a_large_box_gets_advice_that_says_it_is_an_estimate():
    found = Candidates(Box(20, 12), 15).observe(4, HIT).observe(25, HIT)
    advice = finish(advising(found, BY_POINTS))
    assert not advice.exact
    assert advice.best.port in found.unknown_ports


def test_no_ray_is_best_when_nothing_fits():
    with pytest.raises(ValueError, match="no layout fits"):
        raybox.best_ray(Candidates(Box(3, 3), 1).observe(0, HIT).observe(0, 0))
