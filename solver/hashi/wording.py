"""The sentences of hints, and of why a puzzle has no solution.

Directions are seen from the subject, the first island of a reason. The tables at the end have a whole sentence
for each.
"""

# ruff: noqa: E501

from collections.abc import Mapping, Sequence

from solver.hashi.budget import Budget
from solver.hashi.proof import Fact, Reason, Rule, Technique
from solver.hashi.rules import COUNT_WORDS, MAX_BRIDGES, Position, Puzzle, Variant
from solver.messages import Message, retold, say, say_counted, say_in, side_by_side
from solver.phrases import chained, listed

_MOST_NAMED = 3
"""The most islands whose places a sentence lists."""

TECHNIQUES = {
    Technique.NONE_TO_SPARE: say(
        "Just enough room. When the open lanes can take only what an island needs, all of them are filled."
    ),
    Technique.ONE_TO_SPARE: say(
        "Little to spare. Count the room round an island: what its other lanes cannot "
        "take has to go down this one."
    ),
    Technique.PAIR: say("Small pairs. Two islands may not use each other up, for they would be cut off."),
    Technique.CLOSING: say(
        "Stay open. No bridge may finish a group while other islands are left outside it."
    ),
    Technique.ONLY_EXIT: say("One way out. A group that has only one lane to the rest must use it."),
    Technique.WHAT_IF: say(
        "What if. Suppose something about one lane, and follow it until a rule breaks. "
        "What is only supposed is drawn in violet."
    ),
    Technique.SEARCH: say("Trial and error. No short argument is known here."),
}
_BRIDGES = (
    say("no bridge"),
    say("a bridge"),
    say("a double bridge"),
    say("a triple bridge"),
    say("a fourfold bridge"),
)
_ONE_MORE = (say("a bridge"), say("a second bridge"), say("a third bridge"), say("a fourth bridge"))
_NO_MORE = (say("no bridge"), say("no second bridge"), say("no third bridge"), say("no fourth bridge"))
"""The names of a missing bridge. As in `_ONE_MORE`, the index is what its lane has without it."""
_PAIRS = (
    say("Two 1s cannot be joined, or they would be cut off."),
    say("Two 2s share at most one bridge, or they would be cut off."),
    say("Two 3s share at most two bridges, or they would be cut off."),
    say("Two 4s share at most three bridges, or they would be cut off."),
)
_OUTCOMES = {
    Rule.OVERFULL: (
        say("That ends with too many bridges at {island}, so that bridge must be built."),
        say("That ends with too many bridges at {island}, so mark that lane as empty."),
    ),
    Rule.STARVED: (
        say("That leaves {island} short of bridges, so that bridge must be built."),
        say("That leaves {island} short of bridges, so mark that lane as empty."),
    ),
    Rule.CROSSING: (
        say("That makes two bridges cross, so that bridge must be built."),
        say("That makes two bridges cross, so mark that lane as empty."),
    ),
    Rule.LOOPED: (
        say("That makes a loop, so that bridge must be built."),
        say("That makes a loop, so mark that lane as empty."),
    ),
    Rule.CUT_OFF: (
        say_counted(
            "That cuts off {count} island, so that bridge must be built.",
            "That cuts off {count} islands, so that bridge must be built.",
        ),
        say_counted(
            "That cuts off {count} island, so mark that lane as empty.",
            "That cuts off {count} islands, so mark that lane as empty.",
        ),
    ),
}
"""The ends of a what-if: where a bridge was supposed away, and where one was supposed there."""
_ONLY_SO_MANY = {
    1: (say("Only one bridge belongs between this {first} and this {second}."), say("Take the second back.")),
    2: (say("Only two bridges belong between this {first} and this {second}."), say("Take the third back.")),
    3: (
        say("Only three bridges belong between this {first} and this {second}."),
        say("Take the fourth back."),
    ),
}
_SHORTAGES = {
    (False, True): say_counted(
        "{islands:capital} needs {bridges}, but its neighbours can give only {given}.",
        "{islands:capital} need {bridges}, but their neighbours can give only {given}.",
    ),
    (False, False): say_counted(
        "{islands:capital} needs {bridges}, but its neighbours can give none.",
        "{islands:capital} need {bridges}, but their neighbours can give none.",
    ),
    (True, True): say_counted(
        "After counting, {islands} needs {bridges}, but its neighbours can give only {given}.",
        "After counting, {islands} need {bridges}, but their neighbours can give only {given}.",
    ),
    (True, False): say_counted(
        "After counting, {islands} needs {bridges}, but its neighbours can give none.",
        "After counting, {islands} need {bridges}, but their neighbours can give none.",
    ),
}
"""The shortages of bridges, by whether counting came first and whether the neighbours can give any."""
_CHANGES = (
    say("It would have {outcome} if {first} were {first_number}."),
    say("It would have {outcome} if {first} were {first_number} or if {second} were {second_number}."),
    say(
        "It would have {outcome} if {first} were {first_number} or if {second} were {second_number} or if "
        "{third} were {third_number}."
    ),
)


