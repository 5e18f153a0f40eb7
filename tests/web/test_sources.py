import hashlib
import shutil
import sys
from pathlib import Path

import pytest

from tests.browser.hosts import Host
from web.errors import BuildError
from web.runtime.sources import SOURCES, Source, from_debian, from_upstream, routes_for, tree
from web.steps import run

pytestmark = pytest.mark.usefixtures("empty_cache")


@pytest.fixture
def upstream(tmp_path):
    (tmp_path / "lib-1.0").mkdir()
    (tmp_path / "lib-1.0/lib.c").write_text("int answer;")
    archive = Path(shutil.make_archive(tmp_path / "lib-1.0", "gztar", tmp_path, "lib-1.0"))
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    with Host(tmp_path) as host:
        yield host, Source("lib", "1.0", "LICENSE", host.url + archive.name, checksum)


def test_a_source_is_downloaded_once_and_unpacked(upstream):
    host, source = upstream
    for _ in range(2):
        assert (tree(source, [from_upstream]) / "lib.c").read_text() == "int answer;"
    assert len(host.requests) == 1


def test_a_wrong_checksum_is_refused_and_not_kept(upstream):
    host, source = upstream
    host.faults[".gz"] = "cut"
    with pytest.raises(BuildError, match=rf"lib-1.0.tar.gz has SHA-256 \w+, not {source.sha256}$"):
        tree(source, [from_upstream])
    host.faults.clear()
    assert (tree(source, [from_upstream]) / "lib.c").exists()


def test_no_network_gives_one_line(upstream):
    host, source = upstream
    host.close()
    with pytest.raises(BuildError, match=r"^cannot download lib 1.0; is the network up\? .*$"):
        tree(source, [from_upstream])


@pytest.mark.parametrize("fault", ["missing", "cut"])
def test_a_source_falls_back_on_its_other_route(upstream, tmp_path, monkeypatch, fault):
    host, source = upstream
    monkeypatch.setattr("web.runtime.sources.DEBIAN_ARCHIVE", host.url)
    repacked = Path(shutil.make_archive(tmp_path / "lib_1.0.orig", "gztar", tmp_path, "lib-1.0"))
    checksum = hashlib.sha256(repacked.read_bytes()).hexdigest()
    source = source._replace(debian_file=repacked.name, debian_sha256=checksum)
    host.faults["lib-1.0.tar.gz"] = fault
    assert (tree(source, [from_upstream, from_debian]) / "lib.c").read_text() == "int answer;"
    assert [path.rpartition("/")[2] for path in host.requests] == ["lib-1.0.tar.gz", repacked.name]


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source.name)
def test_each_source_has_two_routes_to_its_pinned_version(source):
    assert len(set(routes_for(source))) == 2
    for address in filter(None, (source.url, source.debian_file)):
        assert source.version in address.rpartition("/")[2]


def test_a_missing_tool_is_named():
    with pytest.raises(BuildError, match=r"^make is needed but is not installed$"):
        run(["make"], environment={"PATH": ""})


def test_a_failed_tool_gives_its_last_line_and_a_log(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(BuildError, match=r"failed: the cause \(full output: .*\)$"):
        run([sys.executable, "-c", "print('earlier', flush=True); exit('the cause')"])
    assert "earlier\nthe cause" in next(tmp_path.glob("*.log")).read_text()
