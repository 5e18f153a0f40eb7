"""Playing and watching a game."""
