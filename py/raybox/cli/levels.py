"""The reports of the commands that list or show puzzles, and the words for a puzzle's parts."""

from collections.abc import Iterable, Iterator
from datetime import date

from raybox.boards.codes import grouped
from raybox.cli.reports import LevelData, PartsData, RankedData, Report
from raybox.cli.terminal import draw, with_progress
from raybox.coach.effort import RANKS
from raybox.formats.notation import ray_text
from raybox.game import Slot
from raybox.kinds import SHOTS
from raybox.kinds.codes import puzzle_code
from raybox.kinds.shots import shots_phrase
from raybox.ladder.collection import entries, puzzle_of_day, rank_of_day
from raybox.ladder.moments import moments_of
from raybox.levels.campaign import CHAPTERS
from raybox.levels.extras import EXTRAS, RETIRED
from raybox.levels.level import Level
from raybox.modes.daily import LAST_RAY, Daily
from raybox.puzzles import Puzzle
from raybox.text.ideas import closing_line


def parts_data(puzzle: Puzzle) -> PartsData:
    """What a player is given beside the box."""
    box = puzzle.board.box
    return {
        "kind": puzzle.kind.name,
        "rays": [ray_text(box, ray) for ray in puzzle.clues],
        "sealed": [box.port_name(port) for port in sorted(puzzle.sealed)],
        "atoms": box.cell_names(puzzle.windows.atoms),
        "empties": box.cell_names(puzzle.windows.empties),
        "shots": puzzle.shots or None,
    }


def parts_lines(puzzle: Puzzle, hides_lie: bool = False) -> list[str]:
    """A line for each part that the picture of the box does not show."""
    box, data = puzzle.board.box, parts_data(puzzle)
    parts = {
        "Sealed ports": data["sealed"],
        "Windows with an atom": data["atoms"],
        "Empty windows": data["empties"],
        "The false ray": [ray_text(box, puzzle.lie)] if puzzle.lie and not hides_lie else [],
        "Shots": [str(puzzle.shots)] if puzzle.shots else [],
    }
    return [f"{label}: {' '.join(items)}" for label, items in parts.items() if items]


def _level_data(level_id: str, chapter: int | None, name: str, puzzle: Puzzle) -> LevelData:
    board = puzzle.board
    return {
        "id": level_id,
        "chapter": chapter,
        "name": name,
        "code": grouped(puzzle_code(puzzle)),
        "width": board.box.width,
        "height": board.box.height,
        "min_atoms": board.atoms[0],
        "max_atoms": board.atoms[-1],
        **parts_data(puzzle),
        "layout": None if puzzle.shots else board.box.cell_names(board.layout),
    }


def campaign_report(reveal: bool) -> Report:
    """A line for each level. With `reveal`, it ends in an answer."""
    lines = []

    def listing(heading: str, number: int | None, some: Iterable[Level]) -> Iterator[LevelData]:
        lines.append(heading)
        for level in some:
            yield (data := _level_data(level.id, number, str(level.name), level.puzzle))
            answer = " ".join(data["layout"] or ()) if reveal else ""
            lines.append(f"   {level.id:24}{level.kind:8}{level.size:9}{answer}".rstrip())

    levels: list[LevelData] = []
    for number, chapter in enumerate(CHAPTERS, 1):
        levels += listing(f"{number}. {chapter.title!s}", number, chapter.levels)
    extras = list(listing("Extras", None, (*EXTRAS, *RETIRED.values())))
    return Report({"levels": levels, "extras": extras}, "\n".join(lines))


def _ranked_data(puzzle_id: str, rank: int, puzzle: Puzzle) -> RankedData:
    ideas = list[str](dict.fromkeys(moment.idea for moment in moments_of(puzzle)))
    level = _level_data(puzzle_id, None, str(puzzle.kind.title), puzzle)
    return {**level, "rank": rank, "ideas": ideas}


def ladder_report(reveal: bool) -> Report:
    """A line for each of the ladder's puzzles. With `reveal`, it ends in an answer."""
    puzzles, lines = [], []
    for entry in (own for rank in RANKS for own in entries(rank)):
        puzzles.append(data := _ranked_data(entry.id, entry.rank, puzzle := entry.puzzle()))
        answer = " ".join(data["layout"] or ()) if reveal else ""
        columns = f"{entry.id:8}{entry.kind:8}{puzzle.board.size!s:9}{entry.idea:14}{data['code']}"
        lines.append(f"{columns}  {answer}".rstrip())
    return Report({"puzzles": puzzles}, "\n".join(lines))


def puzzle_of_day_report(day: date, reveal: bool) -> Report:
    """The puzzle as a player is given it. With `reveal`, an answer and the closing line."""
    puzzle = puzzle_of_day(day)
    data, (size, layout, _) = _ranked_data(str(day), rank_of_day(day), puzzle), puzzle.board
    heading = f"{puzzle.kind.title!s}: {size.box}, {size.atoms_phrase}. Rank {data['rank']}."
    picture = draw(size.box, puzzle.clues, dict.fromkeys(layout, "O") if reveal else {})
    parts = parts_lines(puzzle, hides_lie=not reveal)
    last = str(closing_line(puzzle)) if reveal else "Add --reveal to see the atoms."
    return Report(
        data, "\n".join([heading, f"Code: {data['code']}", "", picture, "", *parts, last])
    )


def last_ray_report(day: date, reveal: bool) -> Report:
    """The position. With `reveal`, the first shots that win."""
    making = Daily().making_puzzle(Slot(Daily.name, LAST_RAY, day))
    puzzle = with_progress("Choosing a position", making)
    size, clues = puzzle.board.size, puzzle.clues
    task = f"Leave one layout with {shots_phrase(puzzle.shots)!s}."
    answer = "Add --reveal to see the first shots that win."
    if reveal:
        winners = " ".join(map(size.box.port_name, SHOTS.winning_ports(puzzle, clues)))
        answer = f"First shots that win: {winners}"
    lines = [f"{size.box}, {size.atoms_phrase}. {task}", "", draw(size.box, clues, {}), "", answer]
    return Report(_level_data(str(day), None, "Last ray", puzzle), "\n".join(lines))