def counting(position: Position, island: int, gaps: dict[int, int], forced: dict[int, int]) -> str:
    """Tell what counting gives. `gaps` is what each open lane can still take, and `forced` what it must."""
    puzzle = position.puzzle
    built = sum(max(position.bridges[lane], 0) for lane in puzzle.lanes_of[island])
    needs, room = (puzzle.islands[island].number or 0) - built, sum(gaps.values())
    facts = {"island": _name(puzzle, island), "bridges": _needed(needs, more=built > 0), "room": room}
    shares = {_way(puzzle, island, lane): forced[lane] for lane in sorted(forced)}
    if room == needs or len(gaps) == 1:
        return (_ONLY_LANE if len(gaps) == 1 else _NONE_TO_SPARE)["".join(shares)].of(**facts)
    opening = say("This {island} needs {bridges} and has room for {room}.", **facts)
    return side_by_side([opening, _at_least(shares, room - needs)])


def _at_least(shares: dict[str, int], spare: int) -> str:
    if len(shares) == 1:
        [(way, more)] = shares.items()
        return _AT_LEAST[more][way].of(spare=spare)
    if set(shares.values()) == {1}:
        return _ONE_EACH_WAY["".join(shares)].of(spare=spare)
    # Only lanes of three or four bridges come here, and with hundreds of cases.
    clauses = (
        f"{COUNT_WORDS[more]} {'goes' if more == 1 else 'go'} {_ENGLISH_WAYS[way]}"
        for way, more in shares.items()
    )
    sentence = say("With only {spare} to spare, it needs at least {shares}.", spare=spare)
    return retold(
        f"With only {spare} to spare, at least {listed(clauses, 'and')}.",
        sentence.of(shares=listed((_SO_MANY[more][way] for way, more in shares.items()), "and")),
    )


def only_exit(puzzle: Puzzle, reason: Reason) -> str:
    return _about(puzzle, reason, _ONLY_EXIT)


def finishing(puzzle: Puzzle, reason: Reason) -> str:
    danger = say(
        "If this {island} took all the bridges it needs from its other neighbours, they would be closed off "
        "together.",
        island=_name(puzzle, reason.islands[0]),
    )
    return side_by_side([danger, _about(puzzle, reason, _SO_ONE_MORE_GOES[reason.facts[0].bridges])])


def limits(position: Position, subject: int, causes: Sequence[Reason]) -> str:
    """Tell why some lanes take fewer bridges than the board shows. Each sentence ends with a space."""
    tried = [cause for cause in causes if cause.rule is Rule.WHAT_IF]
    looping = [cause for cause in causes if cause.rule is Rule.LOOP]
    closing = [cause for cause in causes if cause.rule not in (Rule.WHAT_IF, Rule.LOOP)]
    sentences = []
    for alike, tell in ((tried, _ruled_out), (looping, _looping), (closing, _closing)):
        if alike:
            ways = "".join(
                dict.fromkeys(_way(position.puzzle, subject, each.facts[0].lane) for each in alike)
            )
            sentences += [tell(alike, ways), " "]
    return side_by_side(sentences, "")


def _ruled_out(causes: Sequence[Reason], ways: str) -> str:
    excess = {_too_many(cause.facts[0]) for cause in causes}
    what = excess.pop() if len(excess) == 1 else say("a full lane")
    return say("The numbered steps rule out {bridges}.", bridges=_any_of(_TOWARDS, what, ways))


