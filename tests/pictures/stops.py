"""The ways to every screen. Each leg of the tour plays on, and yields a `Stop` at each."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from unittest import mock

import pygame

from game import text
from game.errors import Problem
from game.folder import edits
from game.folder.description import MAX_TITLE, Card, Description, WorldInfo
from game.folder.disk import finish
from game.folder.folder import Folder
from game.formats.level_code import level_to_code
from game.host.base import LINK_OPENED
from game.levels.level_text import compact_text, format_pack
from game.playthrough import setups
from game.playthrough.playthrough import Options
from game.publish.outputs import Outputs
from game.publish.png import png_of
from game.rules.content import designs, modes, run_levels
from game.rules.content.daily_rules import DAILY_RULES
from game.rules.content.paddles import PADDLES
from game.rules.content.perks import RUN_PERKS
from game.rules.deck import OFFER_SIZE
from game.rules.effects import duration
from game.rules.fever import FEVER_COMBOS
from game.rules.level import MAX_TEXT
from game.rules.setup import Route
from game.saves.packs import Pack
from game.screens.packs.exporting import ExportedScreen, ExportingScreen, SavingScreen
from game.screens.play import flow
from game.text import making
from game.ui.desktop_dialogs import FileChooser, TextPrompt
from tests.folder.games import moon, zip_of
from tests.player import GAME, FakeHost, Player, own_game
from tests.rules.worlds import campaign_levels
from tests.screens import runs as steps
from tests.screens.runs import clear_levels, lose, lost_game, with_everything_open, won_game
from tests.view import runs

MENUS = (
    "campaign", "records", "run-start", "tiers", "daily", "collection", "paddles", "feats",
    "history", "my-levels", "games",
)  # fmt: skip
UNCHANGING_MENUS = "settings", "language", "keys", "credits", "ending"
EFFECTS_LISTED = 3  # on the plate of a low screen
TYPED = [
    ((words + " ") * MAX_TEXT)[:MAX_TEXT].strip()
    for words in (
        "Łódź, Şişli và Đà Nẵng",
        "Крепость на краю света",
        "星降る夜の大きな城壁と별빛",
        "قلعة في آخر العالم",
        "दुनिया के छोर का किला",
    )
]


class Stop(NamedTuple):
    name: str
    player: Player
    # Opens a question or a notice. Those keep their words, so each language opens its own.
    opening: Callable[[], object] | None = None


def walk(leg, **device):
    """Always from the same date, which gives the seeds. The clock stands still at a stop."""
    steps.move_to_day(steps.DAY)
    for stop in leg(**device):
        with mock.patch.object(FakeHost, "dates", itertools.repeat(next(FakeHost.dates))):
            yield stop


def press(player, *ids):
    """At once, without a frame."""
    for name in ids:
        next(it.button for it in player.app.shell.top.page.placed if it.button.id == name).action()


def asking(name, player, *ids):
    return Stop(name, player, partial(press, player, *ids))


def opened(name, player, route, *arguments):
    shell = player.app.shell
    depth = len(shell.stack)
    shell.open(route, *arguments)
    yield Stop(name, player)
    del shell.stack[depth:]


def at_title(**options):
    player = Player(**options)
    player.app.shell.stack.clear()
    player.app.shell.go_home()
    return player


def first_visit(**device):
    yield Stop("first visit", Player(**device))
    player = at_title(**device)
    shell = player.app.shell
    yield Stop("new title", player)
    for route in MENUS:
        yield from opened(f"new {route}", player, route)
    for route in UNCHANGING_MENUS:
        yield from opened(route, player, route)
    shell.open("keys")
    press(player, "key-serve")
    yield Stop("key prompt", player)
    shell.open("help")
    for section in ("playing", "bricks", "things", "drops"):
        press(player, section)
        yield Stop(f"help {section}", player)
    shell.devices.in_use = "keys"
    yield from opened("help with keys", player, "help")


def veteran(**device):
    storage = with_everything_open()
    for mode in ("run", "daily"):
        lost_game(mode, storage, levels=2)
    for mode in ("run", "daily", "cabinet"):
        player = Player(f"mode={mode}", storage=storage)
        player.take_first_choices()
        with player.autopilot():
            player.frames(8, seconds=0.25)
        player.tap_id("pause", "menu")
    player = Player("mode=campaign", storage=storage, **device)
    clear_levels(player)
    yield Stop("won", player)
    player.tap_id("menu")
    yield Stop("title", player)
    for route in MENUS:
        yield from opened(route, player, route)
    yield from opened("perk", player, "perk-details", "gunner")
    yield from opened("paddle", player, "paddle-details", next(iter(PADDLES)))
    shell = player.app.shell
    for run in shell.saves.profile.history.runs():
        yield from opened(f"past {run.mode}", player, "past-run", run)
    shell.open("games")
    yield asking("unfinished game", player, "game-1")
    yield asking("give up", player, "game-1", "give-up")
    cabinet = setups.for_mode(shell.saves, modes.MODES["cabinet"])
    yield Stop("start over", player, partial(flow.begin, shell, cabinet))


def challenges(**device):
    player = Player("mode=campaign", **device)
    player.play_well()
    player.tap_id("challenge")
    friend = Player(player.host.shared[-1].partition("#")[2], **device)
    yield Stop("challenge", friend)
    friend.tap_id("race")
    yield Stop("race serve", friend)
    with friend.autopilot():
        friend.frames(20, seconds=0.25)
    yield Stop("race", friend)
    lose(friend)
    yield Stop("race lost", friend)
    friend.tap_id("challenge")
    yield Stop("answer", Player(friend.host.shared[-1].partition("#")[2], **device))
    player.tap_id("watch")
    yield Stop("replay", player)
    player.app.shell.top.speed = 100
    player.until(lambda: player.state["screen"] == "results", seconds=0.25)
    yield Stop("replay over", player)
    yield Stop("demo", Player("autopilot=1", **device))


def in_play(**device):
    player = Player("mode=campaign", **device)
    shell = player.app.shell
    for name in ("mouse", "keys", "pad"):
        shell.devices.in_use = name
        yield Stop(f"serve with {name}", player)
    shell.shows_hit_shapes = True
    with player.autopilot() as screen:
        player.until(lambda: screen.view.overlay.marks, seconds=0.1)
    player.world.meter = player.world.tuning.meter_size
    yield Stop("hit shapes", player)
    shell.shows_hit_shapes = False
    for tier in range(1, len(FEVER_COMBOS) + 1):
        yield Stop(f"fever {tier}", player, partial(_call_out, screen, tier))
    player.tap_id("pause")
    yield Stop("pause", player)
    player.tap_id("resume")
    yield Stop("countdown", player)
    for mode in ("campaign", "cabinet"):
        player = Player(f"mode={mode}", **device)
        yield Stop(mode, player)
        lose(player)
        yield Stop(f"{mode} lost", player)
    player = at_title(**device)
    shell = player.app.shell
    flow.play(shell, setups.for_campaign(shell.saves, len(campaign_levels())), Options())
    clear_levels(player)
    yield Stop("campaign complete", player)


def _call_out(screen, tier):
    screen.fit_layout()
    screen.view.set_calm(True)
    screen.view.callouts.fever(tier)


def at_a_desk(*, size=(844, 390), touch=False):
    """Without touch, a wide screen has instruments on both sides of an upright field."""
    player = at_title(size=size)
    shell = player.app.shell
    for number in (1, len(campaign_levels())):
        flow.play(shell, setups.for_campaign(shell.saves, number), Options())
        yield Stop(f"desk {number}", player)
    world = player.world
    world.meter, world.life.combo = world.tuning.meter_size, FEVER_COMBOS[-1]
    timed = [name for name in world.setup.power_ups if duration(world, name)]
    for first in range(0, len(timed), EFFECTS_LISTED):
        world.life.effects = dict.fromkeys(timed[first : first + EFFECTS_LISTED], 100)
        yield Stop(f"desk with {timed[first]}", player)
    yield Stop("desk run", runs.playing(runs.LARGE_BUILD[:4], size))
    yield Stop("desk cabinet", Player("mode=cabinet", size))


def a_run(**device):
    yield Stop("first perk", Player("mode=run&seed=3", **device))
    player = runs.at_offer(runs.LARGE_BUILD[:6], **device)
    clear_levels(player)
    yield Stop("perks", player)
    while player.state["screen"] != "next-level":
        player.tap_id(player.ids[0])
    yield Stop("next level", player)
    player.take_first_choices()
    with player.autopilot():
        player.frames(8, seconds=0.25)
    yield Stop("run", player)
    player.tap_id("pause")
    yield Stop("run paused", player)
    yield asking("abandon run", player, "restart")
    player.tap_id("build")
    yield Stop("build", player)
    player = runs.at_offer(["gunner"], **device)
    runs.offer(player, "turret")
    player.tap_id("perk-turret")
    yield Stop("evolution", player)
    yield Stop("run lost", lost_game(levels=3, **device))
    yield Stop("daily lost", lost_game("daily", levels=6, **device))
    player = won_game(**device)
    yield Stop("run won", player)
    player.tap_id("earned")
    yield Stop("just earned", player)
    player.tap_id("back", "challenge")
    yield Stop("run challenge", Player(player.host.shared[-1].partition("#")[2], **device))
    player.tap_id("go-on")
    player.take_first_choices()
    yield Stop("sequel", player)
    player.world.run.is_resting = True
    yield Stop("resting", player)
    lose(player)
    yield Stop("sequel over", player)


def records(**device):
    for mode, levels in (("campaign", 1), ("run", 0), ("daily", 6)):
        storage = lost_game(mode).host.storage
        player = Player(f"mode={mode}", storage=storage, **device)
        player.world.score += 1_234_567
        clear_levels(player, levels)
        if mode != "campaign":
            lose(player)
        yield Stop(f"{mode} record", player)


def editor(**device):
    player = at_title(**device)
    shell = player.app.shell
    yield from opened("empty editor", player, "editor")
    for kind, level in (("level", campaign_levels()[0]), ("boss", campaign_levels()[-1])):
        shell.open("editor", level._replace(name=""))
        yield Stop(f"editor {kind}", player)
        press(player, "script")
        yield Stop(f"script {kind}", player)
    for name in ("health", "phase-2", "add-move", "add-regrow", "add-attack"):
        depth = len(shell.stack)
        press(player, name)
        yield Stop(f"script {name}", player)
        del shell.stack[depth:]
    shell.pop()
    for name in ("all-bricks", "bonus"):
        press(player, name)
        yield Stop(name, player)
        shell.pop()
    shell.top.draft.change(shell.top.draft.level._replace(hint=TYPED[0], par=120))
    yield from opened("level details", player, "level-details", shell.top.draft)
    yield Stop("tool hint", player, lambda: shell.notify(making.TOOL_HINTS["shift"]))
    press(player, "check")
    yield Stop("checking", player)


def own_pack(**device):
    player = at_title(**device)
    shell = player.app.shell
    shell.saves.levels.add([compact_text(campaign_levels()[0]._replace(name=""))])
    shell.open("my-levels")
    press(player, "new-pack")
    shell.top.pack.change(lambda folder: _named_as_typed(folder))
    yield Stop("new pack", player)
    yield asking("add level", player, "add-level-1")
    yield from opened("pick level", player, "pick-level", print)
    shell.top.pack.change(lambda _: typed_folder())
    pack = shell.top.pack
    yield Stop("own pack", player)
    yield asking("level of a pack", player, "level-1")
    shell.top.moving = pack.folder.levels[0][0]
    yield Stop("moving", player)
    shell.top.moving = ""
    yield from opened("world details", player, "world-details", pack, 0)
    yield from opened("game details", player, "game-details", pack, shell.top)
    for name in ("save-folder", "export-game"):
        yield Stop(name, player, partial(_leaving, shell, name))
    yield Stop(
        "copying",
        player,
        partial(_first_step, shell, "copy-pack", Pack.of("", [*pack.folder.levels[0]])),
    )
    yield Stop("folder", player, partial(_first_step, shell, "read-folder", "", zip_of(moon())))
    cover = finish(png_of(pygame.Surface((63, 50))))
    shell.push(ExportedScreen(shell, TYPED[1][:MAX_TITLE], Outputs({}, b"", b"", cover)))
    yield Stop("exported", player)


def _leaving(shell, way):
    job = SavingScreen if way == "save-folder" else ExportingScreen
    shell.push(job(shell, shell.top.pack))


def own_game_of_typed_words(**device):
    traits = own_game(typed_folder().files())
    player = Player(**device, **traits)
    yield Stop("story", player)
    player = at_title(**device, **traits)
    yield Stop("own title", player)
    for route in ("campaign", "records", "credits", "ending"):
        yield from opened(f"own {route}", player, route)


def _named_as_typed(folder):
    return edits.with_world_fields(folder.titled(TYPED[0][:MAX_TITLE]), 0, name=TYPED[1][:20])


def typed_folder():
    names = [it[:24].strip() for it in TYPED]
    levels = [
        it._replace(name=names[n], hint="", id=f"a{n}")
        for n, it in enumerate(campaign_levels()[9:12])
    ]
    worlds = [WorldInfo(name=name, story=(Card(" ".join(TYPED[:3])),)) for name in names[:2]]
    game = Description(names[0], TYPED[1], "", tuple(TYPED), ending=TYPED[3], worlds=tuple(worlds))
    texts = tuple(map(compact_text, levels))
    return Folder(game, (texts[:2], texts[2:]), {})


def troubles(**device):
    player = Player("mode=campaign", **device)
    shell = player.app.shell
    shell.host.full = True
    shell.saves.levels.add([compact_text(campaign_levels()[0]._replace(name=""))])
    yield Stop("unsaved play", player)
    shell.top.pause()
    yield Stop("unsaved pause", player)
    for route in ("unsaved", "title", "settings", "editor", "run-start", "daily"):
        yield from opened(f"unsaved {route}", player, route)
    yield Stop("notice", player, lambda: shell.notify(text.ONLY_FOR_NOW()))
    yield Stop("problem", player, partial(shell.report, Problem("levels do not fit")))
    player = at_title(**device)
    shell = player.app.shell
    share = partial(shell.sharing.share_code, parameter="replay", code="R" * 3000)
    yield Stop("long link", player, lambda: share(text.SHARE_REPLAY))
    broken = pygame.Event(LINK_OPENED, parameters={"replay": "R1"})
    yield Stop("broken link", player, partial(player.app._handle, broken))
    yield Stop("import", player, partial(_working, shell, "import-saves", _export(shell)))
    yield Stop("typing", player, lambda: shell.push(_prompt(shell)))
    yield Stop("files", player, lambda: shell.push(_chooser(shell)))


def _export(shell):
    shell.sharing.export_button().action()
    return next(iter(shell.host.files.values()))


def _working(shell, route, content):
    _first_step(shell, route, TYPED[0], content)


def _first_step(shell, route, *arguments):
    """Of a job."""
    shell.open(route, *arguments)
    next(shell.top._steps)


def _prompt(shell):
    return TextPrompt(shell, text.NAME_PROMPT(), TYPED[1], MAX_TEXT, print)


def _chooser(shell):
    chooser = FileChooser(shell)
    chooser.folder, chooser.paths = GAME / TYPED[0], [GAME / name for name in TYPED]
    return chooser


def typed_names(**device):
    player = at_title(**device)
    shell, level = player.app.shell, campaign_levels()[0]
    levels = [level._replace(name=it, author=it, hint=it) for it in TYPED]
    yield Stop("reading", player, partial(_working, shell, "read-pack", format_pack(levels)))
    player.open_file(TYPED[0], format_pack(levels).encode())
    yield Stop("pack", player)
    yield asking("delete pack", player, "delete-pack")
    press(player, "keep-all")
    pack = shell.top
    press(player, "level-1")
    shell.top.pause()
    yield Stop("pack paused", player)
    shell.pop(shell.stack[shell.stack.index(pack) + 1])
    yield from opened("own levels", player, "my-levels")
    yield from opened("editor with a name", player, "editor", levels[1])
    shell.open("my-levels")
    yield asking("own level", player, "level-1")
    yield asking("delete level", player, "level-1", "delete")
    for number, named in enumerate(levels, 1):
        player = Player(f"level={level_to_code(named)}", **device)
        yield Stop(f"name {number}", player)
        player.tap_id("pause")
        yield Stop(f"name {number} paused", player)
        player.tap_id("resume")
        clear_levels(player)
        player.host.title = named.name
        yield Stop(f"name {number} won", player)
    yield from opened("name as the title", player, "title")


def every_perk(**device):
    player, names = runs.at_offer(**device), list(RUN_PERKS)
    for first in range(0, len(names), OFFER_SIZE):
        runs.offer(player, *names[first : first + OFFER_SIZE])
        yield Stop(f"offer {names[first]}", player)


def every_exhibit(**device):
    player = at_title(**device)
    for name in RUN_PERKS:
        yield from opened(f"perk {name}", player, "perk-details", name)
    for name in PADDLES:
        yield from opened(f"paddle {name}", player, "paddle-details", name)


def every_route(**device):
    player = runs.at_offer(**device)
    clear_levels(player)
    while player.state["screen"] != "next-level":
        player.tap_id(player.ids[0])
    setup, rewards = player.world.setup, [*run_levels.REWARDS, *run_levels.FAMILY_REWARDS]
    places = [(next(iter(designs.LAYOUTS)), it) for it in designs.HAZARDS]
    places += [(it, it) for it in designs.BOSSES]
    routes = [Route(*place, rewards[n % len(rewards)]) for n, place in enumerate(places)]
    for first in range(0, len(routes), 2):
        player.app.shell.top.levels = {
            it: run_levels.level_on(setup, setup.plan, 2, it) for it in routes[first : first + 2]
        }
        yield Stop(f"route {routes[first].hazard}", player)


def every_rule(**device):
    days = {modes.daily(day).plan.rule: day for day in range(steps.DAY, steps.DAY + 100)}
    for rule in DAILY_RULES:
        steps.move_to_day(days[rule])
        player = Player("mode=daily", **device)
        yield Stop(f"first perk {rule}", player)
        yield from opened(f"daily {rule}", player, "daily")


def every_level(**device):
    player = at_title(**device)
    shell = player.app.shell
    for number in range(1, len(campaign_levels()) + 1):
        flow.play(shell, setups.for_campaign(shell.saves, number), Options(is_saved=False))
        yield Stop(f"level {number}", player)
        shell.close(shell.top)


SCREENS = (
    first_visit,
    veteran,
    challenges,
    in_play,
    at_a_desk,
    a_run,
    records,
    editor,
    own_pack,
    own_game_of_typed_words,
    troubles,
    typed_names,
)
CONTENT = every_perk, every_exhibit, every_route, every_rule, every_level
