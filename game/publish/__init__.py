"""Makes a game's folder into a site, a zip and a single file. The page and the command share it."""
