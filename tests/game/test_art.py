import math
from itertools import combinations

import numpy as np
import pygame
import pytest

from effects.drawing.arrays import blur, norm
from game.art import icons, paint
from game.art.mine import mine
from game.art.stones import rock
from game.art.timber import log
from game.boards.hashi.art import Mood, bridge, island, plank
from game.boards.river.art.banks import bank, shoreline
from game.boards.river.art.figures import figure
from game.boards.river.art.rowboat import boat

# A division by zero or a NaN would leave stray pixels.
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

CAST = ("farmer", "wolf", "goat", "cabbage", "adult", "child", "dog", "fox", "goose", "corn")
SPRITES = {
    "log": lambda size: log(2 * size, size, size),
    "stub": lambda size: log(size, size, size, True),
    "rock": lambda size: rock(size // 2, size),
    "mine": mine,
    "island": lambda size: island(size // 2, size),
    "plank": lambda size: plank(size, size // 3 + 1, size, False),
    "bridge": lambda size: bridge(3 * size, size, True),
    "figure": lambda size: figure("goat", size),
    "boat": lambda size: boat(2 * size, size),
    "bank": lambda size: bank((size, 2 * size), True),
    "star": lambda size: icons.star(size, True),
    "hand": lambda size: icons.hand(size, False),
    "arrow": lambda size: icons.arrow(size, (0, 1), (255, 200, 60)),
}


def alpha(surface):
    """Indexed [x, y], from 0 to 1."""
    return pygame.surfarray.array_alpha(surface) / 255


def mean_colour(surface):
    return np.average(
        pygame.surfarray.array3d(surface).reshape(-1, 3), axis=0, weights=alpha(surface).ravel()
    )


def centroid(surface):
    """Measured from the middle."""
    weights = alpha(surface)
    return [np.average(axis - axis.mean(), weights=weights) for axis in np.indices(weights.shape)]


@pytest.mark.parametrize("name", SPRITES)
def test_sprites_are_visible_and_in_the_fast_layout_at_every_size(name):
    for size in (3, 4, 5, 8, 13, 29, 64, 231):
        sprite = SPRITES[name](size)
        assert sprite.get_masks() == (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
        assert alpha(sprite).max() > 0.5


@pytest.mark.parametrize("name", SPRITES)
def test_edges_are_smooth(name):
    opacity = alpha(SPRITES[name](64))
    assert opacity.max() == 1
    assert len(np.unique(opacity)) > 20


def test_a_disc_covers_its_area():
    x, y = paint.grid(50, 50)
    assert paint.cover(norm(x, y) - 20).sum() == pytest.approx(math.pi * 20**2, rel=0.002)


def test_a_painting_gives_straight_alpha():
    painting = paint.Painting(1, 1)
    half = np.full((1, 1), 0.5)
    painting.paint(paint.rgb(240, 0, 0), half)
    painting.paint(paint.rgb(0, 0, 240), half)
    assert tuple(painting.surface().get_at((0, 0))) == pytest.approx((80, 0, 160, 191), abs=1)


def test_a_blur_keeps_its_total_and_its_centre():
    spot = np.zeros((21, 31), np.float32)
    spot[10, 15] = 1
    blurred = blur(spot, 2)
    assert blurred.sum() == pytest.approx(1)
    assert blurred == pytest.approx(blurred[::-1, ::-1], abs=1e-6)


@pytest.mark.parametrize("upright", [False, True])
def test_a_log_fills_its_box(upright):
    sprite = log(220, 100, 1, upright)
    assert sprite.size == ((100, 220) if upright else (220, 100))
    assert sprite.get_bounding_rect().size == sprite.size
    assert alpha(sprite).mean() > 0.9


@pytest.mark.parametrize("sprite", [log(220, 100), log(220, 100, 0, True), rock(40), mine(100), island(40)])
def test_the_light_comes_from_the_top_left(sprite):
    half = (sprite.width // 2, sprite.height // 2)
    assert (
        mean_colour(sprite.subsurface((0, 0), half)).sum() > mean_colour(sprite.subsurface(half, half)).sum()
    )


def test_variants_differ():
    for draw in (lambda v: log(220, 100, v), lambda v: island(40, v), lambda v: rock(30, v)):
        assert len({pygame.image.tobytes(draw(variant), "RGBA") for variant in range(6)}) == 6


@pytest.mark.parametrize("draw", [island, rock])
@pytest.mark.parametrize("radius", [12, 40, 90])
def test_the_shore_lies_at_the_radius_and_is_not_cut_off(draw, radius):
    for variant in range(8):
        sprite = draw(radius, variant)
        opacity = alpha(sprite)
        assert math.sqrt(opacity.sum() / math.pi) == pytest.approx(radius, rel=0.08)
        assert math.hypot(*centroid(sprite)) < 0.08 * radius
        assert max(opacity[[0, -1]].max(), opacity[:, [0, -1]].max()) < 0.1


@pytest.mark.parametrize("radius", [8, 30])
def test_moods_differ_in_outline_and_only_a_finished_island_is_dark(radius):
    def outline(mood):
        canvas = pygame.Surface((4 * radius, 4 * radius), pygame.SRCALPHA)
        sprite = island(radius, 0, mood)
        canvas.blit(sprite, sprite.get_rect(center=canvas.get_rect().center))
        return alpha(canvas)

    for one, other in combinations(Mood, 2):
        assert abs(outline(one) - outline(other)).sum() > 0.1 * math.pi * radius**2, (one, other)
    lumas = {mood: mean_colour(island(radius, 0, mood)) @ (0.3, 0.59, 0.11) for mood in Mood}
    assert lumas.pop(Mood.DONE) < 0.7 * min(lumas.values())


def test_each_of_the_cast_has_its_own_drawing_and_strangers_share_a_token():
    drawings = {name: pygame.image.tobytes(figure(name, 60), "RGBA") for name in (*CAST, "yak", "duke")}
    assert drawings["yak"] == drawings["duke"]
    assert len(set(drawings.values())) == len(CAST) + 1


@pytest.mark.parametrize("left", [True, False])
@pytest.mark.parametrize("size", [(520, 1080), (200, 600), (260, 1500), (900, 500)])
def test_a_bank_ends_at_its_shoreline(size, left):
    rect = pygame.Rect((70, 30), size)
    land = alpha(bank(size, left)).sum(axis=0)
    *waterline, _, _ = shoreline(rect, left)
    for x, y in waterline:
        width = x - rect.left if left else rect.right - x
        assert land[min(int(y - rect.top), rect.height - 1)] == pytest.approx(width, abs=1.5)


def test_icons_are_distinct_and_in_the_colour_asked_for():
    drawn = [icons.icon(name, 48, (250, 120, 10)) for name in icons.PATHS]
    assert len({alpha(sprite).tobytes() for sprite in drawn}) == len(drawn)
    for sprite in drawn:
        assert sprite.size == (48, 48)
        assert mean_colour(sprite) == pytest.approx((250, 120, 10), abs=3)


@pytest.mark.parametrize("direction", [(1, 0), (0, 1), (-1, 0), (0, -1)])
def test_an_arrow_tapers_in_its_direction(direction):
    opacity = alpha(icons.arrow(48, direction, (255, 200, 60)))
    widths = opacity.sum(axis=abs(direction[0]))[:: sum(direction)]
    assert widths[-5] < 0.7 * widths[4]


@pytest.mark.parametrize("pressed", [False, True])
def test_the_fingertip_is_at_the_top_centre(pressed):
    assert icons.hand(96, pressed).subsurface(0, 0, 96, 4).get_bounding_rect().centerx == pytest.approx(
        48, abs=1
    )
