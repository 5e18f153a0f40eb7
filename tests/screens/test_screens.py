import random
from itertools import combinations

import pygame
import pytest

from game import text
from game.controls.keys import ACTIONS, MENU_KEYS
from game.formats.replay import replay_from_code
from game.host.base import LINK_OPENED
from game.screens.menus.title import TitleScreen
from game.screens.progress.flourish import Flourish
from game.ui.screen import Screen
from tests.player import Player

SIZES = [(320, 568), (390, 844), (568, 320), (844, 390), (768, 1024), (1440, 900)]
PACK = "".join(f"Level: Number {n}\nAuthor: Tester\nr y{'m' * (n % 2)}\n" for n in range(1, 201))


def at_title(size=(390, 844), **options):
    player = Player(size=size, **options)
    player.tap("Pause", "Menu")
    return player


def check_layout(player):
    size, buttons = player.host.size, player.state["buttons"]
    rects = [pygame.Rect(b["x"], b["y"], b["width"], b["height"]) for b in buttons]
    assert rects, "there is no way on"
    assert len({button["id"] for button in buttons} - {""}) == len(buttons), buttons
    assert all(
        min(rect.size) >= 44 and pygame.Rect((0, 0), size).contains(rect) for rect in rects
    ), buttons
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2)), buttons


def check_arrows_reach_every_button(player):
    screen, reached = player.app.shell.top, set()
    player.press(pygame.K_DOWN)
    todo = [screen.focus]
    while todo:
        reached.add(start := todo.pop())
        for key in ("left", "right", "up", "down"):
            screen.focus = start
            Screen.key(screen, key)  # past any cursor on a board
            todo += {screen.focus} - reached
    assert len(reached) == len(player.labels)


def check_no_words_are_cut(player):
    screen, lettering = player.app.shell.top, player.app.shell.lettering
    line = lettering.line

    def whole_line(words, size, colour, width=0, **style):
        assert not width or lettering.width(words, size) <= width, words
        return line(words, size, colour, width, **style)

    lettering.line = whole_line
    screen.refresh()
    page = screen.page
    if isinstance(screen, Flourish):  # some parts are painted only as they come on
        for cue in screen.cues:
            cue.motion(1)
    lettering.line = line
    for button, rect, _ in page.placed:
        if button.look == "row":  # it has room for two lines
            lines = lettering.wrap(button.detail, page.px(12), rect.width - page.px(66))
            assert len(lines) <= 2, button.detail


def each_page(player):
    screen = player.app.shell.top
    for _ in range(-(-screen.count() // screen.per_page)):
        yield screen.page
        player.press(pygame.K_PAGEDOWN)


def find_the_way_out(player):
    for _ in range(200):
        if len(player.app.shell.stack) == 1 and isinstance(player.app.shell.top, TitleScreen):
            return
        ways = ("menu", "editor", "back", "close", "cancel", "ok", "pause", "continue")
        player.tap_id(next(way for way in ways if way in player.ids))
    raise AssertionError(f"stuck at {player.state}")


@pytest.mark.parametrize("seed", range(6))
def test_a_random_walk_never_crashes_or_gets_stuck(seed):
    dice, player, seen = random.Random(seed), Player(size=SIZES[seed]), set()
    player.host.has_dialogs = seed % 3 > 0
    for count in range(1500):
        move = dice.random()
        if move < 0.62:
            name = dice.choice(player.ids)  # not a label: the walk changes the language too
            if "parent-folder" in player.ids:
                name = "back"  # the walk must not depend on this machine's files
            player.tap_id(name)
        elif move < 0.78:
            player.press(dice.choice([*MENU_KEYS, *[key.symbol for key in ACTIONS.values()]]))
        elif move < 0.88:
            player.tap_at(*[dice.random() * side for side in player.host.size])
        elif move < 0.9:
            player.resize(dice.choice(SIZES))
        elif move < 0.93:
            player.answer(dice.choice(["", "3", "<b>名前</b>\0", "L1", "R1x"]))
        elif move < 0.94:
            player.open_file("pack", dice.choice([PACK.encode(), b"{", b"\xff"]))
        elif move < 0.95:
            player.host.full = not player.host.full
        elif move < 0.96:
            player.send(pygame.WINDOWFOCUSLOST)
        elif player.state["screen"] == "play":
            dice.choice([player.play_well, player.play_badly])()
        seen.add(player.state["screen"])
        check_layout(player)
        if count % 30 == 29:
            find_the_way_out(player)
    assert len(seen) >= 9


@pytest.mark.parametrize("size", SIZES)
def test_every_menu_fits_and_the_keyboard_reaches_every_button(size):
    player = at_title(size)
    for path in ([], ["Campaign"], ["Settings"], ["Help"], ["Records"], ["My Levels", "New level"]):
        player.tap(*path)
        check_layout(player)
        check_arrows_reach_every_button(player)
        player.tap(*["Back"] * len(path))


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (600, 40), (2000, 60), (3840, 2160)])
def test_an_absurd_window_still_draws(size):
    player = at_title()
    for path in (
        ["Campaign"],
        ["My Levels"],
        ["My Levels", "New level"],
        ["Cabinet"],
        ["Pause"],
        ["Menu", "Help"],
    ):
        player.tap(*path)
        player.resize(size)
        assert player.screen.get_size() == size
        player.resize((390, 844))
        while "Back" in player.labels:
            player.tap("Back")


