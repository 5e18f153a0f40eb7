"""Starting a Run, its results, and the collection and the records that it adds to."""

import pygame
import pytest

from game import text
from game.folder.campaign import record_key
from game.host.base import WENT_BACK
from game.playthrough.feats import FEATS
from game.playthrough.unlocks import PADDLE_SETTING, TIER_SETTING, UNLOCKS
from game.rules.acts import RUN_LEVELS
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import RUN_PERKS
from game.rules.content.tiers import TIERS
from game.screens.progress.prizes import unlock_name
from game.text import perks as names
from game.text import progress as words
from game.view.badges import build_image
from tests.player import Player
from tests.saves.test_released import released
from tests.saves.visits import leave, mid_rally, saved_seeds, saves_in
from tests.screens.runs import (
    DAY,
    all_text,
    clear_levels,
    lose,
    lost_game,
    move_to_day,
    profile_of,
    with_everything_open,
    won_game,
)
from tests.screens.test_screens import (
    SIZES,
    at_title,
    check_arrows_reach_every_button,
    check_layout,
    check_no_words_are_cut,
    each_page,
)
from tests.screens.test_slips import double_tap

FIRST_BY_STARS = min([it for it in UNLOCKS if it.stars], key=lambda it: it.stars)


def choice(player):
    plan = player.world.setup.plan
    return plan.paddle, plan.tier


def test_a_newcomer_starts_with_one_tap_and_leaves_to_the_title():
    player = at_title()
    player.tap("Run", "Start")
    assert choice(player) == ("lancer", 1)
    player.tap("Menu")
    assert player.app.shell.top.is_home


def test_a_locked_paddle_or_tier_says_what_opens_it_and_cannot_be_chosen():
    player = at_title()
    player.tap("Run", "Sapper")
    assert words.FEATS["debut"][1] in all_text(player)
    player.tap_id("back", "tier")
    assert (player.ids, "Win tier 1 first" in all_text(player)) == (["back", "tier-1"], True)
    player.tap("Back", "Start")
    assert choice(player) == ("lancer", 1)


def test_the_choice_is_remembered_by_a_link_a_reload_and_another_tab():
    storage = with_everything_open()
    player, other_tab = Player(storage=storage), Player(storage=storage)
    other_tab.tap("Run")
    player.tap_id("run", "paddle-warden", "tier", "tier-3")
    assert names.card(RUN_PERKS[PADDLES["warden"].perk]) in all_text(player)
    other_tab.frames()
    other_tab.tap("Start")
    assert choice(other_tab) == choice(Player("mode=run", storage=storage)) == ("warden", 3)


@pytest.mark.parametrize(("paddle", "tier"), [("warden", "8"), ("oar", "many"), ("", "-1")])
def test_a_stored_choice_that_is_not_open_is_not_used(paddle, tier):
    storage = {}
    saves_in(storage).profile.choose({PADDLE_SETTING: paddle, TIER_SETTING: tier})
    assert choice(Player("mode=run", storage=storage)) == ("lancer", 1)


def test_an_unfinished_run_is_offered_and_not_lost_by_a_tap_on_start():
    left = mid_rally("mode=run&seed=5")
    player = Player(storage=leave(left))
    player.tap("Run", "Start", "Cancel", "Run", "Continue")
    assert player.state["digest"] == left.state["digest"]


def test_a_double_tap_opens_one_screen():
    player = at_title()
    for label, screen in (("Run", "run-start"), ("Start", "perks")):
        double_tap(player, label)
        assert player.state["screen"] == screen
    assert player.world.tick == 0


def test_game_over_shows_the_build_what_was_earned_and_what_comes_next():
    player = lost_game(levels=2)
    said = all_text(player)
    assert said.startswith("Game over. Tier 1 · Lancer · Level 3")
    assert names.perk_list(sorted(player.world.perks, key=player.world.perks.index)) in said
    assert all(it in said for it in ("Debut", "Sapper paddle", "Next: "))
    player.tap("New Run", "Sapper", "Start")
    assert choice(player) == ("sapper", 1)
    lose(player)
    assert ("Debut" in all_text(player), "Back for More" in all_text(player)) == (False, True)


