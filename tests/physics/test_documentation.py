import doctest
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "physics.md"


def test_the_example_in_the_docs_runs():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)
