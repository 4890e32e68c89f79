"""A game is a value: a puzzle and a list of moves. `apply` is the only way to the next one.

A move is a short string, a letter and perhaps a number:

    F7   fire from port 7               T7   tick off the ray from port 7, in an old game
    A12  mark cell 12 as an atom        E12  as empty      U12  as unsure      N12  unmark it
    A3+E4+E5  several marks as one move, which one undo takes back
    Z    undo a mark or a sketch        Y    redo it
    C    check                          G    give up
    L    switch the lens on or off      H    take a hint
    M    test the marks, in a game from when that was an aid
    B7   fire from port 7, as a hint advised
    S7   show the ray from port 7 at no cost, since it was free in the game that is practised
    W3.9 a wrong check of atoms in cells 3 and 9, which was made in another copy of the game
    X    try again, with the shots back       W    a failed try, from another copy of the game
    D7   call the ray from port 7 false, or take that back
    J7.12.14  sketch the ray from port 7, with turns in cells 12 and 14     J7  throw that away
    K7.12.14  the same with no undo of its own, as a drag goes on; A3+J7 keeps a sketch as marks
    Q3.9 pin the layout with atoms in cells 3 and 9, or unpin it
    P    pause, or resume               O    go on, though another copy of the game has been won
    R    note that the board has been met elsewhere      V    that its answer has been seen there
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from raybox.boards import Board, Proof
from raybox.errors import InputError, quoted
from raybox.game.clock import Stamp
from raybox.game.sketches import Sketch, sketch_through
from raybox.game.slot import Slot
from raybox.messages import plural, say
from raybox.puzzles import Puzzle, Rules
from raybox.puzzles.rules import WrongCheck
from raybox.rules import Box, Layout, Ray, disagreeing, trace

MOST_MOVES = 10_000

Status = Literal["playing", "solved", "lost", "revealed"]
Aim = Literal["prove", "solve", "narrow"]
Mark = Literal["atom", "empty", "unsure"]
MARKS: dict[str, Mark | None] = {"A": "atom", "E": "empty", "U": "unsure", "N": None}
AIDS = ("L", "H", "M")
"""The moves that use an aid."""

REPLAY, SAW_ANSWER = "R", "V"
"""The moves that note what the player knew of the board. They are a record's flags too."""

_MOVE = (
    r"[ZYCGLHMXWPORV]|[FBSTDAEUN][0-9]{1,3}|[WQ][0-9]{1,3}(?:\.[0-9]{1,3}){0,19}"
    r"|[JK][0-9]{1,3}(?:\.[0-9]{1,3})*"
)


class Edit(NamedTuple):
    """What one move does that Undo can take back."""

    marks: Mapping[int, Mark | None]
    """Some cells, and the mark to put on each."""
    sketch: Sketch | None = None
    """It takes the place of its ray's last sketch."""


class Refuted(NamedTuple):
    """A wrong check, or with no guess a failed try."""

    guess: Layout
    rays_before: int


class Goal(NamedTuple):
    """The task that a review sets for a practice game."""

    review: str
    """The name of the record that was reviewed."""
    aim: Aim
    rays: int
    """How many rays had been fired at the moment that is tried again."""
    layouts: int = 0
    """To narrow is to leave fewer layouts than this with one ray."""


