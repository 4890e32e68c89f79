"""A static host on this machine, with faults that a test can switch on."""

import mimetypes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import urlsplit


class Host:
    def __init__(self, folder, base="/"):
        self.folder, self.base = folder, base
        self.requests = []
        self.faults = {}
        """By the end of a path: "cut", "error page", "404" or "tampered"."""
        self.headers = {}
        self.is_down = False
        self.engine_gate = Event()
        """The engine's files wait while this is clear."""
        self.engine_gate.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._server.handle_error = lambda *_: None  # Browsers hang up when they please.
        self.url = f"http://localhost:{self._server.server_port}{base}"
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.engine_gate.set()
        self._server.shutdown()
        self._server.server_close()

    def _handler(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if not host.is_down:
                    host._answer(self)

            def log_message(self, *_):
                pass

        return Handler

    def _answer(self, request):
        path = urlsplit(request.path).path
        self.requests.append(path)
        if "/engine/" in path:
            self.engine_gate.wait(60)
        file = self.folder / (path.removeprefix(self.base) or "index.html")
        fault = next((fault for end, fault in self.faults.items() if path.endswith(end)), None)
        if fault == "404" or not path.startswith(self.base) or not file.is_file():
            return request.send_error(404)
        body, kind = file.read_bytes(), mimetypes.guess_type(file)[0] or "application/octet-stream"
        if fault == "error page":
            body, kind = b"<html>Please sign in to the Wi-Fi</html>", "text/html"
        if fault == "tampered":
            body = body[:-1] + bytes([body[-1] ^ 1])
        request.send_response(200)
        request.send_header("Content-Type", kind)
        request.send_header("Content-Length", str(len(body)))
        for name, value in self.headers.items():
            request.send_header(name, value)
        request.end_headers()
        return request.wfile.write(body[: len(body) // 2] if fault == "cut" else body)
