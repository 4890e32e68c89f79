"""Each claim of a case's closing words, held against the tracer."""

import re

import pytest

from raybox import HIT, case, path, trace
from raybox.text.case_stories import STORIES
from tests.player import Player

BOX = case(1).box
PORTS = [BOX.port_name(port) for port in BOX.ports]


def name(place):
    return BOX.cell_names(BOX.layout([place]))[0]


def told(layout, port):
    """A ray as text: each turn with the atoms that cause it, then the end."""
    result, places = path(BOX, layout, BOX.port_named(port))
    words = []
    for (row0, column0), (row, column), after in zip(places, places[1:], places[2:], strict=False):
        down, right = row - row0, column - column0
        if after != (row + down, column + right):
            diagonals = {(row + down + s * right, column + right + s * down) for s in (1, -1)}
            atoms = sorted(map(name, diagonals & set(BOX.cells(layout))))
            words.append(f"{name((row, column))}({'+'.join(atoms)})")
    if result == HIT:
        return " ".join([*words, f"hits {name(places[-1])}"])
    if len(places) == 1:
        return "door"
    return " ".join([*words, "back" if BOX.port_name(result) == port else BOX.port_name(result)])


def rays(number):
    return {port: told(case(number).layout, port) for port in PORTS}


def having(number, pattern):
    return {port for port, words in rays(number).items() if re.search(pattern, words)}


def atoms(number):
    return " ".join(BOX.cell_names(case(number).layout))


def changed_without(number, cell):
    layout = case(number).layout
    fewer = layout - {BOX.cell_named(cell)}
    return {PORTS[p] for p in BOX.ports if trace(BOX, layout, p) != trace(BOX, fewer, p)}


TWO_TURNS = r"\(.*\("
BENT_DETOUR = r"\) \w+-"

NAMED_RAYS = {
    1: {"top-A": "A4(B5) left-4", "top-D": "D1(E2) left-1", "right-1": "door", "right-3": "door"},
    2: {"right-2": "B2(A1) B5(C6) left-5"},
    3: {
        "top-C": "C1(B2) hits F1",
        "right-5": "B5(A6) hits B2",
        "bottom-E": "E2(F1) hits B2",
        "left-3": "A3(B2) hits A6",
    },
    4: {"right-4": "B4(A5) B2(A1) C2(D1) bottom-C"},
    5: {"top-E": "door", "right-2": "door"},
    6: {"left-2": "C2(D1+D3) back", "bottom-E": "E4(D3+F3) back"},
    7: {
        "left-2": "hits C2",
        "right-2": "hits F2",
        "top-E": "E1(D2+F2) back",
        "bottom-E": "E3(D2+F2) back",
    },
    8: {"top-C": "C5(B6+D6) back", "bottom-C": "door"},
    9: {"left-2": "C2(D1) C3(B4) hits F3", "bottom-E": "E4(F3) hits B4"},
    10: {"right-2": "E2(D1) E3(D4+F4) E2(D1) back", "left-3": "C3(D4) C2(D1) left-2"},
    11: {
        "left-2": "C2(D1) hits C4",
        "bottom-E": "E4(F3) hits C4",
        "right-2": "door",
        "top-E": "door",
    },
}


@pytest.mark.parametrize(("number", "named"), NAMED_RAYS.items())
def test_each_ray_that_is_named_goes_as_it_is_told(number, named):
    assert named.items() <= rays(number).items()
    traced = " ".join([*named, *named.values(), atoms(number)])
    for place in re.findall(
        r"\b[A-F]\d|(?:top|bottom|left|right)-\w", str(STORIES[number - 1].closing)
    ):
        assert place in traced


def test_what_is_said_of_all_the_rays_is_true():
    assert not having(1, TWO_TURNS) | having(1, r"F2\)")
    assert {"right-1", "right-3"} <= changed_without(1, "F2")
    assert having(2, TWO_TURNS) == {"right-2", "left-5"}
    assert len(having(4, "door")) == 6
    assert not having(5, TWO_TURNS) | having(5, r"F1\)")
    assert len(having(5, "hits F1")) == 4
    assert changed_without(5, "F1") == having(5, "hits F1") | {"top-E", "right-2"}
    assert having(5, r"\(D3\) \w+-")
    assert having(5, r"\(C5\) \w+-")
    assert len(having(6, "door|back")) == 6
    assert having(6, BENT_DETOUR) == {"bottom-C", "left-4"}
    assert having(12, r"\(") == having(12, r"^\w\d\(C4\) \w+-") != set()
    assert changed_without(12, "A1") == {"top-B", "right-1", "left-1"}


def test_what_is_said_of_rows_and_columns_is_true():
    assert not re.search("[CE35]", atoms(3))
    assert all(re.search("[AF16]", cell) for cell in atoms(4).split())
    assert atoms(7).count("2") == 3
    assert "2" not in atoms(9)
    assert not re.search("[E2]", atoms(11))
    assert atoms(12) == "A1 A2 C4"


@pytest.mark.parametrize("number", range(1, 13))
def test_a_case_has_its_name_at_once_and_its_closing_words_only_at_the_end(number):
    title, closing = map(str, STORIES[number - 1])
    player = Player(f"case/{number}")
    assert player.view["title"] == f"Case {number} · {title}"
    assert closing not in player.text
    assert closing in player.solve().text
    assert title in player.open("choose/case").text