class Game(NamedTuple):
    """The fields up to `moves` are saved. The rest follow from replaying them."""

    id: str
    slot: Slot
    puzzle: Puzzle
    proof: Proof
    started: Stamp
    touched: int
    """When it was last played or taken back, in seconds."""
    replay: bool = False
    """Whether the player had learned something of the board in another game."""
    saw_answer: bool = False
    """Whether they had even been shown its answer, without having found it."""
    is_shelved: bool = False
    """Whether the player left it for another game in its slot."""
    goal: Goal | None = None
    moves: tuple[str, ...] = ()

    status: Status = "playing"
    rays: tuple[Ray, ...] = ()
    free: frozenset[int] = frozenset()
    """The ports of the rays that cost nothing: clues, and rays that a wrong check showed."""
    advised: frozenset[int] = frozenset()
    """The ports of the rays that a hint chose."""
    marks: Mapping[int, Mark] = {}
    undo: tuple[Edit, ...] = ()
    redo: tuple[Edit, ...] = ()
    ticked: frozenset[int] = frozenset()
    lens: bool = False
    aids: frozenset[str] = frozenset()
    """The letters of the aids that were used before the end."""
    wrong: tuple[Refuted, ...] = ()
    witness: Ray | None = None
    """The ray that the last wrong check showed."""
    doubted: Ray | None = None
    """The clue that the player calls false."""
    sketches: tuple[Sketch, ...] = ()
    """At most one for each ray."""
    pins: tuple[Layout, ...] = ()
    """In Last ray, the layouts that the player has found. Each fits the clues."""
    is_paused: bool = False

    @property
    def board(self) -> Board:
        """The puzzle's board."""
        return self.puzzle.board

    @property
    def rules(self) -> Rules:
        """The puzzle's rules."""
        return self.puzzle.rules

    @property
    def trusted(self) -> tuple[Ray, ...]:
        """The rays to reason from."""
        return tuple(ray for ray in self.rays if ray != self.doubted)

    @property
    def shots_fired(self) -> tuple[Ray, ...]:
        """The rays that are no clues."""
        return self.rays[len(self.board.clues) :]

    @property
    def answer(self) -> Layout:
        """The layout to show at the end."""
        if self.status == "solved" and not self.puzzle.kind.hides_a_layout:
            return self.marked("atom")
        return self.puzzle.kind.answer(self.puzzle, self.rays)

    @property
    def is_over(self) -> bool:
        """Whether the answer is known."""
        return self.status != "playing"

    @property
    def is_begun(self) -> bool:
        """Whether the player has done anything worth keeping."""
        return any(move not in ("L", REPLAY, SAW_ANSWER) for move in self.moves)

    @property
    def is_in_play(self) -> bool:
        """Whether it is begun, and not over."""
        return not self.is_over and self.is_begun

    @property
    def wrong_checks(self) -> int:
        """How many checks were wrong."""
        return len(self.wrong)

    @property
    def refuted(self) -> Layout | None:
        """The atom marks at the last wrong check."""
        return self.wrong[-1].guess if self.wrong else None

    @property
    def score(self) -> int:
        """Lower is better."""
        paid = sum(self.rules.costs.of(*ray) for ray in self.rays if ray.port not in self.free)
        first_try = self.rules.counts_tries
        return first_try + paid + self.wrong_checks * self.rules.wrong_check_cost

    @property
    def open_ports(self) -> frozenset[int]:
        """The ports that may still be fired from."""
        if self.is_over or not self.rules.allows("fire") or self.shots_left == 0:
            return frozenset()
        known = (ray.ports for ray in self.rays)
        return frozenset(self.board.box.ports).difference(self.puzzle.sealed, *known)

    @property
    def shots_left(self) -> int | None:
        """In this try. None if the rays are not limited."""
        return self.puzzle.shots - len(self.shots_fired) if self.puzzle.shots else None

    def marked(self, mark: Mark) -> Layout:
        """The cells that carry `mark`."""
        return frozenset(cell for cell, own in self.marks.items() if own == mark)

    def ray_at(self, port: int) -> Ray | None:
        """The known ray that goes in or comes out at `port`."""
        return next((ray for ray in self.rays if port in ray.ports), None)

    def sketch_of(self, ray: Ray) -> Sketch:
        """The ray's sketch, from either end, or else a new empty one."""
        return next((own for own in self.sketches if ray.port in own.ray.ports), Sketch(ray))

    def ray_from(self, port: int) -> Ray | None:
        """The known ray at `port`, run from that end."""
        ray = self.ray_at(port)
        return ray if ray is None or ray.port == port else Ray(port, ray.port)


def begin(game: Game, moves: Iterable[str] = ()) -> Game:
    """Show the clues and windows of a game that has no moves yet, then play `moves`."""
    board, windows = game.board, game.puzzle.windows.cells
    marks: dict[int, Mark] = {cell: "atom" if has_atom else "empty" for cell, has_atom in windows}
    start = game._replace(rays=game.puzzle.clues, free=frozenset(board.clues), marks=marks)
    return _played(start, moves)


def restarted(game: Game) -> Game:
    """A game of the same puzzle, before its first move."""
    return begin(Game(game.id, game.slot, game.puzzle, game.proof, game.started, 0))


