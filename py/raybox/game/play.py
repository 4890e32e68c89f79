"""A game is a value: a board and a list of moves. `apply` is the only way to the next one.

A move is a short string, a letter and perhaps a number:

    F7   fire from port 7               T7   tick off, or untick, the ray from port 7
    A12  mark cell 12 as an atom        E12  as empty      U12  as unsure      N12  unmark it
    Z    undo a mark                    Y    redo it
    C    check                          G    give up
    L    switch the lens on or off      H    take a hint   M    test the marks
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from typing import Literal, NamedTuple

from raybox.boards import Board, Proof
from raybox.errors import InputError, quoted
from raybox.game.clock import Stamp
from raybox.game.scoring import Scoring, WrongCheck
from raybox.game.slot import Slot
from raybox.rules import Layout, Ray

MOST_MOVES = 10_000

Status = Literal["playing", "solved", "lost", "revealed"]
Mark = Literal["atom", "empty", "unsure"]
MARKS: dict[str, Mark | None] = {"A": "atom", "E": "empty", "U": "unsure", "N": None}
AIDS = ("L", "H", "M")
"""The moves that use an aid."""

_Change = tuple[int, Mark | None]
"""A cell, and the mark to put back on it."""


class Game(NamedTuple):
    """The fields up to `moves` are saved. The rest follow from replaying them."""

    id: str
    slot: Slot
    scoring: Scoring
    board: Board
    proof: Proof
    started: Stamp
    touched: int
    """When it was last played or taken back, in seconds."""
    replay: bool = False
    """Whether the player had seen the board before."""
    moves: tuple[str, ...] = ()

    status: Status = "playing"
    rays: tuple[Ray, ...] = ()
    free: frozenset[int] = frozenset()
    """The ports of the rays that cost nothing: clues, and rays that a wrong check showed."""
    marks: Mapping[int, Mark] = {}
    undo: tuple[_Change, ...] = ()
    redo: tuple[_Change, ...] = ()
    ticked: frozenset[int] = frozenset()
    lens: bool = False
    aids: frozenset[str] = frozenset()
    """The letters of the aids that were used before the end."""
    wrong_checks: int = 0
    refuted: Layout | None = None
    """The atom marks at the last wrong check."""
    witness: Ray | None = None
    """The ray that the last wrong check showed."""

    @property
    def is_over(self) -> bool:
        """Whether the answer is known."""
        return self.status != "playing"

    @property
    def is_begun(self) -> bool:
        """Whether the player has done anything worth keeping."""
        return any(move != "L" for move in self.moves)

    @property
    def has_shown_board(self) -> bool:
        """Whether another game on this board would be a replay."""
        learned = len(self.rays) > len(self.board.clues) or self.wrong_checks or self.is_over
        return bool(self.replay or learned or (self.board.clues and self.aids))

    @property
    def score(self) -> int:
        """Lower is better."""
        paid = sum(self.scoring.costs.of(*ray) for ray in self.rays if ray.port not in self.free)
        return paid + self.wrong_checks * self.scoring.wrong_check_cost

    def marked(self, mark: Mark) -> Layout:
        """The cells that carry `mark`."""
        return frozenset(cell for cell, own in self.marks.items() if own == mark)

    def ray_at(self, port: int) -> Ray | None:
        """The known ray that goes in or comes out at `port`."""
        return next((ray for ray in self.rays if port in ray.ports), None)


def begin(game: Game, moves: Iterable[str] = ()) -> Game:
    """Fire the clues of a game that has no moves yet, then play `moves`."""
    clues = game.board.clues
    start = game._replace(rays=tuple(map(game.board.ray, clues)), free=frozenset(clues))
    return reduce(apply, moves, start)


def apply(game: Game, move: str) -> Game:
    """The game after `move`. One that is not allowed raises `InputError`, which says why."""
    letter, digits = move[:1], move[1:]
    box = game.board.box
    limit = len(box.ports) if letter in "FT" else box.area if letter in MARKS else 0
    numbered = digits.isascii() and digits.isdigit() and len(digits) < 4 and int(digits) < limit
    if letter not in _RULES or not (numbered if limit else not digits):
        raise InputError(f"{quoted(move)} is not a move on the {box} box")
    if game.is_over:
        raise InputError("this game is over")
    if len(game.moves) >= MOST_MOVES and letter not in "CG":
        raise InputError(f"a game holds at most {MOST_MOVES:,} moves: check, or give up")
    after = _RULES[letter](game, letter, int(digits or 0))
    return game if after is game else after._replace(moves=(*game.moves, move))


def _fire(game: Game, _: str, port: int) -> Game:
    if game.ray_at(port):
        return game
    if not game.scoring.can_fire:
        raise InputError("a logic puzzle has no more rays: those shown are enough")
    return game._replace(rays=(*game.rays, game.board.ray(port)))


def _tick(game: Game, _: str, port: int) -> Game:
    ray = game.ray_at(port)
    if ray is None:
        raise InputError("only a ray that was fired can be ticked off")
    return game._replace(ticked=game.ticked ^ {ray.port})


def _put(game: Game, cell: int, mark: Mark | None) -> tuple[dict[int, Mark], _Change]:
    """The marks after a change, and the change that takes it back."""
    marks = dict(game.marks)
    before = marks.pop(cell, None)
    if mark:
        marks[cell] = mark
    return marks, (cell, before)


def _mark(game: Game, letter: str, cell: int) -> Game:
    if game.marks.get(cell) == MARKS[letter]:
        return game
    marks, back = _put(game, cell, MARKS[letter])
    return game._replace(marks=marks, undo=(*game.undo, back), redo=())


def _undo(game: Game, *_: object) -> Game:
    if not game.undo:
        raise InputError("there is no mark to undo, and a fired ray is never taken back")
    marks, back = _put(game, *game.undo[-1])
    return game._replace(marks=marks, undo=game.undo[:-1], redo=(*game.redo, back))


def _redo(game: Game, *_: object) -> Game:
    if not game.redo:
        raise InputError("there is no mark to redo")
    marks, back = _put(game, *game.redo[-1])
    return game._replace(marks=marks, undo=(*game.undo, back), redo=game.redo[:-1])


def _check(game: Game, *_: object) -> Game:
    board, guess = game.board, game.marked("atom")
    if len(guess) not in board.atoms:
        marks = "you have 1 mark" if len(guess) == 1 else f"you have {len(guess)} marks"
        raise InputError(
            f"mark {board.size.atoms_phrase} first: {marks}. That did not count as a check"
        )
    if guess == game.refuted:
        raise InputError("you have just checked these marks. That did not count again")
    wrong = board.disagreements(guess)
    if not wrong:
        return game._replace(status="solved")
    game = game._replace(wrong_checks=game.wrong_checks + 1, refuted=guess)
    if game.scoring.wrong_check is WrongCheck.ENDS_THE_GAME:
        return game._replace(status="lost")
    if game.scoring.wrong_check is WrongCheck.IS_COUNTED:
        return game
    if known := next((ray for ray in game.rays if ray.port in wrong), None):
        return game._replace(witness=known)
    shown = board.ray(wrong[0])
    return game._replace(rays=(*game.rays, shown), free=game.free | {shown.port}, witness=shown)


def _give_up(game: Game, *_: object) -> Game:
    return game._replace(status="revealed")


def _aid(game: Game, letter: str, _: int) -> Game:
    if letter != "L" and letter in game.aids:
        return game
    return game._replace(aids=game.aids | {letter}, lens=game.lens ^ (letter == "L"))


_RULES: dict[str, Callable[[Game, str, int], Game]] = {
    "F": _fire,
    "T": _tick,
    "Z": _undo,
    "Y": _redo,
    "C": _check,
    "G": _give_up,
    **dict.fromkeys(MARKS, _mark),
    **dict.fromkeys(AIDS, _aid),
}


def mark_move(cell: int, mark: Mark | None) -> str:
    """The move that puts `mark` on `cell`, or with None takes its mark away."""
    for letter, name in MARKS.items():
        if name == mark:
            return f"{letter}{cell}"
    raise InputError(f"{quoted(mark)} is not a mark")
