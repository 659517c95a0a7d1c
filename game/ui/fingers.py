"""Follows the fingers on a touch screen. One acts as the mouse, and two pan and pinch."""

import math

import pygame

from effects.scenery import Point, Size


class Fingers:
    def __init__(self) -> None:
        self._places: dict[tuple[int, int], Point] = {}
        self.are_pinching = False
        """Whether a second finger has come down, and the last is not yet lifted."""

    def forget(self) -> None:
        self._places, self.are_pinching = {}, False

    def follow(self, event: pygame.Event, size: Size) -> None:
        finger = event.touch_id, event.finger_id
        if event.type == pygame.FINGERUP:
            self._places.pop(finger, None)
        elif event.type == pygame.FINGERDOWN or finger in self._places:
            self._places[finger] = event.x * size[0], event.y * size[1]
        self.are_pinching = len(self._places) > (0 if self.are_pinching else 1)

    @property
    def span(self) -> tuple[Point, float] | None:
        """The middle between the first two fingers, and how far apart they are."""
        if len(self._places) < 2:
            return None
        one, other, *_ = self._places.values()
        return ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2), max(math.dist(one, other), 1)
