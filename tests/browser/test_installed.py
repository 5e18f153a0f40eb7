"""The installed product, in a clean environment outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.browser.harness import CABINET, MANUAL_CLOCK
from tests.browser.hosts import Host
from tests.browser.own_games import check_is_its_own, in_a_frame, words_in
from web.stage import PROJECT

# Runs the installed `carom` command, and closes its window once it has shown a frame.
PLAY_BRIEFLY = """
import runpy, sys, pygame
class Window(pygame.Window):
    def flip(self):
        print("drew", any(pygame.transform.average_color(self.get_surface())[:3]))
        pygame.event.post(pygame.Event(pygame.QUIT))
pygame.Window = Window
sys.argv = sys.argv[1:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def run(*command, folder, **variables):
    environment = {**os.environ, "PYTHONPATH": "", **variables}
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as a git repository, whether or not it is committed."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("game", "web"):
        shutil.copytree(PROJECT / name, folder / name)
    for name in ("pyproject.toml", "main.py", "LICENSE", ".gitignore"):
        shutil.copy(PROJECT / name, folder)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "test"]):
        run(*git, *arguments, folder=folder)
    return folder


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_install_plays_and_builds_a_page_that_plays(origin, repository, tmp_path, open_game):
    run(sys.executable, "-m", "venv", "venv", folder=tmp_path)
    tools = tmp_path / "venv/bin"
    address = f"git+file://localhost{repository}"
    if origin == "wheel":
        run(tools / "pip", "wheel", "--no-deps", repository, folder=tmp_path)
        [wheel] = tmp_path.glob("*.whl")
        top_names = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
        assert {name for name in top_names if not name.endswith(".dist-info")} == {"carom"}
        address = wheel.as_uri()
    run(tools / "pip", "install", "--no-compile", f"carom[web] @ {address}", folder=tmp_path)

    headless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": tmp_path}
    play = (tools / "python", "-c", PLAY_BRIEFLY, tools / "carom")
    assert "drew True" in run(*play, folder=tmp_path, **headless)

    if origin == "git":
        levels = shutil.copy(PROJECT / "game/campaign/neon-dawn.txt", tmp_path)
        run(tools / "carom-web", "build", "--levels", levels, folder=tmp_path)
        with Host(tmp_path / "build/web") as host:
            assert open_game(CABINET, url=host.url).play_until_scoring()["score"] == 10
    else:
        run(tools / "carom-web", "new", "moon", folder=tmp_path)
        assert "drew True" in run(*play, "--game", "moon", folder=tmp_path, **headless)
        run(tools / "carom-web", "build", "--game", "moon", folder=tmp_path)
        itch_zip = tmp_path / "build/carom-itch.zip"
        with in_a_frame(open_game, itch_zip, tmp_path, script=MANUAL_CLOCK) as game:
            states = check_is_its_own(game, levels=3)
        assert "The dust settles" in words_in(states[-1])
    shutil.rmtree(tmp_path / "venv")  # the compiler alone is hundreds of megabytes
