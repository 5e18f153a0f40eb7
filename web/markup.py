"""Putting words and the page's own modules into HTML."""

import html
import json
import re
from pathlib import Path
from urllib.parse import quote

PAGE = Path(__file__).with_name("page")
PLAIN_SCRIPTS = ("first-language.js", "service-worker.js", "support.js")  # these are not modules
UNESCAPED = " !$&'()*+,/:;=>?@[]^`{|}"  # each escape makes the page larger


def with_words(template: str, words: dict[str, str]) -> str:
    """Write into each empty element the words that its last attribute, `data-words`, names."""
    return re.sub(
        r'data-words="(.*?)">', lambda match: match[0] + html.escape(words[match[1]]), template
    )


def read_page_file(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def import_map() -> str:
    """The page's modules as data: URLs, so that the browser links them without a request."""
    names = sorted(path.name for path in PAGE.glob("*.js") if path.name not in PLAIN_SCRIPTS)
    return json.dumps({"imports": {f"page/{name}": _module_url(name) for name in names}})


def _module_url(name: str) -> str:
    source = f"{read_page_file(name)}//# sourceURL={name}"  # its name in a stack trace
    return f"data:text/javascript;charset=utf-8,{quote(source, safe=UNESCAPED)}"
