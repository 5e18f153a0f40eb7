import base64
import csv
import io
import zlib
from contextlib import suppress
from pathlib import Path
from statistics import median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import text
from game.errors import Problem
from game.formats import codes
from game.formats.level_code import LEVEL_CODE, level_from_code, level_to_code
from game.levels import packs
from game.levels.flaws import walled_in
from game.levels.level_text import compact_text, format_pack
from game.levels.words import word_of
from game.rules.content.bricks import BRICK_KINDS
from game.rules.level import Brick, Level, tidy
from tests.levels.vocabulary import BRICKS
from tests.refusals import refused
from tests.rules.worlds import campaign_levels

CLEAN = "Level: Door\nAuthor: Tester\nPalette: 3\nr  y2m .\n#  =   o*\n\nLevel: Two\ng+ w?\n"


def read(content):
    data = content if isinstance(content, bytes) else content.encode()
    return list(packs.parse_pack(packs.decode_pack(data, "set.txt"), "set.txt"))


def refusal(content):
    with refused() as error:
        read(content)
    return error.message


def lbreakout(bricks, bonus="", author="Tester", name="One"):
    def grid(row):
        return [row.ljust(14, ".")] + ["." * 14] * 17

    return "\n".join(["Level:", author, name, "Bricks:", *grid(bricks), "Bonus:", *grid(bonus), ""])


words = st.text(max_size=80).map(tidy)


@st.composite
def levels(draw):
    columns, rows = draw(st.integers(1, 14)), draw(st.integers(1, 18))
    bricks = draw(st.lists(st.sampled_from(list(BRICKS.values())), min_size=1, max_size=30))
    pick = draw(st.randoms(use_true_random=True)).choice
    cells = tuple(pick(bricks) for _ in range(columns * rows))
    return Level(draw(words), columns, cells, draw(words), draw(words), draw(st.integers(1, 6)))


@given(st.lists(levels(), min_size=1, max_size=3))
def test_any_level_survives_text_and_a_link(pack):
    assert read(format_pack(pack)) == pack
    link = f"https://example.test/#level={level_to_code(pack[0])}"
    assert level_from_code(link) == pack[0]


def test_a_level_reads_as_written():
    cells = Brick(BRICK_KINDS["plain"], "r"), Brick(BRICK_KINDS["tough"], "y", "multiball"), None
    cells += (
        Brick(BRICK_KINDS["steel"]),
        Brick(BRICK_KINDS["stone"]),
        Brick(BRICK_KINDS["explosive"], "o"),
    )
    assert read(CLEAN)[0] == Level("Door", 3, cells, "Tester", palette=3)


AS_SAVED = {
    "CRLF": lambda content: content.replace("\n", "\r\n"),
    "CR": lambda content: content.replace("\n", "\r"),
    "byte-order mark": lambda content: "\ufeff" + content,
    "trailing spaces": lambda content: content.replace("\n", " \t\n"),
    "no last line end": lambda content: content.rstrip(),
    "title": lambda content: "My levels: the best ones\n\n" + content,
    "keyword case": lambda content: content.replace("Level", "LEVEL").replace("Bricks", "bricks"),
    "gaps between levels": lambda content: content.replace("Level:", "\n\nLevel:"),
}


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("clean", [CLEAN, lbreakout("dE#", "b", "", "") * 2], ids=["own", "lb2"])
def test_a_file_as_people_save_it_reads_the_same(clean, save):
    assert read(save(clean)) == read(clean)


def test_packs_can_be_joined():
    assert read(format_pack(read(CLEAN)) * 2) == read(CLEAN) * 2


