"""The page boots, plays and reproduces the golden replays in Firefox and WebKit."""

import json

import pytest

from tests.browser.engines import ENGINES
from tests.browser.harness import CABINET
from web.stage import PROJECT

GOLDEN = PROJECT / "tests/golden"

pytestmark = pytest.mark.other_browsers


@pytest.fixture(scope="module", params=["Firefox", "WebKit"])
def tab(request, playwright):
    with ENGINES[request.param](playwright) as tab:
        yield tab


def test_it_boots_draws_and_plays(tab, host):
    tab.open(f"{host.url}#{CABINET}")
    field = tab.evaluate("carom.state().field")
    brick = [field["x"] + field["width"] / 16, field["y"] + field["height"] / 60]
    pixel = f"document.querySelector('canvas').getContext('2d').getImageData(...{brick}, 1, 1)"
    red, green, blue, _ = tab.evaluate(f"Array.from({pixel}.data)")
    assert red < 150 < min(green, blue)
    tab.click(round(field["x"] + field["width"] / 4), round(field["y"] + field["height"] * 0.8))
    tab.wait_for("carom.state().score > 0")
    assert tab.evaluate("carom.state().paddle.x") == pytest.approx(100, abs=2)


def test_the_single_file_boots(tab, outputs):
    tab.open((outputs / "carom.html").as_uri())
    assert tab.evaluate("carom.state().screen") == "play"


def test_it_reproduces_the_golden_replays(tab, host):
    results = json.loads((GOLDEN / "results.json").read_text())
    assert results
    for name, expected in results.items():
        tab.open(f"{host.url}#replay={(GOLDEN / name).read_text().strip()}&speed=32")
        tab.wait_for("carom.state().screen === 'results'")
        state = tab.evaluate("carom.state()")
        assert {key: state[key] for key in expected} == expected
