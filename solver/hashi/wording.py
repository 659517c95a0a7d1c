"""The sentences of hints. Directions are seen from the subject, the first island of a reason."""

from collections.abc import Iterable, Sequence

from solver.grid import Direction
from solver.hashi.budget import Budget
from solver.hashi.proof import Fact, Reason, Rule
from solver.hashi.rules import Position, Puzzle
from solver.messages import say, say_counted, say_in, side_by_side
from solver.phrases import WAYS, listed

_DIRECTIONS = {
    (True, True): Direction.DOWN,
    (True, False): Direction.UP,
    (False, True): Direction.RIGHT,
    (False, False): Direction.LEFT,
}
_TO_THE_LEFT = say_in("which way", "to the left")
"""For after a noun, since "two left" would be read as "two remaining"."""

_BRIDGES = (
    say("no bridge"),
    say("a bridge"),
    say("a double bridge"),
    say("a triple bridge"),
    say("a fourfold bridge"),
)
_ONE_MORE = (say("a bridge"), say("a second bridge"), say("a third bridge"), say("a fourth bridge"))
_NO_MORE = (say("no bridge"), say("no second bridge"), say("no third bridge"), say("no fourth bridge"))
"""These two go by the number of bridges that the lane has without it."""
_SO_MANY = {
    1: say_in("bridges", "one {way}"),
    2: say_in("bridges", "two {way}"),
    3: say_in("bridges", "three {way}"),
    4: say_in("bridges", "four {way}"),
}
_SO_MANY_GO = {
    1: say_in("bridges", "one goes {way}"),
    2: say_in("bridges", "two go {way}"),
    3: say_in("bridges", "three go {way}"),
    4: say_in("bridges", "four go {way}"),
}
_SO_ONE_MORE_GOES = (
    say("So one goes {way}."),
    say("So a second goes {way}."),
    say("So a third goes {way}."),
    say("So a fourth goes {way}."),
)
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
"""How a what-if ends: if a bridge was supposed away, and if one was supposed there."""
_ONLY_SO_MANY = {
    1: (say("Only one bridge belongs between this {first} and this {second}."), say("Take the second back.")),
    2: (say("Only two bridges belong between this {first} and this {second}."), say("Take the third back.")),
    3: (
        say("Only three bridges belong between this {first} and this {second}."),
        say("Take the fourth back."),
    ),
}


def counting(position: Position, island: int, gaps: dict[int, int], forced: dict[int, int]) -> str:
    """`gaps` says how many more bridges each open lane could take, and `forced` how many it must."""
    puzzle = position.puzzle
    built = sum(max(position.bridges[lane], 0) for lane in puzzle.lanes_of[island])
    needs, room = (puzzle.islands[island].number or 0) - built, sum(gaps.values())
    if built:
        bridges = say_counted("{count} more bridge", "{count} more bridges", count=needs)
    else:
        bridges = say_counted("{count} bridge", "{count} bridges", count=needs)
    ways = _ways(puzzle, island, forced, "and")
    facts = {"island": _name(puzzle, island), "bridges": bridges, "room": room, "ways": ways}
    if len(gaps) == 1:
        return say("This {island} needs {bridges}, and its only open lane leads {ways}.", **facts)
    if room == needs:
        return say(
            "This {island} needs {bridges} and has room for exactly {room}, so build them all: {ways}.",
            **facts,
        )
    if set(forced.values()) == {1} and len(forced) > 1:
        share = say("With only {spare} to spare, at least one goes each way: {ways}.", ways=ways)
    else:
        shares = (_SO_MANY_GO[more].of(way=_way(puzzle, island, lane)) for lane, more in forced.items())
        share = say("With only {spare} to spare, at least {shares}.", shares=listed(shares, "and"))
    opening = say("This {island} needs {bridges} and has room for {room}.", **facts)
    return side_by_side([opening, share.of(spare=room - needs)])


def only_exit(puzzle: Puzzle, reason: Reason) -> str:
    return say_counted(
        "This {island} must join the rest, and its only way leads {way}.",
        "These {count} islands must join the rest, and their only way out leads {way} from this {island}.",
        count=len(reason.islands),
        island=_name(puzzle, reason.islands[0]),
        way=_way_of(puzzle, reason),
    )


