"""The screen on which a puzzle is made."""
