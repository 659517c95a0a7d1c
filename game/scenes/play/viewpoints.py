"""Keeps the zoom of the last few puzzles that were left zoomed in."""

import zlib
from dataclasses import replace

from game.boards.board import Viewpoint
from game.storage.store import Store

_MOST_KEPT = 20


def recall(store: Store, code: str) -> Viewpoint | None:
    match store.data.settings.viewpoints.get(_name(code)):
        case [int(zoom), float(x), float(y)] if 0 <= x <= 1 and 0 <= y <= 1:
            return Viewpoint(zoom, x, y)
    return None


def keep(store: Store, code: str, viewpoint: Viewpoint | None) -> None:
    if viewpoint != recall(store, code):
        settings, name = store.data.settings, _name(code)
        kept = [entry for entry in settings.viewpoints.items() if entry[0] != name]
        kept += [(name, list(viewpoint))] if viewpoint else []
        store.change_settings(replace(settings, viewpoints=dict(kept[-_MOST_KEPT:])))


def _name(code: str) -> str:
    """Make a short name for a code, which can run to thousands of letters."""
    return f"{zlib.crc32(code.encode()):08x}"