def finishing(puzzle: Puzzle, reason: Reason) -> str:
    danger = say(
        "If this {island} took all the bridges it needs from its other neighbours, they would be closed off "
        "together.",
        island=_name(puzzle, reason.islands[0]),
    )
    remedy = _SO_ONE_MORE_GOES[reason.facts[0].bridges - 1].of(way=_way_of(puzzle, reason))
    return side_by_side([danger, remedy])


def limits(position: Position, subject: int, causes: Sequence[Reason]) -> str:
    """What the board cannot show: why some lanes take fewer bridges than it seems. It ends with a space."""
    puzzle = position.puzzle
    tried = [cause.facts[0] for cause in causes if cause.rule is Rule.WHAT_IF]
    looping = [cause.facts[0].lane for cause in causes if cause.rule is Rule.LOOP]
    closing = [cause for cause in causes if cause.rule not in (Rule.WHAT_IF, Rule.LOOP)]
    sentences: list[str] = []
    if tried:
        ways = _ways(puzzle, subject, [fact.lane for fact in tried], "or", after_a_noun=True)
        if len(excess := set(map(_too_many, tried))) == 1:
            sentences.append(
                say("The numbered steps rule out {bridge} {ways}.", bridge=excess.pop(), ways=ways)
            )
        else:
            sentences.append(say("The numbered steps rule out a full lane {ways}.", ways=ways))
    if not set(looping) <= set(puzzle.lanes_of[subject]):
        sentences.append(say("A bridge that would make a loop cannot be built."))
    elif looping:
        sentences.append(
            say("A bridge going {ways} would make a loop.", ways=_ways(puzzle, subject, looping, "or"))
        )
    if closing:
        sentences.append(_closing(puzzle, subject, closing))
    return side_by_side((side_by_side([sentence, " "], "") for sentence in sentences), "")


def _closing(puzzle: Puzzle, subject: int, causes: Sequence[Reason]) -> str:
    lanes, first = [cause.facts[0].lane for cause in causes], causes[0]
    if not set(lanes) <= set(puzzle.lanes_of[subject]):
        return say("A bridge that would close off a group is no way out.")
    if len({(cause.rule, cause.facts[0].bridges) for cause in causes}) > 1:
        ways = _ways(puzzle, subject, lanes, "or", after_a_noun=True)
        return say("Filling the lane {ways} would close off a group.", ways=ways)
    if first.rule is Rule.PAIR:
        return _PAIRS[first.facts[0].bridges]
    if first.rule is Rule.FINISHING:
        sentence = say("{bridge:capital} going {ways} would end in a closed group.")
    elif len(causes) > 1:
        sentence = say("{bridge:capital} going {ways} would close off a group.")
    else:
        sentence = say_counted(
            "{bridge:capital} going {ways} would close off a group of {count} island.",
            "{bridge:capital} going {ways} would close off a group of {count} islands.",
            count=len(first.islands),
        )
    return sentence.of(bridge=_too_many(first.facts[0]), ways=_ways(puzzle, subject, lanes, "or"))


def what_if(puzzle: Puzzle, supposition: Reason, end: Reason) -> str:
    build, mark = _OUTCOMES[end.rule]
    outcome = build if supposition.facts[0].at_most else mark
    told = outcome.of(island=_one(puzzle, end.islands[0]), count=len(end.islands))
    return side_by_side([_suppose(puzzle, supposition), told])