def apply(game: Game, move: str) -> Game:
    """The game after `move`. One that is not allowed raises `InputError`, which says why."""
    return _played(game, [move])


def _played(start: Game, moves: Iterable[str]) -> Game:
    """A move that changes nothing is not kept. The lists grow in place, so that loading a game
    takes time in proportion to its moves."""
    game, marking, kept = start, _Marking(start), list(start.moves)
    wrong = list(start.wrong)
    for move in moves:
        letter, numbers = _read(move.partition("+")[0], game.board.box)
        edit = _edit_of(game, move) if letter in (*MARKS, "J") or "+" in move else None
        if game.is_over:
            raise InputError(say("this game is over"))
        if len(kept) >= MOST_MOVES and letter not in ("C", "G", REPLAY, SAW_ANSWER):
            raise InputError(
                say(
                    "a game holds at most {most_moves} moves: check, or give up",
                    most_moves=MOST_MOVES,
                )
            )
        if letter in _RULES:
            before = game._replace(marks=marking.marks) if letter == "C" else game
            game = _RULES[letter](before, letter, numbers)
            is_change = game is not before
            if game.wrong is not before.wrong:  # The rules look only at the last wrong check.
                wrong.append(game.wrong[-1])
                game = game._replace(wrong=game.wrong[-1:])
        else:
            edited = marking.play(game, letter, edit)
            game, is_change = edited or game, edited is not None
        if is_change:
            kept.append(move)
    if len(kept) == len(start.moves):
        return start
    undo, redo = tuple(marking.undo), tuple(marking.redo)
    game = game._replace(marks=marking.marks, undo=undo, redo=redo)
    return game._replace(moves=tuple(kept), wrong=tuple(wrong))


@lru_cache(maxsize=2048)
def _read(move: str, box: Box) -> tuple[str, tuple[int, ...]]:
    """A move's letter, and its ports or cells."""
    if re.fullmatch(_MOVE, move):
        letter, numbers = move[0], tuple(int(digits) for digits in move[1:].split(".") if digits)
        ports, cells = (numbers[:1], numbers[1:]) if letter in "FBSTDJK" else ((), numbers)
        if all(port in box.ports for port in ports) and all(cell < box.area for cell in cells):
            return letter, numbers
    raise InputError(say("{text} is not a move on the {box} box", text=quoted(move), box=box))


def _edit_of(game: Game, move: str) -> Edit:
    marks, sketch = dict[int, Mark | None](), None
    for part in move.split("+"):
        letter, numbers = _read(part, game.board.box)
        if letter in MARKS:
            marks[numbers[0]] = MARKS[letter]
        elif letter == "J" and move.endswith(part) and move[0] not in _RULES:
            sketch = _sketch_in(game, numbers)
        else:
            raise InputError(
                say("{text} is not a move: only marks can be joined", text=quoted(move))
            )
    return Edit(marks, sketch)


class _Marking:
    """A working copy of a game's marks, with the undo and redo of marks and sketches."""

    def __init__(self, game: Game) -> None:
        self.marks, self.undo, self.redo = dict(game.marks), list(game.undo), list(game.redo)
        self._windows = game.puzzle.windows.atoms | game.puzzle.windows.empties

    def play(self, game: Game, letter: str, edit: Edit | None) -> Game | None:
        """Returns the game with its new sketches, or None if the move changed nothing."""
        if edit:
            marks = {cell: mark for cell, mark in edit.marks.items() if cell not in self._windows}
            is_same = all(self.marks.get(cell) == mark for cell, mark in marks.items())
            if is_same and _with_sketch(game, edit.sketch) is game:
                return None
            self.redo.clear()
            return self._put(game, edit._replace(marks=marks), self.undo)
        if letter == "Y":
            if not self.redo:
                raise InputError(say("there is no mark to redo"))
            return self._put(game, self.redo.pop(), self.undo)
        if not self.undo:
            raise InputError(say("there is no mark to undo, and a fired ray is never taken back"))
        return self._put(game, self.undo.pop(), self.redo)

    def _put(self, game: Game, edit: Edit, history: list[Edit]) -> Game:
        """The edit that takes this one back is added to `history`."""
        before = {cell: self.marks.pop(cell, None) for cell in edit.marks}
        self.marks.update((cell, mark) for cell, mark in edit.marks.items() if mark)
        history.append(Edit(before, game.sketch_of(edit.sketch.ray) if edit.sketch else None))
        return _with_sketch(game, edit.sketch)


