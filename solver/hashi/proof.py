"""Why a bound holds.

Deduction keeps no reasons, which is what makes it fast. A hint replays the one board it needs and keeps
the bounds after each rule. A fact is due to the rule of the first frame that shows it, and rests on facts
of the frame that rule read, so walking back from a contradiction meets only what the contradiction needs.

    board, pairs, ..., SUPPOSED, [room, closing, count, exit], [room, closing, count, exit], contradiction
                          ^--------------- read by ------'  ^------------- read by ----'  ^-- read by -'
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from enum import Enum, IntEnum, auto
from typing import NamedTuple

import numpy as np

from solver.hashi.deduce import Round
from solver.hashi.graph import Bounds, Graph
from solver.hashi.isolation import Finishes, Groups
from solver.hashi.loops import loops, way_round
from solver.hashi.rules import Puzzle


class Rule(Enum):
    """What a bound or a contradiction is due to."""

    BOARD = auto()
    PAIR = auto()
    ROOM = auto()
    CLOSING = auto()
    FINISHING = auto()
    COUNT = auto()
    ONLY_EXIT = auto()
    WHAT_IF = auto()
    SUPPOSED = auto()
    # The contradictions.
    OVERFULL = auto()
    CROSSING = auto()
    STARVED = auto()
    CUT_OFF = auto()
    # Where loops are forbidden: a lane that would make one, and the contradiction of having one.
    LOOP = auto()
    LOOPED = auto()


CONTRADICTIONS = Rule.OVERFULL, Rule.CROSSING, Rule.STARVED, Rule.CUT_OFF, Rule.LOOPED
_ROUND = Rule.ROOM, Rule.CLOSING, Rule.COUNT, Rule.ONLY_EXIT


class Technique(IntEnum):
    """The kinds of argument that a hint teaches, from the easiest."""

    NONE_TO_SPARE = auto()
    ONE_TO_SPARE = auto()
    PAIR = auto()
    CLOSING = auto()
    ONLY_EXIT = auto()
    WHAT_IF = auto()
    SEARCH = auto()


class Fact(NamedTuple):
    """The claim that a lane holds at most, or else at least, this many bridges."""

    lane: int
    at_most: bool
    bridges: int

    @property
    def opposite(self) -> "Fact":
        return Fact(self.lane, not self.at_most, self.bridges + (1 if self.at_most else -1))


class Reason(NamedTuple):
    """One use of a rule: the facts that it gives in a frame, and the premises that it rests on."""

    frame: int
    rule: Rule
    islands: tuple[int, ...]
    """The islands that the argument is about. The first is its subject."""
    facts: tuple[Fact, ...]
    premises: tuple[Fact, ...] = ()


class Frame(NamedTuple):
    """The bounds after one rule."""

    rule: Rule
    bounds: Bounds
    basis: int
    """The frame that the rule read."""

    def bound(self, lane: int, at_most: bool) -> int:
        return (self.bounds.high if at_most else self.bounds.low).item(lane)


class Trail:
    """The frames of one board's deduction."""

    def __init__(self, puzzle: Puzzle, graph: Graph, frames: Iterable[Frame]) -> None:
        self.puzzle, self.graph, self.frames = puzzle, graph, list(frames)

    @property
    def now(self) -> Bounds:
        return self.frames[-1].bounds

    def add(self, rule: Rule, bounds: Bounds, basis: int | None = None) -> None:
        self.frames.append(Frame(rule, bounds, len(self.frames) - 1 if basis is None else basis))

    def causes(self, facts: Iterable[Fact]) -> list[Reason]:
        """Return the reasons for those of the facts that the board does not show."""
        return [self._reason(frame, fact) for fact in facts if (frame := self._since(fact))]

    def limits(self, lanes: Iterable[int], frame: int = -1) -> tuple[Fact, ...]:
        """Return the most that each of these lanes can hold in a frame."""
        return tuple(Fact(lane, True, self.frames[frame].bound(lane, True)) for lane in lanes)

    def leaving(self, group: Iterable[int]) -> list[int]:
        """Return the lanes that lead out of a group of islands."""
        inside, lanes = set(group), self.puzzle.lanes
        ending_here = (lane for island in sorted(inside) for lane in self.puzzle.lanes_of[island])
        return [lane for lane in ending_here if not inside.issuperset(lanes[lane][:2])]

    def refutation(self, fact: Fact, frames: int) -> tuple[list[Reason], int]:
        """Suppose the opposite of a fact after the first `frames`, and return the chain and its rounds.

        The chain runs from the supposition to the contradiction, and may cite earlier what-ifs.
        """
        branch = Trail(self.puzzle, self.graph, self.frames[:frames])
        supposed = fact.opposite
        bounds = Bounds(branch.now.low.copy(), branch.now.high.copy())
        (bounds.high if supposed.at_most else bounds.low)[fact.lane] = supposed.bridges
        branch.add(Rule.SUPPOSED, bounds)
        for rounds in range(1, self.graph.max_bridges * len(self.puzzle.lanes) + 2):
            this_round, basis = Round(self.graph, branch.now), len(branch.frames) - 1
            if this_round.broken[0]:
                ends = branch._contradictions(this_round)
                return min((branch._chain(end, frames) for end in ends), key=len), rounds
            for rule, stage in zip(_ROUND, this_round.stages(), strict=True):
                branch.add(rule, stage, basis)
        raise AssertionError(f"Supposing {supposed} failed in the batch but not alone.")

    def _chain(self, end: Reason, supposed_at: int) -> list[Reason]:
        # What was known before the supposition is told just before its first use.
        told_at = {end: end.frame}
        waiting = [end]
        while waiting:
            user = waiting.pop()
            for reason in self.causes(user.premises):
                time = reason.frame if reason.frame >= supposed_at else told_at[user]
                if time < told_at.get(reason, end.frame + 1):
                    told_at[reason] = time
                    waiting.append(reason)
        chain: list[Reason] = []
        for reason in sorted(told_at, key=lambda reason: (told_at[reason], reason.frame, reason.islands)):
            if reason.rule is Rule.COUNT and chain and chain[-1][:3] == reason[:3]:
                chain[-1] = reason._replace(facts=chain[-1].facts + reason.facts)
            elif reason.rule is not Rule.ROOM:  # The drawn bridges show it.
                chain.append(reason)
        return chain

    def _contradictions(self, found: Round) -> Iterator[Reason]:
        puzzle, end = self.puzzle, len(self.frames)
        for island in np.flatnonzero(found.overfull).tolist():
            premises = self._enough(puzzle.lanes_of[island], -1, False, self.graph.most.item(island) + 1)
            yield Reason(end, Rule.OVERFULL, (island,), (), premises)
        for island in np.flatnonzero(found.starved).tolist():
            premises = self._enough(puzzle.lanes_of[island], -1, True, self.graph.least.item(island) - 1)
            yield Reason(end, Rule.STARVED, (island,), (), premises)
        for lane in np.flatnonzero(found.crossing).tolist():
            other = next(other for other in puzzle.crossings[lane] if self.now.low[other])
            islands = puzzle.lanes[lane][:2] + puzzle.lanes[other][:2]
            yield Reason(end, Rule.CROSSING, islands, (), (Fact(lane, False, 1), Fact(other, False, 1)))
        for island in np.flatnonzero(found.cut_off).tolist():
            group = tuple(found.groups.members(island))
            yield Reason(end, Rule.CUT_OFF, group, (), self.limits(self.leaving(group)))
        for loop in loops(puzzle, self.now.low[:, 0].tolist()) if np.any(found.looped) else ():
            yield Reason(end, Rule.LOOPED, puzzle.ends_of(loop), (), _bridged(loop))

    def _since(self, fact: Fact) -> int:
        """Return the first frame that shows a fact. All later ones do too, for bounds only tighten."""
        lane, at_most, count = fact
        sign = -1 if at_most else 1
        return bisect_left(self.frames, sign * count, key=lambda frame: sign * frame.bound(lane, at_most))

    def _reason(self, frame: int, needed: Fact) -> Reason:
        (rule, _, basis), lane = self.frames[frame], needed.lane
        fact = needed._replace(bridges=self.frames[frame].bound(lane, needed.at_most))
        ends = self.puzzle.lanes[lane][:2]
        if rule in (Rule.ROOM, Rule.COUNT, Rule.LOOP):
            return min(
                self._by_counting(frame, fact if rule is Rule.COUNT else needed),
                key=lambda reason: sorted(map(self._since, reason.premises), reverse=True),
            )
        if rule is Rule.CLOSING:
            return self._by_closing(frame, fact)
        if rule is Rule.FINISHING:
            return self.finishing(fact, basis)._replace(frame=frame)
        if rule is Rule.ONLY_EXIT:
            return self.only_exit(lane, basis)._replace(frame=frame)
        return Reason(frame, rule, ends, (fact,))

    def _by_counting(self, frame: int, fact: Fact) -> Iterator[Reason]:
        rule, _, basis = self.frames[frame]
        before = self.frames[basis]
        may_loop = fact.at_most and self.puzzle.variant.no_loops and not before.bound(fact.lane, False)
        if may_loop and not Groups(self.graph, before.bounds.low).between[fact.lane, 0]:
            way = way_round(self.puzzle, before.bounds.low[:, 0].tolist(), fact.lane)
            islands = self.puzzle.ends_of((fact.lane, *way))
            yield Reason(frame, Rule.LOOP, islands, (fact._replace(bridges=0),), _bridged(way))
        if rule is Rule.LOOP:
            return
        if fact.at_most:
            for other in self.puzzle.crossings[fact.lane]:
                if before.bound(other, False):
                    yield Reason(frame, rule, (), (fact,), (Fact(other, False, 1),))
        for island in self.puzzle.lanes[fact.lane][:2]:
            others = [lane for lane in self.puzzle.lanes_of[island] if lane != fact.lane]
            total = sum(before.bound(lane, not fact.at_most) for lane in others)
            rest = (self.graph.most if fact.at_most else self.graph.least).item(island) - fact.bridges
            if total >= rest if fact.at_most else total <= rest:
                premises = self._enough(others, basis, not fact.at_most, rest)
                yield Reason(frame, rule, (island,), (fact,), premises)

    def _by_closing(self, frame: int, fact: Fact) -> Reason:
        basis = self.frames[frame].basis
        before = self.frames[basis]
        group = tuple(Groups(self.graph, before.bounds.low).members(*self.puzzle.lanes[fact.lane][:2]))
        premises: list[Fact] = []
        for island in group:
            lanes = self.puzzle.lanes_of[island]
            if self.puzzle.islands[island].number is None:
                premises += self.limits((lane for lane in lanes if lane != fact.lane), basis)
            else:
                premises += (Fact(lane, False, before.bound(lane, False)) for lane in lanes)
        return Reason(frame, Rule.CLOSING, group, (fact,), tuple(dict.fromkeys(premises)))

    def finishing(self, fact: Fact, frame: int) -> Reason:
        """Explain a fact without which, in this frame, finishing one of its islands closes off a group."""
        bounds = self.frames[frame].bounds
        groups = Groups(self.graph, bounds.low)
        finishes = Finishes(groups, bounds)
        otherwise = (
            range(fact.bridges + 1, self.graph.max_bridges + 1) if fact.at_most else range(fact.bridges)
        )
        reasons = []
        for island in self.puzzle.lanes[fact.lane][:2]:
            if (joined := finishes.closed_by(island, fact.lane, otherwise)) is not None:
                group = tuple(groups.members(*joined.ravel().tolist()))
                others = (lane for lane in self.puzzle.lanes_of[island] if lane != fact.lane)
                reasons.append(Reason(frame, Rule.FINISHING, group, (fact,), self.limits(others, frame)))
        return min(reasons, key=lambda reason: len(reason.islands))

    def only_exit(self, lane: int, frame: int) -> Reason:
        """Explain a lane that is, in this frame, the only way between two sets of islands, by the smaller."""
        possible = self.frames[frame].bounds.high.copy()
        possible[lane] = 0
        sides = Groups(self.graph, possible)
        side = min((tuple(sides.members(end)) for end in self.puzzle.lanes[lane][:2]), key=len)
        others = self.limits((other for other in self.leaving(side) if other != lane), frame)
        return Reason(frame, Rule.ONLY_EXIT, side, (Fact(lane, False, 1),), others)

    def _enough(self, lanes: Iterable[int], frame: int, at_most: bool, total: int) -> tuple[Fact, ...]:
        """Return the weakest bounds that keep the lanes' sum at most, or at least, `total`.

        The newest bounds are weakened first, which keeps the chain short.
        """
        facts = [Fact(lane, at_most, self.frames[frame].bound(lane, at_most)) for lane in lanes]
        weaker = 1 if at_most else -1
        for _ in range(abs(sum(fact.bridges for fact in facts) - total)):
            newest = max(facts, key=self._since, default=None)
            if newest is None or not self._since(newest):
                break
            facts[facts.index(newest)] = newest._replace(bridges=newest.bridges + weaker)
        return tuple(facts)


def _bridged(lanes: Iterable[int]) -> tuple[Fact, ...]:
    return tuple(Fact(lane, False, 1) for lane in lanes)
