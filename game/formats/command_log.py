"""Commands as bytes. Only a command that differs from the one before is written.

An entry is two or three variable-length integers: twice the ticks since the last entry, plus
one if the third is there; the change in target, zigzagged; then push and action.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..rules.commands import FULL_PUSH, NO_TARGET, TARGET_STEPS, Command
from ..rules.tuning import FIELD_WIDTH
from . import varints

ACTIONS = 8
MAX_ENTRY_BYTES = 9


class Entry(NamedTuple):
    ticks: int = 0  # since the last
    move: int = 0  # of the target
    buttons: int | None = None  # push and action, if either has changed


class CommandLog:
    def __init__(self, data: bytes = b"", tick: int = 0, last: Command | None = None) -> None:
        self.data = bytearray(data)
        self.tick = tick  # of the last entry
        self.last = last or Command()

    def add(self, tick: int, command: Command) -> None:
        if command == self.last:
            return
        has_more = command[1:] != self.last[1:]
        buttons = (command.push + FULL_PUSH) * ACTIONS + command.action if has_more else None
        self.data += entry_bytes(
            Entry(tick - self.tick, command.target - self.last.target, buttons)
        )
        self.tick, self.last = tick, command

    def goes_on_from(self, earlier: "CommandLog", ticks: int) -> bool:
        """Whether both hold the same commands for the first `ticks`, where `earlier` ends."""
        added = self.data[len(earlier.data) : len(earlier.data) + MAX_ENTRY_BYTES]
        next_tick = earlier.tick + (next(varints.read_all(bytes(added)), 2 * ticks) >> 1)
        return self.data.startswith(earlier.data) and next_tick >= ticks


def entry_bytes(entry: Entry) -> bytes:
    ticks, move, buttons = entry
    zigzag = 2 * move if move >= 0 else -2 * move - 1
    if buttons is None:
        return varints.write(2 * ticks, zigzag)
    return varints.write(2 * ticks + 1, zigzag, buttons)


def read_entries(data: bytes) -> Iterator[Entry]:
    values = varints.read_all(data)
    for head in values:
        zigzag = next(values, 0)
        move = -(zigzag + 1) // 2 if zigzag & 1 else zigzag // 2
        yield Entry(head >> 1, move, next(values, 0) if head & 1 else None)


def read_commands(data: bytes) -> Iterator[Command]:
    """One command a tick, without end. Damaged data gives legal commands that fail the digest."""
    command = Command()
    for index, (ticks, move, buttons) in enumerate(read_entries(data)):
        # A command lasts at least a tick, so no tick can be made to read the whole log.
        for _ in range(max(ticks, index > 0)):
            yield command
        target = max(NO_TARGET, min(FIELD_WIDTH * TARGET_STEPS, command.target + move))
        command = command._replace(target=target)
        if buttons is not None:
            push, action = divmod(buttons, ACTIONS)
            command = Command(target, min(push - FULL_PUSH, FULL_PUSH), action)
    while True:
        yield command
