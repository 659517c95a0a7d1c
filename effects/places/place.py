"""What a place is made of. The places themselves are in `stream`. Lengths are design units."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from effects.drawing.colour import WHITE, Colour
from effects.places.look import Look
from effects.places.music import Music
from effects.scenery import Point


class Feature(Enum):
    BANK = auto()
    BOULDER = auto()
    REEDS = auto()
    FERN = auto()
    BUSH = auto()
    HYDRANGEA = auto()
    FLOWERS = auto()
    LITTER = auto()
    MAPLE = auto()
    WILLOW = auto()
    JETTY = auto()
    LAMP = auto()
    MILL = auto()


class Prop(NamedTuple):
    """One feature of a shore. `x` and `y` are measured into the window from its corner."""

    feature: Feature
    x: float
    y: float
    size: float


class Corner(Enum):
    """A corner of the window, as shares of its width and height."""

    TOP_LEFT = 0, 0
    TOP_RIGHT = 1, 0
    BOTTOM_LEFT = 0, 1
    BOTTOM_RIGHT = 1, 1


class Shore(NamedTuple):
    """The land in one corner of the window."""

    corner: Corner
    props: tuple[Prop, ...]
    """Its features, from the back to the front."""


class Pad(NamedTuple):
    """A lily pad, placed like a prop."""

    corner: Corner
    x: float
    y: float
    radius: float
    in_flower: bool = False


class Weather(NamedTuple):
    rain: float = 0.0
    """The strength of the rain, as a share of a downpour."""
    wisps: int = 0
    """The number of wisps of mist."""
    fireflies: int = 0
    leaves: int = 0
    """The number of leaves adrift on the water."""
    current: Point = (0.0, 0.0)
    """The flow of the water, in design units a second."""


class Life(NamedTuple):
    """How many of each creature swim and float."""

    goldfish: int = 0
    trout: int = 0
    koi: int = 0
    ducks: int = 0
    ducklings: int = 0
    lanterns: int = 0


@dataclass(frozen=True)
class Place:
    """One spot on the stream: how it looks and sounds, and what lives there."""

    name: str
    title: str
    land: tuple[Colour, Colour]
    """The colours of the ground, in shade and in light."""
    look: Look
    music: Music
    weather: Weather
    life: Life
    light: Colour = WHITE
    """The colour that multiplies what is above the water and was drawn for daylight."""
    foliage: tuple[Colour, Colour] = ((24, 76, 48), (150, 200, 84))
    """The colours of leaves by day, in shade and in light."""
    sheds_maple: bool = False
    """Whether the leaves on the water are a maple's."""
    shores: tuple[Shore, ...] = ()
    pads: tuple[Pad, ...] = ()
