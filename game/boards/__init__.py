"""One package for each puzzle kind. Their `kind` and `report` modules do not import pygame."""
