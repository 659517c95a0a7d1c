"""Moves that change only the player's notes: locks, pencil marks and trials.

They are moves so that undo, restart and saving treat them like bridges. No solver reads them.
"""

import re
from dataclasses import replace

from solver.errors import IllegalMove
from solver.hashi.rules import Pencil, Position, Puzzle, move_text, parse_move, play
from solver.messages import say

TRY, KEEP, RETURN = "try", "keep", "return"
"""The moves that begin a trial, end the innermost and keep its work, or go back to where it began."""
MAX_TRIALS = 9

_LOCK = re.compile(r"lock (\d+),(\d+)")
_PENCIL = re.compile(r"pencil (\S+) (at most one|at least one|none)")


def lock_text(puzzle: Puzzle, island: int) -> str:
    """Return the move that locks an island, or unlocks it."""
    return "lock {},{}".format(*puzzle.islands[island].cell)


def pencil_text(puzzle: Puzzle, lane: int, pencil: Pencil | None) -> str:
    return f"pencil {move_text(puzzle, ((lane, 0),)).removesuffix('=0')} {pencil or 'none'}"


def play_text(position: Position, text: str) -> Position:
    """Play any move. A hint may still change the lane of a locked island, which then loses its lock."""
    notes = position.notes
    if text in (TRY, KEEP, RETURN):
        return _trial(position, text)
    if match := _LOCK.fullmatch(text):
        island = position.puzzle.island_at.get((int(match[1]), int(match[2])))
        if island is None or not is_finished(position, island):
            raise IllegalMove(say("Only an island that has all its bridges can be locked."))
        return replace(position, notes=notes._replace(locked=notes.locked ^ {island}))
    if match := _PENCIL.fullmatch(text):
        lane = parse_move(position.puzzle, f"{match[1]}=0")[0][0]
        pencilled = {each for each in notes.pencilled if each[0] != lane}
        if match[2] != "none":
            pencilled.add((lane, Pencil(match[2])))
        return replace(position, notes=notes._replace(pencilled=frozenset(pencilled)))
    after = play(position, parse_move(position.puzzle, text))
    unlocked = {island for island in notes.locked if after.built[island] != position.built[island]}
    return replace(after, notes=notes._replace(locked=notes.locked - unlocked)) if unlocked else after


def is_finished(position: Position, island: int) -> bool:
    """Say whether an island has its number of bridges. A `?` island has whenever the player says so."""
    return position.puzzle.islands[island].number in (None, position.built[island])


def is_locked(position: Position, lane: int) -> bool:
    return not position.notes.locked.isdisjoint(position.puzzle.lanes[lane][:2])


def trials(position: Position) -> list[Position]:
    """Return where each of the open trials began, from the outermost."""
    start = position.notes.trial_from
    return [*trials(start), start] if start else []


def _trial(position: Position, text: str) -> Position:
    notes, start = position.notes, position.notes.trial_from
    if text == TRY:
        if len(trials(position)) == MAX_TRIALS:
            raise IllegalMove(
                say("At most {most} trials can be open. Keep one, or return from it.", most=MAX_TRIALS)
            )
        return replace(position, notes=notes._replace(trial_from=position))
    if start is None:
        raise IllegalMove(say("No trial is open."))
    if text == RETURN:
        return start
    return replace(position, notes=notes._replace(trial_from=start.notes.trial_from))
