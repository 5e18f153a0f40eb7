"""Which language the game speaks, and the picker."""

import json

import pygame
import pytest

from game import text
from game.host.base import CATALOGUE_SETTLED, LINK_OPENED
from game.text.language_words import CANNOT_DRAW, LOADING, NO_FONT, NOT_LOADED
from game.text.languages import ENGLISH_NAMES, LANGUAGES
from tests.locale.wishes import WISHES
from tests.player import Player, stock_catalogue
from tests.saves.visits import exported, mid_rally, saves_in


def language_of(player):
    assert player.host.language == player.state["language"]
    return player.state["language"]


def at_picker(link="", **options):
    player = Player(link, **options)
    player.app.shell.open("language")
    player.frames()
    return player


def storage_with(tag):
    player = at_picker()
    player.tap_id(f"language-{tag}")
    return {"language": player.host.storage["language"]}


def chosen(player):
    (button,) = [it.button for it in player.app.shell.top.page.placed if it.button.chosen]
    return button


class SlowNetwork:
    def __init__(self):
        self.requests, self.arrived = [], set()

    def __call__(self, tag):
        if tag in self.arrived:
            return stock_catalogue(tag)
        return self.requests.append(tag)

    def settle(self, player, tag, *, has_arrived=True):
        self.arrived |= {tag} if has_arrived else set()
        player.send(CATALOGUE_SETTLED, tag=tag, has_arrived=has_arrived)


class NoLetters:
    """A typesetter that has no fonts, or may not use them."""

    def __init__(self, *, is_allowed):
        self.is_allowed = lambda: is_allowed

    def clusters(self, words):
        return list(words)

    def has_letters(self, words, language):
        return False


@pytest.mark.parametrize(("link", "system", "expected"), WISHES)
def test_a_first_visit_begins_to_play_in_the_first_language_that_is_spoken(link, system, expected):
    player = Player(link, languages=system)
    assert (language_of(player), player.state["screen"]) == (expected, "play")
    assert "language" not in player.host.storage


def test_a_link_goes_before_the_choice_which_goes_before_the_system():
    storage = storage_with("fr")
    assert language_of(Player("lang=de", storage=storage, languages=["it"])) == "de"
    assert language_of(Player("lang=xx", storage=storage, languages=["it"])) == "fr"


def test_a_link_changes_the_language_mid_game_until_the_player_chooses():
    player = mid_rally()
    before = player.state["digest"]
    player.send(LINK_OPENED, parameters={"LANG": "pl"})
    assert (language_of(player), player.state["digest"]) == ("pl", before)
    assert text.RESUME() in player.labels
    assert language_of(Player(visit_language=player.host.visit_language)) == "pl"  # a reload
    player.app.shell.language.choose("it")
    assert (language_of(player), player.host.visit_language) == ("it", "")


def test_a_choice_can_go_back_to_the_system():
    player = at_picker(storage=storage_with("fr"), languages=["it"])
    assert chosen(player).id == "language-fr"
    player.tap_id("language-system")
    assert (language_of(player), chosen(player).detail) == ("it", "Italiano")
    assert "language" not in player.host.storage


def test_a_choice_alone_does_not_end_the_first_visit_or_keep_imported_settings_out():
    elsewhere = Player()
    elsewhere.app.shell.choose({"difficulty": "easy"})
    player = Player(storage=storage_with("fr"))
    assert player.state["screen"] == "play"
    player.open_file("saves.json", exported(elsewhere))
    assert (player.app.shell.settings["difficulty"], language_of(player)) == ("easy", "fr")


@pytest.mark.parametrize(("here", "expected"), [("system", "fr"), ("en", "en")])
def test_an_export_carries_the_choice_to_where_none_was_made(here, expected):
    export = exported(Player(storage=storage_with("fr")))
    player = at_picker()
    player.tap_id(f"language-{here}")
    player.open_file("saves.json", export)
    assert (language_of(player), player.state["notice"]) == (expected, text.IMPORTED())


def test_a_later_versions_language_is_kept_and_not_used():
    storage = {}
    saves_in(storage).language.choose("sv")
    player = Player(storage=storage, languages=["de"])
    assert (language_of(player), json.loads(exported(player))["language"]) == ("de", "sv")


@pytest.mark.parametrize(("link", "expected"), [("", "fr"), ("lang=de", "de")])
def test_a_tab_follows_anothers_choice_unless_its_link_named_a_language(link, expected):
    player = Player(link)
    player.host.storage.update(storage_with("fr"))
    player.frames()
    assert player.host.language == expected


