"""A Chromium for tests and benchmarks: one on PATH, else Playwright's own, else Debian's."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from tools.machine import SetupError, run, say

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_TRY_PLAYWRIGHTS = (
    "from playwright.sync_api import sync_playwright\n"
    "with sync_playwright() as p: p.chromium.launch(channel='chromium').close()"
)

_FLAGS = ("--disable-quic", "--disable-background-networking", "--disable-component-update")


def _chromium_on_path() -> str | None:
    """None means Playwright's own."""
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch_options(*flags: str) -> dict[str, Any]:
    """What Playwright needs to start that Chromium."""
    path = _chromium_on_path()
    which = {"executable_path": path} if path else {"channel": "chromium"}
    return {"args": [*_FLAGS, *flags], **which}


def _works(*command: str | Path) -> bool:
    try:
        run(*command, env={"DEBIAN_FRONTEND": "noninteractive"})
    except SetupError:
        return False
    return True


def ensure_chromium() -> None:
    """Get a Chromium, if there is none that starts."""
    python = sys.executable
    if _chromium_on_path() or _works(python, "-c", _TRY_PLAYWRIGHTS):
        return
    say("Getting Chromium...")
    install = (python, "-m", "playwright", "install", "--no-shell", "chromium")
    if _works(*install) and _works(python, "-c", _TRY_PLAYWRIGHTS):
        return
    if sys.platform == "linux" and shutil.which("apt-get"):
        as_root = () if os.geteuid() == 0 else ("sudo", "--non-interactive")
        _works(*as_root, "apt-get", "update")
        if _works(*as_root, "apt-get", "install", "--yes", "chromium") and _chromium_on_path():
            return
    raise SetupError(
        "no Chromium could be had. Run `sudo apt-get install chromium`, "
        f"or `{python} -m playwright install --with-deps chromium`."
    )
