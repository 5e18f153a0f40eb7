"""Holds pictures and audio to their limits by their headers, before anything decodes them."""

import struct

from ..errors import Problem
from ..levels.packs import check_size

MAX_PICTURE_BYTES, MAX_SIDE = 1 << 20, 2048
MAX_AUDIO_BYTES, MAX_MINUTES = 2 << 20, 4
CUT_SHORT = (struct.error, LookupError, ValueError, ZeroDivisionError)
PNG, JPEG = b"\x89PNG", b"\xff\xd8"
PLAIN_WAV = (1, 3, 0xFFFE)  # browsers play none of the compressed kinds
JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the markers that hold its size
MPEG_RATES = (44100, 48000, 32000)  # halved in version 2, and again in 2.5
MP3_KILOBITS = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
LATER_MP3_KILOBITS = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)


def is_picture(data: bytes) -> bool:
    return data.startswith((PNG, JPEG))


def picture_size(data: bytes, source: str) -> tuple[int, int]:
    check_size(data, source, MAX_PICTURE_BYTES)
    try:
        width, height = _png_size(data) if data.startswith(PNG) else _jpeg_size(data)
    except CUT_SHORT:
        width = height = 0
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise Problem("not a picture", source=source, most=MAX_SIDE)
    return width, height


def audio_seconds(data: bytes, source: str) -> float:
    check_size(data, source, MAX_AUDIO_BYTES)
    try:
        seconds = {b"RIFF": _wav_seconds, b"OggS": _ogg_seconds}.get(data[:4], _mp3_seconds)(data)
    except CUT_SHORT:
        seconds = 0
    if not 0 < seconds <= 60 * MAX_MINUTES:
        raise Problem("not audio", source=source, most=MAX_MINUTES)
    return seconds


def _png_size(data: bytes) -> tuple[int, ...]:
    data.rindex(b"IEND")
    return struct.unpack_from(">II", data, 16)


def _jpeg_size(data: bytes) -> tuple[int, ...]:
    at = data.index(JPEG, 0, 2) + 2
    while data[at + 1] not in JPEG_FRAMES:
        at += 2 + struct.unpack_from(">H", data, at + 2)[0]
    return struct.unpack_from(">HH", data, at + 5)[::-1]


def _wav_seconds(data: bytes) -> float:
    kind, bytes_a_second = struct.unpack_from("<H6xI", data, data.index(b"fmt ") + 8)
    return (len(data) - data.index(b"data") - 8) / int(bytes_a_second) * (kind in PLAIN_WAV)


def _ogg_seconds(data: bytes) -> float:
    rate: int = struct.unpack_from("<I", data, data.index(b"\x01vorbis", 0, 99) + 12)[0]
    samples: int = struct.unpack_from("<q", data, data.rindex(b"OggS\0") + 6)[0]
    return samples / rate


def _mp3_seconds(data: bytes) -> float:
    """Frame by frame, since each has a rate of its own."""
    at, seconds = 0, 0.0
    if data.startswith(b"ID3"):
        at = 10 + sum([byte << 7 * place for place, byte in enumerate(data[9:5:-1])])
        at = data.index(b"\xff", at)
    while at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] & 0xE6 == 0xE2:
        halvings, flags = (2, 0, 1, 0)[data[at + 1] >> 3 & 3], data[at + 2]
        samples, table = (576, LATER_MP3_KILOBITS) if halvings else (1152, MP3_KILOBITS)
        frame_seconds = samples / (MPEG_RATES[flags >> 2 & 3] >> halvings)
        at += max(int(frame_seconds * table[flags >> 4] * 125 + 1e-6) + (flags >> 1 & 1), 4)
        seconds += frame_seconds
    return seconds
