"""River crossings as a kind of puzzle."""