def link(puzzle: Puzzle, reason: Reason) -> str:
    subject, size = reason.islands[0], len(reason.islands)
    island, total = _name(puzzle, subject), sum(premise.bridges for premise in reason.premises)
    match reason.rule:
        case Rule.SUPPOSED:
            return _suppose(puzzle, reason)
        case Rule.PAIR:
            return _PAIRS[reason.facts[0].bridges]
        case Rule.CLOSING:
            return say_counted(
                "{bridge:capital} going {way} from this {island} would cut off {count} island.",
                "{bridge:capital} going {way} from this {island} would cut off {count} islands.",
            ).of(bridge=_too_many(reason.facts[0]), way=_way_of(puzzle, reason), island=island, count=size)
        case Rule.FINISHING:
            return say(
                "With {bridge} {way}, finishing this {island} would close off a group.",
                bridge=_too_many(reason.facts[0]),
                way=_after_a_noun(_way_of(puzzle, reason)),
                island=island,
            )
        case Rule.COUNT:
            needs = (
                _SO_MANY[fact.bridges].of(way=_after_a_noun(_way(puzzle, subject, fact.lane)))
                for fact in reason.facts
            )
            return say(
                "To reach its number, this {island} then needs {needs}.",
                island=island,
                needs=listed(needs, "and"),
            )
        case Rule.ONLY_EXIT:
            return say_counted(
                "The only way out for {count} island then leads {way} from this {island}.",
                "The only way out for {count} islands then leads {way} from this {island}.",
            ).of(count=size, way=_way_of(puzzle, reason), island=island)
        case Rule.LOOP:
            way = _way_of(puzzle, reason)
            return say("A bridge going {way} from this {island} would make a loop.", way=way, island=island)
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
    if several:
        sentence = say(
            "The board can be finished in more than one way, so this is a choice: one of them has this "
            "bridge {way} from the {island}."
        )
    else:
        sentence = say(
            "No single what-if settles anything here. A full search shows that the solution has this bridge "
            "{way} from the {island}."
        )
    return sentence.of(**_from_its_first_end(puzzle, lane))


def unexplained(puzzle: Puzzle, lane: int, budget: Budget) -> str:
    return say(
        "The search for a reason stopped at its budget of {units:,} units of work. One solution has this "
        "bridge {way} from the {island}.",
        units=budget.units,
        **_from_its_first_end(puzzle, lane),
    )


def cut_short(lanes: int, budget: Budget) -> str:
    stop = say("The explanation stops here, at its budget of {units:,} units of work.", units=budget.units)
    rest = say_counted(
        "The solution gives the other {count} lane.",
        "The solution gives the other {count} lanes.",
        count=lanes,
    )
    return side_by_side([stop, rest])


def _from_its_first_end(puzzle: Puzzle, lane: int) -> dict[str, str]:
    island = puzzle.lanes[lane].first
    return {"way": _way(puzzle, island, lane), "island": _name(puzzle, island)}


def _suppose(puzzle: Puzzle, supposition: Reason) -> str:
    fact = supposition.facts[0]
    return say(
        "Suppose this {island} has {bridge} going {way}.",
        island=_name(puzzle, supposition.islands[0]),
        bridge=(_NO_MORE if fact.at_most else _BRIDGES)[fact.bridges],
        way=_way_of(puzzle, supposition),
    )


def _too_many(limit: Fact) -> str:
    return _BRIDGES[limit.bridges + 1]


def _name(puzzle: Puzzle, island: int) -> str:
    number = puzzle.islands[island].number
    return say("? island") if number is None else str(number)


def _one(puzzle: Puzzle, island: int) -> str:
    name = _name(puzzle, island)
    return (say("an {island}") if name in ("8", "11") else say("a {island}")).of(island=name)


def _way(puzzle: Puzzle, island: int, lane: int) -> str:
    first, second, upright = puzzle.lanes[lane]
    if island not in (first, second):
        return say_in("which way", "nearby")
    return WAYS[_DIRECTIONS[upright, island == first]]


def _after_a_noun(way: str) -> str:
    return _TO_THE_LEFT if way is WAYS[Direction.LEFT] else way


def _way_of(puzzle: Puzzle, reason: Reason) -> str:
    return _way(puzzle, reason.islands[0], reason.facts[0].lane)


def _ways(
    puzzle: Puzzle, island: int, lanes: Iterable[int], conjunction: str, *, after_a_noun: bool = False
) -> str:
    ways = dict.fromkeys(_way(puzzle, island, lane) for lane in lanes)
    return listed(map(_after_a_noun, ways) if after_a_noun else ways, conjunction)
