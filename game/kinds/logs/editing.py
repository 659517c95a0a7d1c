"""The edits that can be made to an etude, and the verdict on it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from game.model.commands import Device
from game.model.kind import Editing, Review, Size
from levels.logs import to_code, to_grid
from solver.errors import IllegalMove
from solver.grid import Cell, Direction
from solver.logs.grade import grade
from solver.logs.pieces import Contact, Piece
from solver.logs.rules import MAX_LOGS, MAX_SIDE, Log, Position
from solver.logs.search import analyse
from solver.messages import say, say_counted

_INSTRUCTIONS = {
    Device.DESK: say(
        "Pick a piece and click the water. Click a log or a current to turn it, drag a piece to move it, "
        "or right click to remove it. Keys: arrows, Enter, Delete."
    ),
    Device.PAD: say(
        "Pick a piece among the tools, and place it on the water. A log or a current can be turned."
    ),
    Device.FINGER: say(
        "Pick a piece and tap the water. Tap a log or a current to turn it, and drag a piece to move it."
    ),
}


def without(draft: Position, cell: Cell) -> Position:
    return _keeping(draft, lambda other: other != cell)


def only(draft: Position, cell: Cell) -> Position:
    """Remove all but the piece that lies on the cell."""
    log = draft.log_at(cell)
    return _keeping(draft, lambda other: other in (log.cells if log else (cell,)))


def with_piece(draft: Position, piece: Piece, cell: Cell) -> Position:
    if piece.contact is Contact.TAKES and len(draft.mines) >= MAX_LOGS:
        raise IllegalMove(say("An etude has at most {most} mines.", most=MAX_LOGS))
    return draft.with_pieces({**draft.pieces, cell: piece})


def with_log(draft: Position, cell: Cell, length: int) -> Position:
    if len(draft.logs) >= MAX_LOGS:
        raise IllegalMove(say("An etude has at most {most} logs.", most=MAX_LOGS))
    label = next(digit for digit in "123456789" if not draft.log_labelled(digit))
    directions = (Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP)
    return _laid(draft, label, cell, length, directions)


def turned(draft: Position, log: Log, pivot: Cell) -> Position:
    directions = (Direction.RIGHT, Direction.LEFT) if log.upright else (Direction.DOWN, Direction.UP)
    return _laid(without(draft, pivot), log.label, pivot, len(log.cells), directions)


def moved(draft: Position, source: Cell, target: Cell) -> Position:
    """Carry whatever lies on `source`, so that this part of it lies on `target`."""
    rest, log = without(draft, source), draft.log_at(source)
    rows, columns = target[0] - source[0], target[1] - source[1]
    cells = tuple((row + rows, column + columns) for row, column in (log.cells if log else (source,)))
    if not _has_room(rest, cells):
        raise IllegalMove(say("There is no room for it there."))
    if log:
        return _added(rest, Log(log.label, cells))
    piece = draft.pieces.get(source)
    return with_piece(rest, piece, target) if piece else draft


def _keeping(draft: Position, kept: Callable[[Cell], bool]) -> Position:
    """Keep only the pieces that lie wholly on the kept cells."""
    logs = tuple(log for log in draft.logs if all(map(kept, log.cells)))
    pieces = {cell: piece for cell, piece in draft.pieces.items() if kept(cell)}
    return Position.of(draft.width, draft.height, logs, pieces)


def _laid(
    draft: Position, label: str, cell: Cell, length: int, directions: tuple[Direction, ...]
) -> Position:
    """Lay a log with an end on the cell or, where there is no room for that, across it."""
    for behind, direction in product(range(length), directions):
        cells = tuple(sorted(direction.step(cell, steps - behind) for steps in range(length)))
        if _has_room(draft, cells):
            return _added(draft, Log(label, cells))
    raise IllegalMove(say("There is no room for a log there."))


def _added(draft: Position, log: Log) -> Position:
    return replace(draft, logs=tuple(sorted((*draft.logs, log))))


def _has_room(draft: Position, cells: tuple[Cell, ...]) -> bool:
    return all(draft.contains(cell) and cell not in draft.pieces and not draft.log_at(cell) for cell in cells)


class LogsEditing(Editing[Position]):
    blank = Position(6, 8, (), frozenset())
    sides = range(2, MAX_SIDE + 1)
    file_prefix = ""

    def instructions(self, device: Device) -> str:
        return _INSTRUCTIONS[device]

    def size(self, draft: Position) -> Size:
        return draft.width, draft.height

    def resized(self, draft: Position, size: Size) -> Position:
        board = replace(draft, width=size[0], height=size[1])
        return _keeping(board, board.contains)

    def cleared(self, draft: Position) -> Position:
        return Position(draft.width, draft.height, (), frozenset())

    def flaw(self, draft: Position) -> str | None:
        if draft.won:
            return say("Place some logs, and as many mines.")
        if draft.lost:
            logs = say_counted("{count} log", "{count} logs", count=len(draft.logs))
            mines = say_counted("{count} mine", "{count} mines", count=len(draft.mines))
            return say("{logs} and {mines}: an etude needs as many of each.", logs=logs, mines=mines)
        return None

    def review(self, draft: Position) -> Review:
        par = analyse(draft).par
        if par is None:
            return Review(say("No solution."), good=False)
        found = grade(draft)
        return Review(say("Par {par}, {grade}.", par=par, grade=found and found.word), good=True)

    def document(self, start: Position, position: Position) -> Position:
        return start

    def file_text(self, draft: Position, title: str = "") -> str:
        return to_grid(draft, title)

    def copy_formats(self, draft: Position) -> dict[str, Callable[[Position], str]]:
        return {say("Code"): to_code}
