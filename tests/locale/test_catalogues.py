"""Every language has all of today's English, and nothing else."""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from game.locale.compiler import read_translations
from game.text.catalogue import key_of
from tests.rules.worlds import stock_files

from .faults import by_english, faults
from .template import PATH, campaign_words, template
from .update import TRANSLATED, as_file

english = cache(template)
GLOSSARIES = Path(__file__).parents[2] / "docs/glossaries"
POINTS = None, ("{score:,} point", "{score:,} points")


def test_the_template_is_todays():
    assert PATH.read_bytes() == as_file(english()), "run python -m tests.locale.update"


def test_no_two_messages_share_a_key():
    keys = [key_of(context or "", forms[0]) for context, forms in by_english(english())]
    assert len(set(keys)) == len(keys)


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_language_is_complete_and_has_a_glossary(tag):
    assert list(faults(read_translations(tag), english())) == []
    assert "model-translated" in (GLOSSARIES / f"{tag}.md").read_text(encoding="utf-8").lower()


@pytest.mark.parametrize("tag", TRANSLATED)
def test_the_campaign_is_complete_in_a_language(tag):
    translations = tomllib.loads(stock_files()[f"translations/{tag}.toml"].decode())
    assert set(translations) == set(campaign_words())
    assert all(translations.values())


@pytest.mark.parametrize(
    ("forms", "kind"),
    [
        (("", "", ""), "missing"),
        (("{score:,} a", "{score:,} b", ""), "missing plural form"),
        (("{score:,} a", "{score:,} b"), "missing plural form"),
        (("{score:,} a", "{points:,} b", "{score:,} c"), "wrong placeholder"),
        (("{score:,} a", "{score} b", "{score:,} c"), "wrong placeholder"),
        (("{score:,} a", "{score:, b", "{score:,} c"), "wrong placeholder"),
        (("one", "{score:,} b", "{score:,} c"), "wrong placeholder"),  # 21 takes that form too
    ],
)
def test_a_faulty_translation_is_found(forms, kind):
    russian = read_translations("ru")
    by_english(russian)[POINTS].string = forms
    assert list(faults(russian, english())) == [(kind, "{score:,} point")]


def test_what_the_english_has_left_behind_is_found():
    german = read_translations("de")
    german.add("Insert coin", "Münze einwerfen")
    by_english(german)[POINTS].flags.add("fuzzy")
    german.delete("Play")
    found = {("stale", "Insert coin"), ("stale", "{score:,} point"), ("missing", "Play")}
    assert set(faults(german, english())) == found
