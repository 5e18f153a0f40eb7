"""The player's levels and packs, and the files that bring them."""
