"""Small pictures of puzzles, drawn a few a frame so that a page of them never stalls the water."""

import time
from typing import Any

from pygame import Rect, Surface

from game.model.chosen import campaign_levels
from game.model.kind import Kind
from game.ui.widgets import Picture
from levels.reader import read

_SECONDS_A_FRAME = 0.004
_MOST_KEPT = 60
_BLANK = Surface((0, 0))


def emblem_code(kind: Kind[Any]) -> str:
    """Return the position whose picture stands for the kind."""
    return kind.emblem or campaign_levels(kind)[0].code


class Thumbnails:
    def __init__(self) -> None:
        self._pictures: dict[tuple[str, tuple[int, int]], Surface] = {}
        self._spent = _SECONDS_A_FRAME  # The game's first frame is not kept waiting for any.

    def next_frame(self) -> None:
        self._spent = 0

    def widget(self, rect: Rect, kind: Kind[Any], code: str) -> Picture:
        """Make a puzzle's picture, which is blank until its turn has come."""
        size = rect.width * 24 // 25, rect.height * 24 // 25
        if (code, size) not in self._pictures and self._spent < _SECONDS_A_FRAME:
            from game.boards.registry import BOARDS  # The first frame does not wait for the boards either.

            started = time.perf_counter()
            self._pictures[code, size] = BOARDS[kind.name].thumbnail(read(code)[0], size)
            self._spent += time.perf_counter() - started
            if len(self._pictures) > _MOST_KEPT:
                del self._pictures[next(iter(self._pictures))]
        return Picture(rect, self._pictures.get((code, size), _BLANK))
