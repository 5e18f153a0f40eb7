"""A folder is read as its author meant it, or refused with the place and the cause."""

import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import text
from game.errors import Problem
from game.folder import media
from game.folder.campaign import Campaign
from game.folder.description import PLACES, Card, Colours, Description, WorldInfo
from game.folder.disk import STOCK, finish, open_game, unused_translations
from game.folder.game_toml import read_description, usable_title
from game.folder.reading import read_folder
from game.folder.writing import toml_of
from game.folder.zips import listing_of, zipped
from game.rules.level import tidy
from game.view.theme import PALETTES
from tests.folder.games import MOON, SILENT_MP3_FRAME, hum, moon, picture, read, write, zip_of
from web.new import EXAMPLE


def refusal(attempt, *arguments):
    with pytest.raises(Problem) as raised:
        attempt(*arguments)
    return text.explain(raised.value)


def test_a_folder_its_toml_and_its_zip_are_the_same_game(tmp_path):
    folder = write(moon(), tmp_path / "moon")
    litter = {"__MACOSX/._game.toml": b"\0", "translations/._de.toml": b"\0"}
    (tmp_path / "moon.zip").write_bytes(zip_of(moon() | litter, "Moon Bricks/"))
    game = open_game(folder)
    assert open_game(folder / "game.toml") == open_game(tmp_path / "moon.zip") == game
    assert list(map(len, game.levels)) == [2, 1]
    assert game.description.worlds[0].story == (Card("Three."), Card("Two.", "art/icon.png"))


@pytest.mark.parametrize("source", [STOCK, EXAMPLE])
def test_what_is_written_is_read_again(source):
    game = open_game(source)
    assert read(game.files()).files() == game.files()
    assert read(game.files()).levels == game.levels


def test_the_places_are_the_palettes():
    assert tuple(palette.scenery for palette in PALETTES[1:]) == PLACES


@pytest.mark.parametrize(
    "typed",
    [
        MOON.replace("\n", "\r\n"),
        MOON.replace("\n", "\r"),
        "\ufeff# Mine\n\n" + MOON,
        MOON.replace("title", "Title").replace("[[worlds", "[[Worlds").replace("colours", "colors"),
        MOON.replace("steel-city", "Steel City").replace('"#00ff00"', '"0F0"'),
        MOON.replace('["Drawn by Ada"]', '"Drawn by Ada"').replace('"art/sky', '"./art\\\\sky'),
        MOON.replace("pad.txt", "Pad.TXT"),
    ],
)
def test_it_may_be_typed_in_other_ways(typed):
    assert read(moon(game_toml=typed)).files() == read(moon()).files()


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"One giant leap"', "One giant leap", "game.toml, line 3: this is not TOML"),
        ('"Moon Bricks"', "“Moon Bricks”", "line 2: this is not TOML (Invalid value). Check its"),
        ('title = "Moon Bricks"', "", "game.toml, title: this is needed"),
        ('"Moon Bricks"', '"' + "M" * 61 + '"', "game.toml, title: a title is one line of 1 to 60"),
        ("tagline", "tagine", "game.toml, tagine: “tagine” does not fit here. Use one of: title,"),
        ("lives = 5", "lives = 5\nLives = 4", "game.toml, Lives: this is given twice"),
        ('tune = "hum.wav"', "Lives = 4", "worlds[1].Lives: this belongs above the first world"),
        ("art/sky.jpg", "art\\new.jpg", 'should read like “scenery = "art/name.png"”'),
        ("lives = 5", "lives = 10", "game.toml, lives: a number here must be from 1 to 9"),
        ("lives = 5", "lives = true", "game.toml, lives: this line should read like “lives = 2”"),
        ("1.25", "nan", "game.toml, speed: a number here must be from 0.5 to 2"),
        ("lives = 5", 'modes = ["run"]', 'should read like “modes = ["campaign", "run"]”'),
        ("lives = 5", 'modes = ["campaign", "zen"]', "game.toml, modes[2]: “zen” does not fit"),
        ("#123047", "navy", 'worlds[2].colours.sky: this line should read like “sky = "#ff8800"”'),
        ('"hum.wav"', '"hum"', "game.toml, worlds[1].tune: “hum” does not fit here"),
        ('"hum.wav"', '"far.txt"', "far.txt is not MP3, Ogg Vorbis or WAV"),
        ("far.txt", "fur.txt", "game.toml, worlds[2].levels: the folder has no file “fur.txt”"),
        (
            'picture = "art/icon',
            'picture = "art/x',
            "worlds[1].story[2].picture: the folder has no",
        ),
        ('"Three."', '"' + "a" * 301 + '"', "worlds[1].story[1]: the text is longer than 300"),
        (
            '"Three."',
            '"a", ' * 8 + '"b"',
            "worlds[1].story: this list is longer than the limit of 8",
        ),
        ("lives", "a." * 1001 + "a", "game.toml, line 6: the text is longer than 2,000"),
        ("lives = 5", "lives = " + "[\n" * 5000, "this is not TOML"),
    ],
)
def test_a_mistake_is_told_with_its_place_and_its_cause(old, new, said):
    assert said in refusal(read, moon(game_toml=MOON.replace(old, new)))


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (moon(far_txt="Level: A\nr q"), "far.txt, line 2: “q” is not a brick"),
        (moon(far_txt="Level: A\nPar: 2\nr"), "far.txt, line 2: a number here must be from 5"),
        (moon(far_txt="Level: A\nId: a b\nr"), "far.txt, line 2: this line should read like"),
        (moon(game_toml=MOON.encode("utf-16")), "game.toml, line 1: this is not UTF-8"),
        (moon() | {"translations/xx.toml": b""}, "“xx” does not fit here. Use one of: en, es"),
        (moon() | {"translations/fr.toml": b"a.b = 'c'"}, "translations/fr.toml, a: this line"),
        ({"levels.txt": b""}, "moon is not a game's folder"),
    ],
)
def test_a_mistake_in_another_file_names_that_file(files, said):
    assert said in refusal(read, files)


