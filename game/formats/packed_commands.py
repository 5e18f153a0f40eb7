"""A command log at a bit or two an entry. A hand mostly repeats its last move, at its last pace."""

from .arithmetic import Coder
from .command_log import Entry, entry_bytes

MAX_VALUE = 1023  # of a move or the buttons; each value adds contexts, and so takes memory
USUAL_TICKS = 4  # between entries; a frame at 30 Hz
SAME, SHORTER, LONGER, TURNED = range(4)  # a move, beside the one before


def pack_commands(coder: Coder, entries: list[Entry]) -> None:
    model = _Model(coder)
    coder.number("entries", len(entries))
    for entry in entries:
        model.code(entry)


def unpack_commands(coder: Coder) -> bytes:
    count, model, unknown = coder.number("entries", 0), _Model(coder), Entry()
    log = bytearray()
    for _ in range(count):
        entry = model.code(unknown)
        if max(abs(entry.move), entry.buttons or 0) > MAX_VALUE:
            raise ValueError("not a command")
        log += entry_bytes(entry)
    return bytes(log)


class _Model:
    def __init__(self, coder: Coder) -> None:
        self.coder = coder
        self.pace = (0, 0)  # the ticks of the last two entries
        self.move = self.buttons = 0
        self.trend = self.slope = SAME  # of the last move, and of the last that differed
        self.had_buttons = False

    def code(self, entry: Entry) -> Entry:
        ticks = self._ticks(entry.ticks)
        return Entry(ticks, self._move(entry.move), self._buttons(entry.buttons))

    def _ticks(self, ticks: int) -> int:
        coder, context = self.coder, ("ticks", self.pace, min(abs(self.move), 3))
        usual = coder.count(context, (ticks or USUAL_TICKS + 1) - 1, USUAL_TICKS) + 1
        self.pace = usual, self.pace[0]
        return usual if usual <= USUAL_TICKS else coder.number("wait", ticks)

    def _move(self, move: int) -> int:
        coder, last = self.coder, self.move
        last_bits, is_late = abs(last).bit_length(), self.pace[0] > 2
        if coder.flag(("same", min(last_bits, 5), self.trend, is_late), move == last):
            self.trend = SAME
            return last
        is_left = last < 0
        context = min(last_bits, 5), self.trend == SAME, self.slope, is_late
        has_turned = coder.flag(("turn", min(abs(last), 4), is_late), (move < 0) != is_left)
        bits = abs(move).bit_length()
        if has_turned:
            bits = coder.count("turned", bits)
        elif coder.flag(("longer", context), bits > last_bits):
            bits = last_bits + 1 + coder.count(("up", min(last_bits, 2)), bits - last_bits - 1)
        else:
            bits = last_bits - coder.count(("down", min(last_bits, 4)), last_bits - bits, last_bits)
        size = coder.digits(("size", abs(last) if bits == last_bits < 5 else 0), abs(move), bits)
        self.trend = self.slope = TURNED if has_turned else LONGER if size > abs(last) else SHORTER
        self.move = -size if is_left != has_turned else size
        return self.move

    def _buttons(self, buttons: int | None) -> int | None:
        coder = self.coder
        self.had_buttons = coder.flag(("press", self.had_buttons), buttons is not None)
        if not self.had_buttons:
            return None
        self.buttons = coder.number(("buttons", self.buttons), buttons or 0)
        return self.buttons
