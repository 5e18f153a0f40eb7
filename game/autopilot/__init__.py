"""A player made of code, for the title, the demo and trying levels."""
