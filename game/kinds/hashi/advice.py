"""The Hashi solver's answers, as hints that the game can tell and draw."""

from game.model.kind import Hint
from game.model.wording import counted
from solver.hashi import hints
from solver.hashi.diagnosis import diagnose
from solver.hashi.rules import Bridges, Position, Puzzle, move_text
from solver.hashi.search import NoSolution


def moves_between(position: Position, bridges: Bridges) -> list[str]:
    """The one move that puts these bridges on the board, or none if they are there."""
    changes = tuple((lane, count) for lane, count in enumerate(bridges) if count != position.bridges[lane])
    return [move_text(position.puzzle, changes)] if changes else []


def hint(position: Position) -> Hint | None:
    step = hints.hint(position)
    return None if step is None else _told(position, step)


def why_unsolvable(puzzle: Puzzle) -> str:
    return diagnose(puzzle).text


def _told(position: Position, step: hints.Step) -> Hint:
    chain = (f"{number} of {len(step.chain)}. {link.text}" for number, link in enumerate(step.chain, 1))
    return Hint((step.text, *chain), move_text(position.puzzle, step.move), step, warning=step.mistake)


def check(position: Position) -> Hint:
    return _mistake(position) or Hint(("All is well so far.",))


def count_all(position: Position) -> Hint:
    if mistake := _mistake(position):
        return mistake
    move = hints.counting_move(position)
    if not move:
        return Hint(("Counting gives nothing more here. A hint goes further.",))
    added = sum(max(0, count - max(0, position.bridges[lane])) for lane, count in move)
    return Hint((f"Counting gave {counted(added, 'bridge')}.",), move_text(position.puzzle, move))


def _mistake(position: Position) -> Hint | None:
    try:
        step = hints.correction(position)
    except NoSolution as error:
        raise NoSolution(f"{error} {why_unsolvable(position.puzzle)}".strip()) from error
    return None if step is None else _told(position, step)
