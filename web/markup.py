"""Putting text, data and the page's own modules into HTML."""

import html
import json
import re
from pathlib import Path
from urllib.parse import quote

PAGE = Path(__file__).with_name("page")
PLAIN_SCRIPTS = ("first-language.js", "service-worker.js", "support.js")  # these are not modules
UNESCAPED = " !$&'()*+,/:;=>?@[]^`{|}"  # each escape makes the page larger


def escape(text: str) -> str:
    """Make `text` inert in HTML, and in a template that has fields still to fill."""
    return html.escape(text).replace("{", "&#123;")


def inline_json(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")


def fill(template: str, **fields: str) -> str:
    """Replace each {{carom.NAME}}, in one pass, so that no field can open another."""
    return re.sub(r"\{\{carom\.(\w+)\}\}", lambda match: fields[match[1]], template)


def with_words(template: str, words: dict[str, str]) -> str:
    """Write into each empty element the words that its last attribute, `data-words`, names."""
    return re.sub(
        r'data-words="(.*?)">', lambda match: match[0] + escape(words[match[1]]), template
    )


def read_page_file(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def import_map() -> str:
    """The page's modules as data: URLs, so that the browser links them without a request."""
    names = sorted(path.name for path in PAGE.glob("*.js") if path.name not in PLAIN_SCRIPTS)
    return inline_json({"imports": {f"page/{name}": _module_url(name) for name in names}})


def _module_url(name: str) -> str:
    source = f"{read_page_file(name)}//# sourceURL={name}"  # its name in a stack trace
    return f"data:text/javascript;charset=utf-8,{quote(source, safe=UNESCAPED)}"
