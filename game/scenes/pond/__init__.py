"""The Pond, where there is only water to play with."""
