"""Hashi on screen."""
