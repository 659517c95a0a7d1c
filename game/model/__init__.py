"""What it means to play a puzzle of any kind: attempts, stars, Rush and the daily. No pygame."""
