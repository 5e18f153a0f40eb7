"""Bricks and things: their pictures, and a level laid out with them."""
