"""The sentences of hints, plans and dead ends. Each case has a whole sentence of its own, on one line."""

# ruff: noqa: E501
# fmt: off

from typing import NamedTuple

from solver.grid import Cell
from solver.logs.reasons import Purpose, Reason
from solver.logs.rules import Ending
from solver.messages import Message, say, say_counted


class _Placed(NamedTuple):
    """A sentence about a place, which is either shown on the board or told by its row and column."""

    shown: Message
    told: Message


def push_text(reason: Reason) -> str:
    """Tell a push and what it is good for."""
    push, purpose, then, sequel, waits = reason
    way = push.direction.letter
    if purpose is Purpose.SLIDES_ON:
        sentence = _PUSHES_TO_SLIDE_ON[then.ending, waits, bool(then.turns)][way + then.direction.letter]
        return sentence.of(log=push.log.label, other=then.stopper and then.stopper.label)
    if sequel and purpose is Purpose.STOP_FOR_A_SLIDE:
        way += sequel.direction.letter
    return _PUSHES[purpose][way].of(log=push.log.label, other=then.log.label, third=sequel and sequel.log.label)


def without_board(subgoal: str, mine: Cell, place: Cell) -> str:
    """Return a subgoal's sentence with rows and columns for the mine and the place that it points at."""
    assert isinstance(subgoal, Message)
    told = next(told for shown, told in _EVERY_SUBGOAL if shown.wording == subgoal.wording)
    return told.of(**subgoal.values, mine_row=mine[0] + 1, mine_column=mine[1] + 1, row=place[0] + 1, column=place[1] + 1)


LOOK_AT = say("Look at log {log}.")

# Dead ends.

NOTHING_TO_STOP_AGAINST = say("Log {log} has nothing left to stop against, and faces no mine.")
ONLY_WHIRLPOOL = say("Log {log} can only drift off or end in a whirlpool.")
MINE_OUT_OF_REACH = say("The marked mine can no longer be reached.")
LOG_OUT_OF_REACH = say("Log {log} can no longer reach a mine.")
LOG_TAKES_SEVERAL = say("Log {log} can no longer take one mine without another.")
MINE_GOES_WITH_OTHERS = say("The marked mine can no longer be taken without another.")
BIG_MINE_LOSES = say("The marked big mine can no longer go off without losing the etude.")
TWO_LOGS_ONE_MINE = say("Logs {one} and {other} can both reach only the marked mine.")
ONE_LOG_SEVERAL_MINES = say("Only log {log} can still reach the marked mines, and it can have but one.")

# The first remark of a plan: whether a log can take its mine, or why not.

READY = say("Log {log} can reach a mine, and has nothing else to do.")
READY_FOR_WAVE = say("Log {log} can reach a big mine, and all is ready for its wave.")
BLOCKED = say("Log {log} faces a mine, but log {other_log} is in the way.")
NO_MINE = say("Log {log} can reach no mine as things stand.")
SEVERAL_MINES = say("Log {log} would take more than one mine as things stand.")
WAVE_WOULD_LOSE = say("Log {log} can reach a big mine, but its wave would lose the etude as things stand.")
DEAD_END = say("Log {log} can reach a mine, but taking one now leaves no way to win.")
DETOUR = say("Log {log} can reach a mine, but taking one now is the long way round.")

# The second remark: the subgoal.

