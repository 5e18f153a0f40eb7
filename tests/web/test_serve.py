import io
import re
import threading
from http.client import HTTPConnection

import pytest
import zxingcpp
from PIL import Image, ImageOps

from web.errors import BuildError
from web.serve import listen, serve

BLACK, WHITE = 0, 255
PALETTE = {"16": BLACK, "231": WHITE}
INKED_HALVES = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}


@pytest.fixture
def server(tmp_path):
    (tmp_path / "private.txt").write_text("not for visitors")
    (tmp_path / "web").mkdir()
    (tmp_path / "web/index.html").write_text("page")
    with listen(tmp_path / "web", "127.0.0.1", (0,)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def get(server, path):
    connection = HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_the_root_is_the_page(server):
    assert get(server, "/?from=chat") == (200, b"page")


@pytest.mark.parametrize("path", ["/../private.txt", "/%2e%2e/private.txt", "/..", "/other"])
def test_only_the_site_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_busy_port_gives_way_to_the_next_or_is_reported(server, tmp_path):
    with listen(tmp_path, "127.0.0.1", (server.server_port, 0)) as second:
        assert second.server_port != server.server_port
    with pytest.raises(BuildError, match=f"cannot listen on port {server.server_port}"):
        listen(tmp_path, "127.0.0.1", (server.server_port,))


@pytest.fixture
def serve_to_phones(tmp_path, monkeypatch):
    """Run `serve --lan` on loopback until it would wait, and return what it printed."""
    monkeypatch.setattr("web.serve._lan_address", lambda: "192.168.1.23")
    monkeypatch.setattr("web.serve.listen", lambda site, _, ports: listen(site, "127.0.0.1", ports))
    monkeypatch.setattr("web.serve.ThreadingHTTPServer.serve_forever", lambda _: None)

    def serve_to_phones(encoding):
        terminal = io.TextIOWrapper(io.BytesIO(), encoding)
        monkeypatch.setattr("sys.stdout", terminal)
        serve(tmp_path, 0, lan=True)
        return terminal.buffer.getvalue().decode(encoding)

    return serve_to_phones


def screen(printed, ink, paper):
    """What a terminal with these default colours shows of the lines of blocks."""
    rows = []
    for line in filter(lambda line: "█" in line, printed.splitlines()):
        chosen = re.match(r"\x1b\[38;5;(\d+);48;5;(\d+)m", line)
        colours = (PALETTE[chosen[2]], PALETTE[chosen[1]]) if chosen else (paper, ink)
        cells = [INKED_HALVES[cell] for cell in re.sub(r"\x1b.*?m", "", line)]
        rows += [bytes(colours[cell[half]] for cell in cells) for half in (0, 1)]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(rows))
    return ImageOps.scale(ImageOps.expand(picture, 4, paper), 6, Image.Resampling.NEAREST)


@pytest.mark.parametrize("theme", [(WHITE, BLACK), (BLACK, WHITE)], ids=["dark", "light"])
def test_the_qr_code_holds_the_address_for_a_phone(serve_to_phones, theme):
    printed = serve_to_phones("utf-8")
    [code] = zxingcpp.read_barcodes(screen(printed, *theme), try_invert=False)
    assert code.text == re.search(r"On a phone: (http://192.168.1.23:\d+/)", printed)[1]


def test_a_terminal_without_blocks_still_gets_the_address(serve_to_phones):
    assert "On a phone: http://192.168.1.23:" in serve_to_phones("ascii")
