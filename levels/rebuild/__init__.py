"""The maintainers' commands that write the catalogues in levels/data."""
