"""The sentences of hints. Directions are seen from the subject, the first island of a reason."""

from collections.abc import Iterable, Sequence

from solver.hashi.budget import Budget
from solver.hashi.proof import Fact, Reason, Rule
from solver.hashi.rules import COUNT_WORDS, Position, Puzzle
from solver.phrases import counted, listed

_WAYS = {(True, True): "down", (True, False): "up", (False, True): "right", (False, False): "left"}
_BRIDGES = ("no bridge", "a bridge", "a double bridge", "a triple bridge", "a fourfold bridge")
_ORDINALS = ("first", "second", "third", "fourth")


def counting(position: Position, island: int, gaps: dict[int, int], forced: dict[int, int]) -> str:
    """`gaps` says how many more bridges each open lane could take, and `forced` how many it must."""
    puzzle = position.puzzle
    built = sum(max(position.bridges[lane], 0) for lane in puzzle.lanes_of[island])
    needs, available = (puzzle.islands[island].number or 0) - built, sum(gaps.values())
    opening = f"This {_name(puzzle, island)} needs {counted(needs, 'more bridge' if built else 'bridge')}"
    ways = _ways(puzzle, island, forced, "and")
    if len(gaps) == 1:
        return f"{opening}, and its only open lane leads {ways}."
    if available == needs:
        return f"{opening} and has room for exactly {available}, so build them all: {ways}."
    opening += f" and has room for {available}. With only {available - needs} to spare, at least"
    if set(forced.values()) == {1}:
        return f"{opening} one goes{' each way:' * (len(forced) > 1)} {ways}."
    shares = (
        f"{COUNT_WORDS[more]} {'go' if more > 1 else 'goes'} {_way(puzzle, island, lane)}"
        for lane, more in forced.items()
    )
    return f"{opening} {listed(shares, 'and')}."


def only_exit(puzzle: Puzzle, reason: Reason) -> str:
    subject, way = reason.islands[0], _way_of(puzzle, reason)
    if len(reason.islands) == 1:
        return f"This {_name(puzzle, subject)} must join the rest, and its only way leads {way}."
    return (
        f"These {len(reason.islands)} islands must join the rest, "
        f"and their only way out leads {way} from this {_name(puzzle, subject)}."
    )


def finishing(puzzle: Puzzle, reason: Reason) -> str:
    bridges = reason.facts[0].bridges
    another = f"a {_ORDINALS[bridges - 1]}" if bridges > 1 else "one"
    return (
        f"If this {_name(puzzle, reason.islands[0])} took all the bridges it needs from its other "
        f"neighbours, they would be closed off together. So {another} goes "
        f"{_way_of(puzzle, reason)}."
    )


def limits(position: Position, subject: int, causes: Sequence[Reason]) -> str:
    """What the board cannot show: why some lanes take fewer bridges than it seems."""
    puzzle = position.puzzle
    tried = [cause for cause in causes if cause.rule is Rule.WHAT_IF]
    looping = [cause.facts[0].lane for cause in causes if cause.rule is Rule.LOOP]
    closing = [cause for cause in causes if cause.rule not in (Rule.WHAT_IF, Rule.LOOP)]
    sentences = []
    if tried:
        ways = _ways(puzzle, subject, [cause.facts[0].lane for cause in tried], "or")
        excess = {_too_many(cause.facts[0]) for cause in tried}
        ruled_out = excess.pop() if len(excess) == 1 else "a full lane"
        sentences.append(f"The numbered steps rule out {ruled_out} {_after_a_noun(ways)}.")
    if not set(looping) <= set(puzzle.lanes_of[subject]):
        sentences.append("A bridge that would make a loop cannot be built.")
    elif looping:
        sentences.append(f"A bridge going {_ways(puzzle, subject, looping, 'or')} would make a loop.")
    if closing:
        sentences.append(_closing(puzzle, subject, closing))
    return "".join(f"{sentence} " for sentence in sentences)


def _closing(puzzle: Puzzle, subject: int, causes: Sequence[Reason]) -> str:
    lanes = [cause.facts[0].lane for cause in causes]
    if not set(lanes) <= set(puzzle.lanes_of[subject]):
        return "A bridge that would close off a group is no way out."
    ways, first = _ways(puzzle, subject, lanes, "or"), causes[0]
    if len({(cause.rule, cause.facts[0].bridges) for cause in causes}) > 1:
        return f"Filling the lane {_after_a_noun(ways)} would close off a group."
    if first.rule is Rule.PAIR:
        return _pair(first.facts[0])
    bridge = _too_many(first.facts[0]).capitalize()
    if first.rule is Rule.FINISHING:
        return f"{bridge} going {ways} would end in a closed group."
    group = f"a group of {len(first.islands)} islands" if len(causes) == 1 else "a group"
    return f"{bridge} going {ways} would close off {group}."


def what_if(puzzle: Puzzle, supposition: Reason, end: Reason) -> str:
    subject, fact = supposition.islands[0], supposition.facts[0]
    outcome = {
        Rule.OVERFULL: f"ends with too many bridges at {_one(puzzle, end.islands[0])}",
        Rule.STARVED: f"leaves {_one(puzzle, end.islands[0])} short of bridges",
        Rule.CROSSING: "makes two bridges cross",
        Rule.LOOPED: "makes a loop",
        Rule.CUT_OFF: f"cuts off {counted(len(end.islands), 'island')}",
    }[end.rule]
    supposed = f"{_supposed(fact)} going {_way_of(puzzle, supposition)}"
    remedy = "that bridge must be built" if fact.at_most else "mark that lane as empty"
    return f"Suppose this {_name(puzzle, subject)} has {supposed}. That {outcome}, so {remedy}."