def _looping(causes: Sequence[Reason], ways: str) -> str:
    if _NEARBY in ways:
        return say("A bridge that would make a loop cannot be built.")
    return say("{bridges:capital} would make a loop.", bridges=_any_of(_GOING, _BRIDGES[1], ways))


def _closing(causes: Sequence[Reason], ways: str) -> str:
    first = causes[0]
    if _NEARBY in ways:
        return say("A bridge that would close off a group is no way out.")
    if len({(cause.rule, cause.facts[0].bridges) for cause in causes}) > 1:
        return say("Filling {lanes} would close off a group.", lanes=_any_of(_TOWARDS, say("the lane"), ways))
    if first.rule is Rule.PAIR:
        return _PAIRS[first.facts[0].bridges]
    if first.rule is Rule.FINISHING:
        sentence = say("{bridges:capital} would end in a closed group.")
    elif len(causes) > 1:
        sentence = say("{bridges:capital} would close off a group.")
    else:
        sentence = say_counted(
            "{bridges:capital} would close off a group of {count} island.",
            "{bridges:capital} would close off a group of {count} islands.",
            count=len(first.islands),
        )
    return sentence.of(bridges=_any_of(_GOING, _too_many(first.facts[0]), ways))


def _any_of(phrases: Mapping[str, Message], what: str, ways: str) -> str:
    """List a noun phrase for each way. English has the noun only once, as in `a bridge going up or left`."""
    first, *others = each_way = [phrases[way].of(what=what) for way in ways]
    shortened = (other.removeprefix(f"{what} ").removeprefix("going ") for other in others)
    return retold(listed([first, *shortened], "or"), listed(each_way, "or"))


def what_if(puzzle: Puzzle, supposition: Reason, end: Reason) -> str:
    """Tell a what-if in brief: what is supposed, and the contradiction in which that ends."""
    build, mark = _OUTCOMES[end.rule]
    outcome = build if supposition.facts[0].at_most else mark
    told = outcome.of(island=_one(puzzle, end.islands[0]), count=len(end.islands))
    return side_by_side([_suppose(puzzle, supposition), told])


def link(puzzle: Puzzle, reason: Reason) -> str:
    """Tell one step of a what-if."""
    subject, size = reason.islands[0], len(reason.islands)
    island, total = _name(puzzle, subject), sum(premise.bridges for premise in reason.premises)
    match reason.rule:
        case Rule.SUPPOSED:
            return _suppose(puzzle, reason)
        case Rule.PAIR:
            return _PAIRS[reason.facts[0].bridges]
        case Rule.CLOSING:
            return _about(puzzle, reason, _THEN_CLOSING).of(bridge=_too_many(reason.facts[0]))
        case Rule.FINISHING:
            return _about(puzzle, reason, _THEN_FINISHING).of(bridge=_too_many(reason.facts[0]))
        case Rule.COUNT:
            needs = listed(
                (_SO_MANY[fact.bridges][_way(puzzle, subject, fact.lane)] for fact in reason.facts), "and"
            )
            return say("To reach its number, this {island} then needs {needs}.", island=island, needs=needs)
        case Rule.ONLY_EXIT:
            return _about(puzzle, reason, _THEN_ONLY_EXIT)
        case Rule.LOOP:
            return _about(puzzle, reason, _THEN_LOOP)
        case Rule.LOOPED:
            return say_counted(
                "But then this island forms a loop.",
                "But then these {count} islands form a loop.",
                count=size,
            )
        case Rule.OVERFULL:
            return say_counted(
                "But then this {island} has {count} bridge.", "But then this {island} has {count} bridges."
            ).of(island=island, count=total)
        case Rule.STARVED if total:
            return say_counted(
                "But then this {island} can get only {count} bridge.",
                "But then this {island} can get only {count} bridges.",
            ).of(island=island, count=total)
        case Rule.STARVED:
            return say("But then this {island} can get no bridge.", island=island)
        case Rule.CROSSING:
            return say("But then these two bridges cross.")
        case _:
            return say_counted(
                "But then this {island} is cut off from the rest.",
                "But then these {count} islands are cut off from the rest.",
            ).of(island=island, count=size)


