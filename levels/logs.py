"""Logs and Mines as text: `-` is water, a log's cells share a digit, and every other piece has a letter."""

from collections.abc import Sequence

from levels.span import Row, Span, check_rectangular
from solver.errors import BadInput
from solver.grid import Cell
from solver.logs.pieces import BY_LETTER, Piece
from solver.logs.rules import MAX_LOG_LENGTH, MAX_LOGS, MAX_SIDE, Log, Position
from solver.messages import say, say_counted
from solver.phrases import listed

TITLE = "Logs and Mines"
"""The line above a grid that would otherwise read as Hashi, or whose first row could be a word."""


def from_code(code: str) -> Position:
    """Parse what `to_code` wrote, drafts included. This is quicker than the reader."""
    rows = [Row.unspaced(word) for word in Span(code).words()]
    if not rows:
        raise BadInput(say("The code is empty."))
    return from_rows(rows)


def to_code(position: Position) -> str:
    """Write a start or a draft on one line. Later in play, a log may hide the piece that it lies on."""
    return " ".join(_rows(position))


def to_grid(position: Position, title: str = "") -> str:
    rows = _rows(position)
    kind = [TITLE] if not position.mines or rows[0].isalpha() else []
    return "\n".join((*([f"Title: {title}"] if title else []), *kind, *rows, ""))


def from_rows(rows: Sequence[Row]) -> Position:
    """Parse the rows as a draft. The numbers of logs and mines are left to `check_playable`."""
    _check_size(rows)
    check_rectangular(rows)
    pieces: dict[Cell, Piece] = {}
    cells_of: dict[str, list[Cell]] = {}
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row.cells):
            if symbol in "-.":
                continue
            if piece := BY_LETTER.get(symbol.lower()):
                pieces[y, x] = piece
            elif "0" <= symbol <= "9":
                cells_of.setdefault(symbol, []).append((y, x))
                if len(cells_of) > MAX_LOGS:
                    raise row.fault(
                        say("an etude has at most {most} logs, and this is one more.", most=MAX_LOGS), x
                    )
            else:
                raise row.fault(
                    say(
                        "{symbol!r} is not water (- or .), a mine (x), a big mine (@), a rock (o), reeds "
                        "(v), a current (n, e, s or w) or a log's digit.",
                        symbol=symbol,
                    ),
                    x,
                )
    logs = tuple(_log(label, cells, rows) for label, cells in sorted(cells_of.items()))
    return Position.of(len(rows[0].cells), len(rows), logs, pieces)


def check_playable(position: Position, where: Span) -> None:
    logs, mines = len(position.logs), len(position.mines)
    if position.won:
        raise where.fault(say("this board has no logs and no mines."))
    if position.lost:
        counts = listed(
            [
                say_counted("{count} log", "{count} logs", count=logs),
                say_counted("{count} mine", "{count} mines", count=mines),
            ],
            "and",
        )
        raise where.fault(
            say("this board has {counts}, but an etude needs as many logs as mines.", counts=counts)
        )


def _check_size(rows: Sequence[Row]) -> None:
    if len(rows) > MAX_SIDE:
        raise rows[MAX_SIDE].fault(
            say(
                "a Logs board is at most {most}x{most}, and this is row {row}.",
                most=MAX_SIDE,
                row=MAX_SIDE + 1,
            )
        )
    for row in rows:
        if len(row.cells) > MAX_SIDE:
            raise row.fault(
                say_counted(
                    "a Logs board is at most {most}x{most}, and this row has {count} cell.",
                    "a Logs board is at most {most}x{most}, and this row has {count} cells.",
                    most=MAX_SIDE,
                    count=len(row.cells),
                ),
                MAX_SIDE,
            )


def _log(label: str, cells: list[Cell], rows: Sequence[Row]) -> Log:
    top, left = cells[0]
    upright = cells[-1][0] != top and cells[1][0] != top
    for index, (y, x) in enumerate(cells):
        if (y, x) != ((top + index, left) if upright else (top, left + index)):
            raise rows[y].fault(
                say("log {log} is bent or in pieces: a log is one straight piece.", log=label), x
            )
        if index == MAX_LOG_LENGTH:
            raise rows[y].fault(
                say("log {log} is longer than {most} cells.", log=label, most=MAX_LOG_LENGTH), x
            )
    return Log(label, tuple(cells))


def _rows(position: Position) -> list[str]:
    board = [["-"] * position.width for _ in range(position.height)]
    for (y, x), piece in position.pieces.items():
        board[y][x] = piece.letter
    for log in position.logs:
        for y, x in log.cells:
            board[y][x] = log.label
    return ["".join(row) for row in board]