def link(puzzle: Puzzle, reason: Reason) -> str:
    name, size = _name(puzzle, reason.islands[0]), len(reason.islands)
    total = sum(premise.bridges for premise in reason.premises)
    match reason.rule:
        case Rule.SUPPOSED:
            return f"Suppose this {name} has {_supposed(reason.facts[0])} going {_way_of(puzzle, reason)}."
        case Rule.PAIR:
            return _pair(reason.facts[0])
        case Rule.CLOSING:
            bridge = _too_many(reason.facts[0]).capitalize()
            return f"{bridge} going {_way_of(puzzle, reason)} from this {name} would cut off {size} islands."
        case Rule.FINISHING:
            bridge = _too_many(reason.facts[0])
            way = _after_a_noun(_way_of(puzzle, reason))
            return f"With {bridge} {way}, finishing this {name} would close off a group."
        case Rule.COUNT:
            needs = (
                f"{COUNT_WORDS[fact.bridges]} {_after_a_noun(_way(puzzle, reason.islands[0], fact.lane))}"
                for fact in reason.facts
            )
            return f"To reach its number, this {name} then needs {listed(needs, 'and')}."
        case Rule.ONLY_EXIT:
            way = _way_of(puzzle, reason)
            return f"The only way out for {counted(size, 'island')} then leads {way} from this {name}."
        case Rule.LOOP:
            return f"A bridge going {_way_of(puzzle, reason)} from this {name} would make a loop."
        case Rule.LOOPED:
            return f"But then these {size} islands form a loop."
        case Rule.OVERFULL:
            return f"But then this {name} has {total} bridges."
        case Rule.STARVED:
            within_reach = f"only {counted(total, 'bridge')}" if total else "no bridge"
            return f"But then this {name} can get {within_reach}."
        case Rule.CROSSING:
            return "But then these two bridges cross."
        case _:
            subject = f"these {size} islands are" if size > 1 else f"this {name} is"
            return f"But then {subject} cut off from the rest."


def look_at(puzzle: Puzzle, island: int) -> str:
    return f"Look at this {_name(puzzle, island)}."


def conclusion(fact: Fact) -> str:
    if fact.at_most and fact.bridges:
        return f"So there is no {_ORDINALS[fact.bridges]} bridge here."
    another = f"a {_ORDINALS[fact.bridges - 1]} bridge" if fact.bridges > 1 else _BRIDGES[fact.bridges]
    return f"So there is {another} here."


def mistake(position: Position, move: Sequence[tuple[int, int]]) -> str:
    if len(move) > 1:
        return f"The board cannot be finished as it is: {len(move)} lanes are wrong. Take them back first."
    lane, count = move[0]
    first, second, _ = position.puzzle.lanes[lane]
    between = f"between this {_name(position.puzzle, first)} and this {_name(position.puzzle, second)}"
    if position.bridges[lane] < 0:
        return f"The mark {between} is wrong: a bridge belongs there. Take it back."
    if count:
        belong = "one bridge belongs" if count == 1 else f"{COUNT_WORDS[count]} bridges belong"
        extra = _ORDINALS[count] if position.bridges[lane] == count + 1 else "others"
        return f"Only {belong} {between}. Take the {extra} back."
    return f"No bridge belongs {between}. Clear that lane."


def searched(puzzle: Puzzle, lane: int, several: bool) -> str:
    bridge = _this_bridge(puzzle, lane)
    if several:
        return (
            f"The board can be finished in more than one way, so this is a choice: one of them has {bridge}."
        )
    return f"No single what-if settles anything here. A full search shows that the solution has {bridge}."


def unexplained(puzzle: Puzzle, lane: int, budget: Budget) -> str:
    return f"The search for a reason stopped at {budget}. One solution has {_this_bridge(puzzle, lane)}."


def cut_short(lanes: int, budget: Budget) -> str:
    return f"The explanation stops here, at {budget}. The solution gives the other {counted(lanes, 'lane')}."


def _this_bridge(puzzle: Puzzle, lane: int) -> str:
    island = puzzle.lanes[lane].first
    return f"this bridge {_way(puzzle, island, lane)} from the {_name(puzzle, island)}"


def _pair(fact: Fact) -> str:
    if fact.bridges:
        share = f"{COUNT_WORDS[fact.bridges]} bridge{'s' * (fact.bridges > 1)}"
        return f"Two {fact.bridges + 1}s share at most {share}, or they would be cut off."
    return "Two 1s cannot be joined, or they would be cut off."


def _supposed(fact: Fact) -> str:
    if fact.at_most:
        return f"no {_ORDINALS[fact.bridges]} bridge" if fact.bridges else "no bridge"
    return _BRIDGES[fact.bridges]


def _too_many(limit: Fact) -> str:
    return _BRIDGES[limit.bridges + 1]


def _name(puzzle: Puzzle, island: int) -> str:
    number = puzzle.islands[island].number
    return "? island" if number is None else str(number)


def _one(puzzle: Puzzle, island: int) -> str:
    name = _name(puzzle, island)
    return f"an {name}" if name in ("8", "11") else f"a {name}"


def _way(puzzle: Puzzle, island: int, lane: int) -> str:
    first, second, upright = puzzle.lanes[lane]
    return _WAYS[upright, island == first] if island in (first, second) else "nearby"


def _after_a_noun(ways: str) -> str:
    """Spell out "left", since "two left" would be read as "two remaining"."""
    return ways.replace("left", "to the left")


def _way_of(puzzle: Puzzle, reason: Reason) -> str:
    return _way(puzzle, reason.islands[0], reason.facts[0].lane)


def _ways(puzzle: Puzzle, island: int, lanes: Iterable[int], conjunction: str) -> str:
    return listed(dict.fromkeys(_way(puzzle, island, lane) for lane in lanes), conjunction)
