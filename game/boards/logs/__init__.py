"""Logs and Mines on screen and on the command line."""
