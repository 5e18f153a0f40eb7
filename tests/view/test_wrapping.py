"""Where a line of words may break."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.host.desktop_runs import clusters
from game.view.wrapping import unbreakable, wrap


def length(line):
    return len(clusters(line))


@pytest.mark.parametrize(
    "marked",
    [
        "2 |of |3 |for |0.7 s.",
        "Run · |Level |2",
        "well-|aimed |at |-5",
        "1\u00a0000 |non\u2011stop",
        "« Prêt ? » |Oui !",
        "Ziegel\u00ad|stein",
        "ボール|を、|「ちょっ|と」|12個|Carom|で。",
        "打|碎|“砖|块”，|然|后……",  # noqa: RUF001
        "벽돌을 |모두 |깨세요.",
        "حطّم |كل |الطوب؟",
        "น้ำ\u200b|ที่นี่",
    ],
)
def test_a_line_may_break_only_at_the_bars(marked):
    assert "|".join(unbreakable(marked.replace("|", ""), clusters)).rstrip() == marked


@pytest.mark.parametrize(
    ("words", "width", "lines"),
    [
        ("one two  three four", 10, ["one two", "three four"]),
        (" ", 5, []),
        ("a Donaudampfer b", 5, ["a", "Donau", "dampf", "er", "b"]),
        ("Donau!", 5, ["Dona", "u!"]),
        ("!!!!!!", 4, ["!!!!", "!!"]),
        ("Ziegel\u00adstein", 8, ["Ziegel-", "stein"]),
        ("ガラスの城。次へ", 5, ["ガラスの", "城。次へ"]),
        ("ที่นี่เกม", 3, ["ที่นี่", "เกม"]),
    ],
)
def test_lines_are_filled(words, width, lines):
    assert wrap(words, width, length, clusters) == lines


@given(st.text("ab1 -!«。「城ーسि\u00a0", max_size=60), st.integers(2, 12))
def test_every_line_fits_and_nothing_is_lost(words, width):
    lines = wrap(words, width, length, clusters)
    assert all(length(line) <= width for line in lines)
    assert "".join("".join(lines).split()) == "".join(words.split())


@pytest.mark.parametrize("phrase", ["break the bricks ", "ガラスの城で、", "ที่นี่", "x", "!"])
def test_a_long_text_is_measured_only_a_few_times_over(phrase):
    words, measured = phrase * 1000, []
    lines = wrap(words, 30, lambda line: measured.append(line) or length(line), clusters)
    assert len(measured) < 5 * len(lines)
    assert sum(map(len, measured)) < 10 * len(words)
