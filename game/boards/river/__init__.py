"""River crossings on screen and on the command line."""
