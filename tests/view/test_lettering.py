"""Text in any script, on the desktop. tests/browser/test_scripts.py asks the same of the page."""

import io

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.host import desktop_fonts
from game.host.desktop import DesktopAssets
from game.view.lettering import Lettering
from tests.player import FakeHost
from tests.view.scripts import CHECKS, holds


@pytest.fixture
def host():
    return FakeHost({}, (8, 8), 1, {})


@pytest.mark.parametrize("name", CHECKS)
def test_on_the_desktop(name, host):
    assert holds(name, Lettering(host))


def test_the_games_font_has_every_letter_that_is_listed_for_it():
    assets = DesktopAssets()
    listed = assets.read_asset("view/font_letters.txt").decode().replace("\n", "")
    present = TTFont(io.BytesIO(assets.read_font())).getBestCmap()
    assert [letter for letter in listed if ord(letter) not in present] == []


def test_latin_languages_never_ask_the_host(host):
    host.open_typesetter = None
    lettering = Lettering(host)
    words = "Well-aimed „Größe“ Łódź İışğ Tiếng Việt cœur ¿ñ? 1\u202f000\u00a0€"
    assert lettering.can_draw(words)
    assert all(lettering.line(it, 14).get_bounding_rect() for it in lettering.wrap(words, 14, 40))


def test_a_damaged_font_is_passed_over(monkeypatch, tmp_path):
    (damaged := tmp_path / "damaged.ttf").write_bytes(b"\0\1\0\0" + b"\xff" * 99)
    match_font = pygame.font.match_font
    monkeypatch.setattr(desktop_fonts, "_families", lambda *_: ["Damaged", "Noto Sans"])
    monkeypatch.setattr(
        "pygame.font.match_font",
        lambda name, bold: str(damaged) if name == "Damaged" else match_font(name, bold),
    )
    pygame.font.init()
    assert "NotoSans" in desktop_fonts.find_face("Ж", "Cyrl", "a language of this test").path
