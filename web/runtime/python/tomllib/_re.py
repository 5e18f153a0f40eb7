"""tomllib's patterns, without `re` and `datetime`. A game.toml has numbers, but no dates."""

_IN_A_NUMBER = "+-._0123456789abcdefABCDEFox"


class _Number:
    def __init__(self, written, end):
        self.value = float(written) if _is_float(written) else int(written, 0)
        self.end = lambda: end


def _is_float(written):
    return not written.startswith("0x") and any(mark in written for mark in ".eE")


class RE_NUMBER:
    @staticmethod
    def match(source, start):
        end = start
        while end < len(source) and source[end] in _IN_A_NUMBER:
            end += 1
        try:
            return _Number(source[start:end], end)
        except ValueError:
            return None


class RE_DATETIME:
    @staticmethod
    def match(_source, _start):
        return None


RE_LOCALTIME = RE_DATETIME
match_to_datetime = match_to_localtime = None


def match_to_number(match, _parse_float):
    return match.value
