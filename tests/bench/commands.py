"""The lengths of codes, each command on a small and a large input, and the desktop's frames."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median, quantiles

from game.autopilot.pilot import Autopilot
from game.chance import Chance
from game.formats.recorded_game import Game
from game.formats.replay import replay_to_code
from game.levels.level_text import format_pack
from game.rules.content import modes
from game.rules.content.generator import generate_level
from game.rules.content.power_ups import POWER_UPS
from game.rules.content.styles import Style
from tests.controls.finger import PHONES, Phone, play_by_thumb
from tests.formats.test_short_codes import built_in_games

ROOT = Path(__file__).parents[2]


def seconds_for(*arguments, runs=3):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return median(times)


def lbreakout_set(count):
    chance, lines = Chance(count), []
    for number in range(count):
        lines += ["Level:", "Bench", f"Number {number}"]
        for heading, letters in (("Bricks:", "....abcdefghijk*#E"), ("Bonus:", "......b+-5")):
            lines += [heading] + [
                "".join(chance.pick(letters) for _ in range(14)) for _ in range(18)
            ]
    return "\n".join(lines)


def generated_levels(count):
    return [generate_level(seed, 1 + seed % 20, POWER_UPS.values()) for seed in range(count)]


def own_pack(count):
    return format_pack(generated_levels(count))


def played_run(seed, minutes):
    game, pilot = Game(modes.run(seed, Style("easy"))), Autopilot()
    for _ in range(minutes * 60 * 120):
        game.advance(pilot.command(game.world))
    return game


def replay_of(minutes):
    return replay_to_code(played_run(9, minutes).replay())


def desktop_frames(link):
    """Seconds of work in each frame of a window's worth of pixels, without a display."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    from tests.player import Player

    player, times = Player(link, size=(1000, 760)), []
    for _ in range(3000):
        start = time.perf_counter()
        player.frames()
        times.append(time.perf_counter() - start)
    return times


def print_code_lengths():
    """Of whole replay codes, in characters."""
    for mode in ("cabinet", "daily", "run", "campaign"):
        lengths = [len(replay_to_code(Game(setup).replay())) for setup in built_in_games(mode)]
        print(f"code of an empty game, {mode}: {min(lengths)} to {max(lengths)}")
    for phone, rest in product((*PHONES, Phone(120, 90)), (0.8, 0)):
        runs = [(modes.run(seed, Style()), phone, 60, seed, rest) for seed in range(1, 6)]
        lengths = [len(replay_to_code(play_by_thumb(*run)[0].replay())) for run in runs]
        print(f"code of a minute, {phone}, rests up to {rest} s: {min(lengths)} to {max(lengths)}")


def main():
    print_code_lengths()
    bare = seconds_for("-c", "pass")
    print(f"{'python -c pass':44}{bare:7.2f} s")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input"
        for command, make, unit, sizes in (
            ("levels list", lbreakout_set, "LBreakout2 levels", (1, 278, 2780)),
            ("levels list", own_pack, "Carom levels", (278, 2780)),
            ("levels convert", lbreakout_set, "LBreakout2 levels", (278, 2780)),
            ("levels check", own_pack, "Carom levels", (4, 40)),
            ("replay", replay_of, "minutes of a run", (1, 10)),
        ):
            for size in sizes:
                path.write_text(make(size))
                seconds = seconds_for("-m", "game", *command.split(), str(path))
                print(f"{f'carom {command}, {size} {unit}':44}{seconds:7.2f} s", flush=True)
    for link in (
        "mode=campaign&autopilot=1",
        "mode=campaign&autopilot=1&redraw=full",
        "mode=stress",
    ):
        times = desktop_frames(f"seed=1&{link}")
        usual, worst = median(times) * 1e3, quantiles(times, n=100)[-1] * 1e3
        print(f"desktop frame, {link}: median {usual:.2f} ms, 99th percentile {worst:.2f} ms")


if __name__ == "__main__":
    main()