OUT_OF_THE_WAY = _Placed(
    say("Log {log} would be out of the way here."),
    say("Log {log} would be out of the way at row {row}, column {column}."),
)
AWAIT_WAVE = _Placed(
    say("Log {log} has to lie here when the wave of the marked mine comes."),
    say("Log {log} has to lie at row {row}, column {column} when the wave of the mine in row {mine_row}, column {mine_column} comes."),
)
DODGE_WAVE = _Placed(
    say("Log {log} lies where the wave of the marked mine will run. It would be safe here."),
    say("Log {log} lies where the wave of the mine in row {mine_row}, column {mine_column} will run. It would be safe at row {row}, column {column}."),
)
ERRAND = _Placed(
    say("It has work to do elsewhere, and can then take its mine from here."),
    say("It has work to do elsewhere, and can then take its mine from row {row}, column {column}."),
)
STOP_FIRST = _Placed(
    say("First it has to stop log {log} here."),
    say("First it has to stop log {log} at row {row}, column {column}."),
)
MOVE_FIRST = _Placed(
    say("First log {log} has to lie here."),
    say("First log {log} has to lie at row {row}, column {column}."),
)
ARRIVALS = {
    (Ending.LOG, False, False): _Placed(
        say("It could from here, so something must stop it there."),
        say("It could from row {row}, column {column}, so something must stop it there."),
    ),
    (Ending.LOG, False, True): _Placed(
        say("It could from here once the way is clear, so something must stop it there."),
        say("It could from row {row}, column {column} once the way is clear, so something must stop it there."),
    ),
    (Ending.LOG, True, False): _Placed(
        say("It could take the marked mine from here, so something must stop it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column}, so something must stop it there."),
    ),
    (Ending.LOG, True, True): _Placed(
        say("It could take the marked mine from here once the way is clear, so something must stop it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column} once the way is clear, so something must stop it there."),
    ),
    (Ending.ROCK, False, False): _Placed(
        say("It could from here, and a rock can stop it there."),
        say("It could from row {row}, column {column}, and a rock can stop it there."),
    ),
    (Ending.ROCK, False, True): _Placed(
        say("It could from here once the way is clear, and a rock can stop it there."),
        say("It could from row {row}, column {column} once the way is clear, and a rock can stop it there."),
    ),
    (Ending.ROCK, True, False): _Placed(
        say("It could take the marked mine from here, and a rock can stop it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column}, and a rock can stop it there."),
    ),
    (Ending.ROCK, True, True): _Placed(
        say("It could take the marked mine from here once the way is clear, and a rock can stop it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column} once the way is clear, and a rock can stop it there."),
    ),
    (Ending.REEDS, False, False): _Placed(
        say("It could from here, and the reeds can hold it there."),
        say("It could from row {row}, column {column}, and the reeds can hold it there."),
    ),
    (Ending.REEDS, False, True): _Placed(
        say("It could from here once the way is clear, and the reeds can hold it there."),
        say("It could from row {row}, column {column} once the way is clear, and the reeds can hold it there."),
    ),
    (Ending.REEDS, True, False): _Placed(
        say("It could take the marked mine from here, and the reeds can hold it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column}, and the reeds can hold it there."),
    ),
    (Ending.REEDS, True, True): _Placed(
        say("It could take the marked mine from here once the way is clear, and the reeds can hold it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column} once the way is clear, and the reeds can hold it there."),
    ),
    (None, False, False): _Placed(
        say("It could from here, and a big mine's wave can throw it there."),
        say("It could from row {row}, column {column}, and a big mine's wave can throw it there."),
    ),
    (None, False, True): _Placed(
        say("It could from here once the way is clear, and a big mine's wave can throw it there."),
        say("It could from row {row}, column {column} once the way is clear, and a big mine's wave can throw it there."),
    ),
    (None, True, False): _Placed(
        say("It could take the marked mine from here, and a big mine's wave can throw it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column}, and a big mine's wave can throw it there."),
    ),
    (None, True, True): _Placed(
        say("It could take the marked mine from here once the way is clear, and a big mine's wave can throw it there."),
        say("It could take the mine in row {mine_row}, column {mine_column} from row {row}, column {column} once the way is clear, and a big mine's wave can throw it there."),
    ),
}
"""The subgoals of a log that has to get to where it takes its mine from.

They go by what stops it there (None if it is thrown), whether it faces a mine now, and whether its way is blocked.
"""
_EVERY_SUBGOAL = OUT_OF_THE_WAY, AWAIT_WAVE, DODGE_WAVE, ERRAND, STOP_FIRST, MOVE_FIRST, *ARRIVALS.values()

# The third remark: a waypoint.

MOVES_AWAY = say_counted("That is {count} move away.", "That is {count} moves away.")
FETCH_STOP = say("First get log {stop} here, to stop log {log}.")
SLIDE_THERE = say("Log {log} can slide there from here.")

# The last remark: the push. Its key is the letter of its direction, then that of any slide which it names.

