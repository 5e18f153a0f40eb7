"""tomllib's names for types, which only its annotations use."""

Key = ParseFloat = Pos = object
