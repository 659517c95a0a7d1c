"""Which saved puzzle to go on with."""

from functools import cache

from game.kinds.registry import KINDS, kind_of
from game.model.chosen import ChosenPuzzle
from game.model.records import UNTOUCHED, PuzzleKey, SavedData
from game.storage.store import Store
from solver.errors import BadInput


def chosen_puzzle(data: SavedData, position: object) -> ChosenPuzzle:
    """Free play, unless the puzzle is already under way as part of something else."""
    kind = kind_of(position)
    code = kind.to_code(position)
    return ChosenPuzzle(kind, code, data.attempts.get((kind.name, code), UNTOUCHED).origin)


def latest(store: Store) -> ChosenPuzzle | None:
    """What Continue opens."""
    while attempts := store.data.attempts:
        kind, code = key = max(attempts, key=lambda key: attempts[key].played_at)
        if is_readable(store, key):
            return ChosenPuzzle(KINDS[kind], code, attempts[key].origin)
    return None


def is_readable(store: Store, key: PuzzleKey) -> bool:
    """If it is not, it is set aside. Codes are checked only when needed: thousands would delay the start."""
    reason, record = _fault_of(key), store.data.puzzle(key)
    # A daily's result still names its puzzle afterwards, and the player is to be told only once.
    is_set_aside = record.shelved is False and key not in store.data.attempts
    if reason and not is_set_aside:
        store.set_aside_puzzle(key, reason)
        store.change_record(key, record._replace(shelved=False))
    return not reason


@cache
def _fault_of(key: PuzzleKey) -> str:
    kind, code = KINDS[key[0]], key[1]
    try:
        start = kind.from_code(code)
    except BadInput as error:
        return str(error)
    return "It has nothing to solve." if kind.loss(start) or (kind.has_par and kind.won(start)) else ""
