"""Whole numbers as bytes: seven bits in each, the lowest first, and the eighth for "more"."""

from collections.abc import Iterator

MAX_SHIFT = 56  # a damaged number ends here


def write(*values: int) -> bytes:
    data = bytearray()
    for value in values:
        while value >= 128:
            data.append(value & 127 | 128)
            value >>= 7
        data.append(value)
    return bytes(data)


def read_all(data: bytes) -> Iterator[int]:
    value = shift = 0
    for byte in data:
        value |= (byte & 127) << shift
        shift += 7
        if byte < 128 or shift >= MAX_SHIFT:
            yield value
            value = shift = 0


def split(data: bytes, count: int) -> tuple[list[int], bytes]:
    """The first `count` numbers, and what follows them. Raises ValueError if there are fewer."""
    values = [value for _, value in zip(range(count), read_all(data), strict=False)]
    if len(values) < count:
        raise ValueError("too few numbers")
    return values, data[len(write(*values)) :]
