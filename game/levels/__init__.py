"""Levels as files: Carom's text, spreadsheets and LBreakout2's sets."""
