"""Two breadth-first searches in plain Python. Each returns par and the number of positions."""

from collections import deque

from solver.grid import Cell
from solver.logs.rules import Position

Cells = tuple[Cell, ...]
State = tuple[tuple[Cells, ...], frozenset[Cell]]
"""A removed log has no cells."""

_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def textbook(position: Position) -> tuple[int | None, int]:
    """Cells as tuples, sliding a step at a time."""
    board = {(row, column) for row in range(position.height) for column in range(position.width)}
    reeds = position.reeds
    start: State = (tuple(log.cells for log in position.logs), position.mines)
    depths = {start: 0}
    queue = deque([start])
    par = None
    while queue:
        state = logs, mines = queue.popleft()
        if not mines:
            par = depths[state]
        occupied = {cell for log in logs for cell in log} | position.rocks
        for index, log in enumerate(logs):
            if not log:
                continue
            others = occupied.difference(log)
            for down, right in _STEPS:
                cells, child = log, None
                while True:
                    ahead = tuple([(row + down, column + right) for row, column in cells])
                    if not others.isdisjoint(ahead):
                        child = ((*logs[:index], cells, *logs[index + 1 :]), mines)
                        break
                    met = mines.intersection(ahead)
                    if len(met) == 1:
                        child = ((*logs[:index], (), *logs[index + 1 :]), mines - met)
                    if met or board.isdisjoint(ahead):
                        break
                    if reeds and reeds.intersection(ahead).difference(cells):
                        child = ((*logs[:index], ahead, *logs[index + 1 :]), mines)
                        break
                    cells = ahead
                if child and child not in depths:
                    depths[child] = depths[state] + 1
                    queue.append(child)
    return par, len(depths)


def bitboard(position: Position) -> tuple[int | None, int]:
    """Cells as the bits of an integer, with a spare column so that nothing wraps round."""
    pitch = position.width + 1

    def bits(cells: Cells) -> int:
        return sum(1 << row * pitch + column for row, column in cells)

    board = bits(tuple((row, column) for row in range(position.height) for column in range(position.width)))
    rocks, reeds = bits(tuple(position.rocks)), bits(tuple(position.reeds))
    shifts = ((0, pitch), (pitch, 0), (0, 1), (1, 0))
    start = (*(bits(log.cells) for log in position.logs), bits(tuple(position.mines)))
    depths = {start: 0}
    queue = deque([start])
    par = None
    while queue:
        state = queue.popleft()
        *logs, mines = state
        if not mines:
            par = depths[state]
        occupied = sum(logs) | rocks
        for index, log in enumerate(logs):
            if not log:
                continue
            others = occupied ^ log
            obstacles = others | mines
            for left, right in shifts:
                cells, ahead = log, log << left >> right & board
                while ahead and not ahead & obstacles and not (reeds and ahead & reeds & ~cells):
                    cells, ahead = ahead, ahead << left >> right & board
                if ahead & others:
                    child = (*logs[:index], cells, *logs[index + 1 :], mines)
                elif (ahead & mines).bit_count() == 1:
                    child = (*logs[:index], 0, *logs[index + 1 :], mines & ~ahead)
                elif ahead and not ahead & mines:
                    child = (*logs[:index], ahead, *logs[index + 1 :], mines)
                else:
                    continue
                if child not in depths:
                    depths[child] = depths[state] + 1
                    queue.append(child)
    return par, len(depths)
