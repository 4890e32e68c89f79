"""Scenes for any puzzle that hides a layout: a wrong check, the player's rays, and windows."""

from raybox.app.ui.boards import flag_all, flag_rays, paths_through
from raybox.app.ui.slides import Scene, Slide
from raybox.counter.known import NOTHING_KNOWN
from raybox.game import Record
from raybox.game.attempts import Played
from raybox.kinds.fire import open_rays
from raybox.messages import plural, say, sentences, some_of
from raybox.puzzles import Puzzle
from raybox.rules import disagreeing, path
from raybox.text.rays import failing_sentences
from raybox.work import Work


def wrong_check(played: Played) -> list[Scene]:
    """The first check that a ray on the board, and not called false, spoke against."""
    box = played.record.board.box
    for rays, guess, doubted in played.attempts:
        if broken := [ray for ray in disagreeing(box, guess, rays) if ray != doubted]:
            ray = min(broken, key=lambda own: len(path(box, guess, own.port).places))
            words = sentences(
                say("Take the marks that you checked.", id="checked_marks"),
                failing_sentences(box, guess, ray),
            )
            lit, paths = (
                flag_rays([ray], "disagrees"),
                paths_through(box, guess, [ray], "disagrees"),
            )
            return [
                Scene(Slide("rival", say("A ray disagreed"), words, lit, {}, paths), rays, guess)
            ]
    return []


def weighing_rays(record: Record) -> Work[Scene]:
    """Whether the player's rays proved the answer, and how many of them that took."""
    puzzle, rays, title = record.puzzle, record.rays(), say("Your rays")
    box, layout, given = puzzle.board.box, puzzle.board.layout, len(puzzle.clues)
    needed = len(rays) + 1
    while needed > given and len((yield from puzzle.finding_layouts(rays[: needed - 1]))) == 1:
        needed -= 1
    if needed > len(rays):
        sums = yield from puzzle.candidates(rays).summing()
        doubt = (cell for cell, layouts in enumerate(sums.lens) if 0 < layouts < sums.count)
        words = plural(
            "Your rays left {count} layout, so the lit cells were still in doubt.",
            "Your rays left {count} layouts, so the lit cells were still in doubt.",
            sums.count,
            id="left_in_doubt",
        )
        return Scene(Slide("picture", title, words, {}, flag_all(doubt, "unseen")), rays)
    if spare := rays[needed:]:
        words = plural(
            "The answer was proven before your last ray, which is lit.",
            "The answer was proven before your last {count} rays, which are lit.",
            len(spare),
            id="proven_before",
        )
    else:
        words = say(
            "Your last ray finished the proof: only this layout fits.", id="last_ray_proved"
        )
    paths = [
        *paths_through(box, layout, rays[:needed]),
        *paths_through(box, layout, spare, "faint"),
    ]
    return Scene(
        Slide("picture", title, words, flag_rays(spare, "evidence"), {}, paths), rays, layout
    )


def finding_use_of_windows(puzzle: Puzzle) -> Work[Scene]:
    """A layout that only the windows rule out, if there is one."""
    box, layout, title = puzzle.board.box, puzzle.board.layout, say("The windows")
    rays = open_rays(puzzle) if puzzle.rules.has_par else puzzle.clues
    fitting = yield from puzzle._replace(windows=NOTHING_KNOWN).finding_layouts(rays)
    if (other := next((own for own in fitting if own != layout), None)) is None:
        words = say("The windows were a head start. The rays alone leave just this layout.")
        return Scene(
            Slide("picture", title, words, paths=paths_through(box, layout, rays)), rays, layout
        )
    telling = puzzle.windows.atoms - other | puzzle.windows.empties & other
    words = say(
        "This layout gives the same rays as the answer. Only the window at {cells} rules it out.",
        cells=some_of(box.cell_names(telling), 3),
        id="window_rules_out",
    )
    slide = Slide(
        "rival", title, words, {}, flag_all(telling, "clash"), paths_through(box, other, rays)
    )
    return Scene(slide, rays, other)
