"""The deterministic game: a seed and a list of commands give the same bits everywhere."""
