"""The land at the corners of the window, and what grows and stands on it."""
