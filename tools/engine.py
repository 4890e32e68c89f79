"""The files that the worker loads: Pyodide, its standard library cut down, and the wheel."""

import json
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_STORED

from tools import bytecode
from tools.environments import node, python_with
from tools.machine import ROOT, run, say

PYODIDE = ROOT / "node_modules" / "pyodide"

_SITE_HOOK = b"import gc; gc.disable()"
"""Python runs this early in its start, which makes no garbage. The worker switches it back on."""

_RUN_SCRIPT = "import(process.argv[1]).catch((e) => { console.error(e.message); process.exit(1) })"
"""Left uncaught, a Python error is buried under Node's quotation of Pyodide's minified source."""

File = tuple[str, bytes]
"""A name and contents."""


class Engine(NamedTuple):
    """What the worker needs."""

    files: dict[str, File]
    """By the role that `web/worker/runtime.js` knows each by."""
    wheel: File
    """The wheel as pip installs it, before it is compiled."""
    lock: dict[str, Any]
    first_views: str


def _stored(archive: bytes) -> bytes:
    """The same zip with nothing compressed, since Python is slow to unpack it."""
    return bytecode.zipped(bytecode.unzipped(archive), ZIP_STORED)


def _packed(archive: bytes) -> bytes:
    """Compressed as one stream, a zip is a quarter smaller, and the browser unpacks it, not Python.

    The name must not end in .gz: some hosts would then have it unpacked on the way.
    """
    return zlib.compress(_stored(archive), 9)


def engine(use_bytecode: bool = True) -> Engine:
    """Build the wheel, and learn from Pyodide itself which modules it needs."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    with TemporaryDirectory() as folder:
        run(python_with("build"), "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
        (path,) = Path(folder).iterdir()
        wheel = path.name, path.read_bytes()
        script = (ROOT / "tools" / "survey.js").as_uri()
        survey = json.loads(run(node(), "--eval", _RUN_SCRIPT, script, path))

    whole = bytecode.unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    used = {name: whole[name] for name in survey["files"]}
    library = "python_stdlib.zip", bytecode.zipped({**used, "sitecustomize.py": _SITE_HOOK})
    shipped = wheel
    version = lock["info"]["python"].rpartition(".")[0]
    if use_bytecode and (python := bytecode.compiler(version)):
        library = bytecode.compiled(python, *library, lean=True)
        shipped = bytecode.compiled(python, *wheel)
    else:
        say("This build ships source, so the game starts more slowly.")
        if use_bytecode:
            say(f"For bytecode, put python{version}, uv or micromamba on PATH.")
    files = {
        "loader": ("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes()),
        "glue": ("pyodide.asm.js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "wasm": ("pyodide.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "library": ("python_stdlib.bin", _packed(library[1])),
        # Some hosts refuse an extension that they do not know, such as .whl.
        "wheel": (f"{shipped[0]}.bin", _stored(shipped[1])),
    }
    return Engine(files, wheel, {"info": lock["info"], "packages": {}}, survey["views"])
