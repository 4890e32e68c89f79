"""Write to standard output and error, whatever their encoding, and even when they fail."""

import io
import os
import re
import sys
from contextlib import suppress
from typing import TextIO

_POWER = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_PLAIN_SIGNS = str.maketrans(
    dict(zip(f"{_POWER}≈×·\u2018’“”–—\u00a0\u202f", "0123456789~x-''\"\"--  ", strict=True))
    | {"…": "...", "→": "->", "≥": ">=", "≤": "<="}
)


def write_out(text: str) -> None:
    """Print `text`: as it is if the output can carry all of it, else in plain signs.

    A codec's error handler would come too late for a power: Windows-1252 has the ¹ of 10¹⁴.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="strict")
    try:
        print(text)
    except UnicodeEncodeError:
        plain = re.sub(f"[{_POWER}]+", r"^\g<0>", text).translate(_PLAIN_SIGNS)
        print(plain.encode("ascii", "backslashreplace").decode())


def complain(message: str) -> None:
    """Put one line on standard error, if that can be written to."""
    try:
        print(f"raybox: {' '.join(message.split())}", file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Drop what a failed stream still holds, or Python would try it again at exit."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123 (not a path)
        os.dup2(nowhere.fileno(), stream.fileno())
