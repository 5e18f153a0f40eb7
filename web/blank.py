"""The page before it is any game's. game/publish/site.py fills it in."""

import html
import json

from .catalogues import Languages
from .markup import import_map, read_page_file, with_words
from .notices import notices

TOO_OLD_WORDS = ("too old", "needs")


def blank_page(template: str, languages: Languages) -> bytes:
    english = languages.words["en"]
    parts = {
        "page": with_words(template, english),
        "fields": {
            "style": read_page_file("style.css"),
            "support": read_page_file("support.js"),
            "first_language": read_page_file("first-language.js"),
            "modules": import_map(),
        },
        "worker": read_page_file("service-worker.js"),
        "notices": notices(),
        "advice": _preview_advice(languages),
        "too_old": {
            tag: {name: words[name] for name in TOO_OLD_WORDS}
            for tag, words in languages.words.items()
        },
        "languages": {
            "aliases": languages.aliases,
            "rightToLeft": languages.right_to_left,
            "english": english,
        },
    }
    return json.dumps(parts, ensure_ascii=False).encode()


def _preview_advice(languages: Languages) -> str:
    """In every language, because a preview runs no script that could choose one."""
    advice = {tag: html.escape(words["preview"]) for tag, words in languages.words.items()}
    english = advice.pop("en")
    others = "".join(
        f'<details lang="{tag}" dir="auto"><summary>{html.escape(languages.names[tag])}</summary>'
        f"<p>{words}</p></details>"
        for tag, words in advice.items()
    )
    return f'<p>{english}</p><div id="advice">{others}</div>'
