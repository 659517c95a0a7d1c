"""Sound: synthesised from first principles, and mixed so that it never clips."""
