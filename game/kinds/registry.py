"""The puzzle kinds, in the order of the title screen."""

from typing import Any

from game.kinds.hashi.kind import Hashi
from game.kinds.logs.kind import Logs
from game.kinds.river.kind import River
from game.model.kind import Kind

_ALL: tuple[Kind[Any], ...] = (
    Logs(),
    Hashi(),
    River(),
)
KINDS = {kind.name: kind for kind in _ALL}


def kind_of(position: object) -> Kind[Any]:
    return next(kind for kind in _ALL if isinstance(position, kind.position_type))