def test_a_feat_is_told_after_the_level_that_earned_it_and_only_then():
    player = Player("mode=run&seed=4")
    clear_levels(player, FEATS["giant killer"].goal - 1, lives_lost=1)
    assert "Giant Killer" not in player.state["notice"]
    clear_levels(player, lives_lost=1)
    assert (player.state["screen"], "Giant Killer" in player.state["notice"]) == ("perks", True)
    player.until(lambda: not player.state["notice"], seconds=0.25)
    player.take_first_choices()
    assert player.state["notice"] == ""


@pytest.mark.parametrize("mode", ["run", "daily"])
def test_the_smallest_phone_shows_a_long_runs_build_under_the_warning(mode, monkeypatch):
    builds = []

    def noted(*arguments):
        builds.append(build_image(*arguments))
        return builds[-1]

    monkeypatch.setattr("game.screens.progress.results.build_image", noted)
    move_to_day(DAY)
    player = Player(f"mode={mode}&seed=4", (320, 568))
    player.host.full = True
    clear_levels(player, RUN_LEVELS - 1)
    lose(player)
    assert "not-saved" in player.ids
    assert any(image in builds for image, _ in player.app.shell.top.page.decor)


@pytest.mark.parametrize("end", ["time", "key", "tap", "reduced motion"])
def test_a_victory_has_confetti_that_leaves_no_trace(end):
    def picture():
        return pygame.image.tobytes(player.screen, "RGB")

    player = Player("mode=run&seed=4", storage=with_everything_open())
    player.host.prefers_reduced_motion = end == "reduced motion"
    clear_levels(player, RUN_LEVELS)
    player.app.shell.notice.update(60)
    player.frames(40)
    early = picture()
    if end == "key":
        player.press(pygame.K_d)
    elif end == "tap":
        player.tap_at(195, 2)
    elif end == "time":
        player.frames(30, seconds=0.1)
    assert player.app.resting
    rested = picture()
    player.resize(player.host.size)
    assert (rested == picture(), rested == early) == (True, end == "reduced motion")


def test_all_that_does_not_fit_is_one_tap_away():
    player = won_game(size=(320, 568))
    player.tap_id("earned")
    listed = " ".join(" ".join(page.spoken) for page in each_page(player))
    assert all(it in listed for it in ("Tier 2", "Champion", "Giant Killer", "Gunship paddle"))
    player.tap("Back")
    assert {"earned", "go-on"} <= set(player.ids)


def test_finishing_at_the_victory_ends_the_run_and_opens_a_tier():
    player = won_game()
    double_tap(player, "Finish")
    assert (player.app.shell.top.is_home, saved_seeds(player.host.storage)) == (True, [])
    player.tap_id("run", "tier", "tier-2", "start")
    assert choice(player) == ("lancer", 2)


def test_going_on_keeps_the_victory_and_adds_to_its_score():
    player = won_game()
    held = len(player.world.perks)
    double_tap(player, "Go on")
    assert (player.state["screen"], len(player.world.perks)) == ("perks", held)
    clear_levels(player)
    lose(player)
    (run,) = profile_of(player).history.runs()
    assert (run.result, run.level, run.score) == ("won", RUN_LEVELS + 2, player.world.score)
    assert (player.state["text"][0], "Go on" in player.labels) == (words.SEQUEL_OVER(), False)


@pytest.mark.parametrize("way_out", [WENT_BACK, pygame.WINDOWFOCUSLOST])
def test_back_or_a_reload_at_the_victory_loses_neither_it_nor_the_choice(way_out):
    player = won_game()
    player.read_the_screen()
    player.send(way_out)
    later = Player(storage=player.host.storage)
    assert [run.result for run in profile_of(later).history.runs()] == ["won"]
    later.tap("Continue")
    assert later.labels[-5:-3] == ["Go on", "Finish"]