_PUSHES = {
    Purpose.LAST_MINE: {
        "U": say("Push log {log} up: it meets the last mine."),
        "D": say("Push log {log} down: it meets the last mine."),
        "L": say("Push log {log} left: it meets the last mine."),
        "R": say("Push log {log} right: it meets the last mine."),
    },
    Purpose.MINE_IN_THE_WAY: {
        "U": say("Push log {log} up: it meets a mine and clears the way for log {other}."),
        "D": say("Push log {log} down: it meets a mine and clears the way for log {other}."),
        "L": say("Push log {log} left: it meets a mine and clears the way for log {other}."),
        "R": say("Push log {log} right: it meets a mine and clears the way for log {other}."),
    },
    Purpose.SPARE_MINE: {
        "U": say("Push log {log} up: it meets a mine that no other log needs."),
        "D": say("Push log {log} down: it meets a mine that no other log needs."),
        "L": say("Push log {log} left: it meets a mine that no other log needs."),
        "R": say("Push log {log} right: it meets a mine that no other log needs."),
    },
    Purpose.LAST_WAVE: {
        "U": say("Push log {log} up: it sets off a big mine, whose wave clears the board."),
        "D": say("Push log {log} down: it sets off a big mine, whose wave clears the board."),
        "L": say("Push log {log} left: it sets off a big mine, whose wave clears the board."),
        "R": say("Push log {log} right: it sets off a big mine, whose wave clears the board."),
    },
    Purpose.WAVE_ONTO_MINE: {
        "U": say("Push log {log} up: it sets off a big mine, whose wave throws log {other} onto a mine."),
        "D": say("Push log {log} down: it sets off a big mine, whose wave throws log {other} onto a mine."),
        "L": say("Push log {log} left: it sets off a big mine, whose wave throws log {other} onto a mine."),
        "R": say("Push log {log} right: it sets off a big mine, whose wave throws log {other} onto a mine."),
    },
    Purpose.WAVE_MOVES_LOG: {
        "U": say("Push log {log} up: it sets off a big mine, whose wave moves log {other}."),
        "D": say("Push log {log} down: it sets off a big mine, whose wave moves log {other}."),
        "L": say("Push log {log} left: it sets off a big mine, whose wave moves log {other}."),
        "R": say("Push log {log} right: it sets off a big mine, whose wave moves log {other}."),
    },
    Purpose.CLEARS_WAY: {
        "U": say("Push log {log} up: it clears the way for log {other}."),
        "D": say("Push log {log} down: it clears the way for log {other}."),
        "L": say("Push log {log} left: it clears the way for log {other}."),
        "R": say("Push log {log} right: it clears the way for log {other}."),
    },
    Purpose.DODGES_WAVE: {
        "U": say("Push log {log} up: it gets out of the way of a big mine's wave."),
        "D": say("Push log {log} down: it gets out of the way of a big mine's wave."),
        "L": say("Push log {log} left: it gets out of the way of a big mine's wave."),
        "R": say("Push log {log} right: it gets out of the way of a big mine's wave."),
    },
    Purpose.AWAITS_WAVE: {
        "U": say("Push log {log} up: there a big mine's wave will throw it."),
        "D": say("Push log {log} down: there a big mine's wave will throw it."),
        "L": say("Push log {log} left: there a big mine's wave will throw it."),
        "R": say("Push log {log} right: there a big mine's wave will throw it."),
    },
    Purpose.AWAITS_WAVE_ONTO_MINE: {
        "U": say("Push log {log} up: there a big mine's wave will throw it onto a mine."),
        "D": say("Push log {log} down: there a big mine's wave will throw it onto a mine."),
        "L": say("Push log {log} left: there a big mine's wave will throw it onto a mine."),
        "R": say("Push log {log} right: there a big mine's wave will throw it onto a mine."),
    },
    Purpose.REACHES_CURRENT: {
        "U": say("Push log {log} up: from there a current carries it to a mine."),
        "D": say("Push log {log} down: from there a current carries it to a mine."),
        "L": say("Push log {log} left: from there a current carries it to a mine."),
        "R": say("Push log {log} right: from there a current carries it to a mine."),
    },
    Purpose.LINES_UP: {
        "U": say("Push log {log} up: it lines up with a mine."),
        "D": say("Push log {log} down: it lines up with a mine."),
        "L": say("Push log {log} left: it lines up with a mine."),
        "R": say("Push log {log} right: it lines up with a mine."),
    },
    Purpose.STOP: {
        "U": say("Push log {log} up: it becomes the stop for log {other}."),
        "D": say("Push log {log} down: it becomes the stop for log {other}."),
        "L": say("Push log {log} left: it becomes the stop for log {other}."),
        "R": say("Push log {log} right: it becomes the stop for log {other}."),
    },
    Purpose.STOP_IN_TURN: {
        "U": say("Push log {log} up: it becomes the stop for log {other}, which stops it in turn."),
        "D": say("Push log {log} down: it becomes the stop for log {other}, which stops it in turn."),
        "L": say("Push log {log} left: it becomes the stop for log {other}, which stops it in turn."),
        "R": say("Push log {log} right: it becomes the stop for log {other}, which stops it in turn."),
    },
    Purpose.STOP_FOR_A_STOP: {
        "U": say("Push log {log} up: it becomes the stop for log {other}, which is then the stop for log {third}."),
        "D": say("Push log {log} down: it becomes the stop for log {other}, which is then the stop for log {third}."),
        "L": say("Push log {log} left: it becomes the stop for log {other}, which is then the stop for log {third}."),
        "R": say("Push log {log} right: it becomes the stop for log {other}, which is then the stop for log {third}."),
    },
    Purpose.STOP_FOR_A_WAVE: {
        "U": say("Push log {log} up: it becomes the stop for log {other}, which waits there for a big mine's wave."),
        "D": say("Push log {log} down: it becomes the stop for log {other}, which waits there for a big mine's wave."),
        "L": say("Push log {log} left: it becomes the stop for log {other}, which waits there for a big mine's wave."),
        "R": say("Push log {log} right: it becomes the stop for log {other}, which waits there for a big mine's wave."),
    },
    Purpose.STOP_FOR_A_CURRENT: {
        "U": say("Push log {log} up: it becomes the stop for log {other}, which can ride a current to a mine from there."),
        "D": say("Push log {log} down: it becomes the stop for log {other}, which can ride a current to a mine from there."),
        "L": say("Push log {log} left: it becomes the stop for log {other}, which can ride a current to a mine from there."),
        "R": say("Push log {log} right: it becomes the stop for log {other}, which can ride a current to a mine from there."),
    },
    Purpose.STOP_FOR_A_MINE: {
        "U": say("Push log {log} up: it becomes the stop for log {other}, which lines up with a mine."),
        "D": say("Push log {log} down: it becomes the stop for log {other}, which lines up with a mine."),
        "L": say("Push log {log} left: it becomes the stop for log {other}, which lines up with a mine."),
        "R": say("Push log {log} right: it becomes the stop for log {other}, which lines up with a mine."),
    },
    Purpose.STOP_FOR_A_SLIDE: {
        "UU": say("Push log {log} up: it becomes the stop for log {other}, which can go up from there."),
        "UD": say("Push log {log} up: it becomes the stop for log {other}, which can go down from there."),
        "UL": say("Push log {log} up: it becomes the stop for log {other}, which can go left from there."),
        "UR": say("Push log {log} up: it becomes the stop for log {other}, which can go right from there."),
        "DU": say("Push log {log} down: it becomes the stop for log {other}, which can go up from there."),
        "DD": say("Push log {log} down: it becomes the stop for log {other}, which can go down from there."),
        "DL": say("Push log {log} down: it becomes the stop for log {other}, which can go left from there."),
        "DR": say("Push log {log} down: it becomes the stop for log {other}, which can go right from there."),
        "LU": say("Push log {log} left: it becomes the stop for log {other}, which can go up from there."),
        "LD": say("Push log {log} left: it becomes the stop for log {other}, which can go down from there."),
        "LL": say("Push log {log} left: it becomes the stop for log {other}, which can go left from there."),
        "LR": say("Push log {log} left: it becomes the stop for log {other}, which can go right from there."),
        "RU": say("Push log {log} right: it becomes the stop for log {other}, which can go up from there."),
        "RD": say("Push log {log} right: it becomes the stop for log {other}, which can go down from there."),
        "RL": say("Push log {log} right: it becomes the stop for log {other}, which can go left from there."),
        "RR": say("Push log {log} right: it becomes the stop for log {other}, which can go right from there."),
    },
}
_PUSHES_TO_SLIDE_ON = {
    (Ending.LOG, False, False): {
        "UU": say("Push log {log} up: from there it can slide up and stop against log {other}."),
        "UD": say("Push log {log} up: from there it can slide down and stop against log {other}."),
        "UL": say("Push log {log} up: from there it can slide left and stop against log {other}."),
        "UR": say("Push log {log} up: from there it can slide right and stop against log {other}."),
        "DU": say("Push log {log} down: from there it can slide up and stop against log {other}."),
        "DD": say("Push log {log} down: from there it can slide down and stop against log {other}."),
        "DL": say("Push log {log} down: from there it can slide left and stop against log {other}."),
        "DR": say("Push log {log} down: from there it can slide right and stop against log {other}."),
        "LU": say("Push log {log} left: from there it can slide up and stop against log {other}."),
        "LD": say("Push log {log} left: from there it can slide down and stop against log {other}."),
        "LL": say("Push log {log} left: from there it can slide left and stop against log {other}."),
        "LR": say("Push log {log} left: from there it can slide right and stop against log {other}."),
        "RU": say("Push log {log} right: from there it can slide up and stop against log {other}."),
        "RD": say("Push log {log} right: from there it can slide down and stop against log {other}."),
        "RL": say("Push log {log} right: from there it can slide left and stop against log {other}."),
        "RR": say("Push log {log} right: from there it can slide right and stop against log {other}."),
    },
    (Ending.LOG, False, True): {
        "UU": say("Push log {log} up: from there it can slide up, turn with the current and stop against log {other}."),
        "UD": say("Push log {log} up: from there it can slide down, turn with the current and stop against log {other}."),
        "UL": say("Push log {log} up: from there it can slide left, turn with the current and stop against log {other}."),
        "UR": say("Push log {log} up: from there it can slide right, turn with the current and stop against log {other}."),
        "DU": say("Push log {log} down: from there it can slide up, turn with the current and stop against log {other}."),
        "DD": say("Push log {log} down: from there it can slide down, turn with the current and stop against log {other}."),
        "DL": say("Push log {log} down: from there it can slide left, turn with the current and stop against log {other}."),
        "DR": say("Push log {log} down: from there it can slide right, turn with the current and stop against log {other}."),
        "LU": say("Push log {log} left: from there it can slide up, turn with the current and stop against log {other}."),
        "LD": say("Push log {log} left: from there it can slide down, turn with the current and stop against log {other}."),
        "LL": say("Push log {log} left: from there it can slide left, turn with the current and stop against log {other}."),
        "LR": say("Push log {log} left: from there it can slide right, turn with the current and stop against log {other}."),
        "RU": say("Push log {log} right: from there it can slide up, turn with the current and stop against log {other}."),
        "RD": say("Push log {log} right: from there it can slide down, turn with the current and stop against log {other}."),
        "RL": say("Push log {log} right: from there it can slide left, turn with the current and stop against log {other}."),
        "RR": say("Push log {log} right: from there it can slide right, turn with the current and stop against log {other}."),
    },
    (Ending.LOG, True, False): {
        "UU": say("Push log {log} up: from there it can later slide up and stop against log {other}."),
        "UD": say("Push log {log} up: from there it can later slide down and stop against log {other}."),
        "UL": say("Push log {log} up: from there it can later slide left and stop against log {other}."),
        "UR": say("Push log {log} up: from there it can later slide right and stop against log {other}."),
        "DU": say("Push log {log} down: from there it can later slide up and stop against log {other}."),
        "DD": say("Push log {log} down: from there it can later slide down and stop against log {other}."),
        "DL": say("Push log {log} down: from there it can later slide left and stop against log {other}."),
        "DR": say("Push log {log} down: from there it can later slide right and stop against log {other}."),
        "LU": say("Push log {log} left: from there it can later slide up and stop against log {other}."),
        "LD": say("Push log {log} left: from there it can later slide down and stop against log {other}."),
        "LL": say("Push log {log} left: from there it can later slide left and stop against log {other}."),
        "LR": say("Push log {log} left: from there it can later slide right and stop against log {other}."),
        "RU": say("Push log {log} right: from there it can later slide up and stop against log {other}."),
        "RD": say("Push log {log} right: from there it can later slide down and stop against log {other}."),
        "RL": say("Push log {log} right: from there it can later slide left and stop against log {other}."),
        "RR": say("Push log {log} right: from there it can later slide right and stop against log {other}."),
    },
    (Ending.LOG, True, True): {
        "UU": say("Push log {log} up: from there it can later slide up, turn with the current and stop against log {other}."),
        "UD": say("Push log {log} up: from there it can later slide down, turn with the current and stop against log {other}."),
        "UL": say("Push log {log} up: from there it can later slide left, turn with the current and stop against log {other}."),
        "UR": say("Push log {log} up: from there it can later slide right, turn with the current and stop against log {other}."),
        "DU": say("Push log {log} down: from there it can later slide up, turn with the current and stop against log {other}."),
        "DD": say("Push log {log} down: from there it can later slide down, turn with the current and stop against log {other}."),
        "DL": say("Push log {log} down: from there it can later slide left, turn with the current and stop against log {other}."),
        "DR": say("Push log {log} down: from there it can later slide right, turn with the current and stop against log {other}."),
        "LU": say("Push log {log} left: from there it can later slide up, turn with the current and stop against log {other}."),
        "LD": say("Push log {log} left: from there it can later slide down, turn with the current and stop against log {other}."),
        "LL": say("Push log {log} left: from there it can later slide left, turn with the current and stop against log {other}."),
        "LR": say("Push log {log} left: from there it can later slide right, turn with the current and stop against log {other}."),
        "RU": say("Push log {log} right: from there it can later slide up, turn with the current and stop against log {other}."),
        "RD": say("Push log {log} right: from there it can later slide down, turn with the current and stop against log {other}."),
        "RL": say("Push log {log} right: from there it can later slide left, turn with the current and stop against log {other}."),
        "RR": say("Push log {log} right: from there it can later slide right, turn with the current and stop against log {other}."),
    },
    (Ending.ROCK, False, False): {
        "UU": say("Push log {log} up: from there it can slide up and stop at a rock."),
        "UD": say("Push log {log} up: from there it can slide down and stop at a rock."),
        "UL": say("Push log {log} up: from there it can slide left and stop at a rock."),
        "UR": say("Push log {log} up: from there it can slide right and stop at a rock."),
        "DU": say("Push log {log} down: from there it can slide up and stop at a rock."),
        "DD": say("Push log {log} down: from there it can slide down and stop at a rock."),
        "DL": say("Push log {log} down: from there it can slide left and stop at a rock."),
        "DR": say("Push log {log} down: from there it can slide right and stop at a rock."),
        "LU": say("Push log {log} left: from there it can slide up and stop at a rock."),
        "LD": say("Push log {log} left: from there it can slide down and stop at a rock."),
        "LL": say("Push log {log} left: from there it can slide left and stop at a rock."),
        "LR": say("Push log {log} left: from there it can slide right and stop at a rock."),
        "RU": say("Push log {log} right: from there it can slide up and stop at a rock."),
        "RD": say("Push log {log} right: from there it can slide down and stop at a rock."),
        "RL": say("Push log {log} right: from there it can slide left and stop at a rock."),
        "RR": say("Push log {log} right: from there it can slide right and stop at a rock."),
    },
    (Ending.ROCK, False, True): {
        "UU": say("Push log {log} up: from there it can slide up, turn with the current and stop at a rock."),
        "UD": say("Push log {log} up: from there it can slide down, turn with the current and stop at a rock."),
        "UL": say("Push log {log} up: from there it can slide left, turn with the current and stop at a rock."),
        "UR": say("Push log {log} up: from there it can slide right, turn with the current and stop at a rock."),
        "DU": say("Push log {log} down: from there it can slide up, turn with the current and stop at a rock."),
        "DD": say("Push log {log} down: from there it can slide down, turn with the current and stop at a rock."),
        "DL": say("Push log {log} down: from there it can slide left, turn with the current and stop at a rock."),
        "DR": say("Push log {log} down: from there it can slide right, turn with the current and stop at a rock."),
        "LU": say("Push log {log} left: from there it can slide up, turn with the current and stop at a rock."),
        "LD": say("Push log {log} left: from there it can slide down, turn with the current and stop at a rock."),
        "LL": say("Push log {log} left: from there it can slide left, turn with the current and stop at a rock."),
        "LR": say("Push log {log} left: from there it can slide right, turn with the current and stop at a rock."),
        "RU": say("Push log {log} right: from there it can slide up, turn with the current and stop at a rock."),
        "RD": say("Push log {log} right: from there it can slide down, turn with the current and stop at a rock."),
        "RL": say("Push log {log} right: from there it can slide left, turn with the current and stop at a rock."),
        "RR": say("Push log {log} right: from there it can slide right, turn with the current and stop at a rock."),
    },
    (Ending.ROCK, True, False): {
        "UU": say("Push log {log} up: from there it can later slide up and stop at a rock."),
        "UD": say("Push log {log} up: from there it can later slide down and stop at a rock."),
        "UL": say("Push log {log} up: from there it can later slide left and stop at a rock."),
        "UR": say("Push log {log} up: from there it can later slide right and stop at a rock."),
        "DU": say("Push log {log} down: from there it can later slide up and stop at a rock."),
        "DD": say("Push log {log} down: from there it can later slide down and stop at a rock."),
        "DL": say("Push log {log} down: from there it can later slide left and stop at a rock."),
        "DR": say("Push log {log} down: from there it can later slide right and stop at a rock."),
        "LU": say("Push log {log} left: from there it can later slide up and stop at a rock."),
        "LD": say("Push log {log} left: from there it can later slide down and stop at a rock."),
        "LL": say("Push log {log} left: from there it can later slide left and stop at a rock."),
        "LR": say("Push log {log} left: from there it can later slide right and stop at a rock."),
        "RU": say("Push log {log} right: from there it can later slide up and stop at a rock."),
        "RD": say("Push log {log} right: from there it can later slide down and stop at a rock."),
        "RL": say("Push log {log} right: from there it can later slide left and stop at a rock."),
        "RR": say("Push log {log} right: from there it can later slide right and stop at a rock."),
    },
    (Ending.ROCK, True, True): {
        "UU": say("Push log {log} up: from there it can later slide up, turn with the current and stop at a rock."),
        "UD": say("Push log {log} up: from there it can later slide down, turn with the current and stop at a rock."),
        "UL": say("Push log {log} up: from there it can later slide left, turn with the current and stop at a rock."),
        "UR": say("Push log {log} up: from there it can later slide right, turn with the current and stop at a rock."),
        "DU": say("Push log {log} down: from there it can later slide up, turn with the current and stop at a rock."),
        "DD": say("Push log {log} down: from there it can later slide down, turn with the current and stop at a rock."),
        "DL": say("Push log {log} down: from there it can later slide left, turn with the current and stop at a rock."),
        "DR": say("Push log {log} down: from there it can later slide right, turn with the current and stop at a rock."),
        "LU": say("Push log {log} left: from there it can later slide up, turn with the current and stop at a rock."),
        "LD": say("Push log {log} left: from there it can later slide down, turn with the current and stop at a rock."),
        "LL": say("Push log {log} left: from there it can later slide left, turn with the current and stop at a rock."),
        "LR": say("Push log {log} left: from there it can later slide right, turn with the current and stop at a rock."),
        "RU": say("Push log {log} right: from there it can later slide up, turn with the current and stop at a rock."),
        "RD": say("Push log {log} right: from there it can later slide down, turn with the current and stop at a rock."),
        "RL": say("Push log {log} right: from there it can later slide left, turn with the current and stop at a rock."),
        "RR": say("Push log {log} right: from there it can later slide right, turn with the current and stop at a rock."),
    },
    (Ending.REEDS, False, False): {
        "UU": say("Push log {log} up: from there it can slide up and stop in the reeds."),
        "UD": say("Push log {log} up: from there it can slide down and stop in the reeds."),
        "UL": say("Push log {log} up: from there it can slide left and stop in the reeds."),
        "UR": say("Push log {log} up: from there it can slide right and stop in the reeds."),
        "DU": say("Push log {log} down: from there it can slide up and stop in the reeds."),
        "DD": say("Push log {log} down: from there it can slide down and stop in the reeds."),
        "DL": say("Push log {log} down: from there it can slide left and stop in the reeds."),
        "DR": say("Push log {log} down: from there it can slide right and stop in the reeds."),
        "LU": say("Push log {log} left: from there it can slide up and stop in the reeds."),
        "LD": say("Push log {log} left: from there it can slide down and stop in the reeds."),
        "LL": say("Push log {log} left: from there it can slide left and stop in the reeds."),
        "LR": say("Push log {log} left: from there it can slide right and stop in the reeds."),
        "RU": say("Push log {log} right: from there it can slide up and stop in the reeds."),
        "RD": say("Push log {log} right: from there it can slide down and stop in the reeds."),
        "RL": say("Push log {log} right: from there it can slide left and stop in the reeds."),
        "RR": say("Push log {log} right: from there it can slide right and stop in the reeds."),
    },
    (Ending.REEDS, False, True): {
        "UU": say("Push log {log} up: from there it can slide up, turn with the current and stop in the reeds."),
        "UD": say("Push log {log} up: from there it can slide down, turn with the current and stop in the reeds."),
        "UL": say("Push log {log} up: from there it can slide left, turn with the current and stop in the reeds."),
        "UR": say("Push log {log} up: from there it can slide right, turn with the current and stop in the reeds."),
        "DU": say("Push log {log} down: from there it can slide up, turn with the current and stop in the reeds."),
        "DD": say("Push log {log} down: from there it can slide down, turn with the current and stop in the reeds."),
        "DL": say("Push log {log} down: from there it can slide left, turn with the current and stop in the reeds."),
        "DR": say("Push log {log} down: from there it can slide right, turn with the current and stop in the reeds."),
        "LU": say("Push log {log} left: from there it can slide up, turn with the current and stop in the reeds."),
        "LD": say("Push log {log} left: from there it can slide down, turn with the current and stop in the reeds."),
        "LL": say("Push log {log} left: from there it can slide left, turn with the current and stop in the reeds."),
        "LR": say("Push log {log} left: from there it can slide right, turn with the current and stop in the reeds."),
        "RU": say("Push log {log} right: from there it can slide up, turn with the current and stop in the reeds."),
        "RD": say("Push log {log} right: from there it can slide down, turn with the current and stop in the reeds."),
        "RL": say("Push log {log} right: from there it can slide left, turn with the current and stop in the reeds."),
        "RR": say("Push log {log} right: from there it can slide right, turn with the current and stop in the reeds."),
    },
    (Ending.REEDS, True, False): {
        "UU": say("Push log {log} up: from there it can later slide up and stop in the reeds."),
        "UD": say("Push log {log} up: from there it can later slide down and stop in the reeds."),
        "UL": say("Push log {log} up: from there it can later slide left and stop in the reeds."),
        "UR": say("Push log {log} up: from there it can later slide right and stop in the reeds."),
        "DU": say("Push log {log} down: from there it can later slide up and stop in the reeds."),
        "DD": say("Push log {log} down: from there it can later slide down and stop in the reeds."),
        "DL": say("Push log {log} down: from there it can later slide left and stop in the reeds."),
        "DR": say("Push log {log} down: from there it can later slide right and stop in the reeds."),
        "LU": say("Push log {log} left: from there it can later slide up and stop in the reeds."),
        "LD": say("Push log {log} left: from there it can later slide down and stop in the reeds."),
        "LL": say("Push log {log} left: from there it can later slide left and stop in the reeds."),
        "LR": say("Push log {log} left: from there it can later slide right and stop in the reeds."),
        "RU": say("Push log {log} right: from there it can later slide up and stop in the reeds."),
        "RD": say("Push log {log} right: from there it can later slide down and stop in the reeds."),
        "RL": say("Push log {log} right: from there it can later slide left and stop in the reeds."),
        "RR": say("Push log {log} right: from there it can later slide right and stop in the reeds."),
    },
    (Ending.REEDS, True, True): {
        "UU": say("Push log {log} up: from there it can later slide up, turn with the current and stop in the reeds."),
        "UD": say("Push log {log} up: from there it can later slide down, turn with the current and stop in the reeds."),
        "UL": say("Push log {log} up: from there it can later slide left, turn with the current and stop in the reeds."),
        "UR": say("Push log {log} up: from there it can later slide right, turn with the current and stop in the reeds."),
        "DU": say("Push log {log} down: from there it can later slide up, turn with the current and stop in the reeds."),
        "DD": say("Push log {log} down: from there it can later slide down, turn with the current and stop in the reeds."),
        "DL": say("Push log {log} down: from there it can later slide left, turn with the current and stop in the reeds."),
        "DR": say("Push log {log} down: from there it can later slide right, turn with the current and stop in the reeds."),
        "LU": say("Push log {log} left: from there it can later slide up, turn with the current and stop in the reeds."),
        "LD": say("Push log {log} left: from there it can later slide down, turn with the current and stop in the reeds."),
        "LL": say("Push log {log} left: from there it can later slide left, turn with the current and stop in the reeds."),
        "LR": say("Push log {log} left: from there it can later slide right, turn with the current and stop in the reeds."),
        "RU": say("Push log {log} right: from there it can later slide up, turn with the current and stop in the reeds."),
        "RD": say("Push log {log} right: from there it can later slide down, turn with the current and stop in the reeds."),
        "RL": say("Push log {log} right: from there it can later slide left, turn with the current and stop in the reeds."),
        "RR": say("Push log {log} right: from there it can later slide right, turn with the current and stop in the reeds."),
    },
}
"""The pushes that prepare the log's own next slide, by its ending, whether it waits and whether it turns."""
