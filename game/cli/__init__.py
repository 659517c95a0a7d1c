"""The `millpond` command. Only `play` imports pygame."""

from game.cli.running import main

__all__ = ["main"]
