import threading
from http.client import HTTPConnection

import pytest

from web.errors import BuildError
from web.serve import listen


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
