"""The edits that can be made to an etude, and the verdict on it."""

from collections.abc import Callable
from dataclasses import replace

from game.model.kind import Editing, Review, Size
from game.model.wording import counted
from levels.logs import to_code, to_grid
from solver.errors import IllegalMove
from solver.grid import Cell, Direction
from solver.logs.grade import grade
from solver.logs.rules import MAX_LOGS, MAX_SIDE, Log, Position
from solver.logs.search import analyse


def without(draft: Position, cell: Cell) -> Position:
    logs = tuple(log for log in draft.logs if cell not in log.cells)
    return replace(draft, logs=logs, mines=draft.mines - {cell})


def with_mine(draft: Position, cell: Cell) -> Position:
    if len(draft.mines) >= MAX_LOGS:
        raise IllegalMove(f"An etude has at most {MAX_LOGS} mines.")
    return replace(draft, mines=draft.mines | {cell})


def with_log(draft: Position, cell: Cell) -> Position:
    if len(draft.logs) >= MAX_LOGS:
        raise IllegalMove(f"An etude has at most {MAX_LOGS} logs.")
    label = next(digit for digit in "123456789" if not draft.log_labelled(digit))
    directions = (Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP)
    return _laid(draft, label, cell, 2, directions)


def turned(draft: Position, log: Log, pivot: Cell) -> Position:
    directions = (Direction.RIGHT, Direction.LEFT) if log.upright else (Direction.DOWN, Direction.UP)
    return _laid(without(draft, pivot), log.label, pivot, len(log.cells), directions)


def moved(draft: Position, source: Cell, target: Cell) -> Position:
    """Carry whatever lies on `source`, so that this part of it lies on `target`."""
    rest, log = without(draft, source), draft.log_at(source)
    rows, columns = target[0] - source[0], target[1] - source[1]
    cells = tuple((row + rows, column + columns) for row, column in (log.cells if log else (source,)))
    if not _has_room(rest, cells):
        raise IllegalMove("There is no room for it there.")
    return _added(rest, Log(log.label, cells)) if log else replace(rest, mines=rest.mines | {target})


def _laid(draft: Position, label: str, end: Cell, length: int, directions: tuple[Direction, ...]) -> Position:
    for direction in directions:
        cells = tuple(sorted(direction.step(end, steps) for steps in range(length)))
        if _has_room(draft, cells):
            return _added(draft, Log(label, cells))
    raise IllegalMove("There is no room for a log there.")


def _added(draft: Position, log: Log) -> Position:
    return replace(draft, logs=tuple(sorted((*draft.logs, log))))


def _has_room(draft: Position, cells: tuple[Cell, ...]) -> bool:
    return all(draft.contains(cell) and cell not in draft.mines and not draft.log_at(cell) for cell in cells)


class LogsEditing(Editing[Position]):
    blank = Position(6, 8, (), frozenset())
    sides = range(2, MAX_SIDE + 1)
    file_prefix = ""
    instructions = (
        "Pick Log or Mine and click the water. Click a log to turn it, drag a piece to move it, "
        "right click to remove it. Keys: arrows, Enter, Delete. Ctrl+arrows resize; P plays."
    )

    def size(self, draft: Position) -> Size:
        return draft.width, draft.height

    def resized(self, draft: Position, size: Size) -> Position:
        board = Position(*size, (), frozenset())
        logs = tuple(log for log in draft.logs if all(map(board.contains, log.cells)))
        return replace(board, logs=logs, mines=frozenset(filter(board.contains, draft.mines)))

    def cleared(self, draft: Position) -> Position:
        return replace(draft, logs=(), mines=frozenset())

    def flaw(self, draft: Position) -> str | None:
        if draft.won:
            return "Place some logs, and as many mines."
        if draft.lost:
            logs, mines = counted(len(draft.logs), "log"), counted(len(draft.mines), "mine")
            return f"{logs} and {mines}: an etude needs as many of each."
        return None

    def review(self, draft: Position) -> Review:
        par = analyse(draft).par
        if par is None:
            return Review("No solution.", good=False)
        return Review(f"Par {par}, {grade(draft)}.", good=True)

    def document(self, start: Position, position: Position) -> Position:
        return start

    def file_text(self, draft: Position) -> str:
        return to_grid(draft)

    def copy_formats(self) -> dict[str, Callable[[Position], str]]:
        return {"Code": to_code}
