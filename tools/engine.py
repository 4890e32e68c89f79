"""The files that the worker loads: Pyodide, its standard library cut down, and the wheel."""

import json
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypedDict
from zipfile import ZIP_STORED

from tools import bytecode
from tools.environments import node, python_with
from tools.machine import CATALOGUES, ROOT, run, say
from tools.packing import BEST, QUICK, packed
from tools.slimming import for_the_page, without_signature_types, without_uncalled_code

PYODIDE = ROOT / "node_modules" / "pyodide"
BROTLI = ROOT / "node_modules" / "brotli-dec-wasm"

_SITE_HOOK = b"import gc; gc.disable()"
"""Python runs this early in its start, which makes no garbage. The app then collects by itself."""

_RUN_SCRIPT = "import(process.argv[1]).catch((e) => { console.error(e.message); process.exit(1) })"
"""Left uncaught, a Python error is buried under Node's quotation of Pyodide's minified source."""

File = tuple[str, bytes]
"""A name and contents."""


class Packed(NamedTuple):
    """A compressed file. Some hosts refuse names such as .whl, or unpack a .br: so it is a .bin."""

    name: str
    data: bytes
    unpacked_bytes: int


class Ahead(TypedDict):
    """What Python makes for the page to show while Python is loading."""

    views: dict[str, object]
    modes: list[str]
    recording: object
    noScript: str


class Language(TypedDict):
    """What `tools/languages.py` makes of a .po file."""

    code: str
    name: str
    words: dict[str, str]
    catalogue: str


class Engine(NamedTuple):
    """What the worker needs."""

    files: dict[str, Packed]
    """By the role that `web/worker/runtime.js` knows each by."""
    wheel: File
    """The wheel as pip installs it, before it is compiled."""
    lock: dict[str, Any]
    languages: list[Language]
    """All but English."""
    ahead: dict[str, Ahead]
    """By language."""


def _stored(archive: bytes) -> bytes:
    """The same zip with nothing compressed, since Python is slow to unpack it."""
    return bytecode.zipped(bytecode.unzipped(archive), ZIP_STORED)


def _packed(name: str, data: bytes, level: int) -> Packed:
    return Packed(f"{name}.bin", packed(name, data, level), len(data))


def _decoder() -> Packed:
    """Not every browser can unpack Brotli, but all can unpack the deflate that this is in."""
    data = (BROTLI / "pkg" / "brotli_dec_wasm_bg.wasm").read_bytes()
    return Packed("brotli.wasm.bin", zlib.compress(data, 9), len(data))


def engine(use_bytecode: bool = True, catalogues: Path = CATALOGUES) -> Engine:
    """Build the wheel, and learn from Pyodide itself which modules it needs."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    with_raybox = {"PYTHONPATH": str(ROOT / "py")}
    languages = run(python_with("build"), "-m", "tools.languages", catalogues, env=with_raybox)
    with TemporaryDirectory() as folder:
        run(python_with("build"), "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
        (path,) = Path(folder).iterdir()
        wheel = path.name, path.read_bytes()
        script = (ROOT / "tools" / "survey.js").as_uri()
        (listing := Path(folder, "languages.json")).write_text(languages, encoding="utf-8")
        survey = json.loads(run(node(), "--eval", _RUN_SCRIPT, script, path, listing))

    whole = bytecode.unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    used = {name: without_uncalled_code(name, whole[name]) for name in survey["files"]}
    library = "python_stdlib.zip", bytecode.zipped({**used, "sitecustomize.py": _SITE_HOOK})
    shipped = wheel
    version = lock["info"]["python"].rpartition(".")[0]
    if use_bytecode and (python := bytecode.compiler(version)):
        library = bytecode.compiled(python, *library)
        shipped = bytecode.compiled(python, wheel[0], without_signature_types(wheel[1]))
    else:
        say("This build ships source, so the game starts more slowly.")
        if use_bytecode:
            say(f"For bytecode, put python{version}, uv or micromamba on PATH.")
    level = BEST if use_bytecode else QUICK
    files = {
        "decoder": _decoder(),
        "loader": _packed("pyodide.js", (PYODIDE / "pyodide.mjs").read_bytes(), level),
        "glue": _packed("pyodide.asm.js", (PYODIDE / "pyodide.asm.mjs").read_bytes(), level),
        "wasm": _packed("pyodide.asm.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes(), level),
        "library": _packed("python_stdlib", _stored(library[1]), level),
        "wheel": _packed(shipped[0], _stored(for_the_page(shipped[1])), level),
    }
    bare_lock = {"info": lock["info"], "packages": {}}
    return Engine(files, wheel, bare_lock, json.loads(languages), survey["ahead"])
