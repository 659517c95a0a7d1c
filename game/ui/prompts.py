"""Pictures of a pad's buttons: on the screen's own buttons, and in a strip along the window's foot."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from effects.drawing.sprite_cache import cached_sprite
from game.model.commands import Command, Device
from game.model.language import translated
from game.ui import shapes
from game.ui.bindings import first_name
from game.ui.canvas import Canvas
from game.ui.fonts import Face
from game.ui.text import stamped, written
from game.ui.theme import AMBER, BLUE, CREAM, GREEN, INK, RED, paint

BADGE_SIDE = 20
_STRIP_HEIGHT = 20
_COLOURS = {"a": GREEN, "b": RED, "x": BLUE, "y": AMBER}


class Prompt(NamedTuple):
    command: Command
    does: str


def badge(command: Command, side: int) -> Surface:
    """Return the picture of a command's first button: a disc for a letter, and a pill for a longer name."""
    name, size = translated(first_name(command, Device.PAD)), round(0.62 * side)
    width = side if len(name) == 1 else written(name, Face.DISPLAY, size, INK).width + round(0.6 * side)
    fill = paint(_COLOURS.get(command.buttons[0], CREAM))
    return stamped(shapes.box((width, side), side, fill, paint(INK), max(1, side // 16)), name, size)


@cached_sprite
def _strip(parts: tuple[Surface, ...], height: int) -> Surface:
    """Lay out badges and texts, which take turns."""
    gaps = [height // 4, height * 2 // 3] * (len(parts) // 2)
    width = sum(part.width for part in parts) + sum(gaps) + height // 2
    strip, x = shapes.box((width, 2 * height), height // 2, paint(INK, 235)).copy(), height // 2
    for part, gap in zip(parts, gaps, strict=True):
        strip.blit(part, part.get_rect(midleft=(x, height // 2)))
        x += part.width + gap
    return strip


def draw_prompts(canvas: Canvas, prompts: Sequence[Prompt]) -> None:
    """Draw the strip, which rises from the window's edge, mostly in the margin that scenes leave free."""
    layout, parts = canvas.layout, list[Surface]()
    height = layout.px(_STRIP_HEIGHT)
    for command, does in prompts:
        parts += badge(command, height - layout.px(1.5)), written(does, Face.BODY, layout.px(15), CREAM)
    if parts:
        strip = _strip(tuple(parts), height)
        corner = layout.page.left, layout.window.bottom - height
        canvas.put_at(strip, corner, part=Rect(0, 0, strip.width, height))
