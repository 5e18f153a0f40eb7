"""The interpreter in the page is real CPython and real pygame-ce: it agrees with the desktop's."""

import subprocess
import sys
import textwrap
import zlib

import pygame
import pytest

BLITS = """
    import zlib, pygame
    def noise(seed, flags):
        data = bytes((seed * index * index >> 3) & 255 for index in range(37 * 21 * 4))
        surface = pygame.Surface((37, 21), flags, 32)
        surface.get_buffer().write(data)
        return surface
    def show(surface):
        print(zlib.crc32(pygame.image.tobytes(surface, "RGB")))
    for flags in (0, pygame.SRCALPHA):
        for blend in (0, pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_MULT, pygame.BLEND_RGBA_MULT):
            target = noise(7, flags)
            target.blit(noise(11, pygame.SRCALPHA), (3, 2), special_flags=blend)
            target.fill((90, 20, 200, 77), (0, 0, 21, 9), blend)
            show(target)
    pygame.draw.circle(target, "tomato", (18, 10), 8)
    show(pygame.transform.flip(target, True, False))
"""
JSON = r"""
    import json
    value = {"a": [1, -2.5e-300, 10**30, None, True], "é\n\ud83c": ("\"", {})}
    print(json.dumps(value), json.dumps(value, separators=(",", ":"), sort_keys=True))
    print(ascii(json.loads(" %s\n" % json.dumps(value))))
    for bad in ("", "{", "[1,]", "1 2", '"\\x"', "nul", "[" * 100_000):
        try:
            json.loads(bad)
        except (ValueError, RecursionError) as error:
            print(isinstance(error, ValueError))
"""


@pytest.mark.parametrize("source", [BLITS, JSON], ids=["blits", "json"])
def test_the_page_computes_what_the_desktop_does(run_in_wasm, source, monkeypatch):
    monkeypatch.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    desktop = subprocess.check_output([sys.executable, "-c", textwrap.dedent(source)], text=True)
    assert run_in_wasm(source) == desktop


def test_every_glyph_renders_far_above_the_largest_size_used(run_in_wasm):
    source = """
        import io, pygame
        from game.host import create_host
        host = create_host()
        font = pygame.Font(io.BytesIO(host.read_font()), 600)
        letters = "".join(host.read_asset("view/font_letters.txt").decode().split())
        print([c for c in letters if not font.render(c, True, "white").get_bounding_rect()])
    """
    assert run_in_wasm(source) == "[]\n"


def test_what_asyncio_lacks_fails_loudly(run_in_wasm):
    source = """
        import asyncio
        for attempt in (lambda: asyncio.sleep(1), lambda: asyncio.create_task):
            try:
                attempt()
            except Exception as error:
                print(type(error).__name__)
    """
    assert run_in_wasm(source) == "NotImplementedError\nAttributeError\n"


def test_each_updated_rectangle_reaches_the_canvas(open_program):
    source = """
        import asyncio, pygame, zlib
        from game.host import create_host

        async def main():
            host = create_host()
            screen = host.open_display(10**7).surface
            boxes = [(n * 97 % 900, n * 61 % 1400, 1 + n % 23, 1 + n % 7) for n in range(200)]
            boxes += [(500, 3, 499, 400), (-5, 1390, 30, 30)]
            for shade, box in enumerate(boxes):
                screen.fill((shade, 255 - shade, 7), pygame.Rect(box).clip(screen.get_rect()))
            pygame.display.update(boxes)
            host.expose_state(lambda: zlib.crc32(pygame.image.tobytes(screen, "RGB")))
            await asyncio.sleep(0)

        asyncio.run(main())
    """
    game = open_program(source, viewport=(901, 1400))
    assert zlib.crc32(pygame.image.tobytes(game.screenshot(), "RGB")) == game.state()
