"""Commands as bytes. Only a command that differs from the one before is written.

An entry is two or three variable-length integers: twice the ticks since the last entry, plus
one if the third is there; the change in target, zigzagged; then push and action.
"""

from collections.abc import Iterator

from ..rules.commands import FULL_PUSH, NO_TARGET, TARGET_STEPS, Command
from ..rules.tuning import FIELD_WIDTH

ACTIONS = 8
MAX_ENTRY_BYTES = 9


class CommandLog:
    def __init__(self, data: bytes = b"", tick: int = 0, last: Command | None = None) -> None:
        self.data = bytearray(data)
        self.tick = tick  # of the last entry
        self.last = last or Command()

    def add(self, tick: int, command: Command) -> None:
        if command == self.last:
            return
        has_more = command[1:] != self.last[1:]
        change = command.target - self.last.target
        self._write(2 * (tick - self.tick) + has_more)
        self._write(2 * change if change >= 0 else -2 * change - 1)
        if has_more:
            self._write((command.push + FULL_PUSH) * ACTIONS + command.action)
        self.tick, self.last = tick, command

    def goes_on_from(self, earlier: "CommandLog", ticks: int) -> bool:
        """Whether both hold the same commands for the first `ticks`, where `earlier` ends."""
        added = self.data[len(earlier.data) : len(earlier.data) + MAX_ENTRY_BYTES]
        next_tick = earlier.tick + (next(_read_values(bytes(added)), 2 * ticks) >> 1)
        return self.data.startswith(earlier.data) and next_tick >= ticks

    def _write(self, value: int) -> None:
        while value >= 128:
            self.data.append(value & 127 | 128)
            value >>= 7
        self.data.append(value)


def read_commands(data: bytes) -> Iterator[Command]:
    """One command a tick, without end. Damaged data gives legal commands that fail the digest."""
    values, command = _read_values(data), Command()
    for index, head in enumerate(values):
        # A command lasts at least a tick, so no tick can be made to read the whole log.
        for _ in range(max(head >> 1, index > 0)):
            yield command
        change = next(values, 0)
        target = command.target + (-(change + 1) // 2 if change & 1 else change // 2)
        command = command._replace(target=max(NO_TARGET, min(FIELD_WIDTH * TARGET_STEPS, target)))
        if head & 1:
            push, action = divmod(next(values, 0), ACTIONS)
            command = Command(command.target, min(push - FULL_PUSH, FULL_PUSH), action)
    while True:
        yield command


def _read_values(data: bytes) -> Iterator[int]:
    value = shift = 0
    for byte in data:
        value |= (byte & 127) << shift
        shift += 7
        if byte < 128 or shift > 28:
            yield value
            value = shift = 0
