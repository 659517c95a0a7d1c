"""Sprites drawn by code: the painting tools, the pieces that scenes share, and the icons."""
