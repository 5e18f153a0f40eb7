"""The icon of each perk, in the strokes of icons.py."""

PERK_ICONS: dict[str, str] = {}
