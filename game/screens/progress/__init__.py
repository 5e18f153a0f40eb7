"""Pieces that the screens of Runs, the Daily and the collection share."""
