"""Measurements of speed and memory, some beside other programs. They are neither installed nor tests."""
