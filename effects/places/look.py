"""The colours of the water, its light and its bed. Both renderers read them from here."""

from dataclasses import dataclass
from typing import NamedTuple

from effects.drawing.colour import Colour

Shares = tuple[float, float, float]  # of red, green and blue


class Sheen(NamedTuple):
    """An oval of light that the water mirrors. Its centre and its reach are shares of the window's size."""

    centre: tuple[float, float]
    reach: tuple[float, float]
    colour: Colour
    streakiness: float
    """How much clouds break it up: 0 is not at all, and 1 is into bands."""


@dataclass(frozen=True)
class Look:
    """The colours of one place. A shader gets a field, from 0 to 255, by declaring a uniform of its name."""

    absorption: Shares
    """How much of the bed's light the water takes: at full depth, e to the minus this is left."""
    deep_colour: Colour
    """What the water itself scatters back."""
    shade_loss: Shares
    """What full shade takes from the bed."""
    sunlight: Colour
    """What a caustic adds to the bed's own colour, to warm it."""
    sun_colour: Colour
    sky_colour: Colour
    cloud_colour: Colour
    cloudiness: float
    """How much of the sky is cloud, from 0 to 1."""
    foliage_colour: Colour
    """The colour of the overhanging trees, from below."""
    foam_colour: Colour
    mortar: Colour
    """The colour between the flagstones of a board, as it is seen through the water."""
    sand: Colour
    silt: Colour
    stones: tuple[Colour, ...]
    weeds: tuple[Colour, ...]
    """The colours of weed, from the lowest blades to the highest."""
    stoniness: float = 0.0
    """How stony the bed is, from about -1 to 1. `weediness` has the same range."""
    weediness: float = 0.0
    sunshine: float = 1.0
    """The strength of caustics and glints, from 0 to 1."""
    glow: Colour = (0, 0, 0)
    """The light that disturbed water gives off."""
    sheens: tuple[Sheen, ...] = ()
    stars: int = 0
    moon: tuple[float, float] | None = None
    """Where the moon is mirrored, as shares of the window's size."""


DAYLIGHT = Look(
    absorption=(2.75, 1.3, 1.1),
    deep_colour=(2, 64, 99),
    shade_loss=(0.8, 0.58, 0.52),
    sunlight=(56, 36, 12),
    sun_colour=(255, 250, 232),
    sky_colour=(64, 200, 240),
    cloud_colour=(176, 236, 255),
    cloudiness=0.45,
    foliage_colour=(0, 56, 56),
    foam_colour=(244, 252, 250),
    mortar=(70, 190, 196),
    sand=(210, 200, 146),
    silt=(128, 146, 100),
    stones=(
        (214, 206, 188),
        (168, 164, 156),
        (128, 132, 134),
        (190, 156, 112),
        (176, 124, 92),
        (150, 146, 112),
        (104, 110, 104),
        (186, 176, 150),
    ),
    weeds=((52, 104, 44), (72, 128, 48), (98, 148, 56), (124, 164, 66)),
)
