"""What the game tells the water about: fixed land and floating things, in window pixels."""

from collections.abc import Hashable
from dataclasses import dataclass

Point = tuple[float, float]
Size = tuple[int, int]
Box = tuple[int, int, int, int]  # x, y, width, height


@dataclass(frozen=True)
class Body:
    """A floating rounded box, or a disc when both halves are equal. `key` follows it from frame to frame."""

    key: Hashable
    centre: Point
    half_size: tuple[float, float]
    angle: float = 0.0  # radians, clockwise on screen
    solid: bool = True  # reflects waves while it rests
    adrift: bool = False  # goes with the water, so that it casts a shadow but leaves no wake


@dataclass(frozen=True)
class Stream:
    """A strip in which water is driven from `start` towards `end`. It flows back round the sides."""

    start: Point
    end: Point
    width: float
    speed: float  # pixels a second


@dataclass(frozen=True)
class Scenery:
    """The land, the board and the flow of one scene."""

    islands: tuple[tuple[float, float, float], ...] = ()  # x, y, radius
    banks: tuple[tuple[Point, ...], ...] = ()  # filled polygons
    quiet: Box | None = None  # the board: a deeper pool, which leaves, creatures and shores keep clear of
    current: Point = (0.0, 0.0)  # pixels a second, in open water; it goes round the land
    reeds: tuple[tuple[float, float, float], ...] = ()  # x, y, radius: waves die away in them
    clearing: Box | None = None  # of the banks, kept free for the game; a place's plants may stand outside it
    streams: tuple[Stream, ...] = ()
    paving: Size | None = None  # columns and rows of flagstones on the bed, which fill `quiet`
