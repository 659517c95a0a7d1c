"""A folder that holds the game and its own Python."""
