"""Puzzles on paper: a black-on-white vector PDF. No pygame."""
