"""Saved data: held in memory for the game, and written to one SQLite file by the copy that owns it."""
