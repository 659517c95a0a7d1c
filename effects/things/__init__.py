"""What moves on and above the water: spray, leaves, lily pads and debris."""
