"""River crossings as a puzzle kind."""

import levels.river
from game.model.commands import Command, Usage
from game.model.kind import Hint, Kind
from solver.messages import say, side_by_side
from solver.river import search
from solver.river.reasons import reason
from solver.river.rules import Position, cross, move_text, parse_move
from solver.river.words import meal_text, rules_text


class River(Kind[Position]):
    name = "river"
    title = say("River Crossing")
    tagline = say("Ferry everyone to the far bank")
    noun = say("Crossing")
    position_type = Position
    demonstrated_moves = 1  # What comes back with the farmer is for the player to find.
    first_lessons_for_a_pad = (say("Put the farmer and a passenger into the boat, and then cross."),)
    rules = (
        say("Ferry everyone to the far bank."),
        say("The boat never crosses empty: someone aboard must be able to row."),
        say("It holds only so many, or only so much weight."),
        say("Some are not safe together, on a bank or in the boat. Pictures beside the board show who."),
        say("When the boat lands, its passengers count with those on that bank."),
        say("Par is the fewest crossings that win."),
    )
    controls = (
        Usage(
            say("Into the boat, or out of it"),
            mouse=say("Drag or click a figure"),
            finger=say("Drag or tap a figure"),
        ),
        Usage(say("Choose a figure"), (Command.MOVE, Command.NEXT)),
        Usage(say("In or out"), (Command.CONFIRM,)),
        Usage(say("Cross"), (Command.CROSS,), say("Drag or click the boat"), say("Drag or tap the boat")),
        Usage(
            say("The level's rules in words"),
            (Command.LEGEND,),
            say("Click the pictures"),
            say("Tap the pictures"),
        ),
    )

    def to_code(self, start: Position) -> str:
        return levels.river.to_code(start)

    def from_code(self, code: str) -> Position:
        return levels.river.from_code(code)

    def play(self, position: Position, move: str) -> Position:
        return cross(position, parse_move(position.level, move))

    def won(self, position: Position) -> bool:
        return position.won

    def progress(self, start: Position, position: Position) -> float:
        return len(position.across) / len(start.level.figures)

    def loss(self, position: Position) -> str | None:
        return None if position.meal is None else meal_text(position.level, position.meal)

    def remark(self, position: Position) -> str:
        return rules_text(position.level)

    def hint(self, position: Position, in_view: frozenset[int] = frozenset()) -> Hint | None:
        found = search.hint(position)
        if found is None:
            return None
        sentences = (
            search.order_text(position, found.move),
            reason(position, found.move),
            search.rest_text(position),
        )
        explained = side_by_side(sentences)
        return Hint((found.nudge, explained), move_text(position.level, found.move))

    def solutions(self, position: Position, limit: int) -> list[list[str]]:
        found = search.solutions(position, limit)
        return [[move_text(position.level, move) for move in moves] for moves in found]
