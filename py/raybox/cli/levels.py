"""The reports of `campaign` and `lastray`."""

from datetime import date

from raybox.boards import Board
from raybox.boards.notation import ray_text
from raybox.cli.reports import LevelData, Report
from raybox.cli.terminal import draw, with_progress
from raybox.levels.campaign import CHAPTERS
from raybox.levels.last_ray import LastRay
from raybox.levels.positions import WEEK, making_daily_position
from raybox.levels.twist import Twist
from raybox.modes.last_ray import shots_phrase


def _data(level_id: str, chapter: int | None, name: str, board: Board, twist: Twist) -> LevelData:
    box = board.box
    return {
        "id": level_id,
        "chapter": chapter,
        "name": name,
        "kind": twist.kind or "fire",
        "width": box.width,
        "height": box.height,
        "min_atoms": board.atoms[0],
        "max_atoms": board.atoms[-1],
        "rays": [ray_text(box, ray) for ray in twist.clues(board)],
        "sealed": [box.port_name(port) for port in sorted(twist.sealed)],
        "atoms": box.cell_names(twist.windows.atoms),
        "empties": box.cell_names(twist.windows.empties),
        "shots": twist.shots or None,
        "layout": None if twist.shots else box.cell_names(board.layout),
    }


def campaign_report(reveal: bool) -> Report:
    """A line for each level. With `reveal`, it ends in an answer."""
    levels, lines = [], []
    for number, chapter in enumerate(CHAPTERS, 1):
        lines.append(f"{number}. {chapter.title!s}")
        for level in chapter.levels:
            levels.append(
                data := _data(level.id, number, str(level.name), level.board, level.twist)
            )
            answer = " ".join(data["layout"] or ()) if reveal else ""
            lines.append(f"   {level.id:24}{level.kind:8}{level.size:9}{answer}".rstrip())
    return Report({"levels": levels}, "\n".join(lines))


def last_ray_report(day: date, reveal: bool) -> Report:
    """The position. With `reveal`, the first shots that win."""
    board = with_progress("Choosing a position", making_daily_position(day))
    twist = LastRay("shots", shots=WEEK[day.weekday()].shots)
    box, clues = board.box, twist.clues(board)
    task = f"Leave one layout with {shots_phrase(twist.shots)!s}."
    answer = "Add --reveal to see the first shots that win."
    if reveal:
        winners = " ".join(map(box.port_name, twist.winning_ports(board, clues)))
        answer = f"First shots that win: {winners}"
    lines = [f"{box}, {board.size.atoms_phrase}. {task}", "", draw(box, clues, {}), "", answer]
    return Report(_data(str(day), None, "Last ray", board, twist), "\n".join(lines))
