"""SVG markup as a surface."""

import io

import pygame

from effects.drawing.colour import Colour


def render(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Draw `body`, whose coordinates span `view`, so that it fills `size` pixels."""
    width, height = size
    markup = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]} {height / view[1]})" '
        f'stroke-linecap="round" stroke-linejoin="round">{body}</g></svg>'
    )
    drawn = pygame.image.load(io.BytesIO(markup.encode()), "sprite.svg")
    # The loader's channel order is not the screen's, and blits slowly.
    return drawn.convert(pygame.Surface((1, 1), pygame.SRCALPHA, 32))


def mirrored(markup: str) -> str:
    """Return the markup together with its mirror image in the x axis."""
    return f'{markup}<g transform="scale(1 -1)">{markup}</g>'


def tone(colours: tuple[Colour, ...], share: float) -> str:
    """Return the colour that lies `share` of the way along a ramp, as SVG writes it."""
    index, past = divmod(min(max(share, 0), 0.999) * (len(colours) - 1), 1)
    red, green, blue, _ = pygame.Color(colours[int(index)]).lerp(colours[int(index) + 1], past)
    return hex_colour((red, green, blue))


def hex_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
