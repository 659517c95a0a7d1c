"""Hashi as a kind of puzzle."""
