"""Fish, ducks and lanterns: how they look and how they move."""
