"""What each event on the stage is made of. Lengths are design units, and speeds are those in a second."""

from typing import NamedTuple

from effects.spray.spray import Particle, Throw

DROP, HEAVY_DROP, SHEET, WIDE_SHEET, SPLINTER, PETAL, SPARKLE = Particle
STONE_SIZE = 33  # across something that has a weight of 1
HEAVIEST_SPLASH, HEAVIEST_RIPPLE = 1.6, 2  # weights


class Strike(NamedTuple):
    """One blow on the water, which spreads as a train of rings about this long and this steep."""

    wavelength: float
    slope: float


class Hollow(NamedTuple):
    """A dent that opens over some steps, with its water heaped around it. A negative slope is a mound."""

    radius: float
    slope: float
    steps: int = 1


class Froth(NamedTuple):
    """Flecks of foam round the point."""

    radius: float
    number: int


class Swirl(NamedTuple):
    """Water that wells outwards, through a ring of eddies that turn this way and that."""

    radius: float
    speed: float
    eddies: int


class Recipe(NamedTuple):
    """All that one event does at a point."""

    strike: Strike | None = None
    hollow: Hollow | None = None
    froth: Froth | None = None
    swirl: Swirl | None = None
    throws: tuple[Throw, ...] = ()
    shake: float = 0.0
    then: tuple[tuple[float, "Recipe"], ...] = ()
    """What follows, after so many seconds."""


def ripple(weight: float) -> Recipe:
    """Describe a drop. A weight of 0.3 is a fingertip, and 1 is a stone."""
    return Recipe(Strike(15 + 7 * weight, slope=2.6 * weight**0.7))


def splash(size: float) -> Recipe:
    """Describe the landing of something `size` across."""
    weight = min(size / STONE_SIZE, HEAVIEST_SPLASH)
    pace, ring = weight**0.5, 7 * weight
    crown = Throw(SHEET, round(3 + 4 * weight), (60 * pace, 80 * pace), (190 * pace, 240 * pace), ring)
    drops = Throw(DROP, round(4 + 8 * weight), (50 * pace, 150 * pace), (220 * pace, 400 * pace), ring)
    return ripple(weight)._replace(froth=Froth(12 * weight, round(9 * weight)), throws=(crown, drops))


def knock(cell: float, force: float) -> Recipe:
    """Describe the bump of two logs, on a board whose cells have this side."""
    pace = force**0.7
    sheets = Throw(SHEET, round(7 * force), (90 * pace, 170 * pace), (200 * pace, 380 * pace), 6)
    drops = Throw(DROP, round(18 * force**1.5), (70 * pace, 260 * pace), (180 * pace, 460 * pace), 6)
    return Recipe(
        Strike(24 + 9 * force, slope=2.0 + 1.5 * force),
        froth=Froth(0.22 * cell, round(12 * force)),
        swirl=Swirl(0.4 * cell, 50 * pace, eddies=2),
        throws=(sheets, drops),
        shake=2.5 * force**2,
    )


def curtain(force: float) -> Recipe:
    """Describe one stretch of the splash of something long."""
    pace = force**0.5
    return Recipe(throws=(Throw(DROP, round(2 * force), (40 * pace, 130 * pace), (140 * pace, 280 * pace)),))


CURTAIN_SPACING = 22
CURTAIN = Strike(wavelength=30, slope=0.5)
BOB = Strike(wavelength=18, slope=0.075)
"""The blow round a floating thing as it dips."""

BOW_FULL_SPEED = 700
"""The speed at which a bow throws the most spray."""
BOW_THROWS_A_SECOND = 34
BOW_SPRAY = (
    Throw(SHEET, 1, outwards=(150, 220), upwards=(110, 190), arc=0.5),
    Throw(DROP, 2, outwards=(120, 300), upwards=(140, 320), arc=0.9),
)

FINGER_RADIUS = 9
"""The radius of the pointer, as it is drawn through the water."""


