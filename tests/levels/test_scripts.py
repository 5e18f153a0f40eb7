"""Lines that make things move and fight, as people type them."""

import pytest

from game import text
from game.chance import Chance
from game.errors import Problem
from game.formats.level_code import level_from_code, level_to_code
from game.levels.flaws import find_flaw
from game.levels.level_text import format_pack
from game.levels.packs import parse_pack
from game.rules.script import Area, Move
from tests.rules.wild import crowded_level
from tests.rules.worlds import level_of


def read(*lines):
    (level,) = parse_pack("\n".join(["Level: One", "r r r", "g g g", *lines]), "set.txt")
    return level


@pytest.mark.parametrize(
    "line",
    [
        "Slide: A1-C2 right 1.5 in 4 s",
        "SLIDE:a1-c2  RIGHT 1.5 4s",
        "Slide: C2 - A1, right by 1.5 cells, every 4 seconds",
        "Slide: A1 to C2 right 1.5 over 4secs. // the top",
        "Slide: A1:C2 right 1.50 in 4.0 sec",
        "Slide: A1\u2013C2 right 1.5 in 4 s",
    ],
)
def test_a_move_reads_the_same_however_it_is_typed(line):
    assert read(line).script.moves == (Move("slide", Area(0, 0, 2, 1), "right", 1.5, 4),)


@pytest.mark.parametrize("separator", ",;\t")
def test_a_spreadsheet_may_give_each_word_a_cell(separator):
    rows = ["Level: One||", "r|r|r", "g|g|g", "Slide:|A1-C2|right|1.5|4", "Boss: 9||"]
    (level,) = parse_pack("\n".join(rows).replace("|", separator), "set.csv")
    assert level == read("Slide: A1-C2 right 1.5 in 4 s", "Boss: 9")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Slide: A1-C2 right", "should read like “Slide: B3-L4 right 2 in 4 s”"),
        ("Slide: A1-C2 right two in 4 s", "should read like"),
        ("Slide: A1-C2 north 2 in 4 s", "“north” does not fit here. Use one of: left, right"),
        ("Circle: A1 across 2 in 4 s", "“across” does not fit"),
        ("March: A1-P2 down 2 in 4 s", "cells go from A1 to N18"),
        ("March: 0-2 down 2 in 4 s", "cells go from A1 to N18"),
        ("March: 1 down nan in 4 s", "must be from 0.1 to 18"),
        ("March: 1 down 9 in 2 s", "at most 2 cells for each second"),
        ("Regrow: 1 after 1e999 s", "must be from 1 to 999"),
        ("Attack: laser every 4 s", "Use one of: beam"),
        ("Boss: 5000", "must be from 3 to 999"),
        ("Phase: 4", "must be from 1 to 3"),
        ("Phase:", "should read like “Phase: 2”"),
    ],
)
def test_a_wrong_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(Problem) as refusal:
        read(line)
    assert text.explain(refusal.value).startswith("set.txt, line 4: ")
    assert cause in text.explain(refusal.value)


def test_too_many_cues_are_refused():
    assert len(read(*["Attack: beam every 4 s"] * 24).script.cues) == 24
    with pytest.raises(Problem, match="too many cues"):
        read(*["Attack: beam every 4 s"] * 25)


@pytest.mark.parametrize("seed", range(20))
def test_a_level_full_of_things_survives_a_pack_and_a_link(seed):
    level = crowded_level(Chance(seed))
    assert list(parse_pack(format_pack([level]), "")) == [level]
    assert level_from_code(level_to_code(level)) == level


def test_a_gate_with_a_switch_and_a_portal_are_ways_in():
    assert find_flaw(level_of("# # #", "# r #", "# | #")).code == "walled in"
    assert find_flaw(level_of("# # #", "# r #", "# | #", "! . .")) is None
    assert find_flaw(level_of("# # #", "# r #", "# () #", "# # #", "()")) is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Slide: 9 right 3 in 4 s", "those cells are empty"),
        ("Attack: beam every 4 s", "without a boss"),
        ("Phase: 2\nSlide: 1 right 1 in 4 s", "without a boss"),
    ],
)
def test_a_line_that_does_nothing_is_named(line, cause):
    words = text.explain(find_flaw(read(line)))
    assert (line.splitlines()[-1] in words, cause in words) == (True, True)
