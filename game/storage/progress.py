"""Which saved puzzle or draft to go on with."""

from functools import cache
from typing import Any

from game.kinds.registry import KINDS, kind_of
from game.model.chosen import ChosenPuzzle
from game.model.kind import Kind
from game.model.records import UNTOUCHED, PuzzleKey, SavedData
from game.storage.store import Store
from levels.reader import read
from solver.errors import BadInput
from solver.messages import say


def chosen_puzzle(data: SavedData, position: object) -> ChosenPuzzle:
    """Choose a position with its moves, for free play unless it is under way as part of something else."""
    kind = kind_of(position)
    code, moves = kind.to_code(position), tuple(kind.moves_to(position)) or None
    return ChosenPuzzle(kind, code, data.attempts.get((kind.name, code), UNTOUCHED).origin, moves=moves)


def saved_drafts(store: Store, kind: Kind[Any]) -> list[object]:
    """Read the editor's draft, after the earlier one that version 2 of the saved data could keep."""
    drafts: list[object] = []
    for name in (f"{kind.name} (earlier)", kind.name):
        try:
            found = read(store.data.drafts[name], drafts=True)[:1] if name in store.data.drafts else []
        except BadInput as error:
            store.set_aside_draft(name, str(error))
            continue
        if found and kind_of(found[0]) is not kind:
            store.set_aside_draft(name, say("It is another kind of puzzle."))
        else:
            drafts += found
    return drafts


def latest(store: Store) -> ChosenPuzzle | None:
    """Return what Continue opens: the puzzle of the last move, or the one after the last win."""
    while attempts := {key: attempt for key, attempt in store.data.attempts.items() if attempt.played_at}:
        kind, code = key = max(attempts, key=lambda key: attempts[key].played_at)
        if is_readable(store, key):
            return ChosenPuzzle(KINDS[kind], code, attempts[key].origin)
    return None


def is_readable(store: Store, key: PuzzleKey) -> bool:
    """Check a saved code, and set it aside if it is bad. Checking thousands at once would delay the start."""
    reason, record = _fault_of(key), store.data.puzzle(key)
    # A daily's result still names its puzzle afterwards, and the player is to be told only once.
    is_set_aside = record.shelved is False and key not in store.data.attempts
    if reason and not is_set_aside:
        store.set_aside_puzzle(key, reason)
        store.change_record(key, record._replace(shelved=False))
    return not reason


@cache
def _fault_of(key: PuzzleKey) -> str:
    """Return why a saved code cannot be played, or an empty text if it can."""
    kind, code = KINDS[key[0]], key[1]
    try:
        start = kind.from_code(code)
    except BadInput as error:
        return str(error)
    return say("It has nothing to solve.") if kind.loss(start) or (kind.has_par and kind.won(start)) else ""
