"""Each level, in the campaign or outside it, is sound by the plain tracer alone."""

import json
import re
from itertools import islice
from pathlib import Path

import pytest

from raybox import Size
from raybox.boards import CASE_NUMBERS, board_of, case, plain_code
from raybox.coach import explain
from raybox.coach.effort import rank_of
from raybox.kinds import KINDS
from raybox.ladder.moments import moments_of
from raybox.levels.campaign import CHAPTERS
from raybox.levels.extras import EXTRAS, RETIRED
from raybox.rules import ports_clash, symmetries
from raybox.text.case_stories import STORIES
from raybox.work import finish
from tests import oracle

pytestmark = pytest.mark.cpython_only
RELEASED = json.loads((Path(__file__).parents[1] / "samples/levels.json").read_text("utf-8"))
CAMPAIGN = [level for chapter in CHAPTERS for level in chapter.levels]
EVERY_LEVEL = [*CAMPAIGN, *EXTRAS, *RETIRED.values()]
LEVELS = {level.id: level for level in EVERY_LEVEL}


def of_kind(*kinds):
    levels = [level for level in LEVELS.values() if level.kind in kinds]
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.id)


def fits(level, rays, most=2, atoms=None):
    box, totals = level.puzzle.board.size
    return list(islice(oracle.every_fit(box, atoms or totals, rays, *level.puzzle.windows), most))


def without_each(rays):
    return [(ray, [other for other in rays if other != ray]) for ray in rays]


def rank(level):
    return rank_of(finish(level.puzzle.kind.finding_effort(level.puzzle)))


def steps(level):
    every = explain(level.puzzle.candidates(level.puzzle.clues))
    return [step for step in every if step.kind != "doorway"]


def ideas(level):
    return {moment.idea for moment in moments_of(level.puzzle)}


def test_the_search_by_cells_finds_what_listing_every_layout_finds():
    box, atoms = Size.named("4x4-1-3")
    for rays in ([(1, -1)], [(0, 0), (5, 13)], [(1, 2), (14, -1)]):
        found = sorted(map(sorted, oracle.every_fit(box, atoms, rays)))
        assert found == sorted(map(sorted, oracle.fitting(box, atoms, rays))) != []


def test_ids_names_and_boards_are_all_different_and_every_kind_is_used():
    levels = EVERY_LEVEL
    assert all(re.fullmatch("[a-z][a-z-]*", level.id) for level in levels)
    assert len(LEVELS) == len({str(level.name) for level in levels}) == len(levels) >= 80
    # A board that was met elsewhere would be a replay, and could not win gold.
    assert len({level.puzzle.board for level in levels} - set(map(case, CASE_NUMBERS))) == len(
        levels
    )
    assert {level.kind for level in levels} == set(KINDS)
    assert any(level.windows for level in levels)
    assert any(len(level.puzzle.board.atoms) > 1 for level in levels)


def test_no_level_has_the_name_of_a_case():
    cases = {str(story.name).lower() for story in STORIES}
    assert not cases & {str(level.name).lower() for level in EVERY_LEVEL}


def test_the_campaign_is_ten_chapters_of_eight_and_has_a_place_for_each_retired_level():
    assert [len(chapter.levels) for chapter in CHAPTERS] == [8] * 10
    assert set(RETIRED) <= {level.id for level in CAMPAIGN}


def test_a_surprise_comes_by_the_fourth_level():
    assert any(map(ideas, CAMPAIGN[:4]))


def test_the_first_chapter_climbs_with_detours_alone_and_one_new_atom_a_step():
    ranks = [rank(level) for level in CHAPTERS[0].levels]
    assert len(set(ranks)) >= 3
    assert ranks[0] == 1 < ranks[-1] == max(ranks) <= 7
    for level in (own for own in CHAPTERS[0].levels if own.kind == "read"):
        assert {ray.kind for ray in level.puzzle.clues} == {"detour"}
        assert {len(step.atoms) for step in steps(level)} == {1}


def test_the_chapter_on_counting_climbs():
    ranks = [rank(level) for level in CHAPTERS[5].levels]
    # The last four stand in the order in which they played, which their ranks only approach.
    assert ranks[:4] == sorted(ranks)[:4]


def test_the_last_level_tests_what_was_taught_and_needs_no_try():
    last = CAMPAIGN[-1]
    assert {"ricochet", "echo", "false-lane"} <= ideas(last)
    assert len(last.puzzle.board.atoms) > 1
    assert "no atom to spare" in {step.kind for step in steps(last)}
    assert not any(step.is_try or len(step.rivals) > 3 for step in steps(last))
    assert 17 <= rank(last) <= 19


def test_no_two_levels_of_a_kind_hide_one_layout_turned_round():
    def shape(level):
        box, layout = level.puzzle.board.box, level.puzzle.board.layout
        return level.kind, box, min(tuple(sorted(own.layout(layout))) for own in symmetries(box))

    levels = [level for level in LEVELS.values() if len(level.puzzle.board.layout) > 1]
    assert len(set(map(shape, levels))) == len(levels)


@pytest.mark.parametrize(("level_id", "kept"), RELEASED["levels"].items())
def test_a_released_id_keeps_its_puzzle(level_id, kept):
    level = LEVELS[level_id]
    parts = [level.kind, level.lie, level.sealed, level.windows, level.shots]
    assert [plain_code(level.puzzle.board), *parts] == kept


@of_kind(*KINDS)
def test_a_level_has_just_the_parts_of_its_kind(level):
    board, kind = level.puzzle.board, level.kind
    assert board_of(plain_code(board)) == board
    assert len(board.layout) in board.atoms
    assert (bool(level.lie), bool(level.shots)) == (kind == "liar", kind == "shots")
    assert bool(level.puzzle.sealed) == (kind == "sealed")
    assert bool(level.par) == (kind in ("fire", "sealed"))
    ends = [port for ray in level.puzzle.clues for port in ray.ports]
    assert len(ends) == len(set(ends))
    assert not ports_clash(level.puzzle.clues)
    for name in re.findall(r"\b(?:[A-Z]\d|(?:top|bottom|left|right)-\w)\b", str(level.closing)):
        (board.box.port_named if "-" in name else board.box.cell_named)(name)


@of_kind("read")
def test_one_layout_fits_and_no_clue_is_spare(level):
    clues = level.puzzle.clues
    assert fits(level, clues) == [level.puzzle.board.layout]
    assert all(len(fits(level, rest)) == 2 for _, rest in without_each(clues))


@of_kind("fire", "sealed")
def test_the_open_ports_leave_one_layout(level):
    board = level.puzzle.board
    rays = [board.ray(port) for port in board.box.ports if port not in level.puzzle.sealed]
    assert fits(level, rays) == [board.layout]


@of_kind("shots")
def test_its_shots_always_suffice_and_one_fewer_do_not(level):
    layouts = fits(level, level.puzzle.clues, most=None)
    assert oracle.fewest_shots(level.puzzle.board.box, layouts)[0] == level.shots


@of_kind("liar")
def test_just_one_choice_of_liar_and_layout_fits(level):
    clues = level.puzzle.clues
    assert not fits(level, clues)
    choices = [(ray, own) for ray, rest in without_each(clues) for own in fits(level, rest)]
    assert choices == [(level.puzzle.lie, level.puzzle.board.layout)]


@of_kind("build")
def test_it_can_be_built_with_its_atoms_and_not_with_fewer(level):
    clues, (count,) = level.puzzle.clues, level.puzzle.board.atoms
    assert level.puzzle.board.layout in fits(level, clues, most=None)
    assert not fits(level, clues, atoms=range(count))
