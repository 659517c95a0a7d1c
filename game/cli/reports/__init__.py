"""What `millpond solve` prints, with one module for each kind of puzzle."""