def test_a_challenge_shows_its_verdict_and_earns_nothing():
    sender = lost_game(levels=1)
    sender.tap_id("challenge")
    friend = Player(sender.host.shared[0].partition("#")[2])
    friend.read_the_screen()
    friend.press(pygame.K_RETURN)
    lose(friend)
    assert f"{sender.world.score:,}" in all_text(friend)
    assert (profile_of(friend).bests, profile_of(friend).history.runs()) == ({}, [])


def test_an_unfinished_challenge_is_named_and_leaves_continue_to_the_players_own_run():
    sender, own = lost_game(), mid_rally("mode=run&seed=5")
    sender.tap_id("challenge")
    friend = Player(sender.host.shared[0].partition("#")[2], storage=leave(own))
    friend.read_the_screen()
    friend.press(pygame.K_RETURN)
    clear_levels(friend)
    later = Player(storage=leave(friend))
    later.tap("Games")
    assert later.labels[1].startswith("Challenge · Run")
    later.tap("Back", "Continue")
    assert later.state["digest"] == own.state["digest"]


def test_what_stars_unlock_is_told_after_the_level_that_won_them():
    storage = {}
    profile = saves_in(storage).profile
    for number in range(2, FIRST_BY_STARS.stars + 1):
        profile.achieve(record_key(profile.campaign.level(number)), stars=1, reached=1)
    player = Player("mode=campaign", storage=storage)
    player.play_well()
    assert unlock_name(FIRST_BY_STARS) in player.state["notice"]


def test_what_earlier_stars_unlock_is_told_before_the_first_run():
    player = Player(storage=released("saves-1-every-kind.json"))
    player.tap("Run")
    assert unlock_name(FIRST_BY_STARS) in player.state["notice"]


def test_records_keep_the_earlier_endless_run_apart():
    storage = {}
    saves_in(storage).profile.achieve("run normal", score=90_000, level=31, combo=50)
    player = lost_game(storage=storage, levels=1)
    assert "90,000" not in all_text(player)
    score = player.world.score
    player.tap("Menu", "Records")
    assert "Earlier endless Run · Normal: 90,000 points · level 31" in player.state["text"]
    assert f"Run · Tier 1 · Normal: {score:,} points · level 2" in player.state["text"]


def test_a_run_from_the_released_version_ends_as_it_did():
    player = Player(storage=released("saves-1.json"))
    player.tap("Continue")
    player.play_badly()
    profile = profile_of(player)
    assert (profile.best("run normal", "score"), profile.history.runs()) == (player.world.score, [])


def test_the_history_leads_to_each_runs_build():
    player = lost_game(levels=2)
    build = [names.PERKS[name][0] for name in player.world.perks]
    player.tap("Play again")
    lose(player)
    player.tap("Menu", "Records", "History")
    assert "2027-01-15" in all_text(player)
    player.tap_id("run-2")
    assert all(it in all_text(player) for it in ("Lancer · Level 3", *build))


