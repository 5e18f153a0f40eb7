"""Each game draws its own icons, link preview and cover."""

import io

import pytest
from PIL import Image

from game.folder.campaign import Campaign
from game.folder.disk import finish
from game.publish.art import Artist
from tests.folder.games import ICON, MOON, moon, read
from tests.player import Player

WITHOUT_ICON = MOON.replace('icon = "art/icon.png"\nlives', "lives")


def pictures(title="Moon Bricks", toml=WITHOUT_ICON, **changed):
    files = read(moon(game_toml=toml.replace("Moon Bricks", title), **changed)).files()
    shell = Player().app.shell
    return finish(Artist(Campaign(files.get), shell.host, shell.lettering).pictures())


def test_they_have_the_sizes_that_hosts_ask_for():
    sizes = {name: Image.open(io.BytesIO(it)).size for name, it in pictures().items()}
    assert (sizes["cover.png"], sizes["preview.png"]) == ((630, 500), (1200, 630))


def test_each_follows_the_title_and_the_first_level():
    games = pictures(), pictures("Sea Bricks"), pictures(pad_txt="Level: A\ng . g")
    assert len({content for game in games for content in game.values()}) == 15


def test_an_authors_icon_takes_the_drawn_ones_place():
    icon = Image.open(io.BytesIO(pictures(toml=MOON)["icon-192.png"]))
    assert icon.getpixel((5, 99)) == pytest.approx(ICON, abs=4)


def test_titles_beyond_the_games_font_each_have_their_own():
    assert pictures("ガラス") != pictures("ガロク")  # as boxes, they would be alike


def test_a_title_that_no_font_has_is_left_out():
    assert pictures("A\u0c80\U0001e900\U00018b00") == pictures("B\u0c80\U0001e900\U00018b00")
