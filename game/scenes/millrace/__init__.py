"""Millrace, the arcade game, as it is seen and steered."""
