"""Drawing with the processor alone: numpy for the water, and pygame's blits for the rest."""
