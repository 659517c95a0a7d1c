"""The Hashi solver's answers, as hints that the game can tell and draw."""

from game.model.kind import Hint
from solver.hashi import hints
from solver.hashi.diagnosis import diagnose
from solver.hashi.lesson import Page, pages_of
from solver.hashi.rules import Bridges, Position, move_text
from solver.hashi.search import NoSolution
from solver.messages import say, say_counted, side_by_side


def moves_between(position: Position, bridges: Bridges) -> list[str]:
    """Return the one move that puts these bridges on the board, or none if they are there."""
    changes = tuple((lane, count) for lane, count in enumerate(bridges) if count != position.bridges[lane])
    return [move_text(position.puzzle, changes)] if changes else []


def hint(position: Position, in_view: frozenset[int]) -> Hint | None:
    found = hints.reasoned_hint(position, in_view)
    return None if found is None else _told(position, found[0], pages_of(position, *found))


def _told(position: Position, step: hints.Step, pages: list[Page]) -> Hint:
    texts, move = tuple(page.text for page in pages), move_text(position.puzzle, step.move)
    return Hint(texts, move, pages, warning=step.mistake, gist=0 if step.chain else len(pages) - 1)


def check(position: Position) -> Hint:
    return _mistake(position) or Hint((_all_is_well(position),))


def _all_is_well(position: Position) -> str:
    unchecked = say("Pencil marks are not checked.") if position.notes.pencilled else ""
    return side_by_side([say("All is well so far."), unchecked])


def count_all(position: Position) -> Hint:
    if mistake := _mistake(position):
        return mistake
    move = hints.counting_move(position)
    if not move:
        return Hint((say("Counting gives nothing more here. A hint goes further."),))
    added = sum(max(0, count - max(0, position.bridges[lane])) for lane, count in move)
    text = say_counted("Counting gave {count} bridge.", "Counting gave {count} bridges.", count=added)
    return Hint((text,), move_text(position.puzzle, move))


def _mistake(position: Position) -> Hint | None:
    try:
        step = hints.correction(position)
    except NoSolution as error:
        raise NoSolution(side_by_side([str(error), diagnose(position.puzzle).text])) from error
    return None if step is None else _told(position, step, pages_of(position, step, ()))