def look_at(puzzle: Puzzle, island: int) -> str:
    return say("Look at this {island}.", island=_name(puzzle, island))


def numbered_link(number: int, total: int, text: str) -> str:
    return side_by_side([say("{number} of {total}.", number=number, total=total), text])


def conclusion(fact: Fact) -> str:
    bridge = _NO_MORE[fact.bridges] if fact.at_most else _ONE_MORE[fact.bridges - 1]
    return say("So there is {bridge} here.", bridge=bridge)


def mistake(position: Position, move: Sequence[tuple[int, int]]) -> str:
    if len(move) > 1:
        return say_counted(
            "The board cannot be finished as it is: {count} lane is wrong. Take it back first.",
            "The board cannot be finished as it is: {count} lanes are wrong. Take them back first.",
            count=len(move),
        )
    lane, count = move[0]
    first, second, _ = position.puzzle.lanes[lane]
    ends = {"first": _name(position.puzzle, first), "second": _name(position.puzzle, second)}
    if position.bridges[lane] < 0:
        return say(
            "The mark between this {first} and this {second} is wrong: a bridge belongs there. Take it back.",
            **ends,
        )
    if not count:
        return say("No bridge belongs between this {first} and this {second}. Clear that lane.", **ends)
    belong, take_one = _ONLY_SO_MANY[count]
    remedy = take_one if position.bridges[lane] == count + 1 else say("Take the others back.")
    return side_by_side([belong.of(**ends), remedy])


def searched(puzzle: Puzzle, lane: int, several: bool) -> str:
    return _from_its_first_end(puzzle, lane, _CHOICE if several else _SEARCHED)


def unexplained(puzzle: Puzzle, lane: int, budget: Budget) -> str:
    return _from_its_first_end(puzzle, lane, _UNEXPLAINED).of(units=budget.units)


def cut_short(lanes: int, budget: Budget) -> str:
    stop = say("The explanation stops here, at its budget of {units:,} units of work.", units=budget.units)
    rest = say_counted(
        "The solution gives the other {count} lane.",
        "The solution gives the other {count} lanes.",
        count=lanes,
    )
    return side_by_side([stop, rest])


def odd_total(total: int) -> str:
    return say("The numbers add up to {total}, which is odd, but every bridge has two ends.", total=total)


def out_of_sight(puzzle: Puzzle, islands: Sequence[int]) -> str:
    return say("No lane leads from {islands} to the other islands.", islands=named(puzzle, islands))


def shortage(puzzle: Puzzle, islands: Sequence[int], needed: int, given: int, has_counted: bool) -> str:
    sentence, bridges = _SHORTAGES[has_counted, given > 0], _needed(needed, more=has_counted)
    return sentence.of(count=len(islands), islands=named(puzzle, islands), bridges=bridges, given=given)


def surplus(puzzle: Puzzle, island: int, bridges: int, has_counted: bool) -> str:
    if has_counted:
        sentence = say("After counting, the neighbours of {island} need {number} bridges from it.")
    else:
        sentence = say("The neighbours of {island} need {number} bridges from it.")
    return sentence.of(island=named(puzzle, [island]), number=bridges)


def crossing(puzzle: Puzzle, ends: Sequence[int], has_counted: bool) -> str:
    if has_counted:
        sentence = say("After counting, the numbers call for a bridge between {ends}, and for one across it.")
    else:
        sentence = say("The numbers call for a bridge between {ends}, and for one across it.")
    return sentence.of(ends=named(puzzle, ends))


def cut_off(puzzle: Puzzle, islands: Sequence[int]) -> str:
    return say("The bridges that must be built cut off {islands}.", islands=named(puzzle, islands))


def stuck(puzzle: Puzzle, islands: Sequence[int]) -> str:
    sentence = say("The bridges that must be built leave no way to finish {islands}.")
    return sentence.of(islands=named(puzzle, islands))


def other_rules(own: Variant, other: Variant) -> str:
    """Tell that a puzzle which has no solution under its own rules has one under others."""
    if own.no_loops and not other.no_loops:
        return say("It has a solution if loops are allowed.")
    if other.max_bridges == MAX_BRIDGES:
        return say("It has one solution with two bridges to a pair.")
    return say("It has one solution with {variant}.", variant=str(other))


