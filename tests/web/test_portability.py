"""What would stop the build on another system, or the runtime in an older Safari."""

import gzip
import io
import os
import shutil
import subprocess
import tarfile
from collections import Counter
from pathlib import Path

from web.runtime import runtime
from web.runtime.cpython import work_folder
from web.runtime.sources import CPYTHON, SOURCES, tree
from web.stage import PROJECT

CODE_SECTION = 10
V128_ANY_TRUE = b"\xfd\x53"


def one_file_on_a_mac(names):
    counts = Counter(name.casefold() for name in set(map(str, names)))
    return [name for name, count in counts.items() if count > 1]


def test_nothing_in_cpythons_work_folder_is_named_like_a_folder_that_configure_makes():
    made = [path.name for path in tree(CPYTHON).iterdir() if path.is_dir()]
    with work_folder() as work:
        assert one_file_on_a_mac([*made, *(path.name for path in work.iterdir())]) == []


def test_no_two_files_of_the_project_its_sources_or_the_kit_differ_only_in_case():
    folders = [*(PROJECT / name for name in ("game", "web", "tests", "docs")), *map(tree, SOURCES)]
    names = [path for folder in folders for path in folder.rglob("*")]
    with tarfile.open(fileobj=io.BytesIO(runtime().kit)) as kit:
        names += [part for name in kit.getnames() for part in (name, *Path(name).parents)]
    assert one_file_on_a_mac(names) == []


def test_none_of_our_headers_would_hide_a_librarys_on_a_mac():
    folders = [PROJECT / "web/runtime/c", *map(tree, SOURCES)]
    ours, *theirs = ({path.name for path in folder.rglob("*.h")} for folder in folders)
    assert [name for names in theirs for name in one_file_on_a_mac(ours | names)] == []


def test_a_python_without_venv_is_named_as_the_cause(tmp_path):
    script = shutil.copy(PROJECT / "build.sh", tmp_path)
    (tmp_path / "ensurepip.py").write_text("raise ImportError")  # as on stock Ubuntu
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    result = subprocess.run(script, env=environment, capture_output=True, text=True)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1
    assert "apt install python3-venv" in line


def sections(module):
    stream = io.BytesIO(module[8:])
    while kind := stream.read(1):
        size = shift = 0
        while (byte := stream.read(1)[0]) & 0x80:
            size, shift = size | (byte & 0x7F) << shift, shift + 7
        yield kind[0], stream.read(size | byte << shift)


def test_the_runtime_lacks_the_instruction_that_ios_miscompiled_until_17_2():
    """On ARM, v128.any_true overwrote its operand: WebKit's bug 258302."""
    code = dict(sections(gzip.decompress(runtime().interpreter)))[CODE_SECTION]
    assert code.count(V128_ANY_TRUE) == 0
