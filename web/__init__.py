"""Builds the game into a web page, and serves it."""
