import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.app import App
from game.cli import main
from game.text.catalogue import in_use
from tests.golden.record import golden

ROOT = Path(__file__).parent.parent
GOLDEN = ROOT / "tests" / "golden" / "cabinet.replay"
SEALED = "Level: Sealed\n" + "# # # # # #\n" * 3 + "# # r r # #\n" + "# # # # # #\n" * 3


@pytest.fixture
def pack(tmp_path):
    path = tmp_path / "pack.txt"
    path.write_text("Level: One\nr # y2\nLevel: Twó\n. g", "utf-8")
    return str(path)


def test_list_prints_a_line_a_level(pack, capsys):
    assert main(["levels", "list", pack]) == 0
    assert capsys.readouterr().out == f"{pack}\t1\tOne\t2\n{pack}\t2\tTwó\t1\n"


def test_list_survives_a_name_that_the_terminal_cannot_show(tmp_path):
    (file := tmp_path / "pack.txt").write_text("Level: Zoë\nr r", encoding="utf-8")
    command = [sys.executable, "-m", "game", "levels", "list", file]
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert b"\tZo?\t2" in subprocess.check_output(command, cwd=ROOT, env=environment)


def test_convert_prints_our_format(pack, capsys):
    assert main(["levels", "convert", pack]) == 0
    assert capsys.readouterr().out == "Format: 1\n\nLevel: One\nr  #  y2\n\nLevel: Twó\n.  g\n"


def test_check_fails_only_for_a_level_that_cannot_be_cleared(pack, capsys):
    assert main(["levels", "check", pack]) == 0
    Path(pack).write_text(SEALED)
    assert main(["levels", "check", pack]) == 1
    assert "Sealed\tNOT CLEARED" in capsys.readouterr().out


def test_check_and_convert_name_walled_in_bricks_and_a_level_with_nothing_to_break(pack, capsys):
    Path(pack).write_text(SEALED + "Level: Bare\n# = .")
    assert (main(["levels", "check", pack]), main(["levels", "convert", pack])) == (1, 0)
    for report in capsys.readouterr():
        lines = report.splitlines()
        assert any("Sealed" in line and "walled in" in line for line in lines)
        assert any("Bare" in line and "nothing to break" in line for line in lines)


def test_a_full_disk_is_one_line(pack):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "game", "levels", "convert", pack]
        result = subprocess.run(command, cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (result.returncode, result.stderr) == (1, "carom: No space left on device\n")


def test_a_bad_or_missing_file_is_one_line(pack, capsys):
    Path(pack).write_text("Level: One\nr zz")
    assert main(["levels", "list", pack]) == main(["levels", "list", "nowhere"]) == 1
    bad, missing = capsys.readouterr().err.splitlines()
    assert bad.startswith(f"{pack}, line 2: ")
    assert missing == "nowhere: No such file or directory"


def test_replay_takes_a_file_a_code_or_a_link(capsys):
    code = GOLDEN.read_text()
    for source in (str(GOLDEN), code, f"https://example.test/#replay={code}&speed=2"):
        assert main(["replay", source]) == 0
        assert "cabinet, level 1, won, score 320" in capsys.readouterr().out
    assert main(["replay", code[:500]]) == 1
    assert "incomplete" in capsys.readouterr().err


def test_replay_takes_the_file_that_the_game_saves_for_a_long_link(tmp_path, capsys):
    code = GOLDEN.with_name("campaign-short-code.replay").read_text()
    (file := tmp_path / "carom-replay.txt").write_text(f"https://example.test/#replay={code}")
    assert main(["replay", str(file)]) == main(["replay", code]) == 0
    assert capsys.readouterr().out.count("verified: campaign, level 3") == 2


def test_open_takes_a_challenge_as_a_link_a_code_or_a_file(tmp_path, monkeypatch):
    code, screens = golden("challenges.json")["campaign"]["code"], []
    (file := tmp_path / "carom-challenge.txt").write_text(code)

    def note_and_close(app):
        screens.append(app.state()["screen"])
        app.running = False

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(App, "frame", note_and_close)
    for source in (f"https://example.test/#challenge={code}", code, str(file)):
        assert main(["--open", source]) == 0
    assert screens == ["challenge"] * 3


def test_the_desktop_game_runs_and_closes(tmp_path):
    damaged = tmp_path / "carom" / "save"
    damaged.parent.mkdir()
    damaged.write_bytes(b"\xff")
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-m", "game"], cwd=ROOT, env=environment) as game:
        while not damaged.with_name("save.2").exists() and game.poll() is None:
            time.sleep(0.05)
        game.send_signal(signal.SIGTERM)  # which SDL turns into closing the window
        assert game.wait(60) == 0
    assert damaged.read_bytes() == b"\xff"


@pytest.mark.parametrize(
    ("options", "expected"), [([], "zh-Hant"), (["--lang", "pt_BR", "--open", "lang=de"], "pt")]
)
def test_the_desktop_speaks_the_systems_language_unless_told_another(
    options, expected, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    monkeypatch.setenv("LANGUAGE", "sv:zh_TW.UTF-8:de")
    monkeypatch.setattr(App, "frame", lambda app: setattr(app, "running", False))
    assert (main(options), in_use().tag) == (0, expected)


def test_an_unknown_language_is_refused_with_the_list(capsys):
    with pytest.raises(SystemExit):
        main(["--lang", "sv"])
    assert "zh-Hant" in capsys.readouterr().err
