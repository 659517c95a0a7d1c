"""One cache for drawn images. It is bounded by memory, since a panel at 4K outweighs 1,000 labels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

Arguments = ParamSpec("Arguments")

_BYTES_A_SCREEN_PIXEL = 16
_MOST_BYTES = 64 << 20  # two pictures of a whole 4K screen
_OVERHEAD_BYTES = 1024


class SpriteCache:
    """A decorator that keeps what drawing functions return, and drops what was least recently used."""

    def __init__(self) -> None:
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._bytes = 0
        self.fit_to((1920, 1080))

    def fit_to(self, window_size: tuple[int, int]) -> None:
        self._limit = min(window_size[0] * window_size[1] * _BYTES_A_SCREEN_PIXEL, _MOST_BYTES)

    def __call__(self, draw: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
        @wraps(draw)
        def recall(*arguments: Arguments.args, **named: Arguments.kwargs) -> Surface:
            key = draw, arguments, tuple(named.items())
            sprite = self._sprites.get(key)
            if sprite is None:
                sprite = draw(*arguments, **named)
                self._keep(key, sprite)
            else:
                self._sprites.move_to_end(key)
            return sprite

        return recall

    def _keep(self, key: Hashable, sprite: Surface) -> None:
        self._sprites[key] = sprite
        self._bytes += _weight(sprite)
        while self._bytes > self._limit:
            self._bytes -= _weight(self._sprites.popitem(last=False)[1])


def _weight(sprite: Surface) -> int:
    return 4 * sprite.width * sprite.height + _OVERHEAD_BYTES


cached_sprite = SpriteCache()
