"""Every puzzle of the ladder and of the days is sound, by the counter; a sample by brute force."""

from collections import Counter
from datetime import timedelta
from functools import cache
from hashlib import sha256
from itertools import islice
from random import Random

import pytest

from raybox.app.ui.ladder_progress import IDEA_EXAMPLES
from raybox.coach import way_in
from raybox.coach.effort import RANKS, rank_of
from raybox.kinds import BUILD, SHOTS
from raybox.kinds.codes import puzzle_code
from raybox.ladder.collection import (
    FIRST_DAY,
    KINDS_OF_WEEK,
    ORIENTATIONS,
    PLAIN,
    entries,
    puzzle_of_day,
    rank_of_day,
)
from raybox.ladder.moments import IDEAS, moment_of_way, moments_of
from raybox.levels.campaign import CHAPTERS
from raybox.modes.campaign import LEVELS
from raybox.rules import Box, Ray, symmetries, trace
from raybox.text.ideas import IDEA_WORDS, closing_line
from raybox.work import finish
from tests import oracle

pytestmark = pytest.mark.cpython_only
DAYS = [FIRST_DAY + timedelta(days) for days in range(157 * 7)]
RELEASED = "38c8cc73935fc120"
"""The first 152 puzzles of each rank, and the days. Saves and links know them by their places."""


@cache
def of_rank(rank):
    """The ladder's puzzles of a rank, and then those of the days."""
    days = [puzzle_of_day(day) for day in DAYS if rank_of_day(day) == rank]
    return [*(entry.puzzle() for entry in entries(rank)), *days]


def measured(puzzle):
    effort = finish(puzzle.kind.finding_effort(puzzle))
    return effort and rank_of(effort)


def without_each_clue(puzzle):
    return [[own for own in puzzle.clues if own != ray] for ray in puzzle.clues]


def test_a_released_puzzle_never_changes_or_moves():
    codes = [entry.code for rank in RANKS for entry in entries(rank)[:152]]
    codes += (puzzle_code(puzzle_of_day(day)) for day in DAYS)
    assert sha256(" ".join(codes).encode()).hexdigest()[:16] == RELEASED


def test_every_rank_has_a_hundred_puzzles_of_three_kinds():
    every = [entry for rank in RANKS for entry in entries(rank)]
    assert len(every) >= 3000
    for rank in RANKS:
        kinds = Counter(entry.kind for entry in entries(rank))
        assert kinds.total() >= 100
        assert sorted(kinds.values())[-3] >= 10
    assert {entry.kind for entry in every} == {"read", "build", "liar", "sealed", "shots"}
    assert {entry.idea for entry in every} == {*IDEAS, PLAIN} == {*IDEA_WORDS, PLAIN}
    assert sum(bool(entry.puzzle().windows) for entry in every) >= 20
    assert sum(len(entry.puzzle().board.atoms) > 1 for entry in every) >= 30


@pytest.mark.thorough
def test_no_two_are_mirror_images_and_none_is_a_level():
    def shape(puzzle):
        images = map(puzzle.mirrored, symmetries(puzzle.board.box))
        shown = (sorted(map(sorted, own.clues)) or sorted(own.board.layout) for own in images)
        return puzzle.board.box, str(min(shown))

    shapes = [shape(puzzle) for rank in RANKS for puzzle in of_rank(rank)]
    assert len(set(shapes) - {shape(level.puzzle) for level in LEVELS.values()}) == len(shapes)


@pytest.mark.parametrize("rank", RANKS)
def test_each_is_sound_and_from_rank_4_has_its_moment(rank):
    for puzzle in of_rank(rank):
        assert finish(puzzle.kind.finding_fault(puzzle)) is None
        assert rank < 4 or closing_line(puzzle)
        assert not puzzle.shots or puzzle.candidates(puzzle.clues).count <= 8
    for entry in entries(rank):
        idea = next((own.idea for own in moments_of(entry.puzzle())), PLAIN)
        assert (entry.kind, entry.idea) == (entry.puzzle().kind.name, idea)


@pytest.mark.thorough
@pytest.mark.parametrize("rank", RANKS)
def test_each_has_its_rank_needs_no_try_and_has_no_spare_clue(rank):
    for puzzle in of_rank(rank):
        assert measured(puzzle) == rank
        count = puzzle.candidates(puzzle.clues).count
        for rest in without_each_clue(puzzle):
            fewer = puzzle.with_clues(rest)
            if puzzle.shots:
                assert puzzle.candidates(rest).count > count
            elif not puzzle.lie or puzzle.lie in rest:
                has_others = puzzle.kind is BUILD and puzzle.candidates(rest).count > count
                assert has_others or finish(puzzle.kind.finding_fault(fewer))


