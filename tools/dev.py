"""Serve the site from memory, and rebuild it whenever py/ or web/ changes."""

import sys
from functools import partial
from io import BytesIO
from pathlib import Path
from threading import Thread
from time import monotonic
from traceback import format_exception_only
from typing import Any
from urllib.parse import urlsplit

from watchfiles import watch

from tools.engine import Engine, engine
from tools.environments import ensure_npm
from tools.machine import ROOT, SetupError, say
from tools.serve import Handler, listen
from tools.site import Files, site

_PY, _WEB = ROOT / "py", ROOT / "web"


class DevSite:
    """The last build that succeeded."""

    def __init__(self) -> None:
        self.files: Files = {}
        self._engine: Engine | None = None

    def rebuild(self, changed: list[Path]) -> None:
        """The engine takes seconds to build, so it is kept until its own sources change."""
        start = monotonic()
        if any(path.is_relative_to(_PY) for path in changed):
            self._engine = None
        try:
            if self._engine is None:
                say("Building the engine...")
                self._engine = engine(use_bytecode=False)
            self.files = site(_WEB, self._engine, is_dev=True)
        except Exception as error:  # A half-written source can break a build in any way.
            say(f"{''.join(format_exception_only(error))}The build failed. Waiting for a change.")
        else:
            say(f"Built in {monotonic() - start:.1f} s. Reload the page.")


class _DevHandler(Handler):
    def __init__(self, dev_site: DevSite, *args: Any) -> None:
        self._dev_site = dev_site
        super().__init__(*args)

    def send_head(self) -> BytesIO | None:
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        data = self._dev_site.files.get(name)
        if data is None:
            self.send_error(404)
            return None
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        return BytesIO(data)


def develop(port: int) -> None:
    """Serve and rebuild until interrupted."""
    ensure_npm()
    dev_site = DevSite()
    server = listen(port, partial(_DevHandler, dev_site))
    Thread(target=server.serve_forever, daemon=True).start()
    # The first build waits for the watcher's first timeout, so that a change during it is seen.
    batches = watch(_PY, _WEB, rust_timeout=200, yield_on_timeout=True)
    for number, changes in enumerate(batches):
        if changes or number == 0:
            dev_site.rebuild([Path(path) for _, path in changes])


if __name__ == "__main__":
    try:
        develop(int(sys.argv[1]))
    except SetupError as error:
        sys.exit(f"build.py: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
