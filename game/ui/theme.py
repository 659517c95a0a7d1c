"""The one palette."""

from dataclasses import dataclass

from effects.drawing.colour import Colour

Paint = tuple[int, int, int, int]
"""A colour with its opacity."""

CLEAR: Paint = (0, 0, 0, 0)
CREAM: Colour = (253, 246, 227)
INK: Colour = (14, 36, 44)
AMBER: Colour = (255, 196, 84)
BLUE: Colour = (104, 184, 255)
VIOLET: Colour = (226, 150, 255)
RED: Colour = (255, 118, 102)
GREEN: Colour = (150, 226, 140)


def paint(colour: Colour, opacity: int = 255) -> Paint:
    return (*colour, opacity)


@dataclass(frozen=True)
class Theme:
    text: Colour
    muted: Colour
    panel: Paint
    panel_edge: Paint
    button: Paint
    button_hover: Paint
    button_edge: Paint
    well: Paint
    """The ground of fields and sliders."""
    glass: Paint
    """The tint on the water behind a thumbnail."""
    board: Paint
    grid: Paint


STANDARD = Theme(
    text=CREAM,
    muted=(172, 208, 208),
    panel=(9, 40, 51, 232),
    panel_edge=(190, 235, 230, 46),
    button=(21, 70, 84, 255),
    button_hover=(42, 112, 126, 255),
    button_edge=(190, 235, 230, 56),
    well=(4, 26, 35, 190),
    glass=(14, 96, 116, 140),
    board=CLEAR,
    grid=(214, 244, 240, 46),
)

HIGH_CONTRAST = Theme(
    text=(255, 255, 255),
    muted=(232, 240, 240),
    panel=(0, 6, 10, 255),
    panel_edge=(255, 255, 255, 255),
    button=(0, 22, 32, 255),
    button_hover=(0, 74, 104, 255),
    button_edge=(255, 255, 255, 235),
    well=(0, 0, 0, 255),
    glass=(0, 70, 92, 255),
    board=(0, 10, 18, 205),
    grid=(255, 255, 255, 130),
)
