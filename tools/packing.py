"""Compress the engine's files with Brotli, so that their size does not depend on the host."""

from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environments import python_with, requirements
from tools.machine import CACHE, run, say

QUICK, BEST = 1, 11
"""Brotli's levels. The best takes half a minute on Pyodide, so its results are kept."""

_COMPRESS = (
    "import brotli, pathlib, sys; file = pathlib.Path(sys.argv[1]); "
    "file.write_bytes(brotli.compress(file.read_bytes(), quality=int(sys.argv[2])))"
)


def packed(name: str, data: bytes, level: int) -> bytes:
    """A file as one Brotli stream."""
    key = sha256(data + repr(requirements("build")).encode()).hexdigest()[:16]
    kept = CACHE / "brotli" / key
    if level == BEST:
        if kept.exists():
            return kept.read_bytes()
        say(f"Compressing {name}, which later builds need not do...")
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as folder:
        file = Path(folder, name)
        file.write_bytes(data)
        run(python_with("build"), "-c", _COMPRESS, file, str(level))
        if level == BEST:
            file = file.replace(kept)  # In one step, so that a stopped build keeps no half of it.
        return file.read_bytes()