def other_numbers(puzzle: Puzzle, numbers: Mapping[int, Sequence[int]], unique: bool) -> str:
    """Tell that a puzzle would have a solution if any one of these islands had one of its other numbers."""
    outcome = say("exactly one solution") if unique else say("a solution")
    if len(numbers) > len(_CHANGES):
        sentence = say("It would have {outcome} with another number on any one of {number} islands.")
        return sentence.of(outcome=outcome, number=len(numbers))
    changes: dict[str, str] = {}
    for which, island in zip(("first", "second", "third"), numbers, strict=False):
        changes[which] = named(puzzle, [island])
        changes[f"{which}_number"] = chained(map(str, numbers[island]), "or")
    return _CHANGES[len(numbers) - 1].of(outcome=outcome, **changes)


def named(puzzle: Puzzle, indices: Sequence[int]) -> str:
    """Name islands for a reader without a board: a few by their places, and more by where they lie."""
    islands = [puzzle.islands[index] for index in indices]
    if len(islands) <= _MOST_NAMED:
        places = [
            say(
                "the {number} at row {row}, column {column}",
                number=number or "?",
                row=row + 1,
                column=column + 1,
            )
            for row, column, number in islands
        ]
        return chained(places, "and")
    rows, columns = {island.row + 1 for island in islands}, {island.column + 1 for island in islands}
    spans = min(rows) == min(columns) == 1 and (max(rows), max(columns)) == (puzzle.height, puzzle.width)
    if spans and len(rows) > 1 < len(columns):
        return say("{number} of the islands", number=len(islands))
    return say(
        "{number} of the islands in {rows} and {columns}",
        number=len(islands),
        rows=_range(say("row {first}"), say("rows {first} to {last}"), rows),
        columns=_range(say("column {first}"), say("columns {first} to {last}"), columns),
    )


def _range(one: Message, several: Message, places: set[int]) -> str:
    return (one if len(places) == 1 else several).of(first=min(places), last=max(places))


def _from_its_first_end(puzzle: Puzzle, lane: int, sentences: Mapping[str, Message]) -> Message:
    island = puzzle.lanes[lane].first
    return sentences[_way(puzzle, island, lane)].of(island=_name(puzzle, island))


def _about(puzzle: Puzzle, reason: Reason, sentences: Mapping[str, Message]) -> Message:
    """Take the sentence for the way of a reason's lane, and fill in its subject and its count of islands."""
    subject = reason.islands[0]
    sentence = sentences[_way(puzzle, subject, reason.facts[0].lane)]
    return sentence.of(island=_name(puzzle, subject), count=len(reason.islands))


def _suppose(puzzle: Puzzle, supposition: Reason) -> str:
    fact = supposition.facts[0]
    return _about(puzzle, supposition, _SUPPOSE).of(
        bridge=(_NO_MORE if fact.at_most else _BRIDGES)[fact.bridges]
    )


def _needed(count: int, *, more: bool) -> str:
    if more:
        return say_counted("{count} more bridge", "{count} more bridges", count=count)
    return say_counted("{count} bridge", "{count} bridges", count=count)


def _too_many(limit: Fact) -> str:
    return _BRIDGES[limit.bridges + 1]


def _name(puzzle: Puzzle, island: int) -> str:
    number = puzzle.islands[island].number
    return say("? island") if number is None else str(number)


def _one(puzzle: Puzzle, island: int) -> str:
    name = _name(puzzle, island)
    return (say("an {island}") if name in ("8", "11") else say("a {island}")).of(island=name)


def _way(puzzle: Puzzle, island: int, lane: int) -> str:
    """Return the letter of the direction in which a lane leaves an island."""
    first, second, upright = puzzle.lanes[lane]
    if island == first:
        return "D" if upright else "R"
    if island == second:
        return "U" if upright else "L"
    return _NEARBY


# A key is the letters of directions, in the order of an island's lanes. An outer key is a number of bridges.
# fmt: off

_NEARBY = "N"
"""The letter for a lane that does not end at the subject."""
_ENGLISH_WAYS = {"U": "up", "L": "left", "R": "right", "D": "down"}

