"""When to run Python's cyclic garbage collector, for a host that has switched it off.

A collection cannot pause. It visits all that the counter has cached, which for a large box takes
as long as twenty slices of work. And it finds next to nothing: the engine makes no cycles as it
works, so reference counts free its memory. The page therefore switches it off, and it runs only
where nobody waits, or as a last guard on memory.
"""

import gc

_MOST_WHILE_HIDDEN = 50_000
_MOST_WHILE_VISIBLE = 1_000_000
"""How many more objects there may be than after the last collection. The caches of the two
largest boxes come to half of this."""


def is_collection_due(is_visible: bool) -> bool:
    """Whether to call `gc.collect` now. Never, while Python collects by itself."""
    most = _MOST_WHILE_VISIBLE if is_visible else _MOST_WHILE_HIDDEN
    return not gc.isenabled() and gc.get_count()[0] > most
