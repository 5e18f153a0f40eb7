"""A game in progress, apart from its screen: starting it, saving it, and what comes of it."""