_ONLY_LANE = {
    "U": say("This {island} needs {bridges}, and its only open lane leads up."),
    "L": say("This {island} needs {bridges}, and its only open lane leads left."),
    "R": say("This {island} needs {bridges}, and its only open lane leads right."),
    "D": say("This {island} needs {bridges}, and its only open lane leads down."),
}
_NONE_TO_SPARE = {
    "UL": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: up and left."),
    "UR": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: up and right."),
    "UD": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: up and down."),
    "LR": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: left and right."),
    "LD": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: left and down."),
    "RD": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: right and down."),
    "ULR": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: up, left and right."),
    "ULD": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: up, left and down."),
    "URD": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: up, right and down."),
    "LRD": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: left, right and down."),
    "ULRD": say("This {island} needs {bridges} and has room for exactly {room}, so build them all: up, left, right and down."),
}
_ONE_EACH_WAY = {
    "UL": say("With only {spare} to spare, at least one goes each way: up and left."),
    "UR": say("With only {spare} to spare, at least one goes each way: up and right."),
    "UD": say("With only {spare} to spare, at least one goes each way: up and down."),
    "LR": say("With only {spare} to spare, at least one goes each way: left and right."),
    "LD": say("With only {spare} to spare, at least one goes each way: left and down."),
    "RD": say("With only {spare} to spare, at least one goes each way: right and down."),
    "ULR": say("With only {spare} to spare, at least one goes each way: up, left and right."),
    "ULD": say("With only {spare} to spare, at least one goes each way: up, left and down."),
    "URD": say("With only {spare} to spare, at least one goes each way: up, right and down."),
    "LRD": say("With only {spare} to spare, at least one goes each way: left, right and down."),
    "ULRD": say("With only {spare} to spare, at least one goes each way: up, left, right and down."),
}
_AT_LEAST = {
    1: {
        "U": say("With only {spare} to spare, at least one goes up."),
        "L": say("With only {spare} to spare, at least one goes left."),
        "R": say("With only {spare} to spare, at least one goes right."),
        "D": say("With only {spare} to spare, at least one goes down."),
    },
    2: {
        "U": say("With only {spare} to spare, at least two go up."),
        "L": say("With only {spare} to spare, at least two go left."),
        "R": say("With only {spare} to spare, at least two go right."),
        "D": say("With only {spare} to spare, at least two go down."),
    },
    3: {
        "U": say("With only {spare} to spare, at least three go up."),
        "L": say("With only {spare} to spare, at least three go left."),
        "R": say("With only {spare} to spare, at least three go right."),
        "D": say("With only {spare} to spare, at least three go down."),
    },
}
_SO_ONE_MORE_GOES = {
    1: {
        "U": say("So one goes up."),
        "L": say("So one goes left."),
        "R": say("So one goes right."),
        "D": say("So one goes down."),
    },
    2: {
        "U": say("So a second goes up."),
        "L": say("So a second goes left."),
        "R": say("So a second goes right."),
        "D": say("So a second goes down."),
    },
    3: {
        "U": say("So a third goes up."),
        "L": say("So a third goes left."),
        "R": say("So a third goes right."),
        "D": say("So a third goes down."),
    },
    4: {
        "U": say("So a fourth goes up."),
        "L": say("So a fourth goes left."),
        "R": say("So a fourth goes right."),
        "D": say("So a fourth goes down."),
    },
}
_ONLY_EXIT = {
    "U": say_counted("This {island} must join the rest, and its only way leads up.",
                     "These {count} islands must join the rest, and their only way out leads up from this {island}."),
    "L": say_counted("This {island} must join the rest, and its only way leads left.",
                     "These {count} islands must join the rest, and their only way out leads left from this {island}."),
    "R": say_counted("This {island} must join the rest, and its only way leads right.",
                     "These {count} islands must join the rest, and their only way out leads right from this {island}."),
    "D": say_counted("This {island} must join the rest, and its only way leads down.",
                     "These {count} islands must join the rest, and their only way out leads down from this {island}."),
}
_SUPPOSE = {
    "U": say("Suppose this {island} has {bridge} going up."),
    "L": say("Suppose this {island} has {bridge} going left."),
    "R": say("Suppose this {island} has {bridge} going right."),
    "D": say("Suppose this {island} has {bridge} going down."),
}
_THEN_CLOSING = {
    "U": say_counted("{bridge:capital} going up from this {island} would cut off {count} island.",
                     "{bridge:capital} going up from this {island} would cut off {count} islands."),
    "L": say_counted("{bridge:capital} going left from this {island} would cut off {count} island.",
                     "{bridge:capital} going left from this {island} would cut off {count} islands."),
    "R": say_counted("{bridge:capital} going right from this {island} would cut off {count} island.",
                     "{bridge:capital} going right from this {island} would cut off {count} islands."),
    "D": say_counted("{bridge:capital} going down from this {island} would cut off {count} island.",
                     "{bridge:capital} going down from this {island} would cut off {count} islands."),
}
_THEN_FINISHING = {
    "U": say("With {bridge} up, finishing this {island} would close off a group."),
    "L": say("With {bridge} to the left, finishing this {island} would close off a group."),
    "R": say("With {bridge} right, finishing this {island} would close off a group."),
    "D": say("With {bridge} down, finishing this {island} would close off a group."),
}
_THEN_ONLY_EXIT = {
    "U": say_counted("The only way out for {count} island then leads up from this {island}.",
                     "The only way out for {count} islands then leads up from this {island}."),
    "L": say_counted("The only way out for {count} island then leads left from this {island}.",
                     "The only way out for {count} islands then leads left from this {island}."),
    "R": say_counted("The only way out for {count} island then leads right from this {island}.",
                     "The only way out for {count} islands then leads right from this {island}."),
    "D": say_counted("The only way out for {count} island then leads down from this {island}.",
                     "The only way out for {count} islands then leads down from this {island}."),
}
_THEN_LOOP = {
    "U": say("A bridge going up from this {island} would make a loop."),
    "L": say("A bridge going left from this {island} would make a loop."),
    "R": say("A bridge going right from this {island} would make a loop."),
    "D": say("A bridge going down from this {island} would make a loop."),
}
_CHOICE = {
    "R": say("The board can be finished in more than one way, so this is a choice: one of them has this bridge right from the {island}."),
    "D": say("The board can be finished in more than one way, so this is a choice: one of them has this bridge down from the {island}."),
}
_SEARCHED = {
    "R": say("No single what-if settles anything here. A full search shows that the solution has this bridge right from the {island}."),
    "D": say("No single what-if settles anything here. A full search shows that the solution has this bridge down from the {island}."),
}
_UNEXPLAINED = {
    "R": say("The search for a reason stopped at its budget of {units:,} units of work. One solution has this bridge right from the {island}."),
    "D": say("The search for a reason stopped at its budget of {units:,} units of work. One solution has this bridge down from the {island}."),
}

