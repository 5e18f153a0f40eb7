"""`python -m tests.locale.update` brings the `.po` files in line with the English."""

import io
import sys

from babel.messages import Catalog
from babel.messages.pofile import write_po

from game.locale.compiler import locale_of, po_path, read_translations
from game.text.languages import LANGUAGES

from .faults import faults
from .template import PATH, template

TRANSLATED = [tag for tag in LANGUAGES if tag != "en"]
NEEDLESS_HEADERS = (
    "Language-Team",
    "Last-Translator",
    "Report-Msgid",
    "POT-",
    "PO-",
    "Generated-By",
)


class _Undated(Catalog):
    """Without dates and addresses, so that a file changes only when its words do."""

    @property
    def mime_headers(self):
        return [it for it in super().mime_headers if not it[0].startswith(NEEDLESS_HEADERS)]


def as_file(messages, tag=None):
    about = f"Carom in {locale_of(tag).english_name}, model-translated" if tag else "Carom's words"
    heading = f"# {about}. See docs/languages.md."
    catalog = _Undated(tag and locale_of(tag), None, heading, "Carom", "1", fuzzy=False)
    for message in messages:
        if message.id:
            message.flags.discard("python-format")  # Babel takes "{amount:.0%} of" for one
            catalog[message.id] = message
    written = io.BytesIO()
    write_po(written, catalog, width=100)
    return written.getvalue().rstrip() + b"\n"


def update(tag):
    """English that has changed keeps its old translation, marked as fuzzy."""
    translations = read_translations(tag) if po_path(tag).exists() else Catalog(locale_of(tag))
    translations.update(template())
    po_path(tag).write_bytes(as_file(translations, tag))


if __name__ == "__main__":
    PATH.write_bytes(as_file(template()))
    for tag in [] if "--template-only" in sys.argv else sys.argv[1:] or TRANSLATED:
        update(tag)
        for kind, english in faults(read_translations(tag), template()):
            print(f"{tag}: {kind}: {english}")
