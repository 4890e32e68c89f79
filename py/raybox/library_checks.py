"""The library's door: arguments are checked here, once, so that the engine need not."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import ParamSpec, TypeVar

from raybox.boards import Board, Deal, Size
from raybox.counter import Candidates
from raybox.errors import InputError, quoted
from raybox.rules import Box, Costs, atom_range

P = ParamSpec("P")
T = TypeVar("T")


def checked(function: Callable[P, T], **checks: Callable[[object], object]) -> Callable[P, T]:
    """`function`, with each argument that is named in `checks` checked first."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]

    @wraps(function)
    def door(*args: P.args, **kwargs: P.kwargs) -> T:
        for name, value in (*zip(names, args, strict=False), *kwargs.items()):
            if name in checks:
                checks[name](value)
        return function(*args, **kwargs)

    door.__module__ = "raybox"  # Where pickle finds it, as a pool of processes needs.
    return door


def _mistake(wanted: str, value: object, advice: str) -> InputError:
    is_ours = isinstance(value, Board | Box | Candidates | Deal | Size)
    given = f"a {type(value).__name__} object" if is_ours else quoted(repr(value))
    return InputError(f"{wanted}, not {given}: {advice}")


def a_box(value: object) -> Box:
    """`value`, if it is a box."""
    if isinstance(value, Box):
        return value
    has_one = isinstance(value, Board | Candidates | Size)
    advice = "pass its .box" if has_one else "make one with Box(width, height)"
    raise _mistake("box must be a Box", value, advice)


def a_size(value: object) -> Size:
    """`value`, if it is a size made of a box and a range that fits it."""
    advice = 'make one with Size.of(8, 8, 5) or Size.named("hard")'
    if not isinstance(value, Size):
        raise _mistake("a board's size must be a Size", value, advice)
    for part, kind in zip(value, (Box, range), strict=True):
        if not isinstance(part, kind):
            raise _mistake("a Size holds a Box and a range", part, advice)
    atom_range(*value)
    return value


def a_kind(value: object) -> None:
    """Refuse what cannot be dealt. Text is checked as it is read."""
    if isinstance(value, Size):
        a_size(value)
    elif isinstance(value, Box | tuple):
        raise _mistake("kind must be a tier or a size", value, 'pass "hard" or "8x8-5"')


def a_board(value: object) -> Board:
    """`value`, if it is a board whose layout and clues fit its box."""
    if not isinstance(value, Board):
        if isinstance(value, Deal):
            advice = "pass deal(...).board"
        elif isinstance(value, str):
            advice = "pass board_of(code)"
        else:
            advice = "make one with Board(size, layout)"
        raise _mistake("board must be a Board", value, advice)
    box = a_size(value.size).box
    for name, part in zip(("layout", "clues"), value[1:], strict=True):
        if not isinstance(part, Iterable):
            raise _mistake(f"a board's {name} must be a collection", part, "see help(Board)")
    box.cell_names(value.layout)
    for port in value.clues:
        box.check_port(port)
    return value


def a_board_within_limits(value: object) -> None:
    """Refuse a board that no code can hold."""
    box, atoms = a_board(value).size
    Size.of(box.width, box.height, atoms[0], atoms[-1])


def a_code(value: object) -> None:
    """Refuse a code that is not text."""
    if not isinstance(value, str):
        advice = "code_of gives a board's code" if isinstance(value, Board) else 'pass "AJ0X0-9WX"'
        raise _mistake("a code must be text", value, advice)


def a_tier(value: object) -> None:
    """Refuse a tier that is not text."""
    if not isinstance(value, str):
        raise _mistake("tier must be a name", value, 'pass "easy", "medium", "hard" or "fog"')


def some_candidates(value: object) -> None:
    """Refuse anything but candidates."""
    if not isinstance(value, Candidates):
        advice = "make them with Candidates(box, atoms).observe(port, result)"
        raise _mistake("this needs Candidates", value, advice)


def some_costs(value: object) -> None:
    """Refuse anything but costs."""
    if not isinstance(value, Costs):
        raise _mistake("costs must be Costs", value, "pass raybox.BY_POINTS or raybox.BY_PROBES")
