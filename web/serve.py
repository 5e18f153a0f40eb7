"""A small server for trying the built site."""

import gzip
import io
import mimetypes
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import ifaddr
import segno

from .errors import BuildError

DEFAULT_PORT = 8000
ARCHIVES = {".gz": "application/gzip", ".xz": "application/x-xz"}
# From the fixed part of the palette, which a terminal's theme leaves alone.
WHITE_ON_BLACK, PLAIN = "\x1b[38;5;231;48;5;16m", "\x1b[0m"


class SiteHandler(BaseHTTPRequestHandler):
    """Serves the files directly in one folder, and nothing else."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, site: Path, *arguments: Any) -> None:
        self.site = site
        with suppress(ConnectionError):  # browsers hang up whenever they like
            super().__init__(*arguments)

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _send_headers(self) -> bytes:
        """Returns the body that they describe."""
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        if name not in {path.name for path in self.site.iterdir() if path.is_file()}:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        body = (self.site / name).read_bytes()
        is_gzip = name.endswith(".gz")
        media_type = ARCHIVES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type or "application/json")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if is_gzip else "no-store")
        if name.endswith(".html") and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = gzip.compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body


def serve(site: Path, port: int | None, *, lan: bool) -> None:
    """Serve until interrupted. Without a `port`, take the default or else any free one."""
    interface = "0.0.0.0" if lan else "127.0.0.1"
    with listen(site, interface, (DEFAULT_PORT, 0) if port is None else (port,)) as server:
        print(f"Play at http://127.0.0.1:{server.server_port}/", flush=True)
        if lan:
            address = f"http://{_lan_address()}:{server.server_port}/"
            print(f"On a phone: {address}", flush=True)
            with suppress(UnicodeEncodeError):  # a terminal without block characters
                print(qr_code(address), end="")
        print("Press Ctrl+C to stop.", flush=True)
        server.serve_forever()


def listen(site: Path, interface: str, ports: tuple[int, ...]) -> ThreadingHTTPServer:
    for port in ports:
        try:
            return ThreadingHTTPServer((interface, port), partial(SiteHandler, site))
        except (OSError, OverflowError) as error:
            reason = error
    raise BuildError(f"cannot listen on port {port}: {reason}")


def qr_code(address: str) -> str:
    """Lines for a terminal. They set both colours, so the code is dark on light in any theme."""
    blocks = io.StringIO()
    # Its block characters draw the light modules.
    segno.make_qr(address).terminal(blocks, compact=True)
    return "".join(f"{WHITE_ON_BLACK}{line}{PLAIN}\n" for line in blocks.getvalue().splitlines())


def _lan_address() -> str:
    addresses = [
        ip.ip
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    if not addresses:
        raise BuildError("--lan needs a network, and this machine is on none")
    return max(addresses, key=lambda address: address.startswith("192.168."))  # a home network