def test_after_changing_difficulty_and_shape_the_paddle_is_there_and_moves():
    player = at_title()
    player.tap("Settings", "Difficulty", "Paddle shape", "Back", "Play")
    assert (player.world.tuning.top_speed, player.world.paddle.rise > 0) == (620, True)
    for x in (80, 320):
        player.finger(pygame.FINGERMOTION, *player.on_field(x))
        player.frames(10)
        assert player.state["paddle"]["x"] == pytest.approx(x, abs=0.5)
        assert player.screen.get_at([round(n) for n in player.on_field(x, 552)]).b > 200


def test_the_daily_ignores_the_players_style_and_has_a_result_to_share():
    player = at_title()
    player.tap("Settings", "Difficulty", "Paddle shape", "Back", "Daily", "Start")
    assert player.world.setup == Player("mode=daily").world.setup
    player.play_badly()
    player.tap("Share result")
    assert f"{player.world.score:,} points" in player.host.shared[0]
    assert player.host.shared[0].endswith("/carom/#mode=daily")


def test_a_win_opens_the_next_level_on_the_map_and_is_read_aloud():
    player = Player()
    player.play_well()
    assert "Level clear" in player.host.spoken[-1]
    assert "of 3 stars" in player.host.spoken[-1]
    player.tap("Menu", "Campaign")
    assert [label[0] for label in player.labels if label[0].isdigit()] == ["1", "2"]


def test_a_chosen_perk_is_in_the_next_level():
    player = Player("mode=run&seed=3")
    player.play_well()
    second = player.world.board.offer[1]
    player.tap_id(f"perk-{second}")
    player.take_first_choices()
    assert second in player.world.perks[2:]
    assert (player.state["level"], player.state["screen"]) == (2, "play")


def test_a_shared_replay_plays_with_pause_and_fast_forward():
    player = Player("mode=cabinet&seed=7")
    player.play_badly()
    player.tap("Share replay")
    viewer = Player(player.host.shared[0].partition("#")[2])
    viewer.frames(10)
    viewer.tap("Pause")
    tick = viewer.state["tick"]
    viewer.frames(10)
    assert viewer.state["tick"] == tick
    viewer.tap("Faster", "Faster", "Resume")
    viewer.frames(10)
    assert viewer.state["tick"] == pytest.approx(tick + 40, abs=4)
    viewer.until(lambda: viewer.state["screen"] == "results")
    assert (viewer.state["digest"], viewer.host.storage) == (player.state["digest"], {})


def test_the_black_box_is_saved_by_key_and_from_the_pause_menu():
    player = Player("mode=cabinet&seed=7")
    player.play_well(lambda: player.world.tick > 500)
    player.press(pygame.K_b)
    assert "\tfront\t" in player.host.files.pop("carom-black-box.txt")
    player.tap("Pause", "Black box")
    assert (
        replay_from_code(player.host.files["carom-black-box.txt"]).result.digest
        == player.state["digest"]
    )


@pytest.mark.parametrize("link", ["level=L1eNo", "replay=nonsense", "level="])
def test_a_bad_link_says_why_and_leads_to_the_menu(link):
    player = Player(link)
    assert player.state["text"][0] == text.CANNOT_OPEN()
    player.tap("OK")
    assert "Campaign" in player.labels


def test_unknown_parameters_are_ignored():
    player = Player("mode=chess&seed=x&speed=-1&colour=red")
    player.send(LINK_OPENED, parameters={"colour": "blue"})
    assert (player.state["mode"], len(player.app.shell.stack)) == ("campaign", 2)


@pytest.mark.parametrize("mode", ["campaign", "run", "cabinet"])
def test_the_autopilot_link_plays_without_end(mode):
    player, starts = Player(f"mode={mode}&seed=1&autopilot=1&speed=50"), set()
    player.until(lambda: starts.add((player.world, player.world.number)) or len(starts) > 2)
    assert player.state["screen"] == "play"
