"""The puzzle kinds, in the order of the title screen."""

from typing import Any

from game.boards.hashi.kind import Hashi
from game.boards.logs.kind import Logs
from game.boards.river.kind import River
from game.kind import Kind

_ALL: tuple[Kind[Any], ...] = (
    Logs(),
    Hashi(),
    River(),
)
KINDS = {kind.name: kind for kind in _ALL}


def kind_of(position: object) -> Kind[Any]:
    return next(kind for kind in _ALL if isinstance(position, kind.position_type))
