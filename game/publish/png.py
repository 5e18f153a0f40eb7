"""Writes a PNG. The page's pygame has no image library."""

import struct
import zlib
from collections.abc import Generator

import pygame
from pygame import Surface

from ..folder.zips import deflated

SIGNATURE = b"\x89PNG\r\n\x1a\n"
EIGHT_BIT_RGB = 8, 2, 0, 0, 0
UNFILTERED = b"\0"


def png_of(image: Surface) -> Generator[None, None, bytes]:
    pixels, pitch = pygame.image.tobytes(image, "RGB"), 3 * image.get_width()
    rows = b"".join([UNFILTERED + pixels[at : at + pitch] for at in range(0, len(pixels), pitch)])
    header = struct.pack(">II5B", *image.get_size(), *EIGHT_BIT_RGB)
    packed = yield from deflated(rows, zlib.MAX_WBITS)
    return SIGNATURE + _chunk(b"IHDR" + header) + _chunk(b"IDAT" + packed) + _chunk(b"IEND")


def _chunk(body: bytes) -> bytes:
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
