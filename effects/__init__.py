"""Water, particles and sound. Nothing here knows a puzzle."""
