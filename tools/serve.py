"""Serve a folder to this machine only."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, ClassVar

from tools.machine import SetupError, say


class Handler(SimpleHTTPRequestHandler):
    """A plain static host, but quiet."""

    # Windows may map .js to text/plain, which browsers refuse for modules.
    extensions_map: ClassVar[dict[str, str]] = {".js": "text/javascript", ".css": "text/css"}  # type: ignore[misc]

    def handle(self) -> None:
        """A tab that is closed during a download is no error."""
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Say nothing."""


class _Server(ThreadingTCPServer):
    """Not http.server's own, which looks up its name: on a Mac that can take half a minute."""

    daemon_threads = True
    # On Windows this would take a port that another server is using.
    allow_reuse_address = sys.platform != "win32"


def listen(port: int, handler: Callable[..., Handler]) -> ThreadingTCPServer:
    """Take the port, and say where the site is."""
    try:
        server = _Server(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise SetupError(f"cannot use port {port} ({error}). Try another: --port 8765") from None
    say(f"Raybox is at http://localhost:{server.server_address[1]}/ (Ctrl+C stops it)")
    return server


def serve(folder: Path, port: int) -> None:
    """Serve until interrupted."""
    with listen(port, partial(Handler, directory=str(folder))) as server:
        server.serve_forever()
