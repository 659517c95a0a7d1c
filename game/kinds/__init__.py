"""One package for each kind of puzzle, which fits its solver and its formats to the model. No pygame."""
