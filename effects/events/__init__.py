"""What happens on the water: splashes, blasts, wakes, fountains, rain and the mill's paddles."""
