"""One row for each brick, power-up, perk and mode.

Stored games name rows by id, so a released row keeps its numbers and its behaviour for good.
To retune one, let a mode use it with other numbers. A changed behaviour is a new row.
"""
