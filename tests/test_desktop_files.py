import errno
import resource
import subprocess
import sys

import pytest

from game.host.storage import StorageError
from tests.player import GAME


def test_an_export_that_does_not_fit_leaves_no_file(tmp_path, desktop_host):
    host, limits = desktop_host, resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(StorageError):
            host.save_file("saves.json", b"x" * 5000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert list(tmp_path.iterdir()) == []


def test_a_save_is_written_whole_or_names_the_full_disk(desktop_host, monkeypatch):
    host = desktop_host
    host.store("save", "old")

    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(StorageError, match="No space left") as refusal:
        host.store("save", "new")
    assert (refusal.value.is_full, host.load("save"), host.load("other")) == (True, "old", None)
    assert host.stored_keys() == ["save"]


def test_a_killed_save_leaves_nothing_after_the_next_start(tmp_path, monkeypatch, request):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    program = """if True:
        import os
        from game.host.desktop import DesktopHost
        os.fsync = lambda descriptor: os._exit(9)
        DesktopHost({}).store("save", "new")"""
    assert subprocess.run([sys.executable, "-c", program], cwd=GAME.parent).returncode == 9
    assert list(tmp_path.glob("data/carom/*"))
    assert request.getfixturevalue("desktop_host").stored_keys() == []
