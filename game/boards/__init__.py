"""One package for each kind of puzzle, which draws its positions and turns input into its moves."""
