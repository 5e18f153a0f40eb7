"""A game that an author's folder describes."""

import pytest

from game import text
from game.folder.description import MODES
from game.rules.stars import par_seconds
from game.view.look import palette_in
from tests.audio.studio import FakeDeck
from tests.folder.games import ICON, MOON, SKY, hum, moon, read
from tests.pictures import stops
from tests.pictures.views import views
from tests.player import FakeHost, Player, own_game
from tests.rules.worlds import stock_files
from tests.screens.runs import clear_levels


def playing(link="", files=None, **options):
    return Player(link, **options, **own_game(read(files or moon()).files()))


def past_the_story(**options):
    player = playing(**options)
    player.tap_id("continue", "continue")
    return player


def has_colour(player, colour):
    width, height = player.screen.get_size()
    places = [(x, y) for x in range(0, width, 9) for y in range(0, height, 9)]
    return any(player.screen.get_at(place)[:3] == colour for place in places)


def test_a_world_opens_with_its_story_until_its_first_level_is_won():
    player = playing()
    assert player.state["text"] == ["Launch Pad", "Three."]
    player.tap_id("continue")
    assert (player.state["text"][1], has_colour(player, ICON)) == ("Two.", True)
    player.tap_id("continue")
    clear_levels(player)
    player.tap_id("next-level")
    assert (player.state["screen"], player.state["level"]) == ("play", 2)
    player.tap_id("pause", "menu", "campaign", "level-1")
    assert player.state["screen"] == "play"


def test_its_lives_speed_and_par_are_its_own():
    world = past_the_story().world
    assert (world.lives, world.tuning.speed_scale, par_seconds(world)) == (5, 1.25, 45)


def test_a_par_follows_the_difficulty():
    player = past_the_story()
    player.app.shell.choose({"difficulty": "easy"})
    player.tap_id("pause", "restart")
    assert par_seconds(player.world) == 53


def test_its_scenery_and_colours_are_its_own():
    player = past_the_story()
    player.frames(20)
    red, green, blue, _ = player.screen.get_at((195, 420))
    assert green > 3 * max(red, blue), f"not {SKY} behind glass"
    far_side = palette_in(player.app.shell.campaign.setting(3), 1, player.host)
    assert (far_side.bricks["r"], far_side.sky) == ((0, 255, 0), (0x12, 0x30, 0x47))
    assert (far_side.scenery, far_side.material) == ("grid", "crystal")


def test_its_audio_plays_in_its_world_and_the_colours_tune_in_another():
    player = past_the_story(deck=(deck := FakeDeck()))
    player.until(lambda: deck.calls)
    assert deck.slots[deck.calls[-1][0]] == [hum()]
    for _ in range(2):
        clear_levels(player)
        player.tap_id("next-level")
    player.until(lambda: player.app.shell.soundtrack.music.heard.tune == "far-orbit")


def test_its_words_are_translated_where_it_has_them():
    assert playing("lang=de").state["text"] == ["Startrampe", "Drei."]
    assert playing("lang=fr").state["text"] == ["Launch Pad", "Three."]
    english = moon() | {"translations/en.toml": b'"Three." = "3!"'}
    assert playing(files=english).state["text"][1] == "3!"


def test_only_its_modes_are_offered_even_to_a_link():
    player = playing("mode=cabinet")
    assert player.state["mode"] == "campaign"
    player.tap_id("continue", "continue", "pause", "menu")
    assert {"run", "daily", "cabinet", "my-levels"} & set(player.ids) == set()
    assert playing("mode=cabinet", with_modes("campaign", "cabinet")).state["mode"] == "cabinet"


def test_without_my_levels_a_friends_code_still_has_a_way_in():
    player = past_the_story()
    clear_levels(player)
    player.host.page_address = ""
    player.tap_id("challenge", "menu", "open", "paste-code")
    player.answer(player.host.shared[-1])
    assert player.state["screen"] == "challenge"


def with_modes(*modes):
    return moon(game_toml=MOON.replace("lives", f"modes = {list(modes)}\nlives"))


def test_it_ends_in_its_own_words_and_then_offers_its_levels_again():
    player = past_the_story()
    for button in ("next-level", "next-level", "ending"):
        clear_levels(player)
        player.tap_id(button)
    assert "The dust settles." in player.state["text"]
    assert "run" not in player.ids
    player.tap_id("menu")
    player.tap_id(player.ids[0])
    assert player.state["mode"] == "campaign"


@pytest.mark.parametrize("leg", [stops.first_visit, stops.veteran, stops.a_run, stops.every_perk])
def test_no_screen_but_credits_says_carom(leg, monkeypatch):
    toml = f'title = "Moon"\nmodes = {list(MODES)}\n[[worlds]]\nlevels = "world-1.txt"'
    for name, value in own_game(stock_files() | {"game.toml": toml}).items():
        monkeypatch.setattr(FakeHost, name, value)
    saying = {
        stop.player.app.shell.top.name
        for stop in stops.walk(leg)
        for _ in views(stop, text.catalogue.ENGLISH)
        if "carom" in stop.player.app.shell.top.spoken().lower()
    }
    assert saying == ({"credits"} if leg is stops.first_visit else set())


def test_its_files_are_named_after_it():
    player = past_the_story()
    player.tap_id("pause", "black-box", "settings", "export-saves")
    assert list(player.host.files) == ["moon-bricks-black-box.txt", "moon-bricks-saves.json"]


def test_an_update_that_reorders_and_edits_leaves_each_star_on_its_level():
    def edition(pad, far):
        return moon(pad_txt=pad.replace("|", "\n"), far_txt=far.replace("|", "\n"))

    first = edition("Level: A|Id: a|r r r|Level: B|Id: b|g g g", "Level: C|Id: c|b b b")
    player = playing(files=first)
    profile = player.app.shell.saves.profile
    for stars, key in enumerate(profile.campaign.keys(), 1):
        profile.achieve(key, stars=stars)
    # Each takes another's name and bricks, and a new one looks just as the first did.
    later = edition(
        "Level: A|Id: new|r r r|Level: B|Id: c|g g g", "Level: C|Id: a|b b b|Level: D|Id: b|y y"
    )
    profile = playing(files=later, storage=player.host.storage).app.shell.saves.profile
    assert [profile.best(key, "stars") for key in profile.campaign.keys()] == [0, 3, 1, 2]  # noqa: SIM118
