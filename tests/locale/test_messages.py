"""Plural forms and numbers at run time agree with Babel's, which the page does not have."""

import gettext

import pytest
from babel.numbers import format_decimal, format_percent
from hypothesis import given
from hypothesis import strategies as st

from game import text
from game.locale.compiler import SPACES, compile_catalogue, locale_of, read_translations
from game.text.catalogue import BETWEEN_FORMS, Catalogue, key_of, use
from game.text.languages import LANGUAGES
from game.text.message import Message
from game.view.overlay import contact_label
from tests.player import stock_catalogue

CATALOGUES = {tag: Catalogue.read(stock_catalogue(tag)) for tag in LANGUAGES}
FORM_FOR = {tag: gettext.c2py(read_translations(tag).plural_expr) for tag in LANGUAGES}
COUNTS = st.integers(0, 250) | st.integers(0, 10**10) | st.integers(1, 99).map(lambda n: n * 10**6)


@pytest.mark.parametrize(
    ("english", "count", "said"),
    [
        ("{n} point[s]", 1, "1 point"),
        ("{n:,} point[s]", 2000, "2,000 points"),
        ("{n} li[fe|ves]", 0, "0 lives"),
        ("{other}: {n} brick[s] turn[s|]", 1, "7: 1 brick turns"),
        ("{n} missing[]", 3, "3 missing"),
    ],
)
def test_english_brackets_follow_the_field_before_them(english, count, said):
    assert Message(english)(n=count, other=7) == said


@given(COUNTS)
def test_each_language_picks_the_form_that_its_rule_gives(count):
    for tag, catalogue in CATALOGUES.items():
        numbered = catalogue._replace(messages={key_of("", "ball"): BETWEEN_FORMS.join("012345")})
        assert numbered.translation("", "ball", count) == str(FORM_FOR[tag](count)), tag


@given(COUNTS, st.integers(0, 400))
def test_numbers_are_written_as_babel_writes_them(count, percent):
    for tag, catalogue in CATALOGUES.items():
        locale, write = locale_of(tag), catalogue.numbers.write
        assert write(count, ",") == format_decimal(count, locale=locale).translate(SPACES)
        assert write(percent / 4, "g") == format_decimal(percent / 4, locale=locale)
        share = format_percent(percent / 100, locale=locale).translate(SPACES)
        assert write(percent / 100, ".0%") == share.replace("\u200e", "")


def test_a_message_is_said_in_the_language_of_the_moment():
    use(CATALOGUES["ru"])
    assert [text.POINTS(score=n) for n in (21, 1003, 5)] == ["21 очко", "1\xa0003 очка", "5 очков"]
    use(CATALOGUES["en"])
    assert text.POINTS(score=1003) == "1,003 points"


def test_what_is_not_translated_is_said_in_english():
    use(CATALOGUES["de"])
    assert Message("{n:,} new thing[s]")(n=1200) == "1.200 new things"
    assert text.BRICKS["brick of tomorrow"] == ("brick of tomorrow", "")


def test_only_the_games_own_levels_are_translated():
    use(CATALOGUES["de"])
    assert text.in_level("campaign", "Butterfly") == "Falter"
    assert text.in_level("chosen", "Butterfly") == "Butterfly"
    assert text.in_level("campaign", "{odd} [name] \ud800") == "{odd} [name] \ud800"
    use(Catalogue.read(compile_catalogue("de")))
    assert text.in_level("campaign", "Butterfly") == "Butterfly"


def test_turkish_capitals_keep_their_dots():
    use(CATALOGUES["tr"])
    assert text.capitals("Çelik Kapı") == "ÇELİK KAPI"  # noqa: RUF001


@pytest.mark.parametrize(
    ("logged", "shown"),
    [
        ("pinched by moving steel", "pinched · moving · Steel"),
        ("through round portal", "through · Round portal"),
        ("drifter", "Drifter"),
    ],
)
def test_a_contact_is_labelled_with_words_from_the_catalogue(logged, shown):
    assert contact_label(logged) == shown
