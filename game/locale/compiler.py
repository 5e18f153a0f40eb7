"""Turns a `.po` file into what `Catalogue.read` reads, with Babel's facts about its language."""

import gettext
import json
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from ..text.catalogue import BETWEEN_FORMS, SAMPLE_COUNTS, Catalogue, key_of
from ..text.numbers import NumberStyle
from ..text.page import PAGE

FOLDER = Path(__file__).parent
SPACES = str.maketrans({"\u202f": "\u00a0"})  # the game's font has no narrow one


def po_path(tag: str) -> Path:
    return FOLDER / f"{tag}.po"


def locale_of(tag: str) -> Locale:
    return Locale.parse(tag, sep="-")


def read_translations(tag: str) -> Catalog:
    if tag == "en":
        return Catalog(locale_of(tag))
    with po_path(tag).open("rb") as file:
        return read_po(file, locale_of(tag), abort_invalid=True)


def compile_catalogue(tag: str) -> bytes:
    """Without the words of any game's folder."""
    translations = read_translations(tag)
    plurals = plural_table(translations)
    catalogue = Catalogue(tag, plurals, _number_style(tag), _messages(translations))
    page = {
        name: catalogue.translation(PAGE.context, english) or english
        for name, english in PAGE.english.items()
    }
    parts = catalogue._replace(messages=_messages(translations, PAGE.context))._asdict()
    return json.dumps(parts | {"page": page}, ensure_ascii=False, separators=(",", ":")).encode()


def plural_table(translations: Catalog) -> str:
    form_for = gettext.c2py(translations.plural_expr)
    return "".join(str(form_for(count)) for count in SAMPLE_COUNTS)


def _messages(translations: Catalog, *contexts_left_out: str) -> dict[str, str]:
    """Those that are translated in full. The others stay English."""
    messages = {}
    for message in translations:
        english, forms = as_forms(message.id)[0], as_forms(message.string or "")
        if english and all(forms) and not (message.fuzzy or message.context in contexts_left_out):
            key = key_of(message.context or "", english)
            messages[key] = BETWEEN_FORMS.join(forms).translate(SPACES)
    return messages


def as_forms(forms: str | tuple[str, ...] | list[str]) -> list[str]:
    return [forms] if isinstance(forms, str) else list(forms)


def _number_style(tag: str) -> NumberStyle:
    locale = locale_of(tag)
    percent = locale.percent_formats[None]
    return NumberStyle(
        get_group_symbol(locale).translate(SPACES),
        get_decimal_symbol(locale),
        f"{percent.prefix[0]}#{percent.suffix[0]}".translate(SPACES),
        locale.decimal_formats[None].grouping[1],
    )
