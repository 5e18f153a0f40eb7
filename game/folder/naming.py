"""Names that follow from a title or from content."""

from hashlib import sha256

STOCK_STORAGE = "carom"


def fingerprint(*contents: bytes) -> str:
    return sha256(b"".join([sha256(content).digest() for content in contents])).hexdigest()[:12]


def storage_name(title: str) -> str:
    """By title alone, so that players keep their progress when the author edits a level."""
    return f"{STOCK_STORAGE}-{fingerprint(title.encode())}"
