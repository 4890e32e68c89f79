"""The ladder from the command line, and the tool that makes its collection."""

import json
from datetime import date
from itertools import islice

import pytest

from raybox.cli import main
from raybox.coach.effort import RANKS
from raybox.kinds.codes import puzzle_code, puzzle_of
from raybox.ladder.collection import entries, puzzle_of_day
from tools.ladder.__main__ import SEED
from tools.ladder.climbing import climbed
from tools.ladder.plan import climbs


@pytest.fixture
def run(capsys):
    def run(*words):
        assert main(words) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.thorough
def test_the_command_lists_the_collection_as_level_objects(run):
    puzzles = json.loads(run("ladder", "--json"))["puzzles"]
    level = json.loads(run("campaign", "--json"))["levels"][0]
    every = [entry for rank in RANKS for entry in entries(rank)]
    assert [(own["id"], own["rank"]) for own in puzzles] == [(e.id, e.rank) for e in every]
    assert all(own.keys() == {*level, "rank", "ideas"} for own in puzzles)
    assert all(own["ideas"] for own in puzzles if own["rank"] >= 4)
    assert puzzle_of(puzzles[-1]["code"]) == every[-1].puzzle()


def test_the_command_gives_a_days_puzzle_and_keeps_its_liar_until_asked(run):
    words = "daily", "Puzzle", "--date", "2026-12-30"
    data = json.loads(run(*words, "--json"))
    assert (data["id"], data["kind"]) == ("2026-12-30", "liar")
    assert puzzle_of(data["code"]) == puzzle_of_day(date(2026, 12, 30))
    assert ["The false ray" in run(*words, *more) for more in ([], ["--reveal"])] == [False, True]


@pytest.mark.thorough
@pytest.mark.parametrize("kind", ["read", "build", "liar", "shots", "sealed"])
def test_the_seed_finds_the_collections_puzzles_again(kind):
    some = islice((own for own in climbs(SEED) if own.brief.kind == kind), 12)
    found = {(own.rank, own.code) for climb in some for own in climbed(climb)}
    kept = (entry for rank in RANKS for entry in entries(rank) if entry.kind == kind)
    assert found & {(own.rank, puzzle_code(own.puzzle()._replace(par=0))) for own in kept}
