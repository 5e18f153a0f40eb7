"""The autopilot at the controls, game after game."""

from ..rules.autopilot import Autopilot
from ..rules.game import Game
from ..rules.setup import Setup
from ..rules.world import Command, Event, World
from ..saves.autosave import Autosave
from ..view.hud import Captions
from .play import Occasion, PlayScreen
from .shell import Shell


class DemoScreen(PlayScreen):
    def __init__(self, shell: Shell, setup: Setup, occasion: Occasion, speed: float) -> None:
        super().__init__(shell, Autosave(shell.saves.games, Game(setup), {}), occasion, speed)
        self.first_setup = setup
        self.pilot = Autopilot(seed=setup.seed)

    def command(self, world: World) -> Command:
        return self.pilot.command(world)

    def hear(self, events: list[Event]) -> None:
        self.shell.speaker.react(events, self.world.combo)

    def interrupt(self) -> None:
        """Nobody can lose a ball here."""

    def captions(self) -> Captions:
        return super().captions()._replace(prompt="")

    def conclude(self) -> None:
        world = self.world
        if world.offer:
            self.choose_perk(self.pilot.chance.below(len(world.offer)))
            return
        setup = (self.following() or self.first_setup) if world.phase == "won" else world.setup
        self.game = Game(setup)
        self.pilot = Autopilot(seed=self.pilot.chance.state)
        self.set_world(self.game.world)
