"""Everything that knows about a player: commands, scenes, boards and saved data."""
