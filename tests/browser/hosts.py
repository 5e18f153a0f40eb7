"""Loopback servers that behave like the places where a game gets published."""

import gzip
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

SHARES_SENT = {"cut": 0.5, "stalled": 0.5, "stalled late": 0.9}


class Host:
    """Like GitHub Pages: a sub-path, ten minutes of caching, and .gz files left as they are.

    `sites` maps a path prefix to a folder. `faults` maps a part of a file's name to "missing",
    "busy", "cut", "stalled", "stalled late" or "replaced".
    """

    missing_status = 404
    cache_control = "max-age=600"
    inflates_gzip_files = False

    def __init__(self, site, prefix="/some/repo/"):
        self.sites = {prefix: site}
        self.faults = {}
        self.requests = []
        self.bytes_sent = 0
        self.closing = threading.Event()
        self._compressed = {}
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{prefix}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        if not self.closing.is_set():
            self.closing.set()
            self._server.shutdown()
            self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def find(self, path):
        for prefix, folder in self.sites.items():
            file = folder / (path.removeprefix(prefix) or "index.html")
            if path.startswith(prefix) and file.is_file():
                return file
        return None

    def encode(self, file):
        """The body to send, and whether the browser is told to inflate it."""
        body = file.read_bytes()
        if body.startswith(b"\x1f\x8b"):
            return body, self.inflates_gzip_files
        if file.suffix == ".png":
            return body, False
        if body not in self._compressed:
            self._compressed[body] = gzip.compress(body)
        return self._compressed[body], True


class ItchHost(Host):
    missing_status = 403
    inflates_gzip_files = True


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # the default of 5 is less than a browser opens at once

    def handle_error(self, *_):
        """Browsers hang up whenever they like."""


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.server.host
        path = urlsplit(self.path).path
        host.requests.append(path)
        file = host.find(path)
        fault = next((fault for part, fault in host.faults.items() if part in path), None)
        if not file or fault == "missing":
            self.send_error(host.missing_status)
            return
        if fault == "busy":
            self.send_error(503)
            return
        body, is_encoded = host.encode(file)
        if fault == "replaced":
            body, is_encoded = b"<h1>Sign in to this network</h1>", False
        media_type, encoding = mimetypes.guess_type(file.name)
        self.send_response(200)
        self.send_header(
            "Content-Type", "application/gzip" if encoding else media_type or "text/plain"
        )
        self.send_header("Cache-Control", host.cache_control)
        if is_encoded:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()  # no length, as on a host that compresses on the fly
        body = body[: int(len(body) * SHARES_SENT.get(fault, 1))]
        host.bytes_sent += len(body)
        self.wfile.write(body)
        if fault in ("stalled", "stalled late"):
            host.closing.wait(60)

    def log_message(self, *_):
        pass
