"""A copy of the project that tests may edit, with paths as awkward as a user's may be."""

import os
import shutil
import sys
from pathlib import Path

from tools.machine import CACHE, ROOT


def _link(path: Path, folder: Path) -> None:
    if sys.platform == "win32":  # There a symbolic link needs a privilege, and a junction does not.
        import _winapi

        _winapi.CreateJunction(str(folder), str(path))
    else:
        path.symlink_to(folder)


def _awkward(path: Path) -> Path:
    """A link to a deeper folder. Both names have a space, and a letter that cp1252 lacks."""
    real, link = path / "real" / "Zoë Łęcka", path / "Zoë ł"
    real.mkdir(parents=True)
    _link(link, real)
    return link


def copy_project(parent: Path) -> tuple[Path, dict[str, str]]:
    """The copy, and an environment with its own temp folder. Build `dist` first, for the tools."""
    folder, temp = _awkward(parent / "project"), _awkward(parent / "temp")
    # Node follows links, so through one its packages would never see the awkward path.
    unused = shutil.ignore_patterns("__pycache__", ".bin", "typescript", "prettier", "*eslint*")
    for name in ("py", "web", "tools", "node_modules"):
        shutil.copytree(ROOT / name, folder / name, ignore=unused)
    for name in ("build.py", "pyproject.toml", "README.md", "package.json", "package-lock.json"):
        shutil.copy(ROOT / name, folder)
    shutil.copy(ROOT / ".gitignore", folder)  # Hatchling reads it.
    # What is slow to make is shared. The bytecode is not, so the copy compiles its own.
    (folder / ".cache").mkdir()
    for shared in (ROOT / ".venv", CACHE / "brotli", *CACHE.glob("compiler*")):
        _link(folder / shared.relative_to(ROOT), shared)
    return folder, {**os.environ, "TMPDIR": str(temp), "TEMP": str(temp), "TMP": str(temp)}
