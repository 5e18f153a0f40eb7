"""The campaign's map, its ending, and the records."""

import pygame
import pytest

from game import text
from game.folder.pages import page_sizes
from game.rules.level import Level
from game.view.lettering import Lettering
from tests.player import Player
from tests.saves.editions import grown_edition, publish_levels
from tests.saves.visits import saves_in
from tests.screens.test_screens import SIZES, at_title, check_layout, find_the_way_out

OWN = [("One", 1, "r"), ("Two", 1, "g")]


def having_won(count=None, stars=2, **options):
    profile = saves_in(storage := {}).profile
    keys = list(profile.campaign.keys())[:count]
    bests = {key: {"stars": stars, "score": 12_345, "reached": 1} for key in keys}
    profile.merge({"settings": {"sound": "on"}, "bests": bests})
    return Player(storage=storage, **options)


def cards(player):
    placed = player.app.shell.top.page.placed
    return [it.button for it in placed if it.button.id.startswith("level-")]


@pytest.fixture
def lettered(monkeypatch):
    """The size of each line that is drawn, and whether it had to shrink."""
    lines, draw = [], Lettering._line

    def noting(self, words, size, colour=(0, 0, 0), width=0, **style):
        lines.append((words, size, 0 < width < self.width(words, size)))
        return draw(self, words, size, colour, width, **style)

    monkeypatch.setattr(Lettering, "_line", noting)
    return lines


@pytest.mark.parametrize(
    ("palettes", "sizes"),
    [
        ("1" * 12 + "2" * 12, [12, 12]),
        ("1" * 8 + "2" * 8 + "1" * 8, [8, 8, 8]),
        ("1" * 13, [6, 7]),
        ("123456" * 4, [12, 12]),
        ("2" + "1" * 8 + "3" * 5 + "4", [9, 6]),
        ("1", [1]),
    ],
)
def test_a_long_world_breaks_into_pages_where_its_palette_changes(palettes, sizes):
    assert page_sizes([Level("", 1, (None,), palette=int(it)) for it in palettes]) == sizes


@pytest.mark.parametrize(("won", "world"), [(11, 0), (12, 1), (72, 5)])
def test_the_map_opens_on_the_twelve_cards_of_the_world_to_play(won, world):
    player = having_won(won)
    player.tap("Campaign")
    assert player.state["text"][0] == text.WORLDS[world]()
    assert [it.id for it in cards(player)] == [f"level-{12 * world + n}" for n in range(1, 13)]


def test_keys_turn_the_maps_pages_and_choose_a_card(monkeypatch):
    publish_levels(monkeypatch, grown_edition())
    player = having_won(12)
    player.tap("Campaign")
    player.read_the_screen()
    player.press(pygame.K_PAGEUP, pygame.K_UP, pygame.K_RIGHT, pygame.K_UP, pygame.K_RETURN)
    assert player.state["level"] == 3


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("is_grown", [False, True])
def test_the_map_and_the_ending_fit_with_nothing_cut(monkeypatch, lettered, size, is_grown):
    if is_grown:
        publish_levels(monkeypatch, grown_edition())
    player = having_won(size=size)
    lettered.clear()
    player.tap("Campaign")
    for step in [*["Next page"] * 6, text.SEE_ENDING()]:
        player.tap(step)
        player.frames(15)  # the stops are painted one by one
        check_layout(player)
    assert [words for words, pixels, is_cut in lettered if is_cut or pixels < 12] == []
    assert (player.app.shell.campaign.description.ending or text.USUAL_ENDING()) in player.state[
        "text"
    ]


def test_the_last_win_leads_to_an_ending_in_neutral_words_for_an_author(monkeypatch):
    publish_levels(monkeypatch, OWN)
    player = Player()
    player.play_well()
    assert text.SEE_ENDING() not in player.labels
    player.tap("Next level")
    player.play_well()
    player.read_the_screen()
    player.press(pygame.K_RETURN)
    title, story, totals, picture = player.state["text"]
    assert (title, story, picture) == (text.THE_END(), text.USUAL_ENDING(), "Two")
    assert " of 6 stars" in totals
    player.tap("Menu")
    assert player.app.shell.stack[0].is_home
    assert len(player.app.shell.stack) == 1


@pytest.mark.parametrize("place", ["Campaign", "Records"])
def test_the_ending_can_be_seen_again_once_earned(monkeypatch, place):
    publish_levels(monkeypatch, [*OWN, ("Nothing to break", 1, "#")])
    for won in (1, 2):
        player = having_won(won)
        player.tap(place)
        assert (text.SEE_ENDING() in player.labels) == (won == 2)
    player.tap(text.SEE_ENDING(), "Run", "Start")
    assert player.state["mode"] == "run"
    find_the_way_out(player)


def test_the_ending_leads_to_the_first_missing_star_if_there_is_one(monkeypatch):
    publish_levels(monkeypatch, grown_edition())
    player = having_won()
    player.tap("Records", text.SEE_ENDING(), text.FIND_STARS())
    assert [card.id for card in cards(player) if card.chosen] == ["level-1"]
    player = having_won(stars=3)
    player.tap("Records", text.SEE_ENDING())
    assert player.labels == ["Run", "Menu"]


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (600, 40)])
def test_the_ending_draws_in_an_absurd_window(size):
    player = having_won()
    player.tap("Campaign", text.SEE_ENDING())
    player.resize(size)
    assert player.screen.get_size() == size


def test_cabinet_sets_no_combo_record():
    player = Player("mode=cabinet&seed=7")
    player.play_badly()
    assert "combo" not in player.app.shell.saves.profile.bests["cabinet"]


def test_a_combo_that_cabinet_once_stored_does_not_show():
    player = at_title()
    player.app.shell.saves.profile.achieve("cabinet", score=320, combo=32)
    player.app.shell.saves.profile.achieve("run normal", score=100, combo=5)
    player.tap("Records")
    assert "Longest combo: 5" in player.state["text"]
