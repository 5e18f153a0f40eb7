"""What the harness counts as a problem, since any problem fails a browser test."""

import pytest

from tests.browser.hosts import Host


@pytest.fixture
def host(tmp_path):
    (tmp_path / "index.html").write_text('<!doctype html><link rel="icon" href="icon.png">')
    (tmp_path / "icon.png").write_bytes(bytes(100))
    with Host(tmp_path) as host:
        yield host


def test_a_tab_icon_cut_off_by_a_reload_is_no_problem(open_game, host):
    host.faults["icon.png"] = "stalled"
    game = open_game(wait=False)
    while not any(path.endswith("icon.png") for path in host.requests):
        game.frames()
    with game.page.expect_event("requestfailed"):
        game.page.reload()
    assert game.problems == []


def test_a_tab_icon_asked_of_a_closed_host_is_no_problem(open_game, host):
    game = open_game(wait=False)
    host.close()
    with game.page.expect_event("requestfailed", lambda request: "other.png" in request.url):
        game.page.eval_on_selector("link", "link => { link.href = 'other.png' }")
    game.frames()
    assert game.problems == []


def test_a_missing_tab_icon_is_a_problem(open_game, host):
    host.faults["icon.png"] = "missing"
    game = open_game(wait=False)
    while not game.problems:
        game.frames()
    assert "404" in game.problems[0]
    game.page.close()
    game.problems.clear()


def test_a_failed_request_of_the_page_is_a_problem(open_game, host):
    game = open_game(wait=False)
    host.close()
    with game.page.expect_event("requestfailed", lambda request: "data.bin" in request.url):
        game.page.evaluate("fetch('data.bin').catch(() => {})")
    assert f"net::ERR_CONNECTION_REFUSED: {host.url}data.bin" in game.problems
    game.problems.clear()
