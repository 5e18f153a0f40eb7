"""`loads` and `dumps` on CPython's own C codec, without the `re` and `enum` of the full module."""

import _json

from .decoder import JSONDecodeError

_WHITESPACE = " \t\n\r"


class _Grammar:
    strict = True
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


_scan = _json.make_scanner(_Grammar)


def loads(text):
    text = (text if isinstance(text, str) else text.decode()).strip(_WHITESPACE)
    try:
        value, end = _scan(text, 0)
    except StopIteration as stop:
        raise JSONDecodeError("Expecting value", text, stop.value) from None
    if end != len(text):
        raise JSONDecodeError("Extra data", text, end)
    return value


def dumps(value, *, separators=(", ", ": "), sort_keys=False, ensure_ascii=True, allow_nan=True):
    comma, colon = separators
    quote = _json.encode_basestring_ascii if ensure_ascii else _json.encode_basestring
    encode = _json.make_encoder({}, _refuse, quote, None, colon, comma, sort_keys, False, allow_nan)
    return "".join(encode(value, 0))


def _refuse(value):
    raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
