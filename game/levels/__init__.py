"""Levels as files: Carom's text, spreadsheets, LBreakout2's sets, and the campaign."""
