"""Bosses as creatures and machines. Only a level with a boss, or its portrait, loads these."""
