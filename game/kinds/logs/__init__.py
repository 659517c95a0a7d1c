"""Logs and Mines as a kind of puzzle."""
