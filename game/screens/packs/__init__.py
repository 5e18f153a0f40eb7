"""Making a pack of worlds and levels, and a game of it."""