def check_fit(player):
    """Nothing is cut short, lies outside the screen, or is too tall for its plate."""
    check_layout(player)
    check_no_words_are_cut(player)
    page = player.app.shell.top.page
    plates = [placed.rect for placed in page.placed]
    for image, place in page.decor:
        rect = image.get_bounding_rect(100).move(place)
        assert page.layout.screen.contains(rect) or not rect
        assert rect.collidelist(plates) < 0, all_text(player)
    for index, (button, rect, content) in enumerate(page.placed):
        assert rect.collidelistall(plates) == [index], button.label
        for image, _ in content if button.look == "art" else []:
            assert rect.height - image.get_bounding_rect().height >= 4, button.label


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1440, 900)])
def test_the_collection_explains_every_perk_paddle_and_feat(size):
    player, said = at_title(size), {}
    player.tap("Records", "Collection")
    for section in words.SECTIONS:
        player.tap_id(section)
        for page in each_page(player):
            check_fit(player)
            said |= {it.button.label: it.button.detail for it in page.placed}
            for name in [it for it in player.ids if it.startswith(("perk-", "paddle-"))]:
                player.tap_id(name)
                check_fit(player)
                said[name] = all_text(player)
                player.tap("Back")
    for perk in RUN_PERKS.values():
        assert names.card(perk) in said[f"perk-{perk.id}"]
        for parent in perk.parents:
            assert names.PERKS[parent][0] in said[f"perk-{perk.id}"]
            assert names.PERKS[perk.id][0] in said[f"perk-{parent}"]
    asks = {name: words.FEATS.about(name)(goal=feat.goal) for name, feat in FEATS.items()}
    assert all(asks[it.feat] in said[f"{it.kind}-{it.id}"] for it in UNLOCKS)
    assert all(asks[name] in said[words.FEATS[name][0]] for name in FEATS)


@pytest.mark.parametrize("size", SIZES)
def test_every_screen_fits_and_the_keyboard_reaches_every_button(size):
    player = won_game(storage=lost_game("daily", levels=2).host.storage, size=size)
    assert "Next: " in all_text(player)
    steps = ["", "finish", "run", "tier", "back", "paddle-lancer", "back", "daily", "back"]
    for name in (*steps, "records", "history", "run-1", "back", "run-2"):
        player.tap_id(*filter(None, [name]))
        if not player.app.shell.top.is_home:
            check_fit(player)
            player.read_the_screen()
            check_arrows_reach_every_button(player)


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_start_of_every_paddle_tier_and_daily_fits(size):
    player = Player(storage=with_everything_open(), size=size)
    player.tap("Run")
    for paddle, tier in zip([*PADDLES] * 2, TIERS, strict=False):
        player.app.shell.choose({PADDLE_SETTING: paddle, TIER_SETTING: str(tier)})
        check_fit(player)
        assert all(it in all_text(player) for it in ("Special: ", "Starts with", f"Tier {tier}"))
    for day in range(DAY, DAY + len(names.DAILY_RULES)):
        move_to_day(day)
        player = lost_game("daily", player.host.storage, size=size)
        check_fit(player)
        player.tap("Menu", "Daily")
        check_fit(player)
        assert all(it in all_text(player) for it in ("Rule of the day", "streak", "best today"))


@pytest.mark.parametrize("size", [(1, 1), (90, 700), (600, 40), (3840, 2160)])
def test_an_absurd_window_still_draws(size):
    player = lost_game("daily", levels=1)
    steps = ["menu", "daily", "back", "run", "collection", "perk-comet", "back", "feats", "back"]
    for name in (*steps, "back", "records", "history", "run-1", "back"):
        player.resize(size)
        assert player.screen.get_size() == size
        player.resize((390, 844))
        player.tap_id(name)


def test_a_first_run_does_not_beat_its_own_earlier_levels():
    first = lost_game(levels=2)
    assert text.NEW_RECORD() not in all_text(first)
    assert text.NEW_RECORD() in all_text(lost_game(storage=first.host.storage, levels=4))


def test_the_sequel_shows_its_clock():
    player = won_game()
    player.tap_id("go-on")
    player.take_first_choices()
    assert player.app.shell.top.captions().status == "Level 16 · Burnout in 120 s"


def test_a_family_of_the_collection_is_one_tap_away():
    player = at_title()
    player.tap_id("run", "collection", "family-guns")
    shown = {name.removeprefix("perk-") for name in player.ids if name.startswith("perk-")}
    assert shown == {name for name, perk in RUN_PERKS.items() if perk.family == "guns"}
