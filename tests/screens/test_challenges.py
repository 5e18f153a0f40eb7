import random

import pytest

from game import text
from game.formats import challenge
from game.formats.challenge import challenge_from_code, challenge_to_code
from game.formats.level_code import level_to_code
from game.formats.rival import Rival
from game.formats.upgrades import RULES_VERSION
from game.playthrough import progress
from game.playthrough.dates import day_of
from game.rules.content import modes
from game.rules.content.styles import Style
from game.screens import sharing
from game.text import sharing as words
from game.view.paint import rects_of
from tests.levels.vocabulary import BRICKS
from tests.player import Player
from tests.rules.worlds import campaign_levels, level_of
from tests.saves.visits import exported, leave, mid_rally, saved_seeds, saves_in
from tests.screens.test_screens import check_layout, check_no_words_are_cut

RIVAL = Rival([0, 100, 150, 400], 900, 1, False)
SIZES = [(390, 844), (844, 390), (320, 568), (568, 320), (600, 800), (1440, 900)]


def link_to(setup, rival=RIVAL):
    return f"challenge={challenge_to_code(rival, setup)}"


def shared_link(player):
    return player.host.shared[-1].partition("#")[2]


def racing(setup, storage=None, **options):
    player = Player(link_to(setup), storage=storage, **options)
    player.tap(words.RACE())
    return player


def lose(player):
    while not player.world.over:
        player.play_badly()


def test_a_friend_plays_the_same_game_hears_the_verdict_and_sends_one_back():
    sender = Player(f"level={level_to_code(level_of('r g b y o c p'))}")
    sender.tap("Pause", "Settings", "Difficulty", "Back", "Restart")
    sender.play_well()
    sender.tap("Challenge")
    score = sender.world.score

    friend = Player(shared_link(sender))
    assert f"{score:,} points" in friend.state["text"]
    friend.tap(words.RACE())
    assert friend.world.setup == sender.world.setup
    assert friend.world.setup.difficulty == "hard"
    assert friend.state["rival"] == {"score": 0, "final": score}
    friend.play_badly()
    gap = score - friend.world.score
    assert f"{gap:,} short of your friend's {score:,}." in friend.state["text"]

    friend.tap("Send back")
    assert f"Your {score:,} still stands." in Player(shared_link(friend)).state["text"]
    friend.tap("Play again")
    assert (friend.world.setup, friend.state["rival"]["final"]) == (sender.world.setup, score)


def test_the_link_stays_until_it_is_answered_and_the_race_survives_a_reload_and_an_export():
    player = Player(link_to(modes.cabinet(5)))
    assert "forget_link" not in player.host.calls
    player.tap(words.RACE())
    assert "forget_link" in player.host.calls
    assert saved_seeds(dict(player.host.storage)) == [5]
    player.play_well(lambda: player.world.tick > 500)
    before = player.state["rival"]
    assert 0 < before["score"] < before["final"]

    reloaded, other_device = Player(storage=leave(player)), Player("mode=cabinet")
    other_device.tap("Pause", "Menu")
    other_device.open_file("saves.json", exported(player))
    for visit in (reloaded, other_device):
        visit.tap("Continue")
        assert visit.state["rival"] == before


def test_a_won_campaign_challenge_opens_no_level():
    player = racing(modes.campaign(3, Style("easy"), campaign_levels()[1], 2))
    player.play_well()
    assert player.state["phase"] == "won"
    assert not {"Next level", "See the ending"} & set(player.labels)
    assert progress.last_open_level(saves_in(player.host.storage).profile) == 1


@pytest.mark.parametrize("ending", ["lost", "restarted", "given up from the list"])
def test_a_run_by_challenge_leaves_no_record(ending):
    player = racing(modes.run(3, Style(), 8, "warden"))
    player.play_well(lambda: player.world.score > 0)
    if ending == "lost":
        lose(player)
    elif ending == "restarted":
        player.tap("Pause", "Restart", "Start over")
    else:
        player.tap("Pause", "Menu")
        player.app.shell.open("games")
        player.tap(player.labels[-1], "Give it up", "Give it up")
        assert saved_seeds(player.host.storage) == []
    assert "save" not in player.host.storage


