"""The easiest next step, with its reason.

A hint is found from the board alone. Limits that the board cannot show, such as "at most one here", are
worked out again each time and told as part of the step that uses them. A mark is hinted only when the
next bridge depends on it.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from solver.difficulty import Difficulty
from solver.errors import GaveUp
from solver.hashi import wording
from solver.hashi.budget import Budget
from solver.hashi.deduce import limit_by_room, limit_loops, limit_pairs, settle_easy
from solver.hashi.graph import Bounds, graph_of
from solver.hashi.isolation import Finishes, Groups, cut_lanes
from solver.hashi.proof import Fact, Frame, Reason, Rule, Trail
from solver.hashi.proof import Technique as Technique
from solver.hashi.rules import MARK, Bridges, Move, Position, play
from solver.hashi.search import NoSolution, nearest_solution, solutions, wrong_lanes
from solver.hashi.whatif import HARD_ROUNDS, refute, round_work
from solver.messages import side_by_side

_CANDIDATES = 4
"""The number of steps of one kind that are explained in full, to offer the one with the shortest story."""


class Link(NamedTuple):
    """One step of a what-if. Its move is what to draw, and is empty for a limit of one or a contradiction."""

    move: Move
    islands: tuple[int, ...]
    text: str


class Step(NamedTuple):
    """One hint: a move, and the argument for it."""

    rung: Difficulty | None
    """The step's difficulty, or None for a mistake, a choice between solutions, or a spent budget."""
    move: Move
    islands: tuple[int, ...]
    """The islands to highlight. The first is the one that the text speaks of."""
    text: str
    chain: tuple[Link, ...] = ()
    mistake: bool = False
    technique: Technique | None = None


def hint(position: Position) -> Step | None:
    """Return the easiest next step, or None if the puzzle is won or has no solution.

    If no reason is found within the budget, the step gives a bridge without one.
    """
    found = reasoned_hint(position)
    return found[0] if found else None


def reasoned_hint(position: Position, near: Collection[int] = ()) -> tuple[Step, list[Reason]] | None:
    """Return the hint, with the reason behind each link of its chain.

    Of equally easy steps, it takes one at the islands `near`.
    """
    if position.won:
        return None
    budget = Budget.for_advice()
    try:
        solution = nearest_solution(position, budget)
    except NoSolution:
        return None
    if step := _correction(position, solution):
        return step, []
    try:
        return _next_step(position, solution, budget, near)
    except GaveUp:
        lane = _missing(position, solution)[0]
        text, ends = wording.unexplained(position.puzzle, lane, budget), position.puzzle.ends_of([lane])
        return Step(None, ((lane, solution[lane]),), ends, text, technique=Technique.SEARCH), []


def correction(position: Position) -> Step | None:
    """Return the hint that takes back what is wrong, if anything is. It raises NoSolution."""
    return _correction(position, nearest_solution(position))


def explain(position: Position, solution: Bridges | None = None) -> list[Step]:
    """Return every step to the end, or none if there is no solution. `solution` saves the search for one.

    If the budget runs out, the last step says so and builds all the rest.
    """
    return [step for step, _ in reasoned_steps(position, solution)]


def reasoned_steps(
    position: Position, solution: Bridges | None = None
) -> Iterator[tuple[Step, list[Reason]]]:
    """Yield the steps of `explain`, each with the reason behind each link of its chain."""
    budget = Budget.for_advice()
    try:
        solution = nearest_solution(position, budget) if solution is None else solution
    except NoSolution:
        return
    # Every later step agrees with the solution, so only the first can be a correction.
    if not position.won and (step := _correction(position, solution)):
        yield step, []
        position = play(position, step.move)
    while not position.won:
        try:
            step, reasons = _next_step(position, solution, budget)
        except GaveUp:
            rest = tuple((lane, solution[lane]) for lane in _missing(position, solution))
            text = wording.cut_short(len(rest), budget)
            step, reasons = Step(None, rest, (), text, technique=Technique.SEARCH), []
        yield step, reasons
        position = play(position, step.move)


def counting_move(position: Position) -> Move:
    """Return all that the counting rule gives, until it gives no more. The board must hold no mistake."""
    if not position.puzzle.lanes:
        return ()
    graph, board = graph_of(position.puzzle), Bounds.of(position)
    low = settle_easy(graph, limit_pairs(graph, board)).low
    return tuple((lane, low.item(lane)) for lane in np.flatnonzero(low > board.low).tolist())


def _next_step(
    position: Position, solution: Bridges, budget: Budget, near: Collection[int] = ()
) -> tuple[Step, list[Reason]]:
    """Return the next step and its reasons, for a board that agrees with the solution."""
    deduction = _Deduction(position, budget, near)
    step = deduction.next_step(solution) or _searched(position, solution, budget)
    return step, [deduction.reasons[id(link)][1] for link in step.chain]


