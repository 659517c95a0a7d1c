"""Text formats, and the shipped puzzles as plain text."""
