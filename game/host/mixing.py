"""Adds samples together at the speed of C: a big integer holds them, sixteen bits each."""

SILENCE = b"\x00\x80"  # samples are stored 32768 too high, so that none borrows from the next
FULL_GAIN = 256
_FLIP_SIGN = bytes([byte ^ 128 for byte in range(256)])


class Mix:
    """Nothing guards against a sum beyond sixteen bits, so the tests measure every sound."""

    def __init__(self, length: int) -> None:
        self._raised = bytearray(SILENCE) * length

    def add(self, samples: bytes, starts: list[int], gain: int = FULL_GAIN) -> None:
        """`samples` are signed 16-bit, and must fit after each start."""
        size = len(samples)
        ones = int.from_bytes(b"\x01\x00" * (size // 2), "little")
        wave = int.from_bytes(samples, "little") ^ ones << 15
        if gain != FULL_GAIN:
            low = ones * 255
            wave = (wave >> 8 & low) * gain + ((wave & low) * gain >> 8 & low)
        wave -= ones * (128 * gain)
        for start in starts:
            place = slice(2 * start, 2 * start + size)
            total = int.from_bytes(self._raised[place], "little") + wave
            self._raised[place] = total.to_bytes(size, "little")

    def samples(self) -> bytes:
        signed = self._raised.copy()
        signed[1::2] = signed[1::2].translate(_FLIP_SIGN)
        return bytes(signed)
