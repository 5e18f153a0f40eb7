"""The autopilot at the controls, game after game."""

from ...autopilot.pilot import Autopilot
from ...host.base import Needs
from ...playthrough.playthrough import Options, Playthrough
from ...rules.commands import Command
from ...rules.events import Event
from ...rules.setup import Setup
from ...rules.world import World
from ...text.message import Message
from ..shell import Shell
from .play import PlayScreen


class DemoScreen(PlayScreen):
    def __init__(self, shell: Shell, setup: Setup, options: Options) -> None:
        super().__init__(shell, Playthrough.start(shell.saves, setup, options))
        self.first_setup = setup
        self.pilot = Autopilot(seed=setup.seed)

    def command(self, world: World) -> Command:
        return self.pilot.command(world)

    def hear(self, events: list[Event]) -> None:
        self.shell.speaker.react(events, self.world.life.combo)

    def interrupt(self) -> None:
        """Nobody can lose a ball here."""

    def needs(self) -> Needs:
        return Needs(stays_awake=True)

    def prompt(self, words: Message) -> str:
        return ""

    def choose(self, index: int) -> None:
        """At leisure: each choice waits for the next `conclude`, so that it can be seen."""
        if events := self.playthrough.choose(index):
            self.react(events)

    def conclude(self) -> None:
        world, ended = self.world, self.playthrough
        if world.is_choosing:
            self.choose(self.pilot.choice(world))
            return
        has_won = world.life.phase == "won"
        setup = (ended.following() or self.first_setup) if has_won else world.setup
        self.playthrough = Playthrough.start(self.shell.saves, setup, ended.options)
        self.pilot = Autopilot(seed=self.pilot.chance.state)
        self.set_world(self.playthrough.world)
        self.shell.host.free_memory()