def test_trouble_with_the_saves_at_start_up_is_told_in_the_language():
    english = Player(storage={"save": "damaged"}).state["notice"]
    german = Player(storage={"save": "damaged"}, languages=["de"]).state["notice"]
    assert "" != german != english


def test_english_asks_for_no_catalogue_and_a_link_only_for_its_own():
    network = SlowNetwork()
    Player(catalogue=network)
    Player("lang=fr", catalogue=network, languages=["de"])
    assert network.requests == ["fr"]


@pytest.mark.parametrize("order", [("de", "fr"), ("fr", "de")])
def test_quick_picks_end_in_the_last(order):
    player = at_picker(catalogue=(network := SlowNetwork()))
    player.tap_id("language-de", "language-fr")
    assert (language_of(player), chosen(player).detail) == ("en", LOADING())
    for tag in order:
        network.settle(player, tag)
    assert (language_of(player), chosen(player).detail) == ("fr", "")


def test_a_catalogue_that_fails_is_told_of_once_and_picking_it_again_retries():
    player = at_picker(storage=storage_with("de"), catalogue=(network := SlowNetwork()))
    network.settle(player, "de", has_arrived=False)
    assert (language_of(player), player.state["notice"]) == ("en", NOT_LOADED(language="Deutsch"))
    player.host.storage["another tab's"] = "write"
    player.frames()
    assert (network.requests, chosen(player).id) == (["de"], "language-de")
    player.tap_id("language-de")
    network.settle(player, "de")
    assert (language_of(player), player.state["notice"]) == ("de", "")


def test_a_pick_that_fails_leaves_the_language_and_the_choice_that_worked():
    storage, network = storage_with("uk"), SlowNetwork()
    network.arrived.add("uk")
    player = at_picker(storage=dict(storage), catalogue=network)
    player.tap_id("language-pl")
    network.settle(player, "pl", has_arrived=False)
    assert (language_of(player), chosen(player).id) == ("uk", "language-uk")
    assert player.state["notice"] == NOT_LOADED(language="Polski")
    assert player.host.storage["language"] == storage["language"]


def test_a_double_tap_on_arabic_does_not_pick_what_the_mirror_puts_there():
    player = at_picker()
    player.read_the_screen()
    place = player.centre_of(LANGUAGES["ar"])
    for _ in range(2):
        player.tap_at(*place)
    assert language_of(player) == "ar"


def test_a_screen_reader_hears_the_new_language_and_that_it_is_chosen():
    player = at_picker()
    player.tap_id("language-de")
    assert player.host.spoken[-1].startswith("Sprache.")
    assert f"Deutsch, {text.CHOSEN()}." in player.host.spoken[-1]


@pytest.mark.parametrize("is_allowed", [True, False])
def test_a_language_that_cannot_be_drawn_has_its_english_name_and_says_why(is_allowed):
    player = at_picker("lang=de", open_typesetter=lambda: NoLetters(is_allowed=is_allowed))
    player.tap("Japanese")
    assert language_of(player) == "de"
    assert player.state["notice"] == (NO_FONT(language="Japanese") if is_allowed else CANNOT_DRAW())
    assert list(ENGLISH_NAMES) == list(LANGUAGES)


def test_question_marks_in_a_name_are_explained_once():
    player = Player(open_typesetter=lambda: NoLetters(is_allowed=False))
    for name in ("東京.txt", "京都.txt"):
        player.open_file(name, b"Level: One\nr r")
        player.frames(2)
        player.until(lambda: not player.state["notice"], seconds=1)
    assert player.host.spoken.count(CANNOT_DRAW()) == 1


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_the_picker_names_every_language_on_one_page_of_full_targets(size):
    player = at_picker(size=size)
    assert player.labels[2:] == list(LANGUAGES.values())
    assert min(min(it["width"], it["height"]) for it in player.state["buttons"]) >= 44


def test_the_picker_works_by_keys_and_by_gamepad():
    player = at_picker("lang=es", size=(320, 568))
    player.read_the_screen()
    player.press(pygame.K_DOWN, pygame.K_DOWN, pygame.K_RETURN)
    assert language_of(player) == "fr"
    for button in (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, pygame.CONTROLLER_BUTTON_A):
        player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        player.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
    assert language_of(player) == "de"
