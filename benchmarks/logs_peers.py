"""Breadth-first searches in plain Python. Each returns par and the number of positions."""

from collections import deque

from solver.grid import Cell
from solver.logs.pieces import WAVES, Piece
from solver.logs.rules import Position

Cells = tuple[Cell, ...]
State = tuple[tuple[Cells, ...], frozenset[Cell]]
"""The cells of each log, and the mines. A removed log has no cells."""

_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def textbook(position: Position) -> tuple[int | None, int]:
    """Search with cells as tuples, sliding a step at a time."""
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


def textbook_with_chains(position: Position) -> tuple[int | None, int]:
    """Search as `textbook` does, with currents and big mines too. That is spared their cost."""
    board = {(row, column) for row in range(position.height) for column in range(position.width)}
    flows = {cell: piece.flow.value for cell, piece in position.pieces.items() if piece.flow}
    big = {cell for cell, piece in position.pieces.items() if piece is Piece.BIG_MINE}
    rocks, reeds = position.rocks, position.reeds

    def slide(state: State, index: int, step: Cell) -> State | None:
        """Return the state after one log's slide, or None if that loses."""
        (logs, mines), (down, right) = state, step
        cells, seen = logs[index], set()
        others = rocks.union(*logs).difference(cells)
        while others.isdisjoint(ahead := tuple([(row + down, column + right) for row, column in cells])):
            if met := mines.intersection(ahead):
                return ((*logs[:index], (), *logs[index + 1 :]), mines - met) if len(met) == 1 else None
            if board.isdisjoint(ahead):
                return None
            entered, cells = [cell for cell in ahead if cell not in cells], ahead
            if not reeds.isdisjoint(entered):
                break
            if ways := {flows[cell] for cell in entered if cell in flows}:
                down, right = ways.pop() if len(ways) == 1 else (down, right)
                if (cells, down, right) in seen:
                    return None
                seen.add((cells, down, right))
        return (*logs[:index], cells, *logs[index + 1 :]), mines

    def push(before: State, index: int, step: Cell) -> State | None:
        state = slide(before, index, step)
        blasts = [] if state is None else list(big & before[1] - state[1])
        for origin in blasts:
            for wave in WAVES:
                cell = wave.step(origin)
                while state and cell in board and cell not in rocks:
                    if struck := [index for index, log in enumerate(state[0]) if cell in log]:
                        before, state = state, slide(state, struck[0], wave.value)
                        blasts += [] if state is None else big & before[1] - state[1]
                        break
                    cell = wave.step(cell)
        return state

    start: State = (tuple(log.cells for log in position.logs), position.mines)
    depths, queue, par = {start: 0}, deque([start]), None
    while queue:
        state = logs, mines = queue.popleft()
        if not mines:
            par = depths[state]
        for index, log in enumerate(logs):
            for step in _STEPS if log else ():
                if (child := push(state, index, step)) and child not in depths:
                    depths[child] = depths[state] + 1
                    queue.append(child)
    return par, len(depths)


def bitboard(position: Position) -> tuple[int | None, int]:
    """Search with cells as the bits of an integer, and a spare column so that nothing wraps round."""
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
