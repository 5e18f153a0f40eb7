"""A binary arithmetic coder that learns the odds of each context as it goes.

A model is written once, for both directions: it passes each value to the coder and goes on with
the one that comes back. A Writer returns what it was given, and a Reader what it has read.
Shared codes depend on every number here and in the models, so none of them may change.
"""

from collections.abc import Hashable

TOP = 0xFFFFFFFF
MAX_COUNT = 500  # the counts are then halved, so that the odds follow a change of habit
MAX_BITS = 54  # in a number
MAX_FLAGS = 800_000  # in one code; a byte can hold thousands, so its length does not bound the work


class TooLongError(ValueError):
    """Reading it would freeze the screen, so it is not written either."""


class Coder:
    def __init__(self) -> None:
        self.low, self.high = 0, TOP
        self.counts: dict[Hashable, list[int]] = {}  # of noes and of yeses
        self.flags_left = MAX_FLAGS

    def flag(self, context: Hashable, value: bool) -> bool:
        if not self.flags_left:
            raise TooLongError
        self.flags_left -= 1
        counts = self.counts.get(context) or self.counts.setdefault(context, [1, 1])
        noes, yeses = counts
        low, high = self.low, self.high
        middle = low + (high - low) * yeses // (noes + yeses)
        if value := self._choose(middle, value):
            high = middle
        else:
            low = middle + 1
        counts[value] += 2
        if noes + yeses > MAX_COUNT:
            counts[:] = (counts[0] + 1) // 2, (counts[1] + 1) // 2
        while low >> 24 == high >> 24:
            self._pass_byte(low >> 24)
            low, high = low << 8 & TOP, high << 8 & TOP | 255
        self.low, self.high = low, high
        return value

    def count(self, context: Hashable, value: int, most: int = MAX_BITS) -> int:
        """A small number, by one flag for each step up."""
        count = 0
        while count < most and self.flag((context, count), value > count):
            count += 1
        return count

    def digits(self, context: Hashable, value: int, bits: int) -> int:
        """A number that is known to have just so many bits."""
        number = min(bits, 1)
        for place in range(bits - 2, -1, -1):
            number += number + self.flag((context, bits, place), bool(value >> place & 1))
        return number

    def number(self, context: Hashable, value: int) -> int:
        return self.digits(context, value, self.count(context, value.bit_length()))

    def _choose(self, middle: int, value: bool) -> bool:
        raise NotImplementedError

    def _pass_byte(self, byte: int) -> None:
        raise NotImplementedError


class Writer(Coder):
    def __init__(self) -> None:
        super().__init__()
        self._data = bytearray()

    def finish(self) -> bytes:
        """With the zeros that a Reader adds, the last byte lies between the bounds."""
        return bytes([*self._data, self.high >> 24])

    def _choose(self, middle: int, value: bool) -> bool:
        return value

    def _pass_byte(self, byte: int) -> None:
        self._data.append(byte)


class Reader(Coder):
    """Raises IndexError once it is asked for more than was written."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        self._data, self._place = data + bytes(3), 4
        self._window = int.from_bytes(self._data[:4], "big")

    def _choose(self, middle: int, value: bool) -> bool:
        return self._window <= middle

    def _pass_byte(self, byte: int) -> None:
        self._window = self._window << 8 & TOP | self._data[self._place]
        self._place += 1