def _fire(game: Game, letter: str, ports: tuple[int, ...]) -> Game:
    (port,) = ports
    if game.ray_at(port):
        return game
    game.rules.insist_on("fire")
    if port in game.puzzle.sealed:
        raise InputError(say("that port is sealed: rays can only leave by it", id="port_sealed"))
    if game.shots_left == 0:
        raise InputError(say("you have no shot left", id="no_shot_left"))
    if letter == "B":
        game = game._replace(advised=game.advised | {port})
    free = game.free | {port} if letter == "S" else game.free
    ray = game.puzzle.kind.ray(game.puzzle, game.rays, port)
    return game._replace(rays=(*game.rays, ray), free=free)


def _try_again(game: Game, *_: object) -> Game:
    if not (game.puzzle.shots and game.shots_fired):
        raise InputError(say("there is no shot to take back"))
    clues = game.puzzle.clues
    game = with_failed_try(game)._replace(rays=clues, advised=frozenset(), witness=None)
    return game._replace(sketches=tuple(s for s in game.sketches if game.ray_at(s.ray.port)))


def with_failed_try(game: Game) -> Game:
    """`game`, charged for one more try. This is no move."""
    return game._replace(wrong=(*game.wrong, Refuted(frozenset(), len(game.rays))))


def _doubt(game: Game, _: str, ports: tuple[int, ...]) -> Game:
    ray = game.ray_at(*ports)
    if not (ray and game.puzzle.lie):
        raise InputError(say("there is no ray here that may be false"))
    return game._replace(doubted=None if ray == game.doubted else ray, witness=None)


def _tick(game: Game, _: str, ports: tuple[int, ...]) -> Game:
    ray = game.ray_at(*ports)
    if ray is None:
        raise InputError(say("only a ray that was fired can be ticked off"))
    return game._replace(ticked=game.ticked ^ {ray.port})


def _sketch_in(game: Game, numbers: tuple[int, ...]) -> Sketch:
    (port, *cells), box = numbers, game.board.box
    if (ray := game.ray_from(port)) is None:
        raise InputError(say("only a ray that was fired can be sketched"))
    return sketch_through(box, ray, (divmod(cell, box.width) for cell in cells))


def _with_sketch(game: Game, sketch: Sketch | None) -> Game:
    """Undo may bring up the sketch of a shot from an earlier try, which is passed over."""
    if sketch is None or game.ray_from(sketch.ray.port) != sketch.ray:
        return game
    others = tuple(own for own in game.sketches if sketch.ray.port not in own.ray.ports)
    sketches = (*others, sketch) if sketch.points else others
    return game if set(sketches) == set(game.sketches) else game._replace(sketches=sketches)


def _pin(game: Game, _: str, cells: tuple[int, ...]) -> Game:
    layout, puzzle = frozenset(cells), game.puzzle
    if layout in game.pins:
        return game._replace(pins=tuple(own for own in game.pins if own != layout))
    is_whole = puzzle.shots and len(layout) in puzzle.board.atoms
    if not is_whole or disagreeing(puzzle.board.box, layout, puzzle.clues):
        raise InputError(say("only a layout that fits the rays of a Last ray can be pinned"))
    return game._replace(pins=(*game.pins, layout))


def _check(game: Game, *_: object) -> Game:
    board, guess = game.board, game.marked("atom")
    if why := game.puzzle.kind.check_refusal(game.puzzle, game.rays, guess, game.doubted):
        raise InputError(why)
    if (extra := len(guess) - board.atoms[-1]) > 0:
        raise InputError(
            say("take away {extra} of your marks first. That did not count as a check", extra=extra)
        )
    if len(guess) not in board.atoms:
        raise InputError(
            plural(
                "mark {atoms} first: you have {count} mark. That did not count as a check",
                "mark {atoms} first: you have {count} marks. That did not count as a check",
                len(guess),
                atoms=board.size.atoms_words,
                id="not_a_check",
            )
        )
    if guess == game.refuted:
        raise InputError(say("you have just checked these marks. That did not count again"))
    wrong = _refuting_ray(game, guess)
    return _refute(game, guess, wrong) if wrong else game._replace(status="solved")


