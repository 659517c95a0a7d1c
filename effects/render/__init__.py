"""The drawing interface, in `renderer`, and the ways to draw that stand behind it."""
