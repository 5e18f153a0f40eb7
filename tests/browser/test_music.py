"""Music in the page, heard where it reaches the speaker."""

import pytest

from tests.audio.studio import FULL_SCALE, tiers

# `quietest()` is the lowest peak among the eighths of the last 0.7 s that reached the speaker.
TAP = """
    window.loops = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
        if (this.loop) loops.push({ buffer: this.buffer, when });
        start.call(this, when);
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
        window.speaker = this.context;
        window.tap ??= new AnalyserNode(speaker, { fftSize: 32768 });
        if (target === speaker.destination) connect.call(this, tap);
        if (this instanceof GainNode && !window.fader) window.fader = this.gain;
        return connect.call(this, target);
    };
    window.quietest = () => {
        const heard = new Float32Array(tap.fftSize);
        tap.getFloatTimeDomainData(heard);
        const parts = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => heard.slice(n * 4096, (n + 1) * 4096));
        return Math.min(...parts.map((part) => Math.max(...part)));
    };"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
BLOCK = """() => {
    const end = speaker.currentTime + 2;
    while (speaker.currentTime < end);
    return quietest();
}"""
USUAL = 0.75**2


def test_a_tune_waits_for_a_gesture_and_is_the_one_that_was_measured(open_game):
    game = open_game(script=TAP)
    game.frames(120)
    assert game.page.evaluate("loops.length") == 0
    game.page.keyboard.press("Shift")
    game.page.wait_for_function("loops.length === 4 && quietest() > 0.005")
    assert game.page.evaluate("new Set(loops.map((it) => it.when)).size") == 1
    every = 9973
    script = """every => loops.map(({ buffer }) =>
        [...buffer.getChannelData(0).filter((_, n) => n % every === 0)])"""
    heard = [sum(it) * FULL_SCALE for it in zip(*game.page.evaluate(script, every), strict=True)]
    assert heard == pytest.approx(list(tiers("neon-dawn")[-1][::every]), abs=40)  # rounding


def test_it_plays_through_a_stall_ducks_in_the_pause_menu_and_stops_when_hidden(open_game):
    game = open_game(script=TAP)
    page = game.page
    page.keyboard.press("Shift")
    page.wait_for_function(f"window.fader?.value > {USUAL - 0.01}")
    assert page.evaluate(BLOCK) > 0.005

    page.keyboard.press("Escape")
    page.wait_for_function(f"fader.value < {USUAL / 3}")
    page.wait_for_timeout(2500)  # without music, a game at rest would put the speaker to sleep
    assert page.evaluate("speaker.state === 'running' && quietest() > 0.001")

    page.evaluate(SET_HIDDEN, True)
    page.wait_for_function("speaker.state === 'suspended'")
    page.evaluate(SET_HIDDEN, False)
    page.wait_for_function("speaker.state === 'running'")

    page.keyboard.press("m")
    page.wait_for_function("speaker.state === 'suspended'")
    assert page.evaluate("loops.length") == 4


def test_a_tune_is_finished_while_the_game_rests(open_game):
    game = open_game(script=TAP)
    game.page.keyboard.press("Escape")
    assert game.wait_for(lambda state: state["screen"] == "pause")
    game.page.wait_for_function("loops.length === 4 && quietest() > 0.001", polling=100)
