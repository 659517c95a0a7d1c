"""What each event on the stage is made of. Lengths are design units, and slopes are rise over run."""

from typing import NamedTuple

from effects.spray.spray import Particle, Throw


class Rings(NamedTuple):
    """A train of waves from one point."""

    wavelength: float
    slope: float
    number: float


class Hollow(NamedTuple):
    """A dent that opens at once, with its water heaped around it."""

    radius: float
    slope: float


class Puff(NamedTuple):
    """A round patch of foam."""

    radius: float
    thickness: float


class Recipe(NamedTuple):
    hollow: Hollow | None = None
    rings: Rings | None = None
    foam: Puff | None = None
    throws: tuple[Throw, ...] = ()
    shake: float = 0.0


def ripple(weight: float) -> Recipe:
    """A weight of 0.3 is a fingertip, and 1 is a stone."""
    return Recipe(rings=Rings(14.7 + 8 * weight, slope=0.9 * weight**0.6, number=2.5 + 2 * weight))


def splash(size: float) -> Recipe:
    """Something `size` across lands."""
    weight = min(size / 33, 1.6)
    pace = weight**0.5
    drops = Throw(
        Particle.DROPLET,
        number=round(4 + 12 * weight),
        size=2.7,
        outwards=(27 * pace, 127 * pace),
        upwards=(147 * pace, 313 * pace),
    )
    return ripple(weight)._replace(foam=Puff(0.7 * min(size, 107), thickness=0.75), throws=(drops,))


def knock(cell: float, force: float) -> Recipe:
    """Two logs bump, on a board whose cells have this side."""
    pace = force**0.7
    drops = Throw(
        Particle.DROPLET,
        round(34 * force**1.5),
        size=3.4,
        outwards=(50 * pace, 230 * pace),
        upwards=(140 * pace, 380 * pace),
    )
    mist = Throw(Particle.MIST, round(5 * force**2), size=17, outwards=(20, 120), upwards=(100, 500 * pace))
    rings = Rings(wavelength=15 + 12 * force, slope=0.6 + 0.5 * force, number=2.5)
    foam = Puff((0.3 + 0.3 * force) * cell, thickness=0.95)
    return Recipe(rings=rings, foam=foam, throws=(mist, drops), shake=2.5 * force**2)


def curtain(force: float) -> Recipe:
    """One stretch of the splash of something long."""
    pace = force**0.5
    drops = Throw(
        Particle.DROPLET,
        round(1 + 4 * force),
        size=3.3,
        outwards=(40 * pace, 170 * pace),
        upwards=(150 * pace, 360 * pace),
    )
    mist = Throw(Particle.MIST, round(force), size=19, outwards=(30, 130), upwards=(60, 260))
    return Recipe(foam=Puff(radius=12 + 24 * force, thickness=0.6 + 0.3 * force), throws=(mist, drops))


CURTAIN_SPACING = 17
CURTAIN_RINGS = Rings(wavelength=24, slope=0.5, number=2.5)
BOB = Rings(wavelength=15, slope=0.11, number=2)
"""Around a floating thing as it dips."""

BOW_FULL_SPEED = 600
"""At this speed, in design units a second, a bow wave is at its strongest."""
BOW_FOAM_RADIUS, BOW_LEAD = 13, 15
BOW_DROPS_A_SECOND = 110
BOW_DROP = Throw(Particle.DROPLET, number=1, size=2.3, outwards=(40, 170), upwards=(120, 330))
WAKE_RINGS = Rings(wavelength=22, slope=0.5, number=2)
WAKE_SPACING, MOST_WAKE_RINGS = 22, 11
"""Each corner of a bow starts rings so far apart, up to so many a second. They add up to the wake's V."""


def raindrop(wavelength: float, slope: float) -> Recipe:
    drops = Throw(Particle.DROPLET, number=3, size=1.3, outwards=(13, 47), upwards=(80, 173))
    return Recipe(rings=Rings(wavelength, slope, number=2), throws=(drops,))


RAIN_WAVELENGTHS, RAIN_SLOPES = (14, 19.3), (0.35, 0.7)

BLAST_CELL = 67
"""BLAST is for cells of this side. It grows with the cell, between the next two."""
SMALLEST_BLAST_CELL, LARGEST_BLAST_CELL = 40, 87
BLAST = Recipe(
    hollow=Hollow(radius=28, slope=1.8),
    rings=Rings(wavelength=53, slope=0.6, number=2.5),
    foam=Puff(radius=73, thickness=1),
    throws=(
        Throw(Particle.MIST, number=12, size=21, outwards=(280, 347), upwards=(27, 80)),  # the skirt
        Throw(Particle.MIST, number=16, size=33, outwards=(0, 113), upwards=(100, 1267)),  # the column
        Throw(Particle.DROPLET, number=56, size=2.7, outwards=(0, 113), upwards=(300, 833)),
        Throw(Particle.DROPLET, number=44, size=2.3, outwards=(120, 347), upwards=(147, 433)),
        Throw(Particle.SPLINTER, number=18, size=24, outwards=(80, 287), upwards=(280, 633)),
    ),
    shake=10,
)
BLAST_FLASH_RADIUS = 113
BLAST_ECHO_SECONDS, BLAST_ECHO_WEIGHT = 0.3, 1.4
"""The column of water falls back, and starts rings of its own."""
BLAST_FOAM_RINGS = {
    0.07: Puff(radius=51, thickness=0.96),
    0.14: Puff(radius=66, thickness=0.87),
    0.21: Puff(radius=81, thickness=0.78),
    0.28: Puff(radius=95, thickness=0.69),
}
"""By the seconds after the blast at which each appears."""

FOUNTAIN = splash(33)._replace(
    throws=(
        *splash(33).throws,
        Throw(Particle.MIST, number=4, size=16, outwards=(0, 27), upwards=(133, 800)),
        Throw(Particle.DROPLET, number=24, size=2.3, outwards=(0, 53), upwards=(300, 633)),
        Throw(Particle.PETAL, number=11, size=8.7, outwards=(60, 287), upwards=(333, 733)),
        Throw(Particle.SPARKLE, number=8, size=12.7, outwards=(40, 253), upwards=(267, 667)),
    )
)
CELEBRATION = Recipe(rings=Rings(wavelength=47, slope=0.8, number=4))
DIMPLE = Recipe(hollow=Hollow(radius=4.7, slope=0.5))
"""Where a large droplet or a petal lands."""

PADDLE_DIPS = Recipe(
    foam=Puff(radius=36, thickness=1),
    throws=(Throw(Particle.DROPLET, number=7, size=2.2, outwards=(20, 70), upwards=(110, 250)),),
)
"""Where the mill's wheel enters the water, and where it leaves it."""
PADDLE_RINGS = Rings(wavelength=32, slope=0.6, number=1.6)
"""From the whole width of the wheel, a little way out."""
PADDLE_REACH = 12
PADDLE_CHURN = Recipe(foam=Puff(radius=27, thickness=0.9))

BLAST_FRIGHT, SPLASH_FRIGHT = 620, 130
"""Creatures flee that are within this distance."""

FINGER = Hollow(radius=8.7, slope=0.9)
"""The pointer, as it is drawn through the water."""
FINGER_TOUCH = Hollow(radius=10, slope=0.4)
FINGER_TOUCH_SPACING = 6
