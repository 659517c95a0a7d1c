"""Rules, search, hints and generation. No screen and no files."""
