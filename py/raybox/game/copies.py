"""Copies of one game, from other tabs and from backups.

Copies that went different ways are all stored, so it never matters in which order they arrive. The
player sees them as one game, `blended`, which has every ray, wrong check and aid of each.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from raybox.errors import InputError
from raybox.game.play import (
    AIDS,
    MARKS,
    Game,
    Mark,
    apply,
    marks_move,
    noting_moves,
    pin_move,
    places_moved,
    sketch_move,
)


def knows_more(other: Game, game: Game) -> bool:
    """Whether `other`, on the same board, has shown the player anything that `game` has not."""
    return bool(
        other.is_over
        or any(not game.ray_at(ray.port) for ray in other.rays)
        or _guesses(other) - _guesses(game)
        or (other.rays and other.aids - game.aids)
    )


def covers(game: Game, other: Game) -> bool:
    """Whether `game` makes `other`, a different copy of it, needless. No ending is ever that."""
    if other.is_over:
        return False
    if game.is_over and not knows_more(other, game):
        return other.aids <= game.aids and other.score <= game.score
    return game.moves[: len(other.moves)] == other.moves


def blended(copies: Iterable[Game], finished: Iterable[Game]) -> Game:
    """One game from unfinished copies.

    It starts from the copy with the highest score, so that merging never refunds a ray. A finished
    copy may have taken the place of one whose rays were on screen, so those count too.
    """
    game, *others = sorted(copies, key=lambda g: (g.score, len(g.moves), g.moves), reverse=True)
    if any(own.is_begun for own in (game, *others)):
        others += sorted(map(_before_the_end, finished), key=lambda g: g.moves)
    for other in others:
        for move in _lacking(game, other):
            with suppress(InputError):  # The game is full, or lacks a sketched shot.
                game = apply(game, move)
    return game


def goes_on_after(game: Game, win: Game) -> bool:
    """Whether `game` is an unfinished copy of `win` that the player has taken back."""
    return game.id == win.id and not game.is_over and game.moves.count("O") > win.moves.count("O")


def taken_back(game: Game, others: Iterable[Game]) -> Game:
    """`game`, made to go on after its won copies. All copies of a game are shelved together, so
    only a move can tell which of them the player wants."""
    for other in others:
        while other.id == game.id and other.status == "solved" and not goes_on_after(game, other):
            game = apply(game, "O")
    return game


def _before_the_end(game: Game) -> Game:
    """Without the check that lost it, or the marks that may be its answer."""
    return game._replace(
        marks={}, sketches=(), pins=(), wrong=() if game.status == "lost" else game.wrong
    )


def _guesses(game: Game) -> Counter[frozenset[int]]:
    return Counter(check.guess for check in game.wrong)


def _lacking(game: Game, other: Game) -> Iterator[str]:
    """The moves that give `game` what only `other` has. Marks, sketches and pins come only for
    cells, rays and layouts that `game` never touched."""
    if game.rules.counts_tries:  # Two tries cannot be joined, so only their number is kept.
        yield from "W" * (other.wrong_checks - game.wrong_checks)
    else:
        yield from _lacking_rays(game, other)
    yield from (aid for aid in AIDS if aid in other.aids - game.aids)
    yield from noting_moves(game, other.replay, other.saw_answer)
    yield from _lacking_marks(game, other)
    sketched = {port for port, *_ in places_moved(game, "JK")}
    new = (own for own in other.sketches if sketched.isdisjoint(own.ray.ports))
    yield from (sketch_move(game.board.box, sketch) for sketch in new)
    pinned = set(map(frozenset, places_moved(game, "Q")))
    yield from (pin_move(layout) for layout in other.pins if layout not in pinned)


def _lacking_rays(game: Game, other: Game) -> Iterator[str]:
    """Moves that give `game` the rays and wrong checks of `other`, in their order."""
    made = _guesses(game)
    firing = [f"B{port}" if port in other.advised else f"F{port}" for port, _ in other.rays]
    for guess, rays_before in other.wrong:
        made[guess] -= 1
        if made[guess] < 0:
            # With the same rays known, the check shows no ray that it did not show then.
            yield from firing[:rays_before]
            yield "W" + ".".join(map(str, sorted(guess)))
    yield from firing


def _lacking_marks(game: Game, other: Game) -> Iterator[str]:
    """Marks that were put down together stay one move, and so one undo."""
    touched = {cell for (cell,) in places_moved(game, MARKS)}
    last_step = {cell: step for step, edit in enumerate(other.undo) for cell in edit.marks}
    steps: dict[int, dict[int, Mark]] = {}
    for cell, mark in other.marks.items():
        if cell not in touched and cell in last_step:  # No step marked a window.
            steps.setdefault(last_step[cell], {})[cell] = mark
    return (marks_move(steps[step]) for step in sorted(steps))
