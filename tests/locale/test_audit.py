"""The audit finds each kind of fault in a screen that is laid out badly on purpose."""

import pytest
from pygame import Rect

from game import text
from game.ui.screen import Screen
from game.ui.widgets import Button
from game.view.icons import icon
from game.view.paint import blank
from game.view.theme import CYAN, INK
from tests.locale.inspection import inspect
from tests.locale.proofs import proofing
from tests.locale.stretched import STRETCHED
from tests.pictures.stops import Stop
from tests.player import Player

BUTTON = Rect(20, 200, 120, 46)


def put(page, x, y, message=text.SETTINGS, width=0):
    page.decor.append((page.line(message(), 16, INK, width), (x, y)))


def add_button(page, rect=BUTTON):
    page.place(Button(f"at-{rect.x}", text.OK(), print), rect)


def sound(page):
    put(page, 20, 20)
    put(page, 20, 40)
    page.stack(page.lines(text.ABANDON_RUN(), 14, INK, 150), 160, 300)
    add_button(page)


def off_the_screen(page):
    put(page, 280, 20)


def off_its_picture(page):
    picture = blank(40, 30, INK)
    picture.blit(page.line(text.SETTINGS(), 16), (0, 0))
    page.decor.append((picture, (20, 20)))


def under_words(page):
    put(page, 20, 20)
    put(page, 40, 24, text.CANCEL)


def under_an_icon(page):
    put(page, 20, 20)
    page.decor.append((icon("star", 20, CYAN), (30, 20)))


def over_an_icon(page):
    page.decor.append((icon("star", 20, CYAN), (30, 20)))
    put(page, 20, 20)


def under_a_button(page):
    put(page, 100, 210)
    add_button(page)


def out_of_its_button(page):
    add_button(page)
    page.placed[0].content[:] = [(page.line(text.SETTINGS(), 16), (100, 210))]


def buttons_on_each_other(page):
    add_button(page)
    add_button(page, BUTTON.move(110, 0))


def a_button_too_low(page):
    add_button(page, BUTTON.move(0, 400))


def squeezed(page):
    put(page, 20, 20, width=40)


def first_line_only(page):
    page.stack(page.lines(text.ABANDON_RUN(), 14, INK, 150)[:1], 160, 20)


def in_a_narrow_column(page):
    lines = page.lettering.wrap(text.SETTINGS(), 14, 40)
    page.stack([page.line(line, 14) for line in lines], 160, 20)


def only_if_short(page):
    page.spoken.append(text.SETTINGS())
    if (line := page.line(text.SETTINGS(), 16)).get_width() < 75:
        page.decor.append((line, (20, 20)))


def a_button_only_if_short(page):
    if page.lettering.width(text.SETTINGS(), 16) < 75:
        add_button(page)


def without_a_glyph(page):
    put(page, 20, 20, lambda: text.OK() + "\U0010fffd")


def past_the_catalogue(page):
    put(page, 20, 20, lambda: "Settings")


def with_an_english_number(page):
    put(page, 20, 20, lambda: f"{1234:,}")


def faults_of(build):
    with proofing():
        player = Player(size=(320, 568))
        screen = Screen(player.app.shell)
        screen.build = build
        player.app.shell.push(screen)
        return {finding.fault for *_, finding in inspect(Stop("", player), [STRETCHED])}


def test_a_sound_layout_passes():
    assert faults_of(sound) == set()


@pytest.mark.parametrize(
    ("build", "fault"),
    [
        (off_the_screen, "cut or covered"),
        (off_its_picture, "cut or covered"),
        (under_words, "cut or covered"),
        (under_an_icon, "cut or covered"),
        (under_a_button, "cut or covered"),
        (over_an_icon, "on an icon"),
        (out_of_its_button, "across a button's edge"),
        (buttons_on_each_other, "buttons overlap"),
        (a_button_too_low, "button off the screen"),
        (squeezed, "too small"),
        (first_line_only, "lines dropped"),
        (in_a_narrow_column, "word broken"),
        (only_if_short, "left out"),
        (a_button_only_if_short, "rows left out"),
        (without_a_glyph, "missing glyph"),
        (past_the_catalogue, "English"),
        (with_an_english_number, "English"),
    ],
)
def test_a_fault_is_found(build, fault):
    assert fault in faults_of(build)


def test_words_kept_from_before_a_change_of_language_are_found():
    kept = text.SETTINGS()
    assert faults_of(lambda page: put(page, 20, 20, lambda: kept)) == {"English"}
