"""The simulation: arrays in, arrays out. Nothing here knows how the water is drawn."""
