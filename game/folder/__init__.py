"""A game as a folder: game.toml, its levels, pictures, audio and translations."""