@pytest.mark.parametrize("rank", RANKS)
def test_a_sample_is_sound_by_brute_force_in_any_symmetry(rank):
    chance = Random(rank)
    for stored in chance.sample(of_rank(rank), 3):
        puzzle = stored.mirrored(symmetries(stored.board.box)[chance.choice(ORIENTATIONS)])
        (box, atoms), layout, _ = puzzle.board

        def fits(rays, most=2, atoms=atoms, box=box, windows=puzzle.windows):
            return list(islice(oracle.every_fit(box, atoms, rays, *windows), most))

        if puzzle.shots:
            assert oracle.fewest_shots(box, fits(puzzle.clues, None))[0] == puzzle.shots
        elif puzzle.lie:
            found = [own for rest in without_each_clue(puzzle) for own in fits(rest)]
            assert (fits(puzzle.clues), found) == ([], [layout])
        else:
            open_ports = set(box.ports) - puzzle.sealed if puzzle.sealed else ()
            assert fits(puzzle.rays_after(open_ports)) == [layout]
        assert puzzle.kind is not BUILD or not fits(puzzle.clues, atoms=range(atoms[0]))
        assert measured(puzzle)
        assert [own.idea for own in moments_of(puzzle)] == [own.idea for own in moments_of(stored)]


def test_rank_1_is_the_first_levels_and_rank_20_is_beyond_grand_tour():
    assert {measured(level.puzzle) for level in CHAPTERS[0].levels[:3]} == {1}
    assert 15 < measured(LEVELS["grand-tour"].puzzle) < 20


@pytest.mark.parametrize(
    ("level", "idea", "words"),
    [
        ("false-corner", "false-corner", "top-D looks like one corner, but it turns 3 times"),
        ("straight-face", "false-lane", "top-B comes out opposite, yet it turns 4 times"),
        ("deep-echo", "echo", "left-3 goes deep: it turns 2 times"),
        ("two-mirrors", "echo", "No atom stands beside the R"),
        ("pinball", "ricochet", None),
        ("four-posts", "busy-atom", "E5 does the work here: 4 rays"),
        ("honest-crook", "false-corner", "right-5 looks like one corner"),
        ("far-corner", "shadow", "No ray meets F1"),
        ("two-birds", "counting", "only A1 serves both"),
        ("tangle", "busy-atom", None),
        ("greed", "greed", "begins with right-3"),
        ("crowd", None, None),
    ],
)
def test_a_level_has_the_moment_that_it_is_known_for(level, idea, words):
    puzzle = LEVELS[level].puzzle
    ideas = [moment.idea for moment in moments_of(puzzle)]
    assert idea in ideas if idea else not ideas
    assert not words or words in str(closing_line(puzzle))


@pytest.mark.parametrize("idea", ["ricochet", "echo", "false-corner", "false-lane", "long-way"])
def test_the_picture_of_an_idea_shows_that_idea(idea):
    side, atoms, port, _ = IDEA_EXAMPLES[idea]
    box = Box(side, side)
    layout, port = oracle.named(box, atoms), box.port_named(port)
    assert moment_of_way(box, way_in(box, layout, Ray(port, trace(box, layout, port)))).idea == idea


def test_the_lines_of_bank_shots_crooks_and_ricochets_are_true():
    for entry in (own for rank in RANKS for own in entries(rank)):
        if (entry.kind, entry.idea) == ("shots", "bank-shot"):
            puzzle = entry.puzzle()
            box, layout = puzzle.board.box, puzzle.board.layout
            for port in SHOTS.winning_ports(puzzle, puzzle.clues):
                assert way_in(box, layout, puzzle.board.ray(port)).turns
        elif entry.idea in ("honest-crook", "ricochet"):
            puzzle = entry.puzzle()
            (box, _), layout, _ = puzzle.board
            (port,), line = moments_of(puzzle)[0].ports, str(closing_line(puzzle))
            ray = puzzle.board.ray(port)
            assert way_in(box, layout, ray).turns
            assert ray in puzzle.clues or puzzle.sealed
            assert box.port_name(port) in line
            assert ray.kind == "hit" or oracle.fitting(box, range(2), [puzzle.lie])


def test_each_week_changes_its_kind_and_rises_from_a_monday_with_a_moment():
    for start in range(0, len(DAYS), 7):
        week = DAYS[start : start + 7]
        ranks = [rank_of_day(day) for day in week]
        assert tuple(puzzle_of_day(day).kind for day in week) == KINDS_OF_WEEK
        assert ranks == sorted(ranks)
        assert ranks[0] >= 4
        assert ranks[-1] >= 17


def test_the_days_last_three_years_and_then_return_mirrored():
    assert len(DAYS) > 3 * 365
    for day in DAYS[::25]:
        puzzle = puzzle_of_day(day)
        for laps in (-1, 1):
            again = puzzle_of_day(day + timedelta(laps * len(DAYS)))
            assert again != puzzle
            assert again in map(puzzle.mirrored, symmetries(puzzle.board.box))
