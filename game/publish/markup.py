"""Putting an author's text into HTML, where it stays text."""

import json
from binascii import b2a_base64

ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"})


def escape(words: str) -> str:
    return words.translate(ESCAPES)


def inline_json(value: object) -> str:
    return json.dumps(value).replace("<", "\\u003c")


def fill(template: str, **fields: str) -> str:
    """Replace each {{carom.NAME}}, in one pass, so that no field can open another."""
    start, *parts = template.split("{{carom.")
    pieces = [part.partition("}}") for part in parts]
    return "".join([start, *[it for name, _, rest in pieces for it in (fields[name], rest)]])


def data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{b2a_base64(content, newline=False).decode()}"
