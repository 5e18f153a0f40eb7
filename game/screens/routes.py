"""Every screen that another can open. Its file is loaded when it is first needed."""

from typing import Any

from ..ui.screen import Screen

ROUTES = {
    "title": ("menus.title", "TitleScreen"),
    "campaign": ("menus.campaign_map", "CampaignMap"),
    "ending": ("menus.ending", "EndingScreen"),
    "games": ("menus.unfinished", "UnfinishedScreen"),
    "records": ("menus.records", "RecordsScreen"),
    "run-start": ("menus.run_start", "RunStartScreen"),
    "tiers": ("menus.run_start", "TiersScreen"),
    "daily": ("menus.daily", "DailyScreen"),
    "collection": ("menus.collection", "PerkCollection"),
    "paddles": ("menus.collection", "PaddleCollection"),
    "feats": ("menus.collection", "FeatCollection"),
    "perk-details": ("menus.details", "PerkDetails"),
    "paddle-details": ("menus.details", "PaddleDetails"),
    "history": ("menus.history", "HistoryScreen"),
    "past-run": ("menus.history", "PastRunScreen"),
    "settings": ("menus.settings", "SettingsScreen"),
    "language": ("menus.languages", "LanguageScreen"),
    "keys": ("menus.keys", "KeysScreen"),
    "credits": ("menus.credits", "CreditsScreen"),
    "help": ("menus.help", "HelpScreen"),
    "unsaved": ("menus.unsaved", "UnsavedScreen"),
    "play": ("play.play", "PlayScreen"),
    "challenge": ("play.challenge", "ChallengeScreen"),
    "race": ("play.race", "RaceScreen"),
    "demo": ("play.demo", "DemoScreen"),
    "story": ("play.story", "StoryScreen"),
    "pause": ("play.pause", "PauseScreen"),
    "perks": ("play.perks", "PerkScreen"),
    "next-level": ("play.next_level", "NextLevelScreen"),
    "results": ("play.results", "ResultsScreen"),
    "run-results": ("play.run_results", "RunResultsScreen"),
    "replay": ("play.watch", "WatchScreen"),
    "my-levels": ("library.my_levels", "MyLevelsScreen"),
    "pack": ("library.pack", "PackScreen"),
    "read-pack": ("library.reading", "ReadingScreen"),
    "import-saves": ("library.reading", "ImportScreen"),
    "read-folder": ("packs.opening", "FolderReadingScreen"),
    "own-pack": ("packs.own_pack", "OwnPackScreen"),
    "pick-level": ("packs.level_picker", "LevelPicker"),
    "world-details": ("packs.world_form", "WorldForm"),
    "game-details": ("packs.game_form", "GameForm"),
    "copy-pack": ("packs.opening", "CopyingScreen"),
    "level-details": ("editor.details", "DetailsScreen"),
    "editor": ("editor.editor", "EditorScreen"),
    "kinds": ("editor.pickers", "KindPicker"),
    "bonuses": ("editor.pickers", "BonusPicker"),
    "script": ("editor.script_screen", "ScriptScreen"),
    "cue": ("editor.cue_screen", "CueScreen"),
    "health": ("editor.health", "HealthScreen"),
}


def screen_class(route: str) -> type[Screen[Any]]:
    module, name = ROUTES[route]
    # The page's Python has no importlib. Level 1 means relative to this package.
    found: type[Screen[Any]] = getattr(__import__(module, globals(), None, [name], 1), name)
    return found