def _carry_check(game: Game, _: str, cells: tuple[int, ...]) -> Game:
    guess = frozenset(cells)
    if not guess and game.puzzle.shots:
        return with_failed_try(game)
    if not guess or not (wrong := _refuting_ray(game, guess)):
        raise InputError(say("a check that is right cannot be carried over as a wrong one"))
    return _refute(game, guess, wrong)


def _refuting_ray(game: Game, guess: Layout) -> Ray | None:
    """The first ray that `guess` fails: one that is known, if any will do."""
    board = game.board
    unseen = map(board.ray, board.box.ports if game.puzzle.kind.hides_a_layout else ())
    rays = chain(game.trusted, unseen)
    return next((ray for ray in rays if trace(board.box, guess, ray.port) != ray.result), None)


def _refute(game: Game, guess: Layout, wrong: Ray) -> Game:
    game = game._replace(wrong=(*game.wrong, Refuted(guess, len(game.rays))))
    if game.rules.wrong_check is WrongCheck.ENDS_THE_GAME:
        return game._replace(status="lost")
    if game.rules.wrong_check is WrongCheck.IS_COUNTED:
        return game
    if wrong in game.rays:
        return game._replace(witness=wrong)
    return game._replace(rays=(*game.rays, wrong), free=game.free | {wrong.port}, witness=wrong)


def _give_up(game: Game, *_: object) -> Game:
    return game._replace(status="revealed")


def _aid(game: Game, letter: str, _: object) -> Game:
    if letter != "L" and letter in game.aids:
        return game
    return game._replace(aids=game.aids | {letter}, lens=game.lens ^ (letter == "L"))


_RULES: dict[str, Callable[[Game, str, tuple[int, ...]], Game]] = {
    "F": _fire,
    "B": _fire,
    "S": _fire,
    "T": _tick,
    "D": _doubt,
    "K": lambda game, _, numbers: _with_sketch(game, _sketch_in(game, numbers)),
    "Q": _pin,
    "P": lambda game, *_: game._replace(is_paused=not game.is_paused),
    "O": lambda game, *_: game._replace(),
    REPLAY: lambda game, *_: game._replace(replay=True),
    SAW_ANSWER: lambda game, *_: game._replace(replay=True, saw_answer=True),
    "X": _try_again,
    "C": _check,
    "G": _give_up,
    "W": _carry_check,
    **dict.fromkeys(AIDS, _aid),
}


def mark_move(cell: int, mark: Mark | None) -> str:
    """The move that puts `mark` on `cell`, or with None takes its mark away."""
    for letter, name in MARKS.items():
        if name == mark:
            return f"{letter}{cell}"
    raise InputError(say("{text} is not a mark", text=quoted(mark)))


def sketch_move(box: Box, sketch: Sketch, has_undo: bool = True) -> str:
    """The move that puts `sketch` in the place of its ray's last. One with no turn removes that."""
    cells = (row * box.width + column for row, column in sketch.points)
    return ("J" if has_undo else "K") + ".".join(map(str, (sketch.ray.port, *cells)))


def pin_move(layout: Layout) -> str:
    """The move that pins a layout, or unpins it."""
    return "Q" + ".".join(map(str, sorted(layout)))


def places_moved(game: Game, letters: Container[str]) -> set[tuple[int, ...]]:
    """The numbers of each move so far, or part of one, that has one of these letters."""
    parts = (_read(part, game.board.box) for move in game.moves for part in move.split("+"))
    return {numbers for letter, numbers in parts if letter in letters}


def noting_moves(game: Game, is_replay: bool, saw_answer: bool) -> list[str]:
    """The move that notes what the player knows of the board, unless `game` has noted it."""
    if saw_answer and not game.saw_answer:
        return [SAW_ANSWER]
    return [REPLAY] if is_replay and not game.replay else []


def marks_move(marks: Mapping[int, Mark | None]) -> str:
    """The one move that does a `mark_move` for each cell."""
    return "+".join(mark_move(cell, mark) for cell, mark in marks.items())
