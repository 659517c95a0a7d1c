"""Work that a frame must not wait for: solving, and reading and writing files."""
