"""The screens of the game. None of them names a puzzle kind."""
