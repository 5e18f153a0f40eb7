"""Finds, among the system's fonts, one that has a given letter."""

import io
import logging
import struct
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame
from fontTools.ttLib import TTCollection, TTFont
from fontTools.unicodedata import script_name

BOLD = 700
COMMON_SCRIPT = "Zyyy"  # digits, spaces, punctuation and emoji
EAST_ASIAN_SCRIPTS = ("Hani", "Hira", "Kana", "Hang", "Bopo", COMMON_SCRIPT)
# Families of Linux, Windows and macOS. pygame knows those of macOS by the names of their files.
REGIONAL_FAMILIES = {
    "zh-Hans": ("Noto Sans CJK SC", "Microsoft YaHei", "PingFang", "Hiragino Sans GB"),
    "zh-Hant": ("Noto Sans CJK TC", "Microsoft JhengHei", "STHeiti Medium"),
    "ja": ("Noto Sans CJK JP", "Yu Gothic", "Meiryo", "ヒラキノ角コシック W6"),
    "ko": ("Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"),
}
GENERAL_FAMILIES = (
    *("Noto Sans", "Noto Color Emoji", "DejaVu Sans", "Noto Sans Symbols2"),
    *("Segoe UI", "Nirmala UI", "Leelawadee UI", "Segoe UI Emoji"),
    *("Helvetica Neue", "Geeza Pro", "Kohinoor", "Thonburi", "Apple Color Emoji"),
)
COLLECTION_TAG = b"ttcf"
FIRST_OFFSET = 12  # where a collection's header lists its faces, in four bytes each

logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on flaws in others' fonts


class Face(NamedTuple):
    path: str
    number: int  # within a collection
    letters: frozenset[int]
    is_bitmap: bool  # as colour emoji often are: it draws at a size of its own

    def has(self, letters: str) -> bool:
        return self.letters.issuperset(map(ord, letters))


@lru_cache(4096)
def find_face(letters: str, script: str, language: str) -> Face | None:
    """The best that has all of them. `script` is a code of ISO 15924."""
    faces = filter(None, map(_read_face, _families(script, language)))
    return next((face for face in faces if face.has(letters)), None)


@lru_cache(32)
def open_font(face: Face | None, size: int) -> pygame.Font:
    """Without a face, pygame's own font, which draws a box for a letter that it lacks."""
    if face is None:
        return pygame.Font(None, size)
    return pygame.Font(io.BytesIO(_moved_to_front(face)) if face.number else face.path, size)


def _families(script: str, language: str) -> Iterator[str]:
    if script in EAST_ASIAN_SCRIPTS:
        yield from REGIONAL_FAMILIES.get(language, ())
    yield f"Noto Sans {script_name(script, default='')}"
    yield from GENERAL_FAMILIES
    for families in REGIONAL_FAMILIES.values():
        yield from families
    # Apple's Last Resort claims every letter, and has only a placeholder for each.
    yield from sorted(set(pygame.font.get_fonts()) - {"lastresort"})


@cache
def _read_face(family: str) -> Face | None:
    """The nearest to bold, if the family is installed."""
    path = pygame.font.match_font(family, bold=True)
    if not path:
        return None
    try:
        with Path(path).open("rb") as file:
            is_collection = file.read(len(COLLECTION_TAG)) == COLLECTION_TAG
            fonts = (
                TTCollection(file, lazy=True).fonts if is_collection else [TTFont(file, lazy=True)]
            )
            font = min(fonts, key=lambda font: _unlikeness(font, family))
            font.setGlyphOrder([])  # or it reads every glyph's name
            letters, is_bitmap = frozenset(font.getBestCmap()), "CBDT" in font or "sbix" in font
        pygame.Font(path).size(" ")
    except Exception:  # fontTools raises all kinds, and a damaged font must not end the game
        return None
    return Face(path, fonts.index(font), letters, is_bitmap)


def _unlikeness(font: TTFont, family: str) -> tuple[bool, int, int]:
    is_another = font["name"].getBestFamilyName() != family
    if "OS/2" not in font:
        return is_another, 0, BOLD
    is_italic = font["OS/2"].fsSelection & 1
    return is_another, is_italic, abs(font["OS/2"].usWeightClass - BOLD)


@lru_cache(2)
def _moved_to_front(face: Face) -> bytes:
    """Its collection, changed so: pygame can open only the first face of one."""
    content = bytearray(Path(face.path).read_bytes())
    (offset,) = struct.unpack_from(">I", content, FIRST_OFFSET + 4 * face.number)
    struct.pack_into(">I", content, FIRST_OFFSET, offset)
    return bytes(content)
