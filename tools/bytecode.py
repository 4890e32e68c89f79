"""Compile zips of Python to bytecode, which spares every start-up the parsing."""

import os
import shutil
import sys
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.environments import has_group, python_in, python_with, requirements
from tools.machine import CACHE, SetupError, run, say


def unzipped(data: bytes) -> dict[str, bytes]:
    """A zip's files by name."""
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def zipped(files: dict[str, bytes], method: int = ZIP_DEFLATED) -> bytes:
    """A zip that depends on nothing but the files' names and contents."""
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, files[name], method, 9)
    return data.getvalue()


def _interpreters(version: str) -> Iterator[str]:
    """Where a CPython of this version may be, the cheapest first."""
    yield sys.executable
    yield from filter(None, map(shutil.which, (f"python{version}", "python3")))
    if uv := shutil.which("uv"):
        try:
            run(uv, "python", "install", "--no-bin", version)
            yield run(uv, "python", "find", "--no-project", version).strip()
        except SetupError:
            say(f"uv could not get Python {version}.")
    if mamba := shutil.which("micromamba"):
        prefix = CACHE / f"python{version}"
        say(f"Getting Python {version} with micromamba...")
        channel = ("--override-channels", "--channel", "conda-forge")
        run(mamba, "create", "--yes", "--prefix", prefix, *channel, f"python={version}")
        yield str(prefix / ("python.exe" if os.name == "nt" else "bin/python"))


def _is_cpython(path: str, version: str) -> bool:
    try:
        tag = run(path, "-c", "import sys; print(sys.implementation.cache_tag)")
    except SetupError:  # A version manager's stub, with nothing behind it.
        return False
    return tag.strip() == f"cpython-{version.replace('.', '')}"


def compiler(version: str) -> Path | None:
    """A Python of Pyodide's own `version` that has pyodide-build, if one can be had."""
    venv = CACHE / f"compiler{version}"
    if has_group(venv, "compile"):
        return python_in(venv)
    try:
        for path in _interpreters(version):
            if _is_cpython(path, version):
                return python_with("compile", venv=venv, base=path)
    except SetupError as error:
        say(str(error))
    return None


def compiled(python: Path, name: str, data: bytes) -> tuple[str, bytes]:
    """A wheel's or zip's name and contents after `pyodide py-compile`, with no docstrings."""
    # With a date set, a .pyc names its source by hash, and not by the time of the build.
    env = {"SOURCE_DATE_EPOCH": "1000000000", "PYTHONHASHSEED": "0"}
    env |= {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1"}
    key = sha256(data + repr((env, requirements("compile"))).encode()).hexdigest()[:16]
    kept = CACHE / "bytecode" / key
    if found := next(kept.glob(f"*{Path(name).suffix}"), None):
        return found.name, found.read_bytes()
    with TemporaryDirectory() as folder:
        source = Path(folder, name)
        source.write_bytes(data)
        # Windows cannot delete or rename an open file. While py-compile has its source open, it
        # deletes a wheel unless told to keep it, and renames a zip if it is told to.
        is_wheel = source.suffix == ".whl"
        keep = "--keep" if is_wheel else "--no-keep"
        # -P keeps our build.py from standing in for the package of that name.
        run(python, "-P", "-m", "pyodide_cli", "py-compile", keep, source, env=env)
        if is_wheel:
            source.unlink()
        (result,) = Path(folder).iterdir()
        data = zipped(unzipped(result.read_bytes()))
    kept.mkdir(parents=True, exist_ok=True)
    (kept / result.name).write_bytes(data)
    return result.name, data