@pytest.mark.parametrize(
    "name",
    ["../far.txt", "/etc/passwd", "art/../../far.txt", "..\\\\far.txt", "C:far.txt", "~/a.txt"],
)
def test_no_file_outside_the_folder_can_be_named(name):
    assert "is not inside" in refusal(read, moon(game_toml=MOON.replace("far.txt", name)))


def test_a_link_does_not_lead_out_either(tmp_path):
    folder = write(moon(), tmp_path / "moon")
    (folder / "far.txt").rename(tmp_path / "secret.txt")
    (folder / "far.txt").symlink_to(tmp_path / "secret.txt")
    assert "“far.txt” is not inside" in refusal(open_game, folder)


def test_one_level_in_two_places_has_a_record_for_each():
    files = read(moon(far_txt=moon()["pad.txt"])).files()
    assert len(set(Campaign(files.get).keys())) == 4


def test_a_translation_of_nothing_gets_a_warning():
    files = read(moon() | {"translations/fr.toml": b'"Tree." = "Trois."'}).files()
    [warning] = unused_translations(Campaign(files.get), files)
    assert "translations/fr.toml translates “Tree.”" in warning


def test_only_what_the_game_uses_is_published():
    files = read(moon() | {"notes.txt": b"private", "art/draft.png": picture("red")}).files()
    assert {"notes.txt", "art/draft.png"} & set(files) == set()


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("art/icon.png", picture("red", (2049, 8)), "PNG or JPEG of at most 2,048 pixels"),
        ("art/icon.png", picture("red")[:-20], "is not a PNG"),
        ("art/icon.png", picture("red", kind="GIF"), "is not a PNG"),
        ("art/sky.jpg", picture("red", (8, 2049), "JPEG"), "at most 2,048 pixels"),
        ("art/sky.jpg", picture("red") + bytes(1 << 20), "larger than the limit of 1 MB"),
        ("hum.wav", hum(241, rate=1000), "at most 4 minutes"),
        ("hum.wav", hum()[:20] + b"\2" + hum()[21:], "is not MP3, Ogg Vorbis or WAV"),
        ("hum.wav", SILENT_MP3_FRAME * 5100, "larger than the limit of 2 MB"),
        ("far.txt", bytes(200 << 20), "moon is larger than the limit of 10 MB"),
    ],
    ids=range(9),
)
def test_media_past_a_limit_is_refused(name, content, said):
    assert said in refusal(read, moon() | {name: content})


def test_media_is_measured_by_its_headers():
    assert media.picture_size(picture("red", (30, 20), "JPEG", progressive=True), "") == (30, 20)
    assert media.audio_seconds(hum(3), "") == 3
    tagged = b"ID3\4\0\0\0\0\1\0" + bytes(128) + SILENT_MP3_FRAME * 1000
    assert media.audio_seconds(tagged, "") == pytest.approx(26.1, abs=0.1)


@given(st.data())
def test_a_damaged_zip_is_read_whole_or_refused(data):
    content = bytearray(WHOLE_ZIP)
    content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    try:
        folder = finish(read_folder(listing_of(bytes(content), "moon"), "moon"))
    except Problem as problem:
        assert text.explain(problem)
    else:
        assert folder[:2] == read(moon())[:2]


WHOLE_ZIP = zip_of(moon())


def test_our_zip_is_one_that_others_read():
    files = moon() | {"größe/空.txt": b""}
    with zipfile.ZipFile(io.BytesIO(finish(zipped(files)))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files


WORDS = st.text(max_size=40).map(tidy)


@given(st.text(max_size=70).map(usable_title).filter(bool), WORDS, WORDS)
def test_any_words_are_written_as_text(title, first, second):
    colours = Colours("", (("sky", "#102030"),))
    world = WorldInfo(name=first, colours=colours, story=(Card(second), Card("a" + first, "a.png")))
    world = world._replace(story=tuple(it._replace(text=it.text.strip()) for it in world.story))
    game = Description(title, first, ending=second, speed=0.75, worlds=(world,))
    assert read_description(toml_of(game).encode()) == game