def _correction(position: Position, solution: Bridges) -> Step | None:
    if not (wrong := wrong_lanes(position, solution)):
        return None
    move = tuple((lane, 0 if position.bridges[lane] == MARK else solution[lane]) for lane in wrong)
    return Step(None, move, position.puzzle.ends_of(wrong), wording.mistake(position, move), mistake=True)


def _missing(position: Position, solution: Bridges) -> list[int]:
    return [lane for lane, count in enumerate(solution) if count > max(position.bridges[lane], 0)]


def _searched(position: Position, solution: Bridges, budget: Budget) -> Step:
    """Take a bridge from the solution, where no argument gives one."""
    lane = _missing(position, solution)[0]
    several = len(solutions(position, 2, budget)) == 2
    text = wording.searched(position.puzzle, lane, several)
    rung = None if several else Difficulty.EXPERT
    return Step(
        rung, ((lane, solution[lane]),), position.puzzle.ends_of([lane]), text, technique=Technique.SEARCH
    )


class _Deduction:
    """The search for one step, which lowers limits by ever harder rules until a bridge is certain."""

    def __init__(self, position: Position, budget: Budget, near: Collection[int]) -> None:
        self.budget = budget
        budget.spend(200 + len(position.bridges) // 2)
        self.position, self.puzzle, self.graph = position, position.puzzle, graph_of(position.puzzle)
        board = limit_by_room(self.graph, Bounds.of(position))
        self.trail = Trail(self.puzzle, self.graph, [Frame(Rule.BOARD, board, 0)])
        self.reasons: dict[int, tuple[Link, Reason]] = {}
        """Each link and its reason, by the link's identity, since different what-ifs may have equal links."""
        self.far = np.ones(len(self.puzzle.islands), bool)
        """Whether each island is outside those at which a step is preferred."""
        self.far[list(near)] = False

    def _shortest(self, steps: Iterable[Step]) -> Step:
        def effort(step: Step) -> tuple[object, ...]:
            is_expert = step.rung is Difficulty.EXPERT
            return is_expert, len(step.chain), step.technique, self.far[step.islands[0]], len(step.islands)

        return min(steps, key=effort)

    def _is_far(self, lane: int) -> bool:
        first, second, _ = self.puzzle.lanes[lane]
        return bool(self.far[first] or self.far[second])

    def _nearest(self, lanes: Iterable[int]) -> list[int]:
        return sorted(lanes, key=self._is_far)[:_CANDIDATES]

    def next_step(self, solution: Bridges) -> Step | None:
        """Return the easiest step, or None if not even a what-if gives one."""
        step = self._by_counting()
        if not step and self.puzzle.variant.no_loops:
            self.trail.add(Rule.LOOP, limit_loops(self.graph, self.trail.now))
            step = self._by_counting()
        if not step:
            self.trail.add(Rule.PAIR, limit_pairs(self.graph, self.trail.now))
        while not (step := step or self._by_counting() or self._by_isolation()):
            now = self.trail.now
            refuted = refute(self.graph, now, np.array(solution, np.int8), deep=True, budget=self.budget)
            if not len(refuted.lane):
                return None
            building = np.flatnonzero(refuted.low == now.low[refuted.lane, 0])
            if len(building):
                far = np.array([self._is_far(lane) for lane in refuted.lane[building].tolist()])
                soonest = building[np.lexsort((far, refuted.rounds[building]))[:_CANDIDATES]]
                facts = (self._one_more(lane) for lane in refuted.lane[soonest].tolist())
                return self._shortest(self._what_if_step(fact, len(self.trail.frames)) for fact in facts)
            self.trail.add(Rule.WHAT_IF, refuted.ruled_out(now))
        return step

    def _by_isolation(self) -> Step | None:
        groups = Groups(self.graph, self.trail.now.low)
        while True:
            now = self.trail.now
            self.budget.spend(500 + len(now.low) // 4 + 3 * len(now.undecided))
            after, rule = groups.limit_closing(now), Rule.CLOSING
            if (after.high == now.high).all():
                after, rule = Finishes(groups, now).avoid_closing(), Rule.FINISHING
            if raised := np.flatnonzero(after.low > now.low).tolist():
                return self._shortest(map(self._finishing_step, self._nearest(raised)))
            if (after.high == now.high).all():
                exits = cut_lanes(groups, now.high)
                return self._shortest(map(self._exit_step, self._nearest(exits))) if exits else None
            self.trail.add(rule, after)
            if step := self._by_counting():
                return step

    def _one_more(self, lane: int) -> Fact:
        return Fact(lane, False, self.trail.now.low.item(lane) + 1)

    def _by_counting(self) -> Step | None:
        low, high = self.trail.now
        spare = (self.graph.total(high) - self.graph.least)[:, 0]
        gaps = (high - low)[self.graph.around, 0]
        able = np.flatnonzero((gaps > spare).any(axis=0))
        if not len(able):
            return None
        open_lanes = (gaps[:, able] > 0).sum(axis=0)
        order = able[np.lexsort((open_lanes, spare[able], self.far[able], spare[able] > 0))]
        candidates = order[: _CANDIDATES if len(self.trail.frames) > 1 else 1].tolist()
        return self._shortest(self._count_step(island, spare.item(island)) for island in candidates)

    def _count_step(self, island: int, spare: int) -> Step:
        low, high = self.trail.now
        lanes = self.puzzle.lanes_of[island]
        gaps = {lane: gap for lane in lanes if (gap := high.item(lane) - low.item(lane))}
        forced = {lane: gap - spare for lane, gap in gaps.items() if gap > spare}
        step = Step(
            Difficulty.EASY,
            tuple((lane, low.item(lane) + more) for lane, more in forced.items()),
            tuple(dict.fromkeys((island, *self.puzzle.ends_of(gaps)))),
            wording.counting(self.position, island, gaps, forced),
            technique=Technique.ONE_TO_SPARE if spare else Technique.NONE_TO_SPARE,
        )
        # Most steps come before any limit that the board does not show.
        return self._with_limits(step, self.trail.limits(lanes)) if len(self.trail.frames) > 1 else step

    def _finishing_step(self, lane: int) -> Step:
        fact = self._one_more(lane)
        reason = self.trail.finishing(fact, len(self.trail.frames) - 1)
        text = wording.finishing(self.puzzle, reason)
        step = Step(
            Difficulty.MEDIUM, ((lane, fact.bridges),), reason.islands, text, technique=Technique.CLOSING
        )
        return self._with_limits(step, reason.premises)

    def _exit_step(self, lane: int) -> Step:
        reason = self.trail.only_exit(lane, len(self.trail.frames) - 1)
        text = wording.only_exit(self.puzzle, reason)
        step = Step(Difficulty.MEDIUM, ((lane, 1),), reason.islands, text, technique=Technique.ONLY_EXIT)
        return self._with_limits(step, reason.premises)

    def _with_limits(self, step: Step, premises: Iterable[Fact]) -> Step:
        """Fold into a step the limits it rests on."""
        causes = self.trail.causes(premises)
        rules = {cause.rule for cause in causes}
        islands = (*step.islands, *(island for cause in causes for island in cause.islands))
        step = step._replace(
            islands=tuple(dict.fromkeys(islands)),
            text=side_by_side([wording.limits(self.position, step.islands[0], causes), step.text], ""),
        )
        if rules & {Rule.CLOSING, Rule.FINISHING} and step.rung is Difficulty.EASY:
            step = step._replace(rung=Difficulty.MEDIUM, technique=Technique.CLOSING)
        elif Rule.PAIR in rules and step.rung is Difficulty.EASY:
            step = step._replace(technique=Technique.PAIR)
        for cause in causes:  # The list grows: a limit may rest on others.
            self.budget.spend((1 + len(causes)) * round_work(self.trail.now) // 4)
            causes += [deeper for deeper in self.trail.causes(cause.premises) if deeper not in causes]
        return self._with_what_ifs(step, causes)

    def _what_if_step(self, fact: Fact, frames: int) -> Step:
        chain, rounds = self.trail.refutation(fact, frames)
        self.budget.spend(4 * (rounds + len(chain)) * round_work(self.trail.now))
        told = [reason for reason in chain if reason.rule is not Rule.WHAT_IF]
        step = Step(
            Difficulty.HARD if rounds <= HARD_ROUNDS else Difficulty.EXPERT,
            ((fact.lane, fact.bridges or MARK),),
            self.puzzle.ends_of([fact.lane]),
            wording.what_if(self.puzzle, told[0], told[-1]),
            tuple(map(self._link, told)),
            technique=Technique.WHAT_IF,
        )
        return self._with_what_ifs(step, chain)

    def _with_what_ifs(self, step: Step, causes: Sequence[Reason]) -> Step:
        """Put first the what-ifs that a step cites. If one of them gives a mark, that is the step instead."""
        cited = sorted(
            (cause for cause in causes if cause.rule is Rule.WHAT_IF), key=lambda cause: cause.frame
        )
        chain: tuple[Link, ...] = ()
        for cause in sorted(cited, key=lambda cause: cause.facts[0].bridges):
            earlier = self._what_if_step(cause.facts[0], cause.frame)
            if earlier.move[0][1] == MARK:
                return earlier
            chain += earlier.chain
            rung = Difficulty.EXPERT if step.rung is Difficulty.EXPERT else earlier.rung
            step = step._replace(rung=rung, technique=Technique.WHAT_IF)
        return step._replace(chain=chain + step.chain)

    def _link(self, reason: Reason) -> Link:
        move = tuple(
            (lane, count or MARK)
            for lane, at_most, count in reason.facts
            if not (at_most and count) or reason.rule is Rule.SUPPOSED
        )
        link = Link(move, reason.islands, wording.link(self.puzzle, reason))
        self.reasons[id(link)] = link, reason
        return link
