"""Known cells hold in every figure, step and conflict, as brute force has them."""

import random
from collections import Counter

import pytest

from raybox.boards import Size
from raybox.coach import advising, explain, finding_conflict
from raybox.counter import Candidates, Estimate, all_rays, surveying
from raybox.counter.estimate import Estimator
from raybox.counter.known import Known
from raybox.rules import BY_PROBES, HIT, Box, Ray
from raybox.text.advice import conflict_sentences
from raybox.work import finish
from tests import oracle

BOX = Box(4, 4)


def fitting(atoms, rays, known):
    layouts = oracle.fitting(BOX, atoms, rays)
    return [own for own in layouts if known.atoms <= own and not known.empties & own]


def position(seed):
    chance = random.Random(seed)
    atoms = chance.choice([range(2, 3), range(3, 4), range(1, 4)])
    layout = frozenset(chance.sample(range(16), chance.choice(atoms)))
    rays = chance.sample(all_rays(BOX, layout), chance.randrange(5))
    cells = frozenset(chance.sample(range(16), chance.randrange(1, 12)))
    wrong = frozenset(chance.sample(range(16), seed % 2))
    return atoms, rays, Known(cells & layout ^ wrong, cells - layout)


@pytest.mark.parametrize("seed", range(60))
def test_known_cells_agree_with_brute_force(seed):
    atoms, rays, known = position(seed)
    layouts = fitting(atoms, rays, known)
    found = Candidates(BOX, atoms).knowing(known).observe_all(rays)
    assert (found.count, found.lens()) == (len(layouts), oracle.lens(BOX, layouts))
    assert Counter(found.layouts()) == Counter(layouts)
    if not layouts:
        conflict = finish(finding_conflict(Size(BOX, atoms), rays, known))
        assert not fitting(atoms, [rays[n] for n in conflict.clashing], conflict.clashing_cells)
        assert conflict.menders == [
            n for n in range(len(rays)) if fitting(atoms, rays[:n] + rays[n + 1 :], known)
        ]
        assert conflict.mending_cells.cells == [
            own for own in known.cells if fitting(atoms, rays, Known.of(set(known.cells) - {own}))
        ]
        return
    table = oracle.patterns(BOX, atoms)
    bits = [oracle.bits(Counter(table[own][port] for own in layouts)) for port in BOX.ports]
    advice = finish(advising(found, BY_PROBES))
    assert advice.is_proven == (not max(bits))
    assert advice.is_proven or bits[advice.best.port] == pytest.approx(max(bits))
    placed = [cell for step in explain(found) for cell in step.atoms]
    assert sorted(placed) == sorted(frozenset.intersection(*layouts) - known.atoms)


def test_the_cell_search_keeps_to_known_cells():
    box, layout = Box(9, 9), frozenset({3, 11, 25, 31, 40, 57, 62, 74})
    rays, known = all_rays(box, layout)[:-4], Known(frozenset({40}), frozenset({41, 39}))
    plain = Candidates(box, 8).observe_all(rays)
    right = {own for own in plain.layouts() if 40 in own and not own & known.empties}
    assert set(plain.knowing(known).layouts()) == right
    assert not Candidates(box, 8).knowing(Known(empties=layout)).observe_all(rays).count


def test_estimates_and_floors_keep_to_known_cells():
    box = Box(8, 8)
    known = Known.named(box, ["c3"], ["C1", "d4"])
    found = Candidates(box, 5).knowing(known).observe_all([(2, HIT), (12, HIT), (20, 20)])
    estimate = finish(surveying(found, exact_steps=0, most_samples=6))
    assert isinstance(estimate, Estimate)
    assert estimate.low <= found.count <= estimate.high
    assert [estimate.shares[cell] for cell, _ in known.cells] == [1, 0, 0]
    examples = estimate.floor.examples + finish(Estimator(found).finding_floor()).examples
    assert all(known.atoms <= own and not own & known.empties for own in examples)


@pytest.mark.parametrize(
    ("atoms", "empties", "words"),
    [
        ("B2", "B2", "B2 is marked both as an atom and as empty."),
        ("A3 B3", "", "Too many atoms are marked. No layout of 1 atom has atoms in A3 and B3."),
        ("D4", "", "gives top-A=H with an atom in D4. Removing top-A=H or the atom in D4 mends"),
        ("", "A1 A2 A3 A4", "gives top-A=H with no atom in A1, A2, A3 or A4."),
        ("", " ".join(BOX.cell_names(range(16))), "marked empty to leave room for 1 atom."),
    ],
)
def test_a_conflict_names_its_cells(atoms, empties, words):
    size, rays = Size.named("4x4-1"), [Ray(0, HIT)]
    conflict = finish(
        finding_conflict(size, rays, Known.named(BOX, atoms.split(), empties.split()))
    )
    assert words in " ".join(map(str, conflict_sentences(size, rays, conflict)))
