"""Record the goldens that are missing: `python -m tests.golden.record`.

One that exists is never recorded again. It stands for what players have stored and shared.
"""

import json
from pathlib import Path

from game.autopilot.pilot import EXPERT, STRAIGHT_SHOOTER, Autopilot
from game.autopilot.tastes import at_random
from game.errors import Problem
from game.formats.recorded_game import Game
from game.formats.replay import Playback, replay_to_code, verify
from game.formats.setup import PERK_NUMBERS, POWER_UP_NUMBERS
from game.levels.script_text import PATHS
from game.levels.words import word_of
from game.rules.commands import Command
from game.rules.content import modes
from game.rules.content.attacks import ATTACKS
from game.rules.content.bricks import BRICK_KINDS
from game.rules.content.modes import MODES
from game.rules.content.perks import FAMILIES, PERKS
from game.rules.content.power_ups import POWER_UPS
from game.rules.content.styles import Style
from game.rules.level import Brick
from game.rules.script import Script
from game.rules.tuning import LIMITS, Tuning
from tests.rules.worlds import level_of

FOLDER = Path(__file__).parent
TICKS = 7000
SEEDS = range(1, 60)
ROWS = {
    "brick": BRICK_KINDS, "power-up": POWER_UPS, "perk": PERKS, "mode": MODES,
    "move": PATHS, "attack": ATTACKS, "boss": ["regrowth"],
}  # fmt: skip
BOSS = "r r r$ r$ r$ r r", "b b b b b b b", "@ . / . \\ . @", "Boss: 40"
SCRIPTS = {
    "move": "{0}: D1-J3 down 2 in 4 s\nPhase: 2\n{0}: D1-G3 left 1.5 in 3 s",
    "attack": "Attack: {} every 2 s",
    "boss": "Regrow: 1-2 after 4 s",
}
NAMES = [f"{family} {name}" for family, table in ROWS.items() for name in table]


def golden(name):
    return json.loads((FOLDER / name).read_text())


def frozen_numbers():
    """All that records leave out because it never changes."""

    def numbers(row, *names):
        return {name: getattr(row, name) for name in names}

    frozen = {
        f"tuning {name}": [value, LIMITS.get(name)] for name, value in Tuning()._asdict().items()
    }
    for name, kind in BRICK_KINDS.items():
        frozen[f"brick {name}"] = numbers(kind, "mark", "hits", "breaks_to")
        if kind.most_at_once < kind.hits:
            frozen[f"toughness of {name}"] = kind.most_at_once
    for name, row in POWER_UPS.items():
        frozen[f"power-up {name}"] = numbers(
            row, *POWER_UP_NUMBERS, "letter", "is_harmful", "cancels"
        )
    for name, row in PERKS.items():
        frozen[f"perk {name}"] = numbers(row, *PERK_NUMBERS, "strongest")
        if row.needs or row.parents:
            frozen[f"kin of {name}"] = numbers(row, "needs", "parents")
    for family in FAMILIES:
        frozen[f"family {family}"] = [it.id for it in PERKS.values() if it.family == family][:11]
    for name, row in ATTACKS.items():
        frozen[f"attack {name}"] = row._asdict()
    return json.loads(json.dumps(frozen))


def setup_with(name, seed):
    family, _, row_id = name.partition(" ")
    wall = level_of(*["r g2 b . o* c r g2 b . o* c r"] * 5)
    if family == "perk":  # it is a gift, with one that it needs
        setup, gifts = modes.run(seed, Style()), (*PERKS[row_id].needs[:1], row_id)
        armour = level_of(*["r3 g2 b3 . o* c2 r3 g2 b3 . o* c2 r3"] * 5)
        perks, plan = {it: PERKS[it] for it in gifts}, setup.plan._replace(gifts=gifts)
        return setup._replace(levels=(wall, armour), perks=perks, plan=plan)
    if family == "mode":
        mode = MODES[row_id]
        return (
            mode.new(seed, Style()) if mode.new else getattr(modes, row_id)(seed, Style(), wall, 1)
        )
    if family in SCRIPTS:
        return modes.custom(seed, Style(), level_of(*BOSS, SCRIPTS[family].format(row_id)))
    brick = (
        Brick(BRICK_KINDS[row_id])
        if family == "brick"
        else Brick(BRICK_KINDS["plain"], "g", row_id)
    )
    last = "!" if brick.kind.look == "barred" else "r"  # a gate needs its switch
    rows = "r " * 13, "b2 " * 13, f"{word_of(brick)} . " * 6 + last
    return modes.custom(seed, Style(), level_of(*rows))


def piloted(setup, ticks=TICKS, taste=at_random):
    """The hand moves only now and then, which keeps the code short."""
    skill = EXPERT if setup.seed % 2 else STRAIGHT_SHOOTER
    game, pilot, held = Game(setup), Autopilot(skill, setup.seed, taste), Command()
    while not game.world.over and game.world.tick < ticks:
        command = pilot.command(game.world)
        held = command if command.action or game.world.tick % 8 == 0 else Command(held.target)
        game.advance(held)
    return game


def needs_row(name, replay):
    """Whether it plays differently once the row's functions and additions are taken away."""
    family, _, row_id = name.partition(" ")
    setup = replay.setup
    if family == "perk":
        setup = setup._replace(
            perks=setup.perks | {row_id: PERKS[row_id]._replace(does={}, adds={})}
        )
    elif family == "power-up":
        idle = setup.power_ups[row_id]._replace(does={})
        setup = setup._replace(power_ups=setup.power_ups | {row_id: idle})
    elif family == "brick":
        playback, kind = Playback(replay), BRICK_KINDS[row_id]
        cells = [n for n, brick in enumerate(setup.levels[0].cells) if brick and brick.kind is kind]
        centres = list(map(playback.world.stage.centre, cells))
        events = [event for _ in range(replay.result.tick) for event in playback.advance()]
        return any(it[1:3] in centres or it.name == f"through {row_id}" for it in events)
    elif family in SCRIPTS:
        (level,) = setup.levels
        setup = setup._replace(levels=(level._replace(script=Script(boss_health=40)),))
    else:
        return setup.mode.id == row_id
    try:
        verify(replay._replace(setup=setup))
    except Problem:
        return True
    return False


def record_behaviour(name):
    for seed in SEEDS:
        if needs_row(name, replay := piloted(setup_with(name, seed)).replay()):
            return replay_to_code(replay)
    raise SystemExit(f"{name} made no difference to any game. Give it a setup in which it does.")


def write(name, entries):
    lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items()]
    (FOLDER / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    codes = golden("behaviours.json")
    write("behaviours.json", codes | {it: record_behaviour(it) for it in NAMES if it not in codes})
    write("frozen-numbers.json", frozen_numbers() | golden("frozen-numbers.json"))


if __name__ == "__main__":
    main()
