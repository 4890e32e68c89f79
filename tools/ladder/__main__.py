"""Search for puzzles, and write the ladder's collection and the list of days.

It uses every core, and takes about 40 minutes on two. A seed always gives the same files, until
the coach, a kind's maker or this tool changes.
"""

import argparse
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import groupby
from pathlib import Path

from raybox.kinds.codes import puzzle_code, puzzle_of
from raybox.ladder.collection import DAYS_FILE, LADDER_FILE
from tools.ladder.climbing import Found, climbed, is_sure_in_every_symmetry
from tools.ladder.plan import climbs
from tools.ladder.selecting import Candidate, Selection, candidates, selection
from tools.machine import ROOT, say
from tools.pars import fair_par

SEED = "1"


def searched(seed: str, workers: Executor) -> list[Found]:
    """All that the plan's climbs find."""
    found, planned = [], list(climbs(seed))
    for done, some in enumerate(workers.map(climbed, planned), 1):
        found += some
        if not done % 100:
            say(f"{done} of {len(planned)} climbs have found {len(found):,} puzzles.")
    return found


def chosen(pool: list[Candidate], seed: str, workers: Executor) -> Selection:
    """Choose, test the choice in every symmetry, and choose again without those that fail."""
    is_sure: dict[str, bool] = {}
    while True:
        best = selection([own for own in pool if is_sure.get(own.found.code, True)], seed)
        codes = [own.found.code for own in (*best.ladder, *best.days)]
        if not (untested := [code for code in codes if code not in is_sure]):
            return best
        say(f"Testing {len(untested):,} puzzles in every symmetry.")
        verdicts = workers.map(is_sure_in_every_symmetry, untested, chunksize=8)
        is_sure.update(zip(untested, verdicts, strict=True))


def _with_par(code: str) -> str:
    puzzle = puzzle_of(code)
    return puzzle_code(puzzle._replace(par=fair_par(puzzle))) if puzzle.rules.has_par else code


def write(best: Selection, folder: Path) -> None:
    """Write both files, as `raybox.ladder.collection` reads them."""

    def group(own: Candidate) -> tuple[int, str, str]:
        return own.found.rank, own.kind, own.idea

    ladder = (
        " ".join(map(str, (*head, *sorted(_with_par(own.found.code) for own in some))))
        for head, some in groupby(sorted(best.ladder, key=group), group)
    )
    days = (f"{own.found.rank} {own.found.code}" for own in best.days)
    for name, lines in ((LADDER_FILE, ladder), (DAYS_FILE, days)):
        (folder / name).write_bytes("".join(f"{line}\n" for line in lines).encode())


def main() -> None:
    """Run the whole search."""
    parser = argparse.ArgumentParser(prog="python build.py ladder", description=__doc__)
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--to", type=Path, default=ROOT / "py/raybox/ladder", metavar="FOLDER")
    options = parser.parse_args()
    options.to.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as workers:
        pool = candidates(searched(options.seed, workers))
        write(chosen(pool, options.seed, workers), options.to)


if __name__ == "__main__":  # On macOS and Windows, each worker imports this module again.
    main()
