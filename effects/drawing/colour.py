"""A colour is its red, green and blue, from 0 to 255."""

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
