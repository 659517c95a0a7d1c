"""The screens on which a puzzle is played."""
