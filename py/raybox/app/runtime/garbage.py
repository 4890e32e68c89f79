"""Free memory for a host that has switched Python's cyclic garbage collector off.

A collection cannot pause. It visits all that the counter has cached, which for a large box takes
as long as twenty slices of work. And it finds next to nothing: the engine makes no cycles as it
works, so reference counts free its memory. The page therefore switches it off, and it runs only
where nobody waits, or as a last guard.
"""

import gc

from raybox.counter.corridors import dropped_mazes

_MOST_WHILE_HIDDEN = 50_000
_MOST_WHILE_VISIBLE = 1_000_000
"""How many more objects there may be than after the last collection. The caches of the two
largest boxes come to half of this."""

_CORRIDORS_PER_SLICE = 50


def has_garbage(is_visible: bool) -> bool:
    """Whether to call `free_garbage`. Never, while Python collects by itself."""
    most = _MOST_WHILE_VISIBLE if is_visible else _MOST_WHILE_HIDDEN
    return not gc.isenabled() and (bool(dropped_mazes) or gc.get_count()[0] > most)


def free_garbage() -> None:
    """Do one slice of that. An old box's maze is emptied bit by bit, which needs no collection."""
    maze = next(iter(dropped_mazes), None)
    if maze is None:
        gc.collect()
    elif maze.forget(_CORRIDORS_PER_SLICE):
        dropped_mazes.discard(maze)
