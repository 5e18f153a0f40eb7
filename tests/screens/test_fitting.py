"""Words that are too long for their place, and the title's parts round its game."""

import pytest

from game.formats.level_code import level_to_code
from game.rules.level import MAX_TEXT
from game.rules.tuning import FIELD_WIDTH
from game.screens.menus.title import _showcase
from game.screens.menus.title_layout import title_places
from game.ui.widgets import Button, Page
from game.view.banner import bricks_end
from game.view.fitting import fit
from game.view.paint import rects_of
from tests.player import Player
from tests.rules.worlds import campaign_levels

SENTENCE = "Every brick that a charged ball breaks is worth a little more than the one before"


def shell_of(size=(320, 568)):
    return Player(size=size, touch=True).app.shell


@pytest.mark.parametrize("words", [SENTENCE, "W" * 80, "星降る夜の大きな城壁" * 8])
@pytest.mark.parametrize("box", [(300, 100), (120, 60), (90, 40)])
def test_all_the_words_are_in_the_box(words, box):
    lettering = shell_of().lettering
    lines, size = fit(lettering, words, 16, 9, box)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert max(lettering.width(line, size) for line in lines) <= box[0]
    assert len(lines) * lettering.height(size) <= box[1]


def test_words_wrap_before_they_shrink_and_shrink_before_one_is_broken():
    lettering = shell_of().lettering
    assert fit(lettering, SENTENCE, 16, 9, (200, 200)).size == 16
    narrow = lettering.width("Einstellungen", 12), 200
    assert fit(lettering, "Einstellungen", 16, 9, narrow) == (["Einstellungen"], 12)


def test_a_label_without_a_detail_stands_in_the_middle_of_its_button():
    shell = shell_of()
    page = Page(shell.layout, shell.lettering)
    page.grid([Button("menu", "Menu", print)], page.area, 1, 46)
    ((_, rect, content),) = page.placed
    assert [abs(it.centery - rect.centery) <= 2 for it in rects_of(content)] == [True]


def test_a_long_label_takes_width_from_the_short_ones_beside_it():
    shell = shell_of()
    page = Page(shell.layout, shell.lettering)
    page.grid(
        [Button(it, it, print) for it in ("A", "B", "Spielstandsverwaltung")], page.area, 3, 46
    )
    first, second, long = [it.rect for it in page.placed]
    assert 44 <= first.width == second.width < long.width
    assert long.right <= page.area.right


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_a_long_question_stays_on_the_screen(size):
    shell = shell_of(size)
    shell.ask(lambda: SENTENCE, lambda: " ".join([SENTENCE] * 12))
    page = shell.top.page
    parts = [*rects_of(page.decor), *[it.rect for it in page.placed]]
    assert all(map(shell.layout.screen.contains, parts))


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_the_widest_of_names_leaves_the_pauses_buttons_on_the_screen(size):
    widest = "\ufdfd" * MAX_TEXT
    level = campaign_levels()[0]._replace(name=widest, author=widest)
    shell = Player(f"level={level_to_code(level)}", size=size).app.shell
    shell.top.pause()
    assert all(shell.layout.screen.contains(it.rect) for it in shell.top.page.placed)


@pytest.mark.parametrize(("label", "pictures"), [("B", 2), ("Spielstandsverwaltung", 1)])
def test_the_buttons_of_a_row_all_keep_their_icons_or_none_does(label, pictures):
    shell = shell_of()
    page = Page(shell.layout, shell.lettering)
    page.grid([Button(it, it, print, icon="star") for it in ("A", label)], page.area, 2, 46)
    assert [len(it.content) for it in page.placed] == [pictures] * 2


@pytest.mark.parametrize("size", [(320, 568), (375, 667), (390, 844), (768, 1024)])
def test_the_titles_menu_leaves_the_paddle_in_sight(size):
    shell = shell_of(size)
    shell.open("title")
    lane = shell.top.camera.box(0, shell.top.world.paddle.y - 10, FIELD_WIDTH, 20)
    assert lane.collidelist([it.rect for it in shell.top.page.placed]) == -1


def test_the_logo_keeps_clear_of_a_deep_level():
    shell = shell_of((844, 390))
    world = _showcase(shell, 71)
    bricks = shell.layout.camera.box(0, 0, FIELD_WIDTH, bricks_end(world))
    assert not title_places(Page(shell.layout, shell.lettering), world, 4).logo.colliderect(bricks)
