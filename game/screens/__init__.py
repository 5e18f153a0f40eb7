"""The game's screens. One opens another by its name in routes.py."""