# Noun phrases. After a noun English has "to the left", since "two left" would be read as "two remaining".

_SO_MANY = {
    1: {
        "U": say_in("bridges", "one up"),
        "L": say_in("bridges", "one to the left"),
        "R": say_in("bridges", "one right"),
        "D": say_in("bridges", "one down"),
    },
    2: {
        "U": say_in("bridges", "two up"),
        "L": say_in("bridges", "two to the left"),
        "R": say_in("bridges", "two right"),
        "D": say_in("bridges", "two down"),
    },
    3: {
        "U": say_in("bridges", "three up"),
        "L": say_in("bridges", "three to the left"),
        "R": say_in("bridges", "three right"),
        "D": say_in("bridges", "three down"),
    },
    4: {
        "U": say_in("bridges", "four up"),
        "L": say_in("bridges", "four to the left"),
        "R": say_in("bridges", "four right"),
        "D": say_in("bridges", "four down"),
    },
}
_GOING = {
    "U": say_in("bridge", "{what} going up"),
    "L": say_in("bridge", "{what} going left"),
    "R": say_in("bridge", "{what} going right"),
    "D": say_in("bridge", "{what} going down"),
}
_TOWARDS = {
    "U": say_in("bridge or lane", "{what} up"),
    "L": say_in("bridge or lane", "{what} to the left"),
    "R": say_in("bridge or lane", "{what} right"),
    "D": say_in("bridge or lane", "{what} down"),
    "N": say_in("bridge or lane", "{what} nearby"),
}