def raindrop(size: float) -> Recipe:
    """Describe a raindrop, whose `size` is from 0 to 1."""
    return Recipe(Strike(13 + 5 * size, 0.8 + 0.7 * size), throws=(Throw(DROP, 2, (20, 60), (110, 200)),))


BLAST_CELL = 67
"""The side of the cell that BLAST is made for. It grows with the cell, between the next two."""
SMALLEST_BLAST_CELL, LARGEST_BLAST_CELL = 40, 87
_COLUMN = Recipe(
    throws=(
        Throw(WIDE_SHEET, 22, outwards=(0, 44), upwards=(200, 700), radius=10),
        Throw(HEAVY_DROP, 22, outwards=(10, 110), upwards=(520, 920), radius=6),
    )
)
_COLLAPSE = Recipe(
    Strike(26, slope=1.6),
    Hollow(radius=42, slope=3.0, steps=5),
    Froth(26, 36),
    throws=(Throw(SHEET, 12, outwards=(110, 150), upwards=(120, 190), radius=16),),
)
BLAST = Recipe(
    hollow=Hollow(radius=40, slope=4.4, steps=4),
    froth=Froth(44, 110),
    swirl=Swirl(52, 120, eddies=6),
    throws=(
        Throw(WIDE_SHEET, 22, outwards=(200, 250), upwards=(270, 300), radius=24),  # the crown
        Throw(HEAVY_DROP, 20, outwards=(240, 380), upwards=(260, 430), radius=22),
        Throw(DROP, 36, outwards=(180, 480), upwards=(200, 520), radius=18),
        Throw(SPLINTER, 10, outwards=(90, 290), upwards=(300, 620)),
    ),
    shake=10,
    then=((0.1, _COLUMN), (0.72, _COLLAPSE)),
)
BRIEF_BLAST = BLAST._replace(
    hollow=Hollow(radius=40, slope=3.4, steps=4),
    froth=Froth(44, 20),
    swirl=None,
    throws=(
        Throw(WIDE_SHEET, 9, outwards=(200, 250), upwards=(270, 300), radius=24),
        Throw(DROP, 14, outwards=(180, 480), upwards=(200, 520), radius=18),
        Throw(SPLINTER, 3, outwards=(90, 290), upwards=(300, 620)),
    ),
    then=(),
)
"""A blast among many, whose columns would use up the spray and hide the water."""
BLAST_FLASH_RADIUS = 105

FOUNTAIN = splash(STONE_SIZE)._replace(
    throws=(
        Throw(WIDE_SHEET, 6, outwards=(0, 24), upwards=(200, 620)),
        Throw(HEAVY_DROP, 14, outwards=(10, 70), upwards=(420, 780)),
        Throw(PETAL, 11, outwards=(60, 287), upwards=(333, 733)),
        Throw(SPARKLE, 8, outwards=(40, 253), upwards=(267, 667)),
    )
)
CELEBRATION = Recipe(Strike(wavelength=47, slope=1.8))

LANDINGS = {
    HEAVY_DROP: Recipe(hollow=Hollow(radius=7, slope=0.55)),
    SPLINTER: Recipe(hollow=Hollow(radius=8, slope=0.7)),
    PETAL: Recipe(hollow=Hollow(radius=7, slope=0.4)),
}
DEBRIS_SECONDS = 2.2, 4.5
SURF = Recipe(throws=(Throw(DROP, 1, outwards=(10, 70), upwards=(130, 300)),))
"""The spray where a wave breaks on the shore."""

PADDLE_DIPS = Recipe(froth=Froth(15, 9), throws=(Throw(DROP, 6, outwards=(20, 80), upwards=(130, 290)),))
"""The splash where the mill's wheel enters the water, and where it leaves it."""
PADDLE = Strike(wavelength=30, slope=0.55)
"""The blow from the whole width of the wheel, PADDLE_REACH out from it."""
PADDLE_REACH = 14

BLAST_FRIGHT, SPLASH_FRIGHT = 620, 130
"""The distances within which creatures flee."""
