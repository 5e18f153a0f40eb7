"""Two players meet in the Daily."""

from game.folder.campaign import record_key
from game.text import sharing as words
from tests.browser.harness import MANUAL_CLOCK, labels
from tests.browser.test_game_by_touch import SHARE_SHEET
from tests.player import Player
from tests.saves.visits import exported

# A thumb that taps under the lowest falling ball, `aside` of it, or else runs from it.
THUMB = """([aside, dodges, most]) => {
    const canvas = document.querySelector("canvas");
    canvas.setPointerCapture = () => {};
    for (let state; (state = carom.state()).screen === "play" && most--; runFrames(1, 20)) {
        const danger = (ball) => ball.y + 600 * (ball.vy > 0);
        const ball = state.balls.sort((one, other) => danger(other) - danger(one))[0] ?? { x: 0 };
        const x = dodges ? 400 * (ball.x < 200) : ball.x + aside * Math.sin(state.tick / 300);
        const { x: left, y: top, width, height } = state.field;
        const place = { clientX: left + (x / 400) * width, clientY: top + height };
        for (const type of ["pointerdown", "pointerup"]) {
            canvas.dispatchEvent(new PointerEvent(type, { pointerType: "touch", ...place }));
        }
    }
}"""


def play(game, *, aside=0, dodges=False, frames=6000):
    game.frame.evaluate(THUMB, [aside, dodges, frames])
    return game.state()


def lose(game):
    while "replay" not in play(game, dodges=True):
        game.choose_until_play()
    return game.state()


def veteran(open_game, tmp_path):
    """With every star of the campaign, and all that they unlock."""
    native = Player("autopilot=1")
    profile = native.app.shell.saves.profile
    for level in profile.campaign:
        profile.achieve(record_key(level), stars=3)
    (file := tmp_path / "saves.json").write_bytes(exported(native))
    game = open_game(script=MANUAL_CLOCK + SHARE_SHEET)
    for label in ("Pause", "Settings"):
        game.tap(label)
    with game.page.expect_file_chooser() as chooser:
        game.tap("Import saves")
    chooser.value.set_files(file)
    game.wait_for(lambda state: "imported" in state["notice"])
    return game


def follow(game, link):
    game.page.goto(link)
    game.frames()


def shared_link(game, label):
    game.frame.evaluate("window.shared = null")
    game.tap(label)
    return game.page.wait_for_function("window.shared", polling=50).json_value()


def first_offers(game, *, pick, aside):
    offers = []
    for _ in range(3):
        offers.append(game.wait_for(lambda state: state["screen"] == "perks")["offer"])
        if len(offers) < 3:
            game.choose_until_play(pick)
            play(game, aside=aside)
    return offers


def test_two_players_get_the_same_daily_offers_and_one_races_the_others_challenge(
    open_game, host, tmp_path
):
    ann, ben = veteran(open_game, tmp_path), open_game(script=MANUAL_CLOCK + SHARE_SHEET)
    run_offers = []
    for game in (ann, ben):
        follow(game, f"{host.url}#mode=run&seed=3")
        run_offers.append(game.wait_for(lambda state: state.get("offer"))["offer"])
        follow(game, f"{host.url}#mode=daily")
        game.wait_for(lambda state: state["mode"] == "daily")
    assert run_offers[0] != run_offers[1]  # their unlocks do differ

    offers = first_offers(ann, pick=0, aside=20)
    assert first_offers(ben, pick=1, aside=-12) == offers
    assert len({perk for offer in offers for perk in offer}) == 9
    assert all(ann.state()[key] != ben.state()[key] for key in ("perks", "score", "tick"))

    goal = lose(ann)["score"]
    link = shared_link(ann, "Challenge")
    assert len(link) <= 500

    follow(ben, link)
    state = ben.wait_for(lambda state: state["screen"] == "challenge")
    assert {f"{goal:,} points", words.COUNTS_AS_DAILY()} <= set(state["text"])
    ben.tap(words.RACE())
    assert ben.wait_for(lambda state: state["screen"] == "perks")["offer"] == offers[0]
    ben.choose_until_play()
    before = play(ben, aside=15, frames=300)
    assert 0 < before["rival"]["score"] < before["rival"]["final"] == goal

    ben.reload()
    ben.tap("Games")  # Continue is for his own Daily
    ben.tap(next(label for label in labels(ben.state()) if label.startswith("Challenge")))
    ben.tap("Continue")
    assert [ben.state()[key] for key in ("rival", "digest")] == [before["rival"], before["digest"]]
    end = lose(ben)
    assert f"{goal - end['score']:,} short of your friend's {goal:,}." in end["text"]

    follow(ann, shared_link(ben, "Send back"))
    answer = ann.wait_for(lambda state: state["screen"] == "challenge")
    assert f"Your {goal:,} still stands." in answer["text"]
