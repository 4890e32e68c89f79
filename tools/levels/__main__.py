"""Print a puzzle from the workshop as a level, or search many boards for good levels."""

import argparse

from raybox.boards import Size
from raybox.cli.terminal import draw
from raybox.coach.effort import rank_of
from raybox.formats.notation import ray_text
from raybox.kinds import KINDS
from raybox.kinds.appraisal import finding_any_effort
from raybox.kinds.codes import puzzle_of
from raybox.work import finish
from tools.levels.ideas import IDEAS, ideas_of, looks
from tools.levels.search import Brief, Rated, search
from tools.pars import level_par


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python build.py levels", description=__doc__)
    parser.add_argument("--code", type=puzzle_of, help="print this puzzle, and search for none")
    parser.add_argument("kind", nargs="?", choices=KINDS)
    parser.add_argument(
        "size", nargs="?", type=Size.named, help="such as 6x6-3, or 6x6-2-4 for fog"
    )
    for name, about in (
        ("--needs", f"an idea that it cannot be solved without: {', '.join(IDEAS)}"),
        ("--without", "an idea that it must not use, such as one from a later chapter"),
    ):
        parser.add_argument(
            name, choices=IDEAS, action="append", default=[], metavar="IDEA", help=about
        )
    parser.add_argument("--sealed", default="", help='ports or sides, such as "top left-3"')
    for name, default, about in (
        ("--full-windows", 0, "how many atoms are shown"),
        ("--empty-windows", 0, "how many empty cells are shown"),
        ("--shots", 0, "for the kind shots"),
        ("--layouts", 0, "the most that may fit the clues, for shots and build"),
        ("--surprises", 0, "how many of the most surprising rays to keep, if possible"),
        ("--draws", 300, "how many layouts to try"),
        ("--show", 3, "how many levels to print"),
    ):
        parser.add_argument(name, type=int, default=default, metavar="N", help=about)
    parser.add_argument("--seed", default="")
    options = parser.parse_args()
    if not (options.code or options.size):
        parser.error("give a kind and a size, or --code")
    return options


def _described(rated: Rated) -> str:
    """Its picture, its figures, and its entry for the data file."""
    puzzle, (size, layout, _) = rated.puzzle, rated.puzzle.board
    box, lie = size.box, puzzle.lie
    picture = draw(box, puzzle.clues, dict.fromkeys(layout, "O"))
    figures = (
        f"Rank {rank_of(rated.effort)}, looks {rated.looks}: {', '.join(sorted(ideas_of(puzzle)))}."
    )
    parts = {
        "clues": " ".join(box.port_name(ray.port) for ray in puzzle.clues if ray != lie),
        "lie": lie and ray_text(box, lie),
        "sealed": " ".join(map(box.port_name, sorted(puzzle.sealed))),
        "windows": " ".join(box.cell_names(puzzle.windows.atoms | puzzle.windows.empties)),
        "shots": puzzle.shots,
        "par": level_par(puzzle) if puzzle.rules.has_par else 0,
    }
    more = "".join(f", {name}={value!r}" for name, value in parts.items() if value)
    atoms = " ".join(box.cell_names(layout))
    entry = f'Level("", say(""), "{puzzle.kind.name}", "{size}", "{atoms}", say(""){more}),'
    return "\n".join((picture, figures, entry.replace("'", '"'), ""))


def main() -> None:
    """Print the workshop's puzzle, or run one search."""
    options = _options()
    if puzzle := options.code:
        if fault := finish(puzzle.kind.finding_fault(puzzle)):
            raise SystemExit(f"This puzzle is not sound: {fault.cause!s}.")
        effort, _ = finish(finding_any_effort(puzzle))
        figure = looks(puzzle.board.box, puzzle.board.layout, puzzle.clues)
        print(_described(Rated(puzzle, effort, figure)))
        return
    options.needs, options.without = frozenset(options.needs), frozenset(options.without)
    brief = Brief(*(getattr(options, name) for name in Brief._fields))
    found = list(search(brief, options.draws, options.seed))
    print(f"{len(found)} of {options.draws} layouts gave such a level.\n")
    for rated in sorted(found, key=lambda own: -own.looks)[: options.show]:
        print(_described(rated))


main()
