import pytest

from web.errors import BuildError
from web.runtime import runtime
from web.runtime.bytecode import compile_folder

SOURCE = '''
class Kept:
    def method(self, value: DroppedType) -> DroppedResult:
        """Dropped words."""
        assert value, "Dropped check"
        return "kept é"
'''


def test_bytecode_leaves_out_what_play_does_not_need(tmp_path):
    (tmp_path / "module.py").write_text(SOURCE, encoding="utf-8")
    compile_folder(runtime().bytecode_compiler, tmp_path)
    bytecode = (tmp_path / "module.bytecode").read_bytes()
    assert "kept é".encode() in bytecode
    assert b"Dropped" not in bytecode


def test_what_python_only_warns_of_compiles(tmp_path):
    (tmp_path / "module.py").write_text(r'same = "\d" is 1')
    compile_folder(runtime().bytecode_compiler, tmp_path)
    assert b"same" in (tmp_path / "module.bytecode").read_bytes()


def test_a_syntax_error_gives_one_line_with_its_place(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/typo.py").write_text("fine = 1\nbroken = = 2\n")
    with pytest.raises(
        BuildError, match=r"^cannot compile game/typo.py: invalid syntax.*line 2\)$"
    ):
        compile_folder(runtime().bytecode_compiler, tmp_path)
