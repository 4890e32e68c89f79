"""Serve a folder to this machine only."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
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


def listen(port: int, handler: Callable[..., Handler]) -> ThreadingHTTPServer:
    """Take the port, and say where the site is."""
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise SetupError(f"cannot use port {port} ({error}). Try another: --port 8765") from None
    say(f"Raybox is at http://localhost:{server.server_port}/ (Ctrl+C stops it)")
    return server


def serve(folder: Path, port: int) -> None:
    """Serve until interrupted."""
    with listen(port, partial(Handler, directory=str(folder))) as server:
        server.serve_forever()
