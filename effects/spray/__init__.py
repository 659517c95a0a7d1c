"""What is thrown into the air."""
