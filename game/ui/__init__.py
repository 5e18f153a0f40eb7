"""A small toolkit of screens, buttons, lists and dialogs. It knows nothing of the game."""
