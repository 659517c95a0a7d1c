"""Small Hashi boards for tests, and a brute force that knows only the plain rules."""

import os

from hypothesis import strategies as st

from solver.hashi.rules import MARK, USUAL, Island, Position, Puzzle, Variant, play


def sample(items, every):
    """All the items in CI, and a quick share of them elsewhere."""
    return items if os.environ.get("CI") else items[::every]


def board(text):
    """From rows such as `2.2 ... 1.?`."""
    rows = text.split()
    islands = tuple(
        Island(row, column, None if sign == "?" else int(sign))
        for row, line in enumerate(rows)
        for column, sign in enumerate(line)
        if sign != "."
    )
    return Position.empty(Puzzle(len(rows[0]), len(rows), islands))


def lane(position, first, second):
    return position.puzzle.lane_between[first, second]


def build(position, *changes):
    """Each change is two cells and a count."""
    return play(position, [(lane(position, first, second), count) for first, second, count in changes])


def brute_force(puzzle):
    found = []

    def extend(bridges):
        position = Position(puzzle, bridges + (0,) * (len(puzzle.lanes) - len(bridges)))
        for island, built, lanes in zip(puzzle.islands, position.built, puzzle.lanes_of, strict=True):
            complete = all(lane < len(bridges) for lane in lanes)
            if island.number is not None and (built > island.number or (complete and built < island.number)):
                return
        if len(bridges) < len(puzzle.lanes):
            for count in (
                (0,) if position.bridges_across(len(bridges)) else range(puzzle.variant.max_bridges + 1)
            ):
                extend((*bridges, count))
        elif position.won:
            found.append(bridges)

    extend(())
    return found


def disagreements(bridges, solution):
    return {
        lane
        for lane, (count, right) in enumerate(zip(bridges, solution, strict=True))
        if count > right or (count == MARK and right > 0)
    }


@st.composite
def scribbled(draw, puzzle, counts=(0, 0, 0, 1, 2, MARK)):
    position = Position.empty(puzzle)
    for index in range(len(puzzle.lanes)):
        if not position.bridges_across(index):
            position = play(position, [(index, draw(st.sampled_from(counts)))])
    return position


@st.composite
def puzzles(draw, variant=USUAL):
    """Numbers read off random bridges, so that many have solutions. Islands may touch or be `?`."""
    cells = draw(
        st.sets(
            st.tuples(st.integers(0, 3), st.integers(0, 3)),
            min_size=2,
            max_size=9 if variant.max_bridges < 3 else 7,
        )
    )
    layout = Puzzle(4, 4, tuple(Island(*cell, None) for cell in sorted(cells)))
    most = variant.max_bridges
    numbers = draw(scribbled(layout, (1, 1, 1, min(2, most), most, 0))).built
    hidden = draw(st.sets(st.integers(0, 20), max_size=2))
    islands = (
        island if index in hidden else island._replace(number=max(number, 1))
        for index, (island, number) in enumerate(zip(layout.islands, numbers, strict=True))
    )
    return Puzzle(4, 4, tuple(islands), variant)


positions = puzzles().flatmap(scribbled)
variant_puzzles = st.builds(Variant, st.integers(1, 4), st.booleans()).flatmap(puzzles)
