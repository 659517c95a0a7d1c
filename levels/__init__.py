"""The text formats of the puzzles, and the shipped puzzles as plain text."""