def test_blank_lines_comments_and_capital_cells_change_nothing():
    assert read(CLEAN.replace("\n", "\n\n// note\n").replace("y2m", "Y2M")) == read(CLEAN)


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        ("Level: A\nr q", 2, "“q” is not a brick"),
        ("Level: A\nr r\n\nr", 4, "has 1 cell,"),
        ("Level: A\n" + "r " * 15, 2, "more than 14"),
        ("Level: A\n" + "r\n" * 19, 20, "at most 18"),
        ("Level: A\nColour: red\nr", 2, "not a keyword"),
        ("Level: A\nHint: a\nhint: b\nr", 3, "already has"),
        ("Level: A\nPalette: 7\nr", 2, "1 to 6"),
        ("Level: " + "x" * 81, 1, "longer than 80"),
        ("Level: A\nLevel: B\nr", 1, "no rows"),
        ("r r\nLevel: A\nr", 1, "before the first"),
        ("Format: 2\nLevel: A\nr", 1, "newer version"),
        (CLEAN.encode("utf-16"), 1, "UTF-16"),
        ("Level: A\nAuthor: Zoé\nr".encode("cp1252"), 2, "Windows-1252"),
        ("Level: A,,\nr,r r,r", 2, "is not a brick"),
        ("Level: A,,\nr g,,\n,,r g", 3, "is not a brick"),
        ("Title\nLevel: A,,Level: B\nr,,g", 2, "two keywords"),
        ("r,r\nLevel: A,\nr,r", 1, "before the first"),
        ("Level: A;;\nr;;q", 2, "“q” is not a brick"),
        ("", 1, "no level"),
        (lbreakout("d").replace("One\n", ""), 4, "Bricks:"),
        (lbreakout("d").replace("Bonus:", "\nBonus:"), 23, "Bonus:"),
        (lbreakout("d")[:-40], 39, "middle of a level"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_cause(content, line, cause):
    assert refusal(content).startswith(f"set.txt, line {line}: ")
    assert cause in refusal(content)


def test_lbreakout_bricks_and_bonuses_map_to_ours():
    content = "Version: 1.00\n" + lbreakout("E#@abcvx*!d k?d", "bl.+.5.......mb", "Zoé")
    (level,) = read(content.encode("latin-1"))
    words = " ".join(map(word_of, level.cells[:14]))
    assert words == "# =l ~ ww w2 w3p6 w?4 g+1 o* c& r . w ."
    assert (level.breakable, level.rows, level.author) == (9, 18, "Zoé")
    assert read(format_pack([level])) == [level]


def test_limits_are_refused():
    assert "10,000 levels" in refusal("Level:\nr\n" * 10_001)
    assert "8 MB" in refusal(bytes(8 * 1024 * 1024 + 1))
    assert "line 2: the text is longer" in refusal("Level: A\n" + "," * 100_001)
    assert "no level here" in refusal("title\n" * 20_000 + "Level: A\nr")
    assert "lines" in refusal("\n" * 600_000)
    assert len(read("Level:\nr\n" * 10_000)) == 10_000


pieces = st.sampled_from(
    ["Level:", "Bricks:", "Bonus:", "Palette:", "r", "#", *' \n\t,;"', "\n" * 17]
)


@given(st.lists(pieces.map(str.encode) | st.binary(max_size=4)).map(b"".join))
def test_arbitrary_bytes_give_levels_or_our_own_error(data):
    attempts = (
        lambda: read(data)[0],
        lambda: read(lbreakout("d").encode()[:60] + data + lbreakout("d").encode()[60:])[0],
        lambda: level_from_code("L1" + data.decode("latin-1")),
        lambda: level_from_code(codes.encode(LEVEL_CODE, data)),
    )
    for attempt in attempts:
        with suppress(Problem):
            assert attempt().rows >= 1


def test_a_typical_link_is_short():
    address = "https://someone.github.io/carom/#level="
    lengths = [len(address + level_to_code(level._replace(hint=""))) for level in campaign_levels()]
    assert median(lengths) < 300
    assert max(lengths) < 420


def test_a_code_survives_a_chat_app_and_a_cut_one_says_so():
    level = campaign_levels()[0]
    code = level_to_code(level)
    wrapped = " \n".join(code[n : n + 20] for n in range(0, len(code), 20))
    for pasted in (
        f"  {wrapped}\r\n",
        wrapped.replace(" \n", "%20"),
        f"Try x/#level={code}. Fun!",
        f'\u200eTry this: "{code}"',
        f"{code[:9]}\u200b{code[9:]}",
    ):
        assert level_from_code(pasted) == level
    for length in range(len(code)):
        with refused(text.PROBLEMS["incomplete code"] if length else text.PROBLEMS["empty code"]):
            level_from_code(code[:length])


def test_a_short_code_cannot_inflate_into_a_huge_one():
    bomb = bytes(2_000_000)
    assert len(zlib.compress(bomb)) < 2100
    with refused(text.PROBLEMS["code too big"]):
        level_from_code(codes.encode(LEVEL_CODE, bomb))


def test_the_example_in_the_docs_is_a_level():
    page = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")
    assert [(level.name, level.breakable) for level in read(page.split("```")[1])] == [
        ("Doorway", 10)
    ]


@pytest.mark.parametrize(
    "title", ["Bricks: volume one", "Format: Carom levels", "Format: 3 levels", "Bricks:", "B, C"]
)
def test_a_title_is_not_taken_for_a_keyword(title):
    assert read(f"{title}\n{CLEAN}") == read(CLEAN)


def test_files_with_byte_order_marks_can_be_joined():
    assert read(CLEAN.encode("utf-8-sig") * 2) == read(CLEAN) * 2


def test_a_code_outlasts_a_chat_app_that_trims_its_end():
    for number in range(2000):
        level = Level(f"Door {number}" + "!" * (number % 3), 1, (Brick(BRICK_KINDS["plain"], "r"),))
        assert level_from_code(level_to_code(level).rstrip("_-.")) == level


def test_a_code_from_version_1_opens_after_a_chat_app_has_trimmed_its_end():
    trimmed = 0
    for number in range(2000):
        level = Level(
            f"Door {number:x}" + "!" * (number % 70), 1, (Brick(BRICK_KINDS["plain"], "r"),)
        )
        packed = zlib.compress(compact_text(level).encode(), 9)
        code = "L1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
        if code.endswith(("-", "_")):
            trimmed += 1
            assert level_from_code(code.rstrip("-_")) == level
    assert trimmed > 5


def as_sheet(rows, separator, quoting=csv.QUOTE_MINIMAL):
    width, sheet = max(map(len, rows)), io.StringIO()
    padded = [row + [""] * (width - len(row)) for row in rows]
    csv.writer(sheet, delimiter=separator, quoting=quoting).writerows(padded)
    return sheet.getvalue()


@given(
    pack=st.lists(levels(), min_size=1, max_size=3),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    margin=st.integers(0, 1),
    splits_keywords=st.booleans(),
)
def test_any_pack_survives_a_spreadsheet(pack, separator, quoting, margin, splits_keywords):
    def cells(line):
        keyword, colon, value = line.partition(":")
        if not colon:
            return line.split()
        return [keyword + colon, value.strip()] if splits_keywords else [line]

    lines = ["My pack, at last", "", *format_pack(pack).splitlines()]
    assert (
        read(as_sheet([[""] * margin + cells(line) for line in lines], separator, quoting)) == pack
    )


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "drawing", ["r . .|. g .|. . b|. . .|y . .", ". . .|. r .", ". r r .|. . g .", "r|.|g"]
)
def test_blank_cells_and_rows_of_a_sheet_are_empty_cells(drawing, separator):
    rows = [[cell.strip(".") for cell in row.split()] for row in drawing.split("|")]
    sheet = as_sheet([["Level: A"], *rows, [], ["Level: Wide"], ["r"] * 6], separator)
    assert read(sheet)[0] == read("Level: A\n" + drawing.replace("|", "\n"))[0]


