"""Find and run programs, and say how to get one that is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / ".cache"
CATALOGUES = ROOT / "py" / "raybox" / "text" / "catalogues"

_MOST_SECONDS = 1800


class SetupError(Exception):
    """Something is missing or failed. The message says how to mend it."""


def program(name: str, remedy: str) -> str:
    """The path of a program on PATH."""
    if found := shutil.which(name):
        return found
    raise SetupError(f"{name} is not installed. {remedy}")


def run(*command: str | Path, remedy: str = "", env: dict[str, str] | None = None) -> str:
    """Run a command quietly, and return what it printed."""
    words = [str(word) for word in command]
    try:
        done = subprocess.run(
            words,
            cwd=ROOT,
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_MOST_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise SetupError(f"`{' '.join(words)}` failed: {error}\n{remedy}".strip()) from None
    if done.returncode:
        output = (done.stdout + done.stderr).strip()[-2000:]
        raise SetupError(f"`{' '.join(words)}` failed:\n{output}\n{remedy}".strip())
    return done.stdout


def say(news: str) -> None:
    """Tell the developer what is taking time."""
    encoding = sys.stdout.encoding  # In a pipe on Windows, it lacks most letters.
    print(news.encode(encoding, "backslashreplace").decode(encoding), flush=True)
