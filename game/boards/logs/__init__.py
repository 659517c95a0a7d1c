"""Logs and Mines on screen."""
