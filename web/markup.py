"""Putting text, data and the page's own modules into HTML."""

import html
import json
import re
from pathlib import Path

PAGE = Path(__file__).with_name("page")
_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w-]+\.js)";\n', re.MULTILINE)


def escape(text: str) -> str:
    """Make `text` inert in HTML, and in a template that has fields still to fill."""
    return html.escape(text).replace("{", "&#123;")


def inline_json(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")


def fill(template: str, **fields: str) -> str:
    """Replace each {{carom.NAME}}, in one pass, so that no field can open another."""
    return re.sub(r"\{\{carom\.(\w+)\}\}", lambda match: fields[match[1]], template)


def read_page_file(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")


def join_modules(entry: str) -> str:
    """One script from `entry` and all that it imports, which saves a round trip for each.

    The modules share one scope, so their top-level names must differ. If they do not, the
    browser refuses the script and every browser test fails.
    """
    bodies: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in bodies:
            source = read_page_file(name)
            for dependency in _IMPORT.findall(source):
                add(dependency)
            bodies[name] = re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)

    add(entry)
    return "".join(bodies.values())