@pytest.mark.parametrize(("days_ago", "is_eased", "counts"), [(0, 0, 1), (1, 0, 0), (0, 1, 0)])
def test_only_todays_own_daily_counts(days_ago, is_eased, counts):
    setup = modes.daily(day_of(Player().host.unix_time()) - days_ago)
    setup = setup._replace(tuning=setup.tuning._replace(lives=setup.tuning.lives + is_eased))
    player = Player(link_to(setup))
    assert (words.COUNTS_AS_DAILY() in player.state["text"]) == counts
    player.tap(words.RACE())
    player.play_well(lambda: player.world.score > 0)
    player = Player(storage=leave(player))
    player.tap("Continue")
    lose(player)
    assert any(key.startswith("daily") for key in player.app.shell.saves.profile.bests) == counts


def test_it_neither_replaces_an_unfinished_game_nor_passes_for_one():
    storage = leave(mid_rally("mode=cabinet&seed=1"))
    player = racing(modes.cabinet(2), storage)
    player.play_well(lambda: player.world.tick > 900)
    assert saved_seeds(leave(player)) == [1, 2]

    own = Player("mode=cabinet", storage=dict(storage))
    own.tap("Continue")
    assert (own.world.setup.seed, own.state["rival"]) == (1, None)
    again = racing(modes.cabinet(2), storage)
    again.tap("Continue")
    assert again.state["digest"] == player.state["digest"]


def test_a_pasted_code_or_a_file_opens_it():
    code = challenge_to_code(RIVAL, modes.cabinet(2))
    player = Player()
    player.tap("Pause", "Menu", "My Levels", "Paste code")
    player.answer(f"Beat this! {code}.")
    player.tap(words.NOT_NOW())
    player.open_file("carom-challenge.txt", f"https://example.test/#challenge={code}\n".encode())
    player.tap(words.RACE())
    assert player.world.setup.seed == 2


def test_a_newer_one_shows_its_result_and_stays_in_the_address(monkeypatch):
    monkeypatch.setattr(challenge, "RULES_VERSION", RULES_VERSION + 1)
    player = Player(link_to(modes.cabinet(2)))
    assert {"400 points", words.NEEDS_NEWER()} <= set(player.state["text"])
    player.tap("OK")
    assert (player.state["screen"], player.host.calls) == ("menu", [])


def test_a_damaged_one_is_refused():
    player = Player(link_to(modes.cabinet(2))[:-8])
    assert player.state["text"] == [text.CANNOT_OPEN(), text.PROBLEMS["incomplete code"]]


def test_a_level_too_rich_for_a_short_link_says_so_and_is_shared_all_the_same():
    dice = random.Random(1)
    level = level_of(*[" ".join(dice.choices(list(BRICKS), k=14)) for _ in range(18)])
    player = Player(f"level={level_to_code(level)}")
    player.play_badly()
    player.tap("Challenge")
    assert "not the usual 500" in player.state["text"][1]
    player.tap(words.SHARE_ANYWAY())
    assert challenge_from_code(shared_link(player)).setup.levels == (level,)


def test_a_replay_past_the_limit_of_a_message_is_offered_as_a_file_that_opens(monkeypatch):
    player = Player("mode=cabinet&seed=1")
    player.play_badly()
    player.tap("Share replay")
    (link,) = player.host.shared
    monkeypatch.setattr(sharing, "MAX_MESSAGE", len(link) - 1)
    player.tap("Share replay")
    assert f"{len(link)} characters" in player.state["text"][1]
    player.tap(words.SAVE_FILE())
    viewer = Player()
    viewer.open_file("carom-replay.txt", player.host.files["carom-replay.txt"].encode())
    viewer.until(lambda: viewer.state["screen"] == "results", seconds=0.25)
    assert viewer.state["digest"] == player.state["digest"]


@pytest.mark.parametrize("size", SIZES)
def test_the_challenge_the_race_and_the_verdict_fit(size):
    rival = Rival([0, 1_234_567], 9000, 12, True, 999_999)
    setup = modes.campaign(3, Style("impossible"), campaign_levels()[11], 12)
    player = Player(link_to(setup, rival), size=size, touch=True)
    check_layout(player)
    check_no_words_are_cut(player)
    player.tap(words.RACE())
    screen = player.app.shell.top
    assert player.screen.get_rect().contains(screen.race.rect)
    for tick in (0, 1200):  # with the hints of a serve, and with a combo
        player.play_well(lambda tick=tick: player.world.tick > tick)
        hud = [rect for group in screen.hud.groups for rect in rects_of(group)]
        assert screen.race.rect.collidelistall(hud) == [] or not screen.shows_race
    assert screen.shows_race
    player.play_badly()
    check_layout(player)
    check_no_words_are_cut(player)