def test_a_sheet_may_have_spaces_after_commas_and_line_breaks_in_a_cell():
    sheet = 'Level: A, , \n"Hint: one,\ntwo", , \nPalette:, 2, \nr, , g'
    assert read(sheet) == read("Level: A\nHint: one, two\nPalette: 2\nr . g")


def test_rows_that_are_indented_and_spaced_with_tabs_are_not_shifted():
    assert read("Level: A\n\tr\tr\n\tg\t.") == read("Level: A\nr r\ng .")


def test_a_name_keeps_its_joined_emoji():
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    for name in ("👨\u200d🔬", scotland):
        assert read(f"Level: {name}\nr")[0].name == name


def test_commas_quotes_and_indents_in_plain_text_stay_as_they_are():
    (level,) = read('Level: "Well",\n\tHint: a;b,"c",\n\tr r\n\t. g\t\n')
    assert (level.name, level.hint, level.columns) == ('"Well",', 'a;b,"c",', 2)


@pytest.mark.parametrize(
    ("drawing", "count"),
    [
        ("# # #|# r #|# # #", 1),
        (". # .|# r #|. # .", 1),
        ("# = #|# r #|# # #", 0),
        ("r r r|# # #", 0),
        ("r " * 14 + "|" + "# " * 14, 14),
    ],
)
def test_bricks_are_walled_in_if_no_gap_leads_to_them(drawing, count):
    assert walled_in(read("Level:\n" + drawing.replace("|", "\n"))[0]) == count


def test_each_lbreakout_bonus_and_special_brick_has_a_counterpart_of_its_own():
    bonuses = "012345g+-lsmjbwfp?><}{dc~!&*W"
    levels = [read(lbreakout("d", bonus).encode())[0] for bonus in bonuses]
    assert len({level.cells[0].bonus for level in levels} - {""}) == len(bonuses) == 29
    (level,) = read(lbreakout("E#@abcvxyz*!", ".").encode())
    assert len({brick.kind for brick in level.cells[:12]}) == 12
    assert level.health[3:10] == [1, 2, 3, 4, 1, 2, 3]
