"""The one hash that a published game's files are named and checked by."""

from _sha2 import sha256

__all__ = ["sha256"]
