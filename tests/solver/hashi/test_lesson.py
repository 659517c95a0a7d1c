"""Each page of a what-if is checked against the page before it, by plain rules written out here."""

from itertools import pairwise

import pytest

from levels.catalogue import catalogue
from levels.hashi import from_code
from solver.difficulty import Difficulty
from solver.hashi.generate import generate
from solver.hashi.hints import reasoned_hint, reasoned_steps
from solver.hashi.lesson import pages_of
from solver.hashi.rules import MARK, Position, Variant, play
from solver.hashi.search import solutions
from tests.solver.hashi.boards import board


class Drawing:
    """The least and the most bridges that a reader sees on each lane."""

    def __init__(self, position, facts):
        self.puzzle = puzzle = position.puzzle
        self.low = [max(count, 0) for count in position.bridges]
        self.limit = [0 if count == MARK else puzzle.variant.max_bridges for count in position.bridges]
        for lane, at_most, count in facts:
            if at_most:
                self.limit[lane] = min(self.limit[lane], count)
            else:
                self.low[lane] = max(self.low[lane], count)
        self.drawn = Position(puzzle, tuple(self.low))

    def needs(self, island):
        return self.puzzle.islands[island].number - self.drawn.built[island]

    def high(self, lane):
        if not self.low[lane] and self.drawn.bridges_across(lane):
            return 0
        room = min(map(self.needs, self.puzzle.lanes[lane][:2]))
        return min(self.limit[lane], self.low[lane] + max(room, 0))

    def available(self, island, but=None):
        return sum(self.high(lane) for lane in self.puzzle.lanes_of[island] if lane != but)

    def exits(self, group):
        lanes = {lane for island in group for lane in self.puzzle.lanes_of[island]}
        return [lane for lane in lanes if self.high(lane) and not group >= set(self.puzzle.lanes[lane][:2])]

    def gives(self, fact, islands):
        subject = islands[0]
        lane, at_most, count = fact
        first, second, _ = self.puzzle.lanes[lane]
        if at_most:
            group = self.drawn.group_of(first) | self.drawn.group_of(second)
            loops = self.puzzle.variant.no_loops and not count and second in self.drawn.group_of(first)
            closes = sum(map(self.needs, group)) <= 2 * (count + 1 - self.low[lane])
            return loops or closes or self.high(lane) <= count
        by_counting = self.puzzle.islands[subject].number - self.available(subject, lane) >= count
        return by_counting or (
            count == 1 and len(islands) < len(self.drawn.built) and set(self.exits({*islands})) <= {lane}
        )

    def is_broken(self, islands):
        subject = islands[0]
        inside = [
            lane
            for lane, ends in enumerate(self.puzzle.lanes)
            if {*ends[:2]} <= {*islands} and self.low[lane]
        ]
        return (
            self.needs(subject) < 0
            or self.available(subject) < self.puzzle.islands[subject].number
            or any(map(self.drawn.bridges_across, inside))
            or not self.exits(set(islands))
            or (self.puzzle.variant.no_loops and len(inside) >= len(islands))
        )


def check_pages(position, pages, solution):
    """Returns how many parts the what-if has."""
    parts = 0
    for before, page in pairwise(pages):
        for lane, at_most, count in page.known:
            assert solution[lane] <= count if at_most else solution[lane] >= count
        earlier, facts = ([fact for _, fact in each.supposed] for each in (before, page))
        seen = Drawing(position, [*before.known, *earlier])
        if "Suppose this" in page.text:
            parts += 1
            assert (len(facts), earlier) == (1, [])
        elif page.text.startswith("So there is"):
            assert "But then" in before.text
            assert not facts
        elif "But then" in page.text:
            assert facts == earlier
            assert seen.is_broken(page.islands), page.text
        else:
            assert facts[: len(earlier)] == earlier
            assert all(seen.gives(fact, page.islands) for fact in facts[len(earlier) :]), page.text
    assert [bool(page.move) for page in pages] == [False] * (len(pages) - 1) + [True]
    assert sum(page.text.startswith("So there is") for page in pages) == parts
    return parts


def check_what_ifs(puzzle, steps, solution):
    """Returns the most parts that any has. `steps` lead from the empty board, and have their reasons."""
    position, most = Position.empty(puzzle), 0
    for step, reasons in steps:
        if step.chain:
            most = max(most, check_pages(position, pages_of(position, step, reasons), solution))
        position = play(position, step.move)
    return most


def check_hint_by_hint(puzzle):
    """Asks as the game does, afresh from each board, and expects the steps of the explanation."""
    position = start = Position.empty(puzzle)
    steps = []
    while found := reasoned_hint(position):
        steps.append(found)
        position = play(position, found[0].move)
    assert steps == list(reasoned_steps(start))
    return check_what_ifs(puzzle, steps, solutions(start, 1)[0])


@pytest.mark.parametrize("number", [544, 565])
def test_a_second_supposition_begins_on_a_clean_board(number):
    assert check_hint_by_hint(from_code(catalogue("hashi")[number - 1].code).puzzle) == 2


def test_every_stage_of_a_variant_follows_from_its_own_suppositions():
    for variant in (Variant(2, True), Variant(4)):
        assert check_hint_by_hint(generate(10, 10, Difficulty.HARD, 1, variant))


def test_a_hint_tells_where_then_the_technique_and_only_then_the_bridge():
    position = board("3.2 ... 1..")
    where, technique, answer = pages_of(position, *reasoned_hint(position))
    assert (where.text[:12], len(where.islands), where.move) == ("Look at this", 1, ())
    assert (technique.text[:16], technique.islands, technique.move) == ("Just enough room", where.islands, ())
    assert answer.move
