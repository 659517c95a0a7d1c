"""Puzzles on paper, as a black-on-white vector PDF."""
