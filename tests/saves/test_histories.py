"""Random histories of two tabs: whatever is lost, the tab that made it showed as unsaved."""

import itertools
import random

import pytest

from game.folder.campaign import Campaign
from game.formats.level_code import parse_level
from game.formats.recorded_game import Game
from game.levels.level_text import compact_text
from game.rules.commands import PRESS, Command
from game.rules.content import modes
from game.rules.content.styles import Style
from game.saves import Saves, backup
from game.saves.autosave import Autosave
from game.saves.packs import Pack
from game.saves.store import ROOM_FOR_PROGRESS, Store
from tests.player import FakeHost, files_of_pack

STEPS = 30
CAMPAIGN = Campaign(files_of_pack("Level: One\nr").get)
SETUP = modes.custom(1, Style(), CAMPAIGN.level(1))  # one seed: no help in telling games apart
UNLIMITED = float("inf")


class Tab:
    def __init__(self, host):
        self.saves = Saves(Store(host, lambda message: None), CAMPAIGN)
        self.autosave, self.commands = None, ()
        self.unconfirmed = []  # checks for what it has done while it showed the mark


class History:
    def __init__(self, seed):
        self.dice, self.names = random.Random(seed), itertools.count()
        self.host = FakeHost({}, (1, 1), 1, {})
        self.tabs = [Tab(self.host), Tab(self.host)]
        self.promises = []  # checks that must hold of the stored saves
        self.exports = []
        self.edits = {}  # a level's text: what it was changed into, None for deleted
        self.roads = {}  # (id, tick, log): the commands that led there
        self.ended = []  # (id, commands)

    def step(self):
        tab = self.dice.choice(self.tabs)
        action = self.dice.choice(
            [self.play] * 4
            + [self.edit] * 2
            + [self.end, self.give_up, self.delete, self.keep_pack, self.export, self.take_import]
            + [self.close, self.fill, self.free]
        )
        action(tab)
        if self.dice.random() < 0.3:  # a tab may hear late of the other's writes
            self.dice.choice(self.tabs).saves.catch_up()
        self.confirm()

    def confirm(self):
        for tab in self.tabs:
            if not tab.saves.unsaved:
                self.promises += tab.unconfirmed
                tab.unconfirmed = []

    def play(self, tab):
        games = tab.saves.games
        if tab.autosave is None or self.dice.random() < 0.2:
            if (saved := games.saved()) and self.dice.random() < 0.7:
                tab.autosave = Autosave.resume(games, self.dice.choice(saved))
                tab.commands = self.roads[self.place(tab.autosave)]
            else:
                tab.autosave, tab.commands = Autosave(games, Game(SETUP), {}), ()
        for _ in range(self.dice.randint(1, 3)):
            command = Command(self.dice.choice([100, 100, 300]), 0, PRESS)
            tab.autosave.game.advance(command)
            tab.commands += (command,)
        tab.autosave.save()
        self.roads[self.place(tab.autosave)] = tab.commands
        game_id, commands = tab.autosave.id, tab.commands
        tab.unconfirmed.append(lambda saves: self.has_game(saves, game_id, commands))

    def end(self, tab):
        key, stars = f"custom {self.dice.randrange(3)}", self.dice.randint(1, 3)
        tab.saves.profile.achieve(key, stars=stars)
        tab.unconfirmed.append(lambda saves: saves.profile.best(key, "stars") >= stars)
        if tab.autosave:
            tab.autosave.end()
            self.ended.append((tab.autosave.id, tab.commands))
            tab.autosave = None

    def give_up(self, tab):
        if saved := tab.saves.games.saved():
            game = self.dice.choice(saved)
            self.ended.append(
                (game.id, self.roads[self.place(Autosave.resume(tab.saves.games, game))])
            )
            tab.saves.games.discard(game)

    def edit(self, tab):
        old = self.dice.choice([None, *tab.saves.levels.texts()])
        new = parse_level(f"Level: {next(self.names)}\nr")
        tab.saves.levels.replace(old and parse_level(old), new)
        self.edits.setdefault(old, []).append(compact_text(new))
        tab.unconfirmed.append(lambda saves: self.has_level(saves, compact_text(new)))

    def delete(self, tab):
        if texts := tab.saves.levels.texts():
            old = self.dice.choice(texts)
            tab.saves.levels.replace(parse_level(old), None)
            self.edits.setdefault(old, []).append(None)

    def keep_pack(self, tab):
        pack = Pack.of("pack", [f"Level: {next(self.names)}\nr\n"])
        list(tab.saves.packs.keep(pack))
        if pack.id in tab.saves.packs.ids():  # or else the player is told at once
            self.promises.append(lambda saves: saves.packs.open(pack.id) == pack)

    def export(self, tab):
        """An export holds what its tab could not store, too."""
        self.exports.append((*backup.export(tab.saves), tab.unconfirmed[:]))

    def take_import(self, tab):
        if self.exports:
            content, rescued = self.dice.choice(self.exports)
            list(backup.merge(tab.saves, content, ""))
            tab.unconfirmed += rescued

    def close(self, tab):
        tab.saves.store.flush()
        self.confirm()
        self.tabs[self.tabs.index(tab)] = Tab(self.host)

    def fill(self, tab):
        used = sum(map(len, self.host.storage.values()))
        self.host.quota = used + self.dice.choice([0, 60, 3000, ROOM_FOR_PROGRESS + 3000])

    def free(self, tab):
        self.host.quota = UNLIMITED

    def place(self, autosave):
        return autosave.id, autosave.game.world.tick, bytes(autosave.game.log.data)

    def has_level(self, saves, content):
        later = self.edits.get(content, [])
        return content in [None, *saves.levels.texts()] or any(
            self.has_level(saves, edit) for edit in later
        )

    def has_game(self, saves, game_id, commands):
        return any(
            other_id == game_id and road[: len(commands)] == commands
            for other_id, road in self.ended + self.stored_games
        )

    def finish(self):
        self.free(None)
        for tab in self.tabs:
            tab.saves.catch_up()
            assert not tab.saves.unsaved
        self.confirm()
        saves = Tab(self.host).saves
        self.stored_games = [
            (game.id, self.roads[self.place(Autosave.resume(saves.games, game))])
            for game in saves.games.saved()
        ]
        assert len(set(self.stored_games)) == len(self.stored_games)
        return [check for check in self.promises if not check(saves)]


@pytest.mark.parametrize("first_seed", range(0, 2000, 500))
def test_every_star_level_pack_and_game_is_there_or_was_shown_as_unsaved(first_seed):
    promises = 0
    for seed in range(first_seed, first_seed + 500):
        history = History(seed)
        for _ in range(STEPS):
            history.step()
        assert history.finish() == [], f"seed {seed}"
        promises += len(history.promises)
    assert promises > 5000
