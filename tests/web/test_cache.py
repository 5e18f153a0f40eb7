import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from web.cache import cached, fingerprint

pytestmark = pytest.mark.usefixtures("empty_cache")


def test_an_interrupted_entry_is_built_again_from_nothing():
    def interrupted(entry):
        (entry / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", "1", interrupted)
    entry = cached("thing", "1", lambda entry: (entry / "whole").touch())
    assert [path.name for path in entry.iterdir()] == ["whole"]


def test_two_builds_at_once_fill_an_entry_once():
    fills = []
    both_started = threading.Barrier(2)

    def fill(entry):
        fills.append(entry)
        threading.Event().wait(0.2)
        (entry / "whole").touch()

    def build(_):
        both_started.wait()
        return (cached("thing", "1", fill) / "whole").exists()

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(build, range(2))) == [True, True]
    assert len(fills) == 1


def test_a_fingerprint_follows_content_and_its_boundaries(tmp_path):
    (tmp_path / "file").write_text("ab")
    assert fingerprint(tmp_path / "file", "c") == fingerprint("ab", b"c") != fingerprint("a", "bc")
